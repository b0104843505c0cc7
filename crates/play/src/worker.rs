//! A table's computers, and the questions put to them.

use std::{
    any::Any,
    panic::{self, AssertUnwindSafe},
    sync::{Arc, Mutex, PoisonError},
    time::Instant,
};

use ai::{Limits, Player, PlayerError, Request, Stop};
use board_core::{Game, Point, Swap2Choice, Swap2Step};

use crate::Pool;

pub enum Decision {
    Stones(Vec<Point>),
    Choice(Swap2Choice),
}

/// A computer's answer. It is out of date if its signal has been raised.
pub struct Answer {
    pub result: Result<Decision, PlayerError>,
    pub cancelled: Stop,
}

pub struct Question {
    pub seat: usize,
    pub game: Game,
    pub opening_step: Option<Swap2Step>,
    pub limits: Limits,
}

/// By seat, and the adviser, which answers for a person's seat.
pub type Players = ([Option<Box<dyn Player>>; 2], Box<dyn Player>);

pub struct Worker {
    players: Arc<Mutex<Option<Players>>>,
    pool: Pool,
    deliver: Arc<dyn Fn(Answer) + Send + Sync>,
    latest: Stop,
}

impl Worker {
    pub fn new(players: Players, pool: Pool, deliver: impl Fn(Answer) + Send + Sync + 'static) -> Worker {
        Worker {
            players: Arc::new(Mutex::new(Some(players))),
            pool,
            deliver: Arc::new(deliver),
            latest: Stop::new(),
        }
    }

    /// Cancels any earlier question.
    pub fn ask(&mut self, mut question: Question) {
        self.cancel();
        self.latest = Stop::new();
        let (players, deliver, cancelled, asked) =
            (self.players.clone(), self.deliver.clone(), self.latest.clone(), Instant::now());
        self.pool.run(move || {
            let mut players = players.lock().unwrap_or_else(PoisonError::into_inner);
            let Some((computers, adviser)) = players.as_mut().filter(|_| !cancelled.is_raised()) else {
                return;
            };
            // The clock has run while the question waited for a thread.
            question
                .limits
                .clock
                .iter_mut()
                .for_each(|clock| clock.remaining = clock.remaining.saturating_sub(asked.elapsed()));
            let player = computers[question.seat].as_mut().unwrap_or(adviser);
            let decided =
                panic::catch_unwind(AssertUnwindSafe(|| decide(player, &question, cancelled.clone())));
            let result = decided.unwrap_or_else(|panic| Err(PlayerError::Panicked(message_of(&*panic))));
            deliver(Answer { result, cancelled });
        });
    }

    pub fn cancel(&self) {
        self.latest.raise();
    }
}

fn decide(player: &mut impl Player, question: &Question, stop: Stop) -> Result<Decision, PlayerError> {
    let request = Request::new(&question.game).with_limits(question.limits).with_stop(stop);
    match question.opening_step {
        None => player.choose(&request).map(|choice| Decision::Stones(vec![choice.point])),
        Some(step @ (Swap2Step::PlaceThree | Swap2Step::PlaceTwo)) => {
            player.place_stones(&request, step.stones() - question.game.move_count()).map(Decision::Stones)
        }
        Some(step) => player.choose_side(&request, step == Swap2Step::ChooseOrAdd).map(Decision::Choice),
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
