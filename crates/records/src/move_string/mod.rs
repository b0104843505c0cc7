//! Texts that hold moves such as `h8 i9`: one game, or several.

mod games;
mod sections;
mod tokens;

use board_core::MoveList;

use crate::{
    Cause, GameTree, ReadError, ReadOptions, Record, Trees, WriteError, Written, limits, replay::Replay,
    written,
};

const DEFAULT_SIZE: (u8, u8) = (15, 15);

pub fn read(text: &str, options: ReadOptions) -> Result<Trees, ReadError> {
    let replay = match Replay::new(options.size.unwrap_or(DEFAULT_SIZE), None, None, options) {
        Ok(replay) => replay,
        Err(cause) => return Ok(vec![Err(cause.into())]),
    };
    let sections = sections::sections(text)?;
    // One game past the limit is enough to refuse the text.
    let wanted = options.games_wanted().min(limits::GAMES + 1);
    let games = sections.into_iter().flat_map(|section| games::games(section, replay, wanted));
    let trees: Trees = games.take(wanted).collect();
    match trees.len() {
        0 => Err(Cause::NoGame.into()),
        1..=limits::GAMES => Ok(trees),
        _ => Err(Cause::TooManyGames.into()),
    }
}

/// The moves of a command line, which are spelled as freely as those of a file.
#[cfg(feature = "unstable-text")]
pub fn typed_moves(text: &str) -> Result<MoveList, board_core::ParseError> {
    let mut line = sections::Line::new(1, text, false);
    let result = sections::Section::default().read(&tokens::plain(text), &mut line);
    let moves: MoveList = line.turns.iter().map_while(|&turn| turn).collect();
    let unreadable = match result {
        _ if moves.len() < line.turns.len() => "pass".to_owned(),
        Ok(None) => return Ok(moves),
        Ok(Some(_)) => text.split_whitespace().last().unwrap_or_default().to_owned(),
        Err(word) => word,
    };
    Err(board_core::ParseError::Move { number: moves.len() + 1, text: unreadable })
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
