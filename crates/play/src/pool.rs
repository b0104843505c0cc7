//! The threads on which computers think.

use std::{
    sync::{
        Arc, Mutex, PoisonError,
        mpsc::{self, Sender},
    },
    thread,
};

type Job = Box<dyn FnOnce() + Send>;

/// A fixed number of threads that take jobs in order. They end with the last clone.
#[derive(Clone)]
pub struct Pool(Sender<Job>);

impl Pool {
    /// Starts the threads.
    pub fn new(threads: usize) -> Pool {
        let (jobs, queue) = mpsc::channel::<Job>();
        let queue = Arc::new(Mutex::new(queue));
        for queue in std::iter::repeat_n(queue, threads) {
            let next = move || queue.lock().unwrap_or_else(PoisonError::into_inner).recv().ok();
            thread::spawn(move || std::iter::from_fn(next).for_each(|job| job()));
        }
        Pool(jobs)
    }

    /// Queues a job.
    pub fn run(&self, job: impl FnOnce() + Send + 'static) {
        // The threads end early only by a panic, which has been reported.
        let _ = self.0.send(Box::new(job));
    }
}
