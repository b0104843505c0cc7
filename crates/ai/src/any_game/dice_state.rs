//! Games with chance in them.

use std::fmt;

use board_core::Side;

use super::{Ending, past::Past, playable::Playable};

/// A certain win, on the scale on which chances are averaged. A certain loss is its negative.
pub const CERTAIN: i32 = 450_000;

/// A position in a game with dice, or with any other chance that both sides see. `docs/any-game.md` has
/// a whole example.
///
/// The game never rolls by itself. It lists the ways in which the dice can fall, and is told which one
/// came. Put it inside [`WithDice`] to give it to a player. It is no [`State`](super::State), so a player
/// that knows nothing of dice cannot be given it:
///
/// ```compile_fail,E0277
/// use ai::any_game::{DiceState, State, WithDice};
///
/// fn takes_rolls_for_choices(game: &impl State) {}
///
/// fn ask(game: &WithDice<impl DiceState>) {
///     takes_rolls_for_choices(game);
/// }
/// ```
pub trait DiceState: Clone {
    /// One move by one side.
    type Move: Copy + Eq;
    /// One way for the dice to fall.
    type Roll: Copy + Eq;

    /// Whose turn it is. While a roll is due either side will do, such as the one that rolls.
    fn to_move(&self) -> Side;

    /// If a roll is due, adds every way for the dice to fall to `out`, which is empty. Each has a weight,
    /// and comes in proportion to it. If a side is to choose, adds nothing. It is not called on a
    /// finished game.
    fn rolls(&self, out: &mut Vec<(Self::Roll, u32)>);

    /// Carries out one of those rolls.
    fn roll(&mut self, rolled: Self::Roll);

    /// Adds every legal move to `out`, which is empty. It is not called on a finished game, nor while a
    /// roll is due.
    fn moves(&self, out: &mut Vec<Self::Move>);

    /// Plays one of those moves.
    fn play(&mut self, chosen: Self::Move);

    /// How the game has ended, or `None` while it goes on.
    fn result(&self) -> Option<Ending>;

    /// A guess at the chance that the side to move wins, from 0 to 1, with a draw as half a win. It is
    /// also asked while a roll is due.
    fn winning_chance(&self) -> f32 {
        0.5
    }

    /// As [`State::key`](super::State::key). It must cover the last roll, and whether one is due.
    fn key(&self) -> Option<u64> {
        None
    }

    /// As [`State::priority`](super::State::priority).
    fn priority(&self, chosen: Self::Move) -> Option<i32> {
        _ = chosen;
        Some(0)
    }
}

/// A game with dice, in the form that the players and tools take.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct WithDice<D>(pub D);

impl<D: fmt::Display> fmt::Display for WithDice<D> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl<D: DiceState> Playable for WithDice<D> {
    type Move = D::Move;
    type Roll = D::Roll;

    const HAS_DICE: bool = true;
    const MAX_ESTIMATE: i32 = CERTAIN;

    fn to_move(&self) -> Side {
        self.0.to_move()
    }

    /// A roll of no weight never comes, so it must not stand in the way of a proof.
    fn rolls(&self, out: &mut Vec<(D::Roll, u32)>) {
        self.0.rolls(out);
        out.retain(|&(_, weight)| weight > 0);
    }

    fn roll(&mut self, rolled: D::Roll) {
        self.0.roll(rolled);
    }

    fn moves(&self, out: &mut Vec<D::Move>) {
        self.0.moves(out);
    }

    fn play(&mut self, chosen: D::Move) {
        self.0.play(chosen);
    }

    fn result(&self) -> Option<Ending> {
        self.0.result()
    }

    fn estimate(&self) -> i32 {
        ((2.0 * self.0.winning_chance() - 1.0) * CERTAIN as f32) as i32
    }

    fn key(&self) -> Option<u64> {
        self.0.key()
    }

    fn priority(&self, chosen: D::Move) -> Option<i32> {
        self.0.priority(chosen)
    }

    fn past(&mut self) -> Option<&mut Past> {
        None
    }
}
