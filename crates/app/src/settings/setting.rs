//! What a terminal's menu can change: the values that each setting offers, and what the chosen one means.

use board_core::{Rule, Rules};
use words::{Lang, Occupant, OpeningChoice, Preset, Strength, Timing, tr};

use super::Settings;

/// One of the [`Settings`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the menu's own words explain each")]
pub enum Setting {
    Game,
    Size,
    K,
    Rule,
    Opponent,
    Level,
    Starter,
    Clock,
    Opening,
    Coach,
    Language,
}

/// A value that a setting offers.
#[derive(Clone, Debug)]
pub struct Value {
    /// What a menu calls it.
    pub name: String,
    /// Whether it is the present one.
    pub is_chosen: bool,
    /// The settings once it is chosen.
    pub result: Settings,
}

impl Value {
    fn new(now: &Settings, name: String, is_chosen: bool, choose: impl FnOnce(&mut Settings)) -> Value {
        let mut result = now.clone();
        choose(&mut result);
        Value { name, is_chosen, result }
    }

    /// A rule that the size and K do not allow becomes freestyle.
    fn board(now: &Settings, name: String, (width, height): (u8, u8), k: u8, rule: Rule) -> Value {
        let rules = Rules::new(width, height, k, rule)
            .or_else(|_| Rules::new(width, height, k, Rule::Freestyle))
            .unwrap_or(now.rules());
        Value::of_rules(now, name, rules)
    }

    fn of_rules(now: &Settings, name: String, rules: Rules) -> Value {
        Value::new(now, name, rules == now.rules(), |next| next.chosen_rules = Some(rules))
    }
}

impl Setting {
    /// What a menu calls it.
    pub fn name(self, lang: Lang) -> String {
        match self {
            Setting::Game => tr!(lang, "menu-game"),
            Setting::Size => tr!(lang, "menu-size"),
            Setting::K => tr!(lang, "menu-k"),
            Setting::Rule => tr!(lang, "menu-rule"),
            Setting::Opponent => tr!(lang, "menu-opponent"),
            Setting::Level => tr!(lang, "menu-level"),
            Setting::Starter => tr!(lang, "menu-starter"),
            Setting::Clock => tr!(lang, "menu-clock"),
            Setting::Opening => tr!(lang, "menu-opening"),
            Setting::Coach => tr!(lang, "menu-coach"),
            Setting::Language => tr!(lang, "menu-language"),
        }
    }

    /// What its value in `now` means.
    pub fn meaning(self, now: &Settings, lang: Lang) -> String {
        let rules = now.rules();
        match self {
            Setting::Game => lang.game_meaning(rules),
            Setting::Size => tr!(lang, "means-size", width = rules.width(), height = rules.height()),
            Setting::K => tr!(lang, "means-k", k = rules.k()),
            Setting::Rule => lang.rule_meaning(rules.rule()),
            Setting::Opponent => lang.opponent_meaning(&now.opponent),
            Setting::Level => lang.strength_meaning(now.strength()),
            Setting::Starter => lang.starter_meaning(now.opponent_starts),
            Setting::Clock => lang.clock_meaning(now.clock),
            Setting::Opening => lang.opening_meaning(now.opening),
            Setting::Coach => tr!(lang, "means-coach"),
            Setting::Language => tr!(lang, "means-language"),
        }
    }

    /// Whether its value makes no difference with this opponent.
    pub fn is_idle(self, now: &Settings) -> bool {
        match self {
            Setting::Level => !matches!(now.opponent, Occupant::Minimax(_)),
            Setting::Starter | Setting::Coach => now.opponent.is_person(),
            _ => false,
        }
    }

    /// A value that rules out another setting changes that too.
    pub fn values(self, now: &Settings, lang: Lang) -> Vec<Value> {
        let level = |strength: Strength| {
            let name = lang.strength(strength);
            Value::new(now, name, strength == now.strength(), |next| next.face_computer(strength))
        };
        let starter = |(name, starts)| {
            Value::new(now, name, starts == now.opponent_starts, |next| {
                next.opponent_starts = starts;
                if starts && now.opponent.is_person() {
                    next.face_computer(now.strength());
                }
            })
        };
        let timed = |clock| Value::new(now, lang.clock(clock), clock == now.clock, |next| next.clock = clock);
        let opened = |opening| {
            Value::new(now, lang.opening_rule(opening), opening == now.opening, |next| next.opening = opening)
        };
        let coached =
            |(name, is_on)| Value::new(now, name, is_on == now.has_coach, |next| next.has_coach = is_on);
        let spoken = |tongue: Lang| {
            Value::new(now, tr!(tongue, "language-name"), tongue == lang, |next| next.lang = Some(tongue))
        };
        match self {
            Setting::Game | Setting::Size | Setting::K | Setting::Rule => self.boards(now, lang),
            Setting::Opponent => opponents(now, lang),
            Setting::Level => Strength::all().into_iter().map(level).collect(),
            Setting::Starter => [(tr!(lang, "starter-person"), false), (tr!(lang, "starter-computer"), true)]
                .map(starter)
                .into(),
            Setting::Clock => {
                // The stored settings may have been given another.
                let unusual = Some(now.clock).filter(|clock| !Timing::usual().contains(clock));
                Timing::usual().into_iter().chain(unusual).map(timed).collect()
            }
            Setting::Opening => OpeningChoice::all().map(opened).collect(),
            Setting::Coach => {
                [(tr!(lang, "menu-off"), false), (tr!(lang, "menu-on"), true)].map(coached).into()
            }
            Setting::Language => [Lang::EN, Lang::ZH].map(spoken).into(),
        }
    }

    fn boards(self, now: &Settings, lang: Lang) -> Vec<Value> {
        let rules = now.rules();
        let (width, height, k, rule) = (rules.width(), rules.height(), rules.k(), rules.rule());
        let preset = |preset: Preset| Value::of_rules(now, lang.preset(preset), preset.rules);
        let sized = |(width, height): (u8, u8)| {
            Value::board(now, format!("{width}x{height}"), (width, height), k.min(width.max(height)), rule)
        };
        let lined = |k: u8| Value::board(now, k.to_string(), (width, height), k, rule);
        let ruled = |&rule: &Rule| match rule {
            Rule::Renju => Value::board(now, lang.rule(rule), (width.max(5), height.max(5)), 5, rule),
            _ => Value::board(now, lang.rule(rule), (width, height), k, rule),
        };
        match self {
            Setting::Game => Preset::ALL.map(preset).into(),
            Setting::Size => {
                // A board that is not square can only be typed in, and is then offered too.
                let mut sizes = Vec::from_iter((Rules::MIN_SIDE..=Rules::MAX_SIDE).map(|side| (side, side)));
                sizes.extend((width != height).then_some((width, height)));
                sizes.sort_unstable();
                sizes.into_iter().map(sized).collect()
            }
            Setting::K => (Rules::MIN_K..=width.max(height)).map(lined).collect(),
            _ => Rule::ALL.iter().map(ruled).collect(),
        }
    }
}

fn opponents(now: &Settings, lang: Lang) -> Vec<Value> {
    let named = [
        (tr!(lang, "opponent-computer"), Occupant::Minimax(now.strength())),
        (tr!(lang, "opponent-human"), Occupant::Human),
        (lang.occupant(&Occupant::WinBlock), Occupant::WinBlock),
        (lang.occupant(&Occupant::Random), Occupant::Random),
    ];
    let value =
        |(name, opponent)| Value::new(now, name, opponent == now.opponent, |next| next.opponent = opponent);
    named.map(value).into()
}
