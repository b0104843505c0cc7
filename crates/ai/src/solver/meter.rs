//! Counts the solver's work against its limits.

use crate::{Request, budget::Budget};

/// The stop signal and the clock are checked once in this much work.
const POLL_WORK: u64 = 256;

/// The work allowed for a question ran out before its answer.
#[derive(Clone, Copy, Debug)]
pub struct OutOfWork;

/// A unit of work takes about as long as a node of the engine's search.
pub struct Meter<'a> {
    request: &'a Request<'a>,
    budget: Budget,
    spent: u64,
    next_poll: u64,
    is_exhausted: bool,
}

impl<'a> Meter<'a> {
    pub fn start(request: &'a Request<'a>) -> Meter<'a> {
        let budget = Budget::start(request.limits(), u64::MAX, 1);
        Meter { request, budget, spent: 0, next_poll: 0, is_exhausted: false }
    }

    pub fn spent(&self) -> u64 {
        self.spent
    }

    /// Whether the request's limits have been reached.
    pub fn is_exhausted(&self) -> bool {
        self.is_exhausted
    }

    /// Fails once the total reaches `until`, or the request's limits are reached.
    #[inline]
    pub fn spend(&mut self, work: u64, until: u64) -> Result<(), OutOfWork> {
        if self.spent >= self.next_poll {
            self.next_poll = (self.spent + POLL_WORK).min(self.budget.nodes);
            self.is_exhausted |=
                self.spent >= self.budget.nodes || self.request.is_stopped() || self.budget.is_out_of_time();
        }
        if self.is_exhausted || self.spent >= until {
            return Err(OutOfWork);
        }
        self.spent += work;
        Ok(())
    }
}
