//! Counts a search's moves against its limits.

use crate::{Limits, PlayerError, Stop, budget::Budget};

/// The stop signal and the clock are checked once in this many nodes.
pub const POLL_NODES: u64 = 32;

/// Why a search unwinds without an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Halt {
    /// A limit or the stop signal has ended it.
    Exhausted,
    /// It has reached the count given to `Meter::pause_at`.
    Paused,
    /// The answer lies further ahead than a search can look.
    TooDeep,
    /// It has met an unfinished position without a move.
    NoMoves,
}

/// A search that runs out still has a move to give. One that meets a broken game says so.
pub fn unless_broken(searched: Result<(), Halt>) -> Result<(), PlayerError> {
    if searched == Err(Halt::NoMoves) { Err(PlayerError::NoMoves) } else { Ok(()) }
}

#[derive(Clone)]
pub struct Meter {
    pub budget: Budget,
    stop: Stop,
    nodes: u64,
    /// The count at which the present request's nodes are used up.
    limit: u64,
    runs_out: bool,
    pause: u64,
    next_poll: u64,
}

impl Meter {
    pub fn start(limits: Limits, stop: Stop) -> Meter {
        let budget = Budget::start(limits, u64::MAX, 1);
        Meter {
            budget,
            stop,
            nodes: 0,
            limit: budget.nodes,
            runs_out: limits.run_out(),
            pause: u64::MAX,
            next_poll: 0,
        }
    }

    /// Counts on under new limits. The first `retraced` moves only lead back to where the search was
    /// halted, so they are free. However short the time, a few more follow.
    pub fn resume(&mut self, limits: Limits, stop: Stop, retraced: usize) {
        self.budget = Budget::start(limits, u64::MAX, 1);
        self.stop = stop;
        self.runs_out = limits.run_out();
        self.limit = self.nodes.saturating_add(self.budget.nodes);
        self.next_poll = (self.nodes + POLL_NODES).min(self.limit);
        self.nodes = self.nodes.saturating_sub(retraced as u64);
    }

    /// Lets every count pass, until `restore_limits`.
    pub fn lift_limits(&mut self) {
        self.next_poll = u64::MAX;
    }

    #[inline]
    pub fn restore_limits(&mut self) {
        if self.next_poll == u64::MAX {
            self.next_poll = 0;
        }
    }

    /// Whether a search that keeps going uses the limits up.
    pub fn runs_out(&self) -> bool {
        self.runs_out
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

    /// Whether `moves` more may be made with no halt among them.
    #[inline]
    pub fn has_room(&self, moves: usize) -> bool {
        self.nodes + moves as u64 <= self.limit
    }

    /// Counts moves that have been made already.
    #[inline]
    pub fn add(&mut self, moves: usize) {
        self.nodes += moves as u64;
    }

    /// Counts work that has been done already, as far as the limit allows.
    #[inline]
    pub fn add_up_to(&mut self, nodes: u64) {
        self.nodes += nodes.min(self.limit.saturating_sub(self.nodes));
    }

    #[cold]
    fn poll(&mut self) -> Result<(), Halt> {
        // The pause comes first, since in short slices every poll finds the nodes used up.
        if self.nodes >= self.pause {
            return Err(Halt::Paused);
        }
        if self.nodes >= self.limit || self.stop.is_raised() || self.budget.is_out_of_time() {
            return Err(Halt::Exhausted);
        }
        self.next_poll = (self.nodes + POLL_NODES).min(self.limit);
        Ok(())
    }
}
