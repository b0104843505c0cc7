//! The threads on which computers think.

use std::{
    panic::{self, AssertUnwindSafe},
    sync::{
        Arc, Mutex, PoisonError,
        mpsc::{self, Sender},
    },
    thread,
};

const THREAD_NAME: &str = "thinker";

type Job = Box<dyn FnOnce() + Send>;

/// A fixed number of threads that take jobs in order. They outlive a job that panics, and end
/// with the last clone.
#[derive(Clone)]
pub struct Pool(Sender<Job>);

impl Pool {
    /// Starts the threads.
    pub fn new(threads: usize) -> Pool {
        let (jobs, queue) = mpsc::channel::<Job>();
        let queue = Arc::new(Mutex::new(queue));
        for queue in std::iter::repeat_n(queue, threads) {
            let next = move || queue.lock().unwrap_or_else(PoisonError::into_inner).recv().ok();
            let work = move || {
                while let Some(job) = next() {
                    let _ = panic::catch_unwind(AssertUnwindSafe(job));
                }
            };
            thread::Builder::new()
                .name(THREAD_NAME.to_owned())
                .spawn(work)
                .expect("the system gives a thread");
        }
        Pool(jobs)
    }

    /// Whether the caller is on a pool's thread, where the program survives a panic.
    pub fn is_this_thread() -> bool {
        thread::current().name() == Some(THREAD_NAME)
    }

    /// Queues a job.
    pub fn run(&self, job: impl FnOnce() + Send + 'static) {
        // This fails only in a pool of no threads.
        let _ = self.0.send(Box::new(job));
    }
}
