//! A game in play. Its file also lists the moves that can be redone, which every other reader passes over.

use board_core::{Game, Point};
use serde::{Deserialize, Serialize};

use super::{parse, pretty};
use crate::Record;

#[derive(Serialize)]
struct LiveFile<'a> {
    #[serde(flatten)]
    record: &'a Record,
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    undone: &'a [Point],
}

#[derive(Deserialize)]
struct Undone {
    undone: Vec<Point>,
}

pub fn write(record: &Record) -> String {
    pretty(&LiveFile { record, undone: record.game.undone_moves() }) + "\n"
}

/// `game` with the moves that its file lists as undone. `None` if it lists none that can follow.
pub fn with_undone_moves(game: &Game, json: &str) -> Option<Game> {
    let Undone { undone } = parse(json).ok()?;
    let mut whole = game.clone().with_moves(undone).ok()?;
    while whole.move_count() > game.move_count() {
        whole.undo();
    }
    Some(whole)
}
