use thiserror::Error;

use crate::{Foul, Point, Rules, Side};

/// Why a move was refused. A refused move changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum MoveError {
    /// The point is not on the board.
    #[error("{0} is off the board")]
    OutOfBounds(Point),
    /// The point already holds a stone.
    #[error("{0} is occupied")]
    Occupied(Point),
    /// The game had already ended.
    #[error("{0} cannot be played: the game is over")]
    GameOver(Point),
    /// Renju forbids this point to X.
    #[error("{0} is forbidden to X: {1}")]
    Forbidden(Point, Foul),
}

impl MoveError {
    /// The point at fault.
    ///
    /// ```
    /// use board_core::{Game, Point, Rules};
    ///
    /// let mut game = Game::new(Rules::TIC_TAC_TOE);
    /// let error = game.play(Point::new(4, 1)).expect_err("there are only three columns");
    /// assert_eq!(error.point(), Point::new(4, 1));
    /// ```
    pub const fn point(&self) -> Point {
        match *self {
            Self::OutOfBounds(point)
            | Self::Occupied(point)
            | Self::GameOver(point)
            | Self::Forbidden(point, _) => point,
        }
    }
}

/// A refused move in a sequence of moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[error("move {number}: {cause}")]
#[non_exhaustive]
pub struct ReplayError {
    /// The move's place in the sequence, from 1.
    pub number: usize,
    /// Why it was refused.
    pub cause: MoveError,
}

/// Why a size, a K and a rule do not make a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum RulesError {
    /// A side of the board is too short or too long.
    #[error("each side of the board must be {} to {}", Rules::MIN_SIDE, Rules::MAX_SIDE)]
    Size,
    /// K is below 2 or above the longer side.
    #[error("K must be {} to {max} on this board", Rules::MIN_K)]
    K {
        /// The largest K that fits.
        max: u8,
    },
    /// Renju is defined for five in a row only.
    #[error("renju needs K = 5")]
    RenjuNeedsFive,
}

/// Why a set-up position was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum SetupError {
    /// A stone is off the board or on another stone.
    #[error(transparent)]
    Stone(#[from] MoveError),
    /// The side to move has a winning line, so the game would have ended sooner.
    #[error("{0} is to move but has already won")]
    WinnerToMove(Side),
    /// No single last move explains the winning lines.
    #[error("{0} had already won before the last move")]
    WonEarlier(Side),
}

/// Text that is not a point, a move string or a rule's name.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum ParseError {
    /// Not a point.
    #[error("{0:?} is not a point such as h8")]
    Point(String),
    /// One move of a move string is not a point.
    #[error("move {number}: {text:?} is not a point such as h8")]
    Move {
        /// The move's place in the string, from 1.
        number: usize,
        /// The start of the text that could not be read.
        text: String,
    },
    /// Not a rule's name.
    #[error("{0:?} is not a rule: use freestyle, standard, renju, caro or caro-overline")]
    Rule(String),
}
