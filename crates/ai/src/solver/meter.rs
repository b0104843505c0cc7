//! Counts the solver's work against its limits.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use crate::{Request, Stop, budget::Budget};

/// The stop signal and the clock are checked once in this much work.
const POLL_WORK: u64 = 256;

/// The work allowed for a question ran out before its answer.
#[derive(Clone, Copy, Debug)]
pub struct OutOfWork;

/// How far all the threads have got.
#[derive(Default)]
pub struct Progress {
    /// Their work, up to each one's last poll.
    work: AtomicU64,
    /// Raised when one of them has the answer.
    pub finished: Stop,
}

impl Progress {
    pub fn work(&self) -> u64 {
        self.work.load(Relaxed)
    }
}

/// One thread's work. A unit of it takes about as long as a node of the engine's search.
pub struct Meter<'a> {
    request: &'a Request<'a>,
    budget: Budget,
    progress: &'a Progress,
    spent: u64,
    /// The part of `spent` that `progress` has been told of.
    reported: u64,
    next_poll: u64,
    is_exhausted: bool,
}

impl<'a> Meter<'a> {
    pub fn start(request: &'a Request<'a>, budget: Budget, progress: &'a Progress) -> Meter<'a> {
        Meter { request, budget, progress, spent: 0, reported: 0, next_poll: 0, is_exhausted: false }
    }

    pub fn spent(&self) -> u64 {
        self.spent
    }

    /// Whether the request's limits have been reached, or another thread has the answer.
    pub fn is_exhausted(&self) -> bool {
        self.is_exhausted
    }

    /// Fails once the total reaches `until`, or the request's limits are reached.
    #[inline]
    pub fn spend(&mut self, work: u64, until: u64) -> Result<(), OutOfWork> {
        if self.spent >= self.next_poll {
            self.poll();
        }
        if self.is_exhausted || self.spent >= until {
            return Err(OutOfWork);
        }
        self.spent += work;
        Ok(())
    }

    fn poll(&mut self) {
        self.progress.work.fetch_add(self.spent - self.reported, Relaxed);
        self.reported = self.spent;
        self.next_poll = (self.spent + POLL_WORK).min(self.budget.nodes);
        self.is_exhausted |= self.spent >= self.budget.nodes
            || self.request.is_stopped()
            || self.progress.finished.is_raised()
            || self.budget.is_out_of_time();
    }
}
