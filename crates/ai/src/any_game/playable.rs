//! For code that serves games with dice and without alike.
//!
//! The trait has a module of its own because its methods have the names of [`State`]'s. With both traits
//! in scope, a call would be ambiguous.

use std::convert::Infallible;

use board_core::Side;

use super::{Ending, State, past::Past};

/// What a player can be given: any [`State`], or a [`DiceState`](super::DiceState) inside
/// [`WithDice`](super::WithDice). Implement one of those two traits, never this one.
pub trait Playable: Clone {
    /// One move by one side.
    type Move: Copy + Eq;
    /// One way for the dice to fall. A game without dice has none.
    type Roll: Copy + Eq;

    /// Whose turn it is.
    fn to_move(&self) -> Side;

    /// Adds every way for the dice to fall, with its weight, if a roll is due.
    fn rolls(&self, out: &mut Vec<(Self::Roll, u32)>);

    /// Carries out one of those rolls.
    fn roll(&mut self, rolled: Self::Roll);

    /// Adds every legal move. The game must be unfinished, with no roll due.
    fn moves(&self, out: &mut Vec<Self::Move>);

    /// Plays one of those moves.
    fn play(&mut self, chosen: Self::Move);

    /// How the game has ended, or `None` while it goes on.
    fn result(&self) -> Option<Ending>;

    #[doc(hidden)]
    const HAS_DICE: bool = false;
    #[doc(hidden)]
    const HAS_MARGIN: bool = false;
    #[doc(hidden)]
    const HAS_CAPTURES: bool = false;
    #[doc(hidden)]
    const HAS_PAST: bool = false;
    #[doc(hidden)]
    #[allow(clippy::type_complexity, reason = "it is `State`'s type")]
    const UNDO: Option<fn(&mut Self, Self::Move)> = None;
    /// The estimate that is furthest from level.
    #[doc(hidden)]
    const MAX_ESTIMATE: i32;

    /// It may lie beyond `MAX_ESTIMATE`.
    #[doc(hidden)]
    fn estimate(&self) -> i32;
    #[doc(hidden)]
    fn key(&self) -> Option<u64>;
    #[doc(hidden)]
    fn priority(&self, chosen: Self::Move) -> Option<i32>;
    #[doc(hidden)]
    fn margin(&self) -> u16 {
        0
    }
    #[doc(hidden)]
    fn captures(&self, _: &mut Vec<Self::Move>) {}
    /// No other crate can name `Past`, and so none can implement the trait.
    #[doc(hidden)]
    fn past(&mut self) -> Option<&mut Past>;
}

impl<S: State> Playable for S {
    type Move = S::Move;
    type Roll = Infallible;

    const HAS_MARGIN: bool = S::EXTRAS.margin.is_some();
    const HAS_CAPTURES: bool = S::EXTRAS.captures.is_some();
    const HAS_PAST: bool = S::EXTRAS.past.is_some();
    const UNDO: Option<fn(&mut S, S::Move)> = <S as State>::UNDO;
    const MAX_ESTIMATE: i32 = 30_000;

    #[inline]
    fn to_move(&self) -> Side {
        State::to_move(self)
    }

    #[inline]
    fn rolls(&self, _: &mut Vec<(Infallible, u32)>) {}

    fn roll(&mut self, rolled: Infallible) {
        match rolled {}
    }

    #[inline]
    fn moves(&self, out: &mut Vec<S::Move>) {
        State::moves(self, out);
    }

    #[inline]
    fn play(&mut self, chosen: S::Move) {
        State::play(self, chosen);
    }

    #[inline]
    fn result(&self) -> Option<Ending> {
        State::result(self)
    }

    #[inline]
    fn estimate(&self) -> i32 {
        State::estimate(self)
    }

    #[inline]
    fn key(&self) -> Option<u64> {
        State::key(self)
    }

    #[inline]
    fn priority(&self, chosen: S::Move) -> Option<i32> {
        State::priority(self, chosen)
    }

    #[inline]
    fn margin(&self) -> u16 {
        S::EXTRAS.margin.map_or(0, |margin| margin(self))
    }

    #[inline]
    fn captures(&self, out: &mut Vec<S::Move>) {
        if let Some(captures) = S::EXTRAS.captures {
            captures(self, out);
        }
    }

    #[inline]
    fn past(&mut self) -> Option<&mut Past> {
        S::EXTRAS.past.map(|past| past(self))
    }
}
