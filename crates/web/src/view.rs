//! What the page draws and says. It has no rules and no messages of its own.

use std::collections::BTreeMap;

use board_core::{Point, Rule, Side, Swap2Choice};
use frontend::{
    Lang, Occupant, OpeningRule, Preset, Record, Strength, Timing, View, ViewOptions, clock_text, tr,
};
use launch::Defaults;
use play::Update;
use serde::Serialize;
use serde_json::{Value, json};

/// Up to this side, X and O are drawn in cells. Larger boards have stones on lines.
const LARGEST_IN_CELLS: u8 = 6;

#[derive(Serialize)]
pub struct Picture {
    width: u8,
    height: u8,
    has_cells: bool,
    rows_up: bool,
    /// Set-up stones have the number 0.
    stones: Vec<Stone>,
    winning_line: Vec<Point>,
    forbidden: Vec<Forbidden>,
    next_stone: Side,
    rules: String,
    players: [String; 2],
    result: String,
}

#[derive(Serialize)]
struct Stone {
    point: Point,
    side: Side,
    number: usize,
}

#[derive(Serialize)]
struct Forbidden {
    point: Point,
    reason: String,
    lines: Vec<Point>,
}

impl Picture {
    pub fn of(record: &Record, lang: Lang) -> Picture {
        let (position, rules, start) =
            (record.game.position(), record.game.rules(), record.game.start().board());
        let set_up =
            start.points().filter_map(|point| Some(Stone { point, side: start.get(point)?, number: 0 }));
        let played = record.moves().enumerate().map(|(index, point)| Stone {
            point,
            side: record.mover(index),
            number: index + 1,
        });
        let forbid = |point| {
            let reason = lang
                .forbidden(position, point)
                .filter(|_| position.to_move() == Side::X && record.verdict().is_none())?;
            Some(Forbidden {
                point,
                reason,
                lines: position.foul_lines(point).into_iter().flat_map(|line| line.points()).collect(),
            })
        };
        Picture {
            width: rules.width(),
            height: rules.height(),
            has_cells: rules.width().max(rules.height()) <= LARGEST_IN_CELLS,
            rows_up: record.is_drawn_rows_up(),
            stones: set_up.chain(played).collect(),
            winning_line: position
                .outcome()
                .and_then(|outcome| outcome.line())
                .into_iter()
                .flat_map(|line| line.points())
                .collect(),
            forbidden: position.board().vacant_points().filter_map(forbid).collect(),
            next_stone: position.to_move(),
            rules: lang.rules(rules),
            players: record.players.each_ref().map(|player| lang.player(player)),
            result: lang.result(record),
        }
    }
}

pub fn of_update(Update { event, snapshot, .. }: &Update, lang: &str) -> Value {
    let (lang, record) = (lang.parse().unwrap_or(Lang::En), &snapshot.record);
    let step = record.opening_step().filter(|_| snapshot.is_your_turn());
    let choices: &[Swap2Choice] = step.map_or(&[], |step| step.choices());
    json!({
        "picture": Picture::of(record, lang),
        "status": lang.status(snapshot, View::new(ViewOptions::default(), record)),
        "message": lang.event(event, snapshot),
        "offer": lang.offer(snapshot),
        "offer_to_you": snapshot.offer_to_you(),
        "turn": record.turn(),
        "can_place": snapshot.is_your_turn() && choices.is_empty(),
        "choices": choices,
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
        "lang": if lang == Lang::Zh { "zh" } else { "en" },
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
