//! The start screen's rows: the values that each offers, and what the chosen one means.

use board_core::{Rule, Rules};
use frontend::{Lang, Occupant, OpeningRule, Preset, Strength, Timing, tr};
use launch::Settings;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Row {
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

pub const ROWS: [Row; 11] = [
    Row::Game,
    Row::Size,
    Row::K,
    Row::Rule,
    Row::Opponent,
    Row::Level,
    Row::Starter,
    Row::Clock,
    Row::Opening,
    Row::Coach,
    Row::Language,
];

/// A value that a row offers.
pub struct Value {
    pub name: String,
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
        Value::new(now, name, rules == now.rules(), |next| next.chosen_rules = Some(rules))
    }
}

impl Row {
    pub fn name(self, lang: Lang) -> String {
        match self {
            Row::Game => tr!(lang, "menu-game"),
            Row::Size => tr!(lang, "menu-size"),
            Row::K => tr!(lang, "menu-k"),
            Row::Rule => tr!(lang, "menu-rule"),
            Row::Opponent => tr!(lang, "menu-opponent"),
            Row::Level => tr!(lang, "menu-level"),
            Row::Starter => tr!(lang, "menu-starter"),
            Row::Clock => tr!(lang, "menu-clock"),
            Row::Opening => tr!(lang, "menu-opening"),
            Row::Coach => tr!(lang, "menu-coach"),
            Row::Language => tr!(lang, "menu-language"),
        }
    }

    pub fn meaning(self, now: &Settings, lang: Lang) -> String {
        let rules = now.rules();
        match self {
            Row::Game => lang.game_meaning(rules),
            Row::Size => tr!(lang, "means-size", width = rules.width(), height = rules.height()),
            Row::K => tr!(lang, "means-k", k = rules.k()),
            Row::Rule => lang.rule_meaning(rules.rule()),
            Row::Opponent => lang.opponent_meaning(&now.opponent),
            Row::Level => lang.strength_meaning(now.strength()),
            Row::Starter => lang.starter_meaning(now.opponent_starts),
            Row::Clock => lang.clock_meaning(now.clock),
            Row::Opening => lang.opening_meaning(now.opening),
            Row::Coach => tr!(lang, "means-coach"),
            Row::Language => tr!(lang, "means-language"),
        }
    }

    /// Whether its value makes no difference with this opponent.
    pub fn is_idle(self, now: &Settings) -> bool {
        match self {
            Row::Level => !matches!(now.opponent, Occupant::Minimax(_)),
            Row::Starter | Row::Coach => now.opponent.is_person(),
            _ => false,
        }
    }

    /// A value that rules out another setting changes that too.
    pub fn values(self, now: &Settings, lang: Lang) -> Vec<Value> {
        let level = |(number, strength): (u8, Strength)| {
            let name = format!("{number} {}", lang.strength(strength));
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
            Row::Game | Row::Size | Row::K | Row::Rule => self.boards(now, lang),
            Row::Opponent => opponents(now, lang),
            Row::Level => (1..).zip(Strength::all()).map(level).collect(),
            Row::Starter => [(tr!(lang, "starter-person"), false), (tr!(lang, "starter-computer"), true)]
                .map(starter)
                .into(),
            Row::Clock => Timing::usual().map(timed).into(),
            Row::Opening => OpeningRule::ALL.map(opened).into(),
            Row::Coach => [(tr!(lang, "menu-off"), false), (tr!(lang, "menu-on"), true)].map(coached).into(),
            Row::Language => [Lang::EN, Lang::ZH].map(spoken).into(),
        }
    }

    fn boards(self, now: &Settings, lang: Lang) -> Vec<Value> {
        let rules = now.rules();
        let (width, height, k, rule) = (rules.width(), rules.height(), rules.k(), rules.rule());
        let preset = |preset: Preset| {
            let rules = preset.rules;
            Value::board(now, lang.preset(preset), (rules.width(), rules.height()), rules.k(), rules.rule())
        };
        let sized = |(width, height): (u8, u8)| {
            Value::board(now, format!("{width}x{height}"), (width, height), k.min(width.max(height)), rule)
        };
        let lined = |k: u8| Value::board(now, k.to_string(), (width, height), k, rule);
        let ruled = |&rule: &Rule| match rule {
            Rule::Renju => Value::board(now, lang.rule(rule), (width.max(5), height.max(5)), 5, rule),
            _ => Value::board(now, lang.rule(rule), (width, height), k, rule),
        };
        match self {
            Row::Game => Preset::ALL.map(preset).into(),
            Row::Size => {
                // `cli-text` may have left a board that is not square.
                let mut sizes = Vec::from_iter((Rules::MIN_SIDE..=Rules::MAX_SIDE).map(|side| (side, side)));
                sizes.extend((width != height).then_some((width, height)));
                sizes.sort_unstable();
                sizes.into_iter().map(sized).collect()
            }
            Row::K => (Rules::MIN_K..=width.max(height)).map(lined).collect(),
            _ => Rule::ALL.iter().map(ruled).collect(),
        }
    }
}

/// The computers that do not search are offered only while `cli-text` has left one chosen.
fn opponents(now: &Settings, lang: Lang) -> Vec<Value> {
    let mut named = vec![
        (tr!(lang, "opponent-human"), Occupant::Human),
        (tr!(lang, "opponent-computer"), Occupant::Minimax(now.strength())),
    ];
    if named.iter().all(|(_, opponent)| *opponent != now.opponent) {
        named.push((lang.occupant(&now.opponent), now.opponent.clone()));
    }
    let value =
        |(name, opponent)| Value::new(now, name, opponent == now.opponent, |next| next.opponent = opponent);
    named.into_iter().map(value).collect()
}
