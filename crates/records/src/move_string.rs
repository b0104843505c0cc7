//! Files that hold a move string.

use board_core::{MoveList, ParseError, Position, Rules};

use crate::{
    Cause, Dropped, Place, ReadError, ReadOptions, Record, WriteError, Written, replay::Replay, text, written,
};

const DEFAULT_SIZE: (u8, u8) = (15, 15);

pub fn read(text: &str, options: ReadOptions) -> Result<Record, ReadError> {
    let replay = Replay::new(options.size.unwrap_or(DEFAULT_SIZE), None, None, options)?;
    let mut moves = Vec::new();
    let mut title = None;
    for (number, line) in text::lines(text) {
        match line.parse::<MoveList>() {
            Ok(more) => moves.extend(more),
            Err(ParseError::Move { number: within, text }) => {
                let cause = Cause::Unreadable(text::quote(&text));
                if !moves.is_empty() || !text::is_title(line) {
                    return Err(cause.at(Place::Move(moves.len() + within)));
                }
                title.get_or_insert(cause.at(Place::Line(number)));
            }
            Err(_) => return Err(Cause::NoGame.into()),
        }
    }
    if moves.is_empty() {
        return Err(title.unwrap_or(Cause::NoGame.into()));
    }
    replay.run(Position::new(replay.rules), &moves)
}

pub fn write(record: &Record) -> Result<Written, WriteError> {
    if record.is_set_up() {
        return Err(WriteError::NoSetUp);
    }
    let rules = record.game.rules();
    Ok(Written {
        text: format!("{}\n", record.moves().collect::<MoveList>()),
        dropped: written::dropped([
            (rules != Rules::GOMOKU, Dropped::Rules(rules)),
            (record.players.iter().any(|player| player.label().is_some()), Dropped::Players),
            (record.date.is_some(), Dropped::Date),
            (record.verdict() != record.verdict_by_moves(), Dropped::Result),
        ]),
    })
}
