//! What the use cases need of the machine that they run on, and the one way in which they start a search.

mod jobs;

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use ai::Stop;
use board_core::Position;

pub use self::jobs::{Found, Job, MoveWish};
use crate::{Failure, Home};

/// A machine, as one person has it.
pub trait Host: Send + Sync {
    /// The person's stored things.
    fn home(&self) -> &Home;

    /// Has the order [run](Order::run), now or later and on any thread. The use case that gave it is then to be told
    /// to catch up.
    fn start(&self, order: Order);

    /// Whether people who play apart stand at `position`, so that this person must get no advice on it.
    fn is_contested(&self, position: &Position) -> bool;
}

/// The ban on advice.
pub(crate) fn allow_advice(host: &dyn Host, position: &Position) -> Result<(), Failure> {
    if host.is_contested(position) { Err(Failure::Contested) } else { Ok(()) }
}

#[derive(Default)]
struct News {
    latest: Option<Found>,
    has_result: bool,
    has_ended: bool,
}

/// What an order and its errand share.
#[derive(Clone, Default)]
struct Noticeboard(Arc<Mutex<News>>);

impl Noticeboard {
    fn news(&self) -> MutexGuard<'_, News> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// A job in the host's hands. Dropping it unfinished is a failed search.
pub struct Order {
    job: Job,
    stop: Stop,
    board: Noticeboard,
}

impl Order {
    /// What is to be done.
    pub fn job(&self) -> &Job {
        &self.job
    }

    /// Does the job, on at most so many `cores`, until it is finished or stopped. `wake` is called at each sign of
    /// progress.
    pub fn run(self, cores: usize, wake: &(dyn Fn() + Sync)) {
        let is_abandoned = Arc::strong_count(&self.board.0) == 1;
        if is_abandoned {
            return;
        }
        let report = |found| {
            self.board.news().latest = Some(found);
            wake();
        };
        let result = self.job.run(cores, &self.stop, &report);
        self.settle(result);
    }

    /// Ends the order with what its job has found elsewhere.
    pub fn settle(self, result: Found) {
        *self.board.news() = News { latest: Some(result), has_result: true, has_ended: true };
    }
}

impl Drop for Order {
    fn drop(&mut self) {
        let mut news = self.board.news();
        news.has_ended = true;
        if !news.has_result {
            news.latest = None;
        }
    }
}

/// A job that a use case waits for. Dropping it stops the job.
pub struct Errand {
    stop: Stop,
    board: Noticeboard,
}

impl Errand {
    /// Refuses a job that would give advice on a contested position.
    pub(crate) fn start(job: Job, host: &dyn Host) -> Result<Errand, Failure> {
        job.positions().iter().try_for_each(|position| allow_advice(host, position))?;
        let errand = Errand { stop: Stop::new(), board: Noticeboard::default() };
        host.start(Order { job, stop: errand.stop.clone(), board: errand.board.clone() });
        Ok(errand)
    }

    /// Whether nothing more will be found.
    pub fn has_ended(&self) -> bool {
        self.board.news().has_ended
    }

    /// Refuses a job that has ended without a result.
    pub(crate) fn check(&self) -> Result<(), Failure> {
        self.board.news().has_result.then_some(()).ok_or_else(Failure::of_search)
    }

    /// Has the job end soon, with what it has found.
    pub fn stop(&self) {
        self.stop.raise();
    }

    /// What has been found so far.
    pub fn latest(&self) -> Option<Found> {
        self.board.news().latest.clone()
    }
}

impl Drop for Errand {
    fn drop(&mut self) {
        self.stop();
    }
}
