//! The page's labels, and what its forms offer.

use std::collections::BTreeMap;

use board_core::{OpeningRule, Rule, Rules};
use serde::Serialize;
use words::{Lang, Occupant, OpeningChoice, Preset, Strength, Timing, clock_text, tr};

use super::{picture::BoardPicture, samples::sample_of};
use crate::Defaults;

/// Those of the messages that the page shows by itself.
const PREFIXES: &[&str] = &[
    "web-",
    "menu-",
    "key-",
    "fault-",
    "shape-",
    "explore-head-",
    "board-earlier-edits",
    "starter-",
    "means-coach",
    "coach-quiet",
    "retry-seeking",
    "puzzle-checking",
    "side-x",
    "side-o",
    "title",
    "disconnected",
    "file-too-large",
    "history-empty",
    "pasted-text",
    "you-watch",
    "time-is-low",
    "reconnected",
    "table-closed",
];

/// A form's values, each with its label.
type Options = Vec<(String, String)>;
type Texts = BTreeMap<String, String>;

/// All that the page needs before it shows anything.
#[derive(Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export))]
pub struct Welcome {
    /// In the caller's language.
    #[serde(flatten)]
    pub vocabulary: Vocabulary,
    /// Whether the caller's work is stored by the back end.
    pub is_owner: bool,
    /// Whether people elsewhere can be invited.
    pub has_host: bool,
    /// The owner's page, if the caller has come by another address.
    pub own_url: Option<String>,
    /// The limit for a file that is opened.
    pub most_file_bytes: usize,
    /// What the page says of itself when it joins a table.
    pub understood: Vec<String>,
}

/// The labels, and the forms' values.
#[derive(Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Vocabulary {
    lang: &'static str,
    words: BTreeMap<&'static str, String>,
    /// Those that differ where the sides are X and O.
    small_board_words: BTreeMap<&'static str, String>,
    meanings: Meanings,
    first_opponent: String,
    default_opponent: String,
    /// By opening rule.
    default_games: BTreeMap<&'static str, Option<&'static str>>,
    #[cfg_attr(feature = "ts", ts(type = "Record<string, Rules>"))]
    presets: BTreeMap<&'static str, Rules>,
    /// By preset.
    samples: BTreeMap<&'static str, BoardPicture>,
    /// By opening rule.
    least_k: BTreeMap<&'static str, u8>,
    games: Options,
    rules: Options,
    opponents: Options,
    clocks: Options,
    openings: Options,
}

/// By a field of the form for a new game, and then by its value.
#[derive(Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
struct Meanings {
    game: Texts,
    rule: Texts,
    opponent: Texts,
    starter: Texts,
    clock: Texts,
    opening: Texts,
}

fn pairs<V: ToString, T: FromIterator<(String, String)>>(pairs: impl IntoIterator<Item = (V, String)>) -> T {
    pairs.into_iter().map(|(value, text)| (value.to_string(), text)).collect()
}

fn clock_value(clock: Timing) -> String {
    clock.0.map(clock_text).unwrap_or_default()
}

impl Vocabulary {
    /// In this language.
    pub fn of(lang: Lang) -> Vocabulary {
        let words_in = |lang: Lang| PREFIXES.iter().flat_map(move |prefix| lang.messages(prefix));
        let words: BTreeMap<_, _> = words_in(lang).collect();
        let computers =
            Strength::all().into_iter().map(Occupant::Minimax).chain([Occupant::WinBlock, Occupant::Random]);
        let computers = computers.map(|occupant| (occupant.clone(), lang.occupant(&occupant)));
        let people =
            [(Occupant::Human, tr!(lang, "web-same-screen")), (Occupant::Remote, tr!(lang, "web-invite"))];
        let default_game = |opening: OpeningChoice| {
            (opening.name(), Preset::of(Defaults::BROWSER.rules(opening)).map(|preset| preset.name))
        };
        Vocabulary {
            lang: lang.code(),
            small_board_words: words_in(lang.on(Rules::TIC_TAC_TOE))
                .filter(|(key, text)| words[key] != *text)
                .collect(),
            words,
            meanings: Meanings::of(lang),
            first_opponent: Occupant::Minimax(Defaults::first_strength()).to_string(),
            default_opponent: Defaults::BROWSER.opponent().to_string(),
            default_games: OpeningChoice::all().map(default_game).collect(),
            presets: Preset::ALL.map(|preset| (preset.name, preset.rules)).into(),
            samples: Preset::ALL.map(|preset| (preset.name, sample_of(preset, lang))).into(),
            least_k: OpeningRule::ALL.iter().map(|rule| (rule.name(), rule.least_k())).collect(),
            games: pairs(Preset::ALL.map(|preset| (preset.name, lang.preset(preset)))),
            rules: pairs(Rule::ALL.iter().map(|&rule| (rule.name(), lang.rule(rule)))),
            opponents: pairs(people.into_iter().chain(computers)),
            clocks: pairs(Timing::usual().map(|clock| (clock_value(clock), lang.clock(clock)))),
            openings: pairs(OpeningChoice::all().map(|opening| (opening.name(), lang.opening_rule(opening)))),
        }
    }

    /// For a back end that no one else can reach.
    #[must_use]
    pub fn without_invitations(mut self) -> Vocabulary {
        self.opponents.retain(|(value, _)| value != play::REMOTE);
        self
    }
}

impl Meanings {
    fn of(lang: Lang) -> Meanings {
        let level = |strength| (Occupant::Minimax(strength), lang.strength_meaning(strength));
        let others = [Occupant::Human, Occupant::Remote, Occupant::WinBlock, Occupant::Random];
        let others = others.map(|opponent| (opponent.clone(), lang.opponent_meaning(&opponent)));
        let presets = Preset::ALL.map(|preset| (preset.name, lang.game_meaning(preset.rules)));
        Meanings {
            game: pairs(presets.into_iter().chain([("", tr!(lang, "means-other-game"))])),
            rule: pairs(Rule::ALL.iter().map(|&rule| (rule.name(), lang.rule_meaning(rule)))),
            opponent: pairs(Strength::all().into_iter().map(level).chain(others)),
            starter: pairs([("you", lang.starter_meaning(false)), ("opponent", lang.starter_meaning(true))]),
            clock: pairs(Timing::usual().map(|clock| (clock_value(clock), lang.clock_meaning(clock)))),
            opening: pairs(
                OpeningChoice::all().map(|opening| (opening.name(), lang.opening_meaning(opening))),
            ),
        }
    }
}
