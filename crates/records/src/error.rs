use std::{fmt, io};

use board_core::{MoveError, RulesError, SetupError};
use thiserror::Error;

use crate::{limits, text};

/// Why a file, or one game in it, could not be read.
#[derive(Debug, Error)]
#[non_exhaustive]
pub struct ReadError {
    /// Where the fault is, if it is in one place.
    pub place: Option<Place>,
    /// What the fault is.
    pub cause: Cause,
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.place {
            Some(Place::Line(number)) => write!(f, "line {number}: {}", self.cause),
            Some(Place::Move(number)) => write!(f, "move {number}: {}", self.cause),
            None => self.cause.fmt(f),
        }
    }
}

impl<C: Into<Cause>> From<C> for ReadError {
    fn from(cause: C) -> ReadError {
        ReadError { place: None, cause: cause.into() }
    }
}

/// A place in a file, counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Place {
    /// A line of the file.
    Line(usize),
    /// A move of the game.
    Move(usize),
}

/// What is wrong with a file. Text quoted from it is short and [`printable`](crate::printable).
#[derive(Debug, Error)]
#[non_exhaustive]
pub enum Cause {
    /// The file could not be read at all.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// The file is empty, or not in its format.
    #[error("no game found")]
    NoGame,
    /// A native file from a later release, with this version.
    #[error("the file has format version {0}, which needs a newer inarow")]
    NewerVersion(u64),
    /// A native file is not the JSON it should be, as the parser explains.
    #[error("invalid JSON: {0}")]
    Json(String),
    /// This text does not belong where it stands.
    #[error("cannot read \"{0}\"")]
    Unreadable(String),
    /// An SGF game lacks a closing bracket.
    #[error("a bracket is never closed")]
    Unclosed,
    /// The size, K and rule make no game.
    #[error(transparent)]
    Rules(#[from] RulesError),
    /// The set-up stones make no position.
    #[error(transparent)]
    SetUp(#[from] SetupError),
    /// The rules refuse a move.
    #[error(transparent)]
    Move(#[from] MoveError),
    /// Play goes on after a freestyle win, in a file that names no rule.
    #[error("play goes on after a win under freestyle, and the file names no other rule")]
    NeedsRule,
    /// Play goes on after a win or a foul, in a file that names no rule and was read as renju.
    #[error("play goes on after a win or a foul under renju, and the file names no other rule")]
    NotRenju,
    /// A native file's result is not the one that its moves give.
    #[error("the result does not match the moves")]
    WrongResult,
    /// The choices of a native file's opening do not fit its moves.
    #[error("the opening's choices do not match the moves")]
    WrongOpening,
    /// Past [`limits::FILE_BYTES`].
    #[error("the file is over the limit of {} MiB", limits::FILE_BYTES >> 20)]
    TooLarge,
    /// Past [`limits::GAMES`].
    #[error("the file is over the limit of {} games", limits::GAMES)]
    TooManyGames,
    /// Past [`limits::NESTING`].
    #[error("brackets are nested over the limit of {}", limits::NESTING)]
    TooDeep,
    /// Past [`limits::NODES`].
    #[error("a game is over the limit of {} nodes", limits::NODES)]
    TooManyNodes,
    /// Past [`limits::TREE_NODES`].
    #[error("a game is over the limit of {} nodes", limits::TREE_NODES)]
    TreesTooLarge,
    /// Past [`limits::VALUES`].
    #[error("the file is over the limit of {} values", limits::VALUES)]
    TooManyValues,
    /// The file holds nothing but white space.
    #[error("the file is empty")]
    Empty,
    /// The file is in no format that is read, and is not text.
    #[error("the file is not a game file")]
    NotText,
    /// The file ends before its game does.
    #[error("the file is cut off")]
    CutOff,
    /// A binary file makes no sense at this byte, counted from 1.
    #[error("the file is damaged at byte {0}")]
    Damaged(usize),
    /// The file looks like a game of Go. A rule in the options has it read all the same.
    #[error("this is a game of Go")]
    Go,
    /// The file says, in these words, that it holds another game.
    #[error("this is another game than K-in-a-row ({0})")]
    OtherGame(String),
    /// The text is a game of chess, such as one in PGN.
    #[error("this is a game of chess")]
    Chess,
    /// Past [`limits::FILE_NODES`].
    #[error("the file is over the limit of {} nodes", limits::FILE_NODES)]
    GamesTooLarge,
    /// A link names a game by its number, and nothing is ever fetched.
    #[error("this link holds only the game's number; open it, and copy the game's text or moves instead")]
    LinkWithoutGame,
    /// A diagram was copied from a screen that told the sides apart by colour alone.
    #[error("the stones of both sides look alike in this diagram")]
    StonesAlike,
}

impl Cause {
    pub(crate) fn unreadable(word: &str) -> Cause {
        Cause::Unreadable(text::quote(word))
    }

    pub(crate) fn unreadable_in_line(word: &str, line: usize) -> ReadError {
        Cause::unreadable(word).at(Place::Line(line))
    }

    pub(crate) fn at(self, place: Place) -> ReadError {
        ReadError { place: Some(place), cause: self }
    }
}

/// Why a format cannot hold a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum WriteError {
    /// Only SGF holds more than one game, and no format holds none.
    #[error("this format holds exactly one game")]
    NotOneGame,
    /// `.psq` is always five in a row.
    #[error("this format holds only five in a row")]
    OnlyFive,
    /// `.psq` and move strings start from the empty board.
    #[error("this format cannot hold a set-up position")]
    NoSetUp,
    /// RenLib's board is always 15×15.
    #[error("this format holds only a 15x15 board")]
    OnlyFifteen,
    /// A move string without moves would be an empty file.
    #[error("this format cannot hold a game without moves")]
    NoMoves,
    /// The format is only read.
    #[error("this format is not written")]
    ReadOnly,
    /// The format is binary, so it is written by [`write_trees`](crate::write_trees).
    #[error("this format is not text")]
    NotText,
    /// The format holds one legal line, and the tree has no position to start it from.
    #[error("the set-up stones make no position")]
    NoPosition,
    /// The file would pass one of the [`limits`], and could not be read again.
    #[error("the file would be too large to read again")]
    TooLarge,
    /// The game cannot be put among a file's others without changing them.
    #[error("the file's other games would change")]
    OtherGames,
}
