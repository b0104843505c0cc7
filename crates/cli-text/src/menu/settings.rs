//! The menu's settings: how each is shown, and how it is changed.

use std::io;

use board_core::{Rule, Rules};
use frontend::{Lang, Occupant, OpeningRule, Preset, Strength, Timing, parse_number, parse_size, tr};
use launch::Settings;

use super::list::{Choice, List, ask_until_valid};
use crate::dialogue::Dialogue;

#[derive(Clone, Copy)]
pub enum Setting {
    Game,
    Opponent,
    Level,
    Starter,
    Clock,
    Opening,
    Coach,
    Language,
}

impl Setting {
    fn name(self, lang: Lang) -> String {
        match self {
            Setting::Game => tr!(lang, "menu-game"),
            Setting::Opponent => tr!(lang, "menu-opponent"),
            Setting::Level => tr!(lang, "menu-level"),
            Setting::Starter => tr!(lang, "menu-starter"),
            Setting::Clock => tr!(lang, "menu-clock"),
            Setting::Opening => tr!(lang, "menu-opening"),
            Setting::Coach => tr!(lang, "menu-coach"),
            Setting::Language => tr!(lang, "menu-language"),
        }
    }

    /// Its value in `settings`, and what that means.
    fn value(self, settings: &Settings, lang: Lang) -> (String, String) {
        match self {
            Setting::Game => (lang.game(settings.rules()), lang.game_meaning(settings.rules())),
            Setting::Opponent => {
                (opponent_name(&settings.opponent, lang), lang.opponent_meaning(&settings.opponent))
            }
            Setting::Level => {
                (lang.strength(settings.strength()), lang.strength_meaning(settings.strength()))
            }
            Setting::Starter if settings.opponent_starts => {
                (tr!(lang, "starter-computer"), lang.starter_meaning(true))
            }
            Setting::Starter => (tr!(lang, "starter-person"), lang.starter_meaning(false)),
            Setting::Clock => (lang.clock(settings.clock), lang.clock_meaning(settings.clock)),
            Setting::Opening => (lang.opening_rule(settings.opening), lang.opening_meaning(settings.opening)),
            Setting::Coach if settings.has_coach => (tr!(lang, "menu-on"), tr!(lang, "means-coach")),
            Setting::Coach => (tr!(lang, "menu-off"), tr!(lang, "means-coach")),
            Setting::Language => (tr!(lang, "language-name"), tr!(lang, "means-language")),
        }
    }

    /// Its label in the main menu, and its meaning.
    pub fn entry(self, settings: &Settings, lang: Lang) -> (String, String) {
        let (value, meaning) = self.value(settings, lang);
        (tr!(lang, "menu-setting", name = self.name(lang), value = value), meaning)
    }

    /// The settings that each of its values would give.
    fn outcomes(self, now: &Settings, lang: Lang) -> Vec<Settings> {
        let computer = Occupant::Minimax(now.strength());
        match self {
            Setting::Game => each(now, Preset::ALL, |next, preset| next.chosen_rules = Some(preset.rules)),
            Setting::Opponent => {
                let opponents = [computer, Occupant::Human, Occupant::WinBlock, Occupant::Random];
                each(now, opponents, |next, opponent| next.opponent = opponent)
            }
            Setting::Level => each(now, Strength::all(), Settings::face_computer),
            Setting::Starter => each(now, [false, true], |next, starts| next.opponent_starts = starts),
            Setting::Clock => each(now, Timing::usual(), |next, clock| next.clock = clock),
            Setting::Opening => each(now, OpeningRule::ALL, |next, opening| next.opening = opening),
            Setting::Coach => each(now, [!now.has_coach], |next, has_coach| next.has_coach = has_coach),
            Setting::Language => each(now, [lang.other()], |next, lang| next.lang = Some(lang)),
        }
    }

    /// The settings after the user's choice, if there is one. A setting with only one other value takes that.
    pub fn change(self, now: &Settings, dialogue: &mut Dialogue, lang: Lang) -> io::Result<Option<Settings>> {
        let mut outcomes = self.outcomes(now, lang);
        if outcomes.len() == 1 {
            return Ok(outcomes.pop());
        }
        let choice = |next: Settings| {
            let (label, meaning) = self.value(&next, lang);
            Choice::new(Some(next), label, meaning)
        };
        let other_game = matches!(self, Setting::Game)
            .then(|| Choice::new(None, tr!(lang, "text-other-game"), tr!(lang, "means-other-game")));
        let choices = outcomes.into_iter().map(choice).chain(other_game);
        match List::new(self.name(lang), choices, lang).choose(dialogue, lang)? {
            Some(None) => {
                let rules = ask_rules(dialogue, lang)?;
                Ok(each(now, rules, |next, rules| next.chosen_rules = Some(rules)).pop())
            }
            chosen => Ok(chosen.flatten()),
        }
    }
}

fn each<T>(now: &Settings, values: impl IntoIterator<Item = T>, set: fn(&mut Settings, T)) -> Vec<Settings> {
    let with = |value| {
        let mut next = now.clone();
        set(&mut next, value);
        next
    };
    values.into_iter().map(with).collect()
}

fn opponent_name(occupant: &Occupant, lang: Lang) -> String {
    match occupant {
        Occupant::Human => tr!(lang, "opponent-human"),
        Occupant::Minimax(_) => tr!(lang, "opponent-computer"),
        other => lang.occupant(other),
    }
}

fn ask_rules(dialogue: &mut Dialogue, lang: Lang) -> io::Result<Option<Rules>> {
    // An unreadable number counts as 0, which gets the message that names the limit.
    let rules = |(width, height), k| {
        Rules::new(width, height, k, Rule::Freestyle).map_err(|error| lang.rules_error(error))
    };
    let read_size = |text: &str| rules(parse_size(text).unwrap_or_default(), Rules::MIN_K);
    let Some(board) = ask_until_valid(dialogue, &tr!(lang, "text-ask-size"), read_size)? else {
        return Ok(None);
    };
    let read_k = |text: &str| rules((board.width(), board.height()), parse_number(text).unwrap_or(0));
    let Some(freestyle) = ask_until_valid(dialogue, &tr!(lang, "text-ask-k"), read_k)? else {
        return Ok(None);
    };
    let choice = |&rule: &Rule| {
        Some(Choice::new(freestyle.with_rule(rule).ok()?, lang.rule(rule), lang.rule_meaning(rule)))
    };
    List::new(tr!(lang, "menu-rule"), Rule::ALL.iter().filter_map(choice), lang).choose(dialogue, lang)
}
