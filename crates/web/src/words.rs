//! The page's labels, and what its forms offer.

use std::collections::BTreeMap;

use board_core::{OpeningRule, Rule, Rules};
use frontend::{Lang, Occupant, OpeningChoice, Preset, Strength, Timing, clock_text, tr};
use native::Defaults;
use serde_json::{Value, json};

use crate::call::{Call, body_limit};

pub fn vocabulary(call: &Call) -> Value {
    let lang = call.lang;
    let prefixes = [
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
        "reconnected",
        "table-closed",
    ];
    let words_in = |lang: Lang| prefixes.into_iter().flat_map(move |prefix| lang.messages(prefix));
    let words: BTreeMap<_, _> = words_in(lang).collect();
    let small_board_words: BTreeMap<_, _> =
        words_in(lang.on(Rules::TIC_TAC_TOE)).filter(|(key, text)| words[key] != *text).collect();
    let computers =
        Strength::all().into_iter().map(Occupant::Minimax).chain([Occupant::WinBlock, Occupant::Random]);
    let people = [
        (play::HUMAN.to_owned(), tr!(lang, "web-same-screen")),
        (play::REMOTE.to_owned(), tr!(lang, "web-invite")),
    ];
    let opponents: Vec<_> = people
        .into_iter()
        .chain(computers.map(|occupant| (occupant.to_string(), lang.occupant(&occupant))))
        .collect();
    let default_game = |opening: OpeningChoice| {
        (opening.name(), Preset::of(Defaults::BROWSER.rules(opening)).map(|preset| preset.name))
    };
    json!({
        "lang": lang.code(),
        "is_owner": call.is_owner,
        "own_url": own_url(call),
        "most_file_bytes": body_limit(call.is_owner),
        "words": words,
        "small_board_words": small_board_words,
        "meanings": meanings(lang),
        "first_opponent": Occupant::Minimax(Defaults::first_strength()).to_string(),
        "games": Preset::ALL.map(|preset| (preset.name, lang.preset(preset))),
        "presets": BTreeMap::from(Preset::ALL.map(|preset| (preset.name, preset.rules))),
        "rules": Rule::ALL.iter().map(|&rule| (rule, lang.rule(rule))).collect::<Vec<_>>(),
        "opponents": opponents,
        "default_opponent": Defaults::BROWSER.opponent().to_string(),
        "default_games": BTreeMap::from_iter(OpeningChoice::all().map(default_game)),
        "clocks": Timing::usual().map(|clock| (clock.0.map(clock_text).unwrap_or_default(), lang.clock(clock))),
        "least_k": BTreeMap::from_iter(OpeningRule::ALL.iter().map(|rule| (rule.name(), rule.least_k()))),
        "understood": net::understood(),
        "openings": Vec::from_iter(OpeningChoice::all().map(|opening| (opening.name(), lang.opening_rule(opening)))),
    })
}

/// By a field of the form for a new game, and then by its value.
fn meanings(lang: Lang) -> Value {
    let level = |strength| (Occupant::Minimax(strength).to_string(), lang.strength_meaning(strength));
    let others = [Occupant::Human, Occupant::Remote, Occupant::WinBlock, Occupant::Random];
    let others = others.map(|opponent| (opponent.to_string(), lang.opponent_meaning(&opponent)));
    let clock = |clock: Timing| (clock.0.map(clock_text).unwrap_or_default(), lang.clock_meaning(clock));
    let presets = Preset::ALL.map(|preset| (preset.name, lang.game_meaning(preset.rules)));
    json!({
        "game": BTreeMap::from_iter(presets.into_iter().chain([("", tr!(lang, "means-other-game"))])),
        "rule": BTreeMap::from_iter(Rule::ALL.iter().map(|&rule| (rule.name(), lang.rule_meaning(rule)))),
        "opponent": BTreeMap::from_iter(Strength::all().into_iter().map(level).chain(others)),
        "starter": { "you": lang.starter_meaning(false), "opponent": lang.starter_meaning(true) },
        "clock": BTreeMap::from(Timing::usual().map(clock)),
        "opening": BTreeMap::from_iter(OpeningChoice::all().map(|opening| (opening.name(), lang.opening_meaning(opening)))),
    })
}

/// The owner's page, for a browser on this machine that has come by the local network's address. A browser
/// keeps seats for each address apart, so it would not know its own invitation there.
fn own_url(call: &Call) -> Option<&str> {
    let lobby = &call.server.lobby;
    let caller = call.peer.as_ref()?.address();
    let is_this_machine = lobby.shared_url.starts_with(&format!("http://{caller}:"));
    (is_this_machine && lobby.shared_url != lobby.own_url).then_some(&lobby.own_url)
}
