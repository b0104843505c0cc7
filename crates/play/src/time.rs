//! Where a table gets the time from, so that a test can stand in for the system.

use std::time::Instant;

use board_core::Game;
use records::Record;

pub trait Time: Send {
    fn now(&self) -> Instant;

    /// A record of `game` with the present date.
    fn dated(&self, game: Game) -> Record;
}

pub struct RealTime;

impl Time for RealTime {
    fn now(&self) -> Instant {
        Instant::now()
    }

    fn dated(&self, game: Game) -> Record {
        Record::starting_now(game)
    }
}

/// Time that passes only when a test says so.
#[cfg(test)]
impl Time for std::sync::Arc<std::sync::Mutex<Instant>> {
    fn now(&self) -> Instant {
        *self.lock().unwrap()
    }

    fn dated(&self, game: Game) -> Record {
        Record::new(game)
    }
}
