use std::{convert::Infallible, fmt};

use thiserror::Error;

use crate::any_game::Ply;

/// What [`check`](super::check) has found wrong with a game, and how to see it for yourself.
#[derive(Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Mistake<M, R = Infallible> {
    /// What is wrong.
    pub fault: Fault,
    /// The moves and rolls that lead to it from the start.
    pub line: Vec<Ply<M, R>>,
    /// For [`Fault::Key`], those that lead to the other position with that key. Otherwise it is empty.
    pub other_line: Vec<Ply<M, R>>,
}

/// A kind of mistake in a game's rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Error)]
#[non_exhaustive]
pub enum Fault {
    /// The same moves have led to two different positions.
    #[error(
        "the same moves do not always give the same position: `play` must not be random, so list the rolls in a `DiceState`"
    )]
    Random,
    /// An unfinished position has no legal move.
    #[error("a position has no result and no move: give it a result, or a move that passes")]
    NoMoves,
    /// Taking back the line's last move does not restore the position before it. Some earlier moves were
    /// taken back and played again too, so the cause may lie with one of those.
    #[error("`UNDO` does not restore the position: something differs once the last move is taken back")]
    Undo,
    /// Two positions have the same key, but their games go on differently.
    #[error("`key` leaves something out: two positions with the same key go on differently")]
    Key,
    /// The estimate tends to be higher the worse the side to move fares.
    #[error("the estimate has the wrong sign: it is higher where the side to move goes on to lose")]
    EstimateSign,
    /// The estimate is right for one side and backwards for the other.
    #[error("the estimate is always from one side's view: it must be from that of the side to move")]
    EstimateView,
    /// Many estimates lie beyond the range that the searches tell apart.
    #[error("the estimate saturates: keep `estimate` within ±30,000, and `winning_chance` between 0 and 1")]
    EstimateRange,
    /// A game without dice can be played on for ever.
    #[error("the game need not end: implement `Repeats`, and play it inside `WithHistory`")]
    Endless,
}

impl<M, R> Mistake<M, R> {
    pub(super) fn new(fault: Fault, line: Vec<Ply<M, R>>) -> Self {
        Mistake { fault, line, other_line: Vec::new() }
    }
}

impl<M: fmt::Debug, R: fmt::Debug> fmt::Display for Mistake<M, R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.fault)?;
        match self.fault {
            Fault::Endless => Ok(()),
            Fault::Key => write!(f, "\nafter {:?}\nand after {:?}", self.line, self.other_line),
            _ => write!(f, "\nafter {:?}", self.line),
        }
    }
}

/// The same as `Display`, since this is what `unwrap` and `main` print.
impl<M: fmt::Debug, R: fmt::Debug> fmt::Debug for Mistake<M, R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl<M: fmt::Debug, R: fmt::Debug> std::error::Error for Mistake<M, R> {}
