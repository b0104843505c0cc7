//! What `--json` prints. Keys may be added, but never changed or removed.

use std::io::{self, Write};

use ai::Score;
use board_core::{OpeningRule, Point, Rule, Side};
use records::{GameTree, Reason, Record};
use serde::Serialize;

#[derive(Serialize)]
pub struct Facts<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub file: Option<String>,
    index: usize,
    width: u8,
    height: u8,
    k: u8,
    rule: Rule,
    setup: Setup,
    moves: Vec<Point>,
    opening: Option<OpeningRule>,
    opening_name: Option<String>,
    result: Option<&'static str>,
    reason: Option<Reason>,
    x: Option<&'a str>,
    o: Option<&'a str>,
    date: Option<&'a str>,
    title: Option<String>,
    goal: Option<String>,
    nodes: usize,
    variations: usize,
    comments: usize,
    notes: &'a [String],
}

#[derive(Serialize)]
struct Setup {
    x: Vec<Point>,
    o: Vec<Point>,
    to_move: Side,
}

impl Facts<'_> {
    pub fn of<'a>(record: &'a Record, tree: &GameTree, index: usize, notes: &'a [String]) -> Facts<'a> {
        let (rules, start, verdict) = (record.game.rules(), record.game.start(), record.verdict());
        let contents = tree.contents();
        let stones = |side| start.board().stones(side).collect();
        Facts {
            file: None,
            index,
            width: rules.width(),
            height: rules.height(),
            k: rules.k(),
            rule: rules.rule(),
            setup: Setup { x: stones(Side::X), o: stones(Side::O), to_move: start.to_move() },
            moves: record.moves().collect(),
            opening: record.opening().map(|opening| opening.rule()),
            opening_name: record.named_opening().map(|named| named.to_string()),
            result: verdict.map(|verdict| verdict.winner.map_or("draw", |side| ["x", "o"][side.index()])),
            reason: verdict.map(|verdict| verdict.reason),
            x: record.players[0].label(),
            o: record.players[1].label(),
            date: record.date.as_deref(),
            title: tree.title(),
            goal: tree.goal().map(|goal| goal.to_string()),
            nodes: contents.nodes,
            variations: contents.variations,
            comments: contents.comments,
            notes,
        }
    }
}

pub fn write_json(value: &impl Serialize, out: &mut impl Write) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    writeln!(out)
}

/// A score as `--json` gives it, for the side that it belongs to.
#[derive(Serialize)]
pub struct ScoreFacts {
    chance: Option<f64>,
    pub forced: Option<&'static str>,
    /// The most moves, of both sides, that a forced result takes.
    plies: Option<u16>,
}

impl ScoreFacts {
    pub fn of(score: Option<Score>) -> ScoreFacts {
        let (forced, plies) = match score {
            Some(Score::Win(plies)) => Some(("win", plies)),
            Some(Score::Loss(plies)) => Some(("loss", plies)),
            _ => None,
        }
        .unzip();
        let chance = score.map(|score| f64::from((score.winning_chance() * 1000.0).round()) / 1000.0);
        ScoreFacts { chance, forced, plies }
    }
}
