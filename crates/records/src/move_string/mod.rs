//! Texts that hold moves such as `h8 i9`, set-up stones or links: one game, or several.
//!
//! Every word and bracket has a place in the grammar. What has none refuses its game, and a guess gets a note.

mod divider;
mod ending;
mod games;
mod line;
mod links;
mod moves;
mod numbering;
mod seam;
mod section;
mod set_up;
mod titles;
mod tokens;

use board_core::MoveList;

use crate::{GameTree, ReadError, ReadOptions, Record, Trees, WriteError, Written, replay::Replay, written};

const DEFAULT_SIZE: (u8, u8) = (15, 15);

pub fn read(text: &str, options: ReadOptions) -> Result<Trees, ReadError> {
    match Replay::new(options.size.unwrap_or(DEFAULT_SIZE), None, None, options) {
        Ok(replay) => divider::read(text, replay, options),
        Err(cause) => Ok(vec![Err(cause.into())]),
    }
}

/// The moves of a command line, which are spelled as freely as those of a file. It must hold nothing else.
#[cfg(feature = "unstable-text")]
pub fn typed_moves(text: &str) -> Result<MoveList, board_core::ParseError> {
    let text = links::gomocalc_moves(text).unwrap_or(text);
    let line = line::Line::new(1, text, false);
    let points = moves::plain_points(&line);
    points.map_err(|(number, word)| board_core::ParseError::Move { number, text: word })
}

pub fn write(record: &Record) -> Result<Written, WriteError> {
    if record.is_set_up() {
        return Err(WriteError::NoSetUp);
    }
    let moves: MoveList = record.moves().collect();
    if moves.is_empty() {
        return Err(WriteError::NoMoves);
    }
    Ok(Written {
        text: format!("{moves}\n"),
        dropped: written::facts_dropped(&GameTree::from(record), board_core::Rules::GOMOKU),
    })
}
