//! Counts a search's moves against its limits.

use crate::{Limits, PlayerError, Stop, budget::Budget};

/// The stop signal and the clock are checked once in this many nodes.
const POLL_NODES: u64 = 32;

/// Why a search unwinds without an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Halt {
    /// A limit or the stop signal has ended it.
    Exhausted,
    /// It has reached the count given to `Meter::pause_at`.
    Paused,
    /// It has met an unfinished position without a move.
    NoMoves,
}

/// A search that runs out still has a move to give. One that meets a broken game says so.
pub fn unless_broken(searched: Result<(), Halt>) -> Result<(), PlayerError> {
    if searched == Err(Halt::NoMoves) { Err(PlayerError::NoMoves) } else { Ok(()) }
}

pub struct Meter {
    pub budget: Budget,
    stop: Stop,
    nodes: u64,
    pause: u64,
    next_poll: u64,
}

impl Meter {
    pub fn start(limits: Limits, stop: Stop) -> Meter {
        Meter { budget: Budget::start(limits, u64::MAX, 1), stop, nodes: 0, pause: u64::MAX, next_poll: 0 }
    }

    #[inline]
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Makes `count` fail, at its next poll, once the nodes have reached `nodes`.
    pub fn pause_at(&mut self, nodes: u64) {
        self.pause = nodes;
    }

    /// Counts a move, if there is room for it.
    #[inline]
    pub fn count(&mut self) -> Result<(), Halt> {
        if self.nodes >= self.next_poll {
            self.poll()?;
        }
        self.nodes += 1;
        Ok(())
    }

    #[cold]
    fn poll(&mut self) -> Result<(), Halt> {
        if self.nodes >= self.budget.nodes || self.stop.is_raised() || self.budget.is_out_of_time() {
            return Err(Halt::Exhausted);
        }
        if self.nodes >= self.pause {
            return Err(Halt::Paused);
        }
        self.next_poll = (self.nodes + POLL_NODES).min(self.budget.nodes);
        Ok(())
    }
}
