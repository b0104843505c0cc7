//! What the page is told of a table, and its words. It has no rules and no messages of its own.

use std::collections::BTreeMap;

use board_core::Rule;
use frontend::{Lang, Occupant, OpeningRule, Preset, Strength, Timing, View, ViewOptions, clock_text, tr};
use launch::Defaults;
use play::{Command, Update};
use serde_json::{Value, json};

use crate::picture::Picture;

pub fn of_update(Update { event, snapshot, .. }: &Update, lang: &str) -> Value {
    let (lang, record) = (lang.parse().unwrap_or(Lang::EN), &snapshot.record);
    let available = snapshot.available();
    let choice = |command: &Command| match *command {
        Command::Choose { choice } => Some(choice),
        _ => None,
    };
    json!({
        "picture": Picture::of(record, lang),
        "status": lang.status(snapshot, View::new(ViewOptions::default(), record)),
        "message": lang.event(event, snapshot),
        "offer": lang.offer(snapshot),
        "offer_to_you": snapshot.offer_to_you(),
        "turn": record.turn(),
        "can_place": available.can_place,
        "choices": available.open.iter().filter_map(choice).collect::<Vec<_>>(),
        "available": available,
        "allows_advice": snapshot.allows_advice(),
    })
}

/// The page's labels, and what its forms offer.
pub fn words(lang: Lang, is_owner: bool) -> Value {
    let prefixes = [
        "web-",
        "menu-",
        "key-",
        "fault-",
        "starter-",
        "title",
        "disconnected",
        "history-empty",
        "you-watch",
    ];
    let words: BTreeMap<_, _> = prefixes.into_iter().flat_map(|prefix| lang.messages(prefix)).collect();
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
    let default_game = |opening: OpeningRule| {
        (opening.name(), Preset::of(Defaults::BROWSER.rules(opening)).map(|preset| preset.name))
    };
    json!({
        "lang": lang.code(),
        "is_owner": is_owner,
        "words": words,
        "games": Preset::ALL.map(|preset| (preset.name, lang.preset(preset))),
        "presets": BTreeMap::from(Preset::ALL.map(|preset| (preset.name, preset.rules))),
        "rules": Rule::ALL.iter().map(|&rule| (rule, lang.rule(rule))).collect::<Vec<_>>(),
        "opponents": opponents,
        "default_opponent": Defaults::BROWSER.opponent().to_string(),
        "default_games": BTreeMap::from(OpeningRule::ALL.map(default_game)),
        "clocks": Timing::usual().map(|clock| (clock.0.map(clock_text).unwrap_or_default(), lang.clock(clock))),
        "openings": OpeningRule::ALL.map(|opening| (opening.name(), lang.opening_rule(opening))),
    })
}
