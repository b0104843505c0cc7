//! The menu's settings: how each is shown, and how it is changed.

use std::io;

use app::{Setting, Settings, Value};
use board_core::{Rule, Rules};
use words::{Lang, parse_number, parse_size, tr};

use super::list::{Choice, List, ask_until_valid};
use crate::dialogue::Dialogue;

/// Its label in the main menu.
pub fn label(setting: Setting, now: &Settings, lang: Lang) -> String {
    let chosen = setting.values(now, lang).into_iter().find(|value| value.is_chosen);
    // Only a game can be none of those that are offered.
    let value = chosen.map_or_else(|| lang.game(now.rules()), |value| value.name);
    tr!(lang, "menu-setting", name = setting.name(lang), value = value)
}

/// The settings after the user's choice, if there is one. The coach and the language are simply switched.
pub fn change(
    setting: Setting,
    now: &Settings,
    dialogue: &mut Dialogue,
    lang: Lang,
) -> io::Result<Option<Settings>> {
    let mut values = setting.values(now, lang).into_iter();
    if matches!(setting, Setting::Coach | Setting::Language) {
        return Ok(values.find(|value| !value.is_chosen).map(|value| value.result));
    }
    let choice = |Value { name, result, .. }| {
        let meaning = setting.meaning(&result, lang);
        Choice::new(Some(result), name, meaning)
    };
    let other_game = (setting == Setting::Game)
        .then(|| Choice::new(None, tr!(lang, "text-other-game"), tr!(lang, "means-other-game")));
    match List::new(setting.name(lang), values.map(choice).chain(other_game), lang).choose(dialogue, lang)? {
        Some(None) => Ok(ask_rules(dialogue, lang)?.map(|rules| {
            let mut next = now.clone();
            next.chosen_rules = Some(rules);
            next
        })),
        chosen => Ok(chosen.flatten()),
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
