//! Game clocks.

use std::time::Duration;

use board_core::Side;

/// Taking increments back leaves a clock this much, so that an undo never decides a game. What it keeps is
/// only lent, or else undoing and moving again would fill a clock for ever.
const GRACE: Duration = Duration::from_secs(5);

/// How much time each player gets.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct TimeControl {
    /// The time at the start.
    pub base: Duration,
    /// The time added after each move.
    pub increment: Duration,
}

impl TimeControl {
    /// `base` for the game, and `increment` more after each move.
    ///
    /// ```
    /// use std::time::Duration;
    ///
    /// use records::TimeControl;
    ///
    /// let control = TimeControl::new(Duration::from_secs(300), Duration::from_secs(3));
    /// assert_eq!(control.base.as_secs(), 300);
    /// assert_eq!(control.increment.as_secs(), 3);
    /// ```
    pub const fn new(base: Duration, increment: Duration) -> TimeControl {
        TimeControl { base, increment }
    }
}

/// Both clocks of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Clocks {
    /// What the game is played under.
    pub control: TimeControl,
    /// By side: the time left when the game last changed.
    pub left: [Duration; 2],
    /// How many of the game's first moves were made before the clocks started. They earned no increment.
    pub untimed_moves: usize,
    /// Whether the opening's fifth moves have earned an increment. Those offered before the clocks started have not.
    pub has_timed_offers: bool,
    /// By side: the part of undone increments that a low clock was allowed to keep. Later increments repay it.
    pub lent: [Duration; 2],
}

impl Clocks {
    /// The clocks before the first move.
    ///
    /// ```
    /// use std::time::Duration;
    ///
    /// use records::{Clocks, TimeControl};
    ///
    /// let control = TimeControl::new(Duration::from_secs(300), Duration::from_secs(3));
    /// let clocks = Clocks::new(control);
    /// assert_eq!(clocks.left, [Duration::from_secs(300); 2]);
    /// ```
    pub const fn new(control: TimeControl) -> Clocks {
        Clocks::starting_after(control, 0)
    }

    /// Full clocks for a game that has `moves` moves already.
    ///
    /// ```
    /// use std::time::Duration;
    ///
    /// use records::{Clocks, TimeControl};
    ///
    /// let control = TimeControl::new(Duration::from_secs(300), Duration::from_secs(3));
    /// let clocks = Clocks::starting_after(control, 4);
    /// assert_eq!(clocks.left, [Duration::from_secs(300); 2]);
    /// assert_eq!(clocks.untimed_moves, 4);
    /// ```
    pub const fn starting_after(control: TimeControl, moves: usize) -> Clocks {
        Clocks {
            control,
            left: [control.base; 2],
            untimed_moves: moves,
            has_timed_offers: false,
            lent: [Duration::ZERO; 2],
        }
    }

    /// Whether the move at `index` earns an increment.
    pub(crate) fn is_timed(&self, index: usize) -> bool {
        index >= self.untimed_moves
    }

    pub(crate) fn add_increment(&mut self, player: Side) {
        let (left, lent) = (&mut self.left[player.index()], &mut self.lent[player.index()]);
        let repaid = self.control.increment.min(*lent);
        *lent -= repaid;
        *left = left.saturating_add(self.control.increment - repaid);
    }

    pub(crate) fn take_increment_back(&mut self, player: Side) {
        let (left, lent) = (&mut self.left[player.index()], &mut self.lent[player.index()]);
        let least = GRACE.min(self.control.base);
        let taken = self.control.increment.min(left.saturating_sub(least));
        *left -= taken;
        *lent = lent.saturating_add(self.control.increment - taken);
    }
}
