//! A table's computers, and the questions put to them.

use std::{
    any::Any,
    panic::{self, AssertUnwindSafe},
    sync::{Arc, Mutex, PoisonError},
};

use ai::{Limits, Player, PlayerError, Request, Stop};
use board_core::{Act, Game, Opening};

use crate::{Effort, Pool};

pub enum Progress {
    /// The question has got a thread.
    Begun,
    Answered(Result<Vec<Act>, PlayerError>),
}

/// News of a question. It is out of date if its signal has been raised.
pub struct Report {
    pub progress: Progress,
    pub cancelled: Stop,
}

pub struct Question {
    pub seat: usize,
    pub game: Game,
    /// Only while it is under way.
    pub opening: Option<Opening>,
    pub limits: Limits,
    pub effort: Effort,
}

/// By seat, and the adviser, which answers for a person's seat.
pub type Players = ([Option<Box<dyn Player>>; 2], Box<dyn Player>);

pub type Job = Box<dyn FnOnce() + Send>;

/// Where questions are thought about, so that a test can stand in for the pool.
pub trait Threads: Send {
    /// Returns whether the job has started at once.
    fn start(&self, effort: Effort, job: Job) -> bool;
}

impl Threads for Pool {
    fn start(&self, effort: Effort, job: Job) -> bool {
        self.run(effort, job)
    }
}

pub struct Worker {
    players: Arc<Mutex<Option<Players>>>,
    threads: Box<dyn Threads>,
    deliver: Arc<dyn Fn(Report) + Send + Sync>,
    latest: Stop,
}

impl Worker {
    pub fn new(
        players: Players,
        threads: impl Threads + 'static,
        deliver: impl Fn(Report) + Send + Sync + 'static,
    ) -> Worker {
        Worker {
            players: Arc::new(Mutex::new(Some(players))),
            threads: Box::new(threads),
            deliver: Arc::new(deliver),
            latest: Stop::new(),
        }
    }

    /// Cancels any earlier question. Returns whether this one has got a thread at once.
    pub fn ask(&mut self, question: Question) -> bool {
        self.cancel();
        self.latest = Stop::new();
        let (players, deliver, cancelled) = (self.players.clone(), self.deliver.clone(), self.latest.clone());
        let effort = question.effort;
        let job = move || {
            let mut players = players.lock().unwrap_or_else(PoisonError::into_inner);
            let Some((computers, adviser)) = players.as_mut().filter(|_| !cancelled.is_raised()) else {
                return;
            };
            deliver(Report { progress: Progress::Begun, cancelled: cancelled.clone() });
            let player = computers[question.seat].as_mut().unwrap_or(adviser);
            let decided =
                panic::catch_unwind(AssertUnwindSafe(|| decide(player, &question, cancelled.clone())));
            let result = decided.unwrap_or_else(|panic| Err(PlayerError::Panicked(message_of(&*panic))));
            deliver(Report { progress: Progress::Answered(result), cancelled });
        };
        self.threads.start(effort, Box::new(job))
    }

    pub fn cancel(&self) {
        self.latest.raise();
    }
}

fn decide(player: &mut impl Player, question: &Question, stop: Stop) -> Result<Vec<Act>, PlayerError> {
    let request = Request::new(&question.game).with_limits(question.limits).with_stop(stop);
    match &question.opening {
        Some(opening) => player.open(&request, opening),
        None => player.choose(&request).map(|choice| vec![Act::Place(choice.point)]),
    }
}

fn message_of(panic: &dyn Any) -> String {
    let formatted = panic.downcast_ref::<String>().map(String::as_str);
    formatted.or(panic.downcast_ref::<&str>().copied()).unwrap_or("?").to_owned()
}

/// Waits for the players and drops them, so that outside engines are gone.
impl Drop for Worker {
    fn drop(&mut self) {
        self.cancel();
        self.players.lock().unwrap_or_else(PoisonError::into_inner).take();
    }
}
