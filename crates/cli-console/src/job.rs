//! Thinking beside the screen: a thread whose latest result the screen shows.

use std::{
    sync::{Arc, Mutex, PoisonError, mpsc::Sender},
    thread,
};

use ai::Stop;

use crate::message::Message;

/// Dropping it stops the work.
pub struct Job<T> {
    latest: Arc<Mutex<T>>,
    stop: Stop,
}

impl<T: Clone + Send + 'static> Job<T> {
    /// `work` gets the stop signal and a way to publish, which has the screen redrawn.
    pub fn start(
        first: T,
        screen: Sender<Message>,
        work: impl FnOnce(Stop, &(dyn Fn(T) + Sync)) + Send + 'static,
    ) -> Job<T> {
        let job = Job { latest: Arc::new(Mutex::new(first)), stop: Stop::new() };
        let (latest, stop) = (job.latest.clone(), job.stop.clone());
        thread::spawn(move || {
            work(stop, &|result| {
                *latest.lock().unwrap_or_else(PoisonError::into_inner) = result;
                let _ = screen.send(Message::Redraw);
            })
        });
        job
    }

    /// The work may still publish what it has.
    pub fn stop(&self) {
        self.stop.raise();
    }

    pub fn latest(&self) -> T {
        self.latest.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.stop.raise();
    }
}
