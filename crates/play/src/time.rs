//! The time, which a table is told by its host.

use std::{
    ops::AddAssign,
    sync::{Arc, Mutex, PoisonError},
    time::Duration,
};

use board_core::Game;
use records::Record;

/// A reading of a clock that never goes back. Only the time between two readings means anything.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Moment(Duration);

impl Moment {
    /// The time that has passed since `earlier`.
    pub fn since(self, earlier: Moment) -> Duration {
        self.0.saturating_sub(earlier.0)
    }
}

/// So long after the host's clock began.
impl From<Duration> for Moment {
    fn from(elapsed: Duration) -> Moment {
        Moment(elapsed)
    }
}

impl AddAssign<Duration> for Moment {
    fn add_assign(&mut self, time: Duration) {
        self.0 += time;
    }
}

/// A host's clock and calendar.
pub trait Time: Send {
    /// The clock's reading.
    fn now(&self) -> Moment;

    /// A record of `game` with the present date.
    fn dated(&self, game: Game) -> Record;
}

/// Time that passes only when its holder says so. It has no dates.
impl Time for Arc<Mutex<Moment>> {
    fn now(&self) -> Moment {
        *self.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn dated(&self, game: Game) -> Record {
        Record::new(game)
    }
}
