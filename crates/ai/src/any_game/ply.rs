use std::{convert::Infallible, fmt};

use super::playable::Playable;

/// One step of a game: a side's move, or a roll of the dice.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Ply<M, R = Infallible> {
    /// A side has chosen this.
    Move(M),
    /// The dice have fallen this way.
    Roll(R),
}

pub type PlyOf<S> = Ply<<S as Playable>::Move, <S as Playable>::Roll>;

impl<M, R> Ply<M, R> {
    /// Carries out the move or the roll.
    #[inline]
    pub fn apply<S: Playable<Move = M, Roll = R>>(self, state: &mut S) {
        match self {
            Ply::Move(chosen) => state.play(chosen),
            Ply::Roll(rolled) => state.roll(rolled),
        }
    }

    pub(super) fn chosen(self) -> Option<M> {
        match self {
            Ply::Move(chosen) => Some(chosen),
            Ply::Roll(_) => None,
        }
    }
}

/// A move as it is, so that a list of them reads like a game, and a roll as `roll 6`.
impl<M: fmt::Debug, R: fmt::Debug> fmt::Debug for Ply<M, R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Ply::Move(chosen) => write!(f, "{chosen:?}"),
            Ply::Roll(rolled) => write!(f, "roll {rolled:?}"),
        }
    }
}
