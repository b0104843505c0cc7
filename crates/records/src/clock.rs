//! Game clocks.

use std::time::Duration;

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
        Clocks { control, left: [control.base; 2] }
    }
}
