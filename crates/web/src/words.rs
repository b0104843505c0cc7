//! The page's labels, and what its forms offer.

use std::collections::BTreeMap;

use board_core::Rule;
use frontend::{Occupant, OpeningRule, Preset, Strength, Timing, clock_text, tr};
use launch::{Defaults, MIN_SWAP2_K};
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
        "title",
        "disconnected",
        "file-too-large",
        "history-empty",
        "you-watch",
        "reconnected",
        "table-closed",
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
        "is_owner": call.is_owner,
        "own_url": own_url(call),
        "most_file_bytes": body_limit(call.is_owner),
        "words": words,
        "games": Preset::ALL.map(|preset| (preset.name, lang.preset(preset))),
        "presets": BTreeMap::from(Preset::ALL.map(|preset| (preset.name, preset.rules))),
        "rules": Rule::ALL.iter().map(|&rule| (rule, lang.rule(rule))).collect::<Vec<_>>(),
        "opponents": opponents,
        "default_opponent": Defaults::BROWSER.opponent().to_string(),
        "default_games": BTreeMap::from(OpeningRule::ALL.map(default_game)),
        "clocks": Timing::usual().map(|clock| (clock.0.map(clock_text).unwrap_or_default(), lang.clock(clock))),
        "least_k": { OpeningRule::Swap2.name(): MIN_SWAP2_K },
        "openings": OpeningRule::ALL.map(|opening| (opening.name(), lang.opening_rule(opening))),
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
