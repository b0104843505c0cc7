//! The thread on which computers think.

use std::{
    sync::mpsc::{self, Sender},
    thread::{self, JoinHandle},
};

use ai::{Limits, Player, PlayerError, Request, Stop};
use board_core::{Game, Point};

/// A computer's answer. It is out of date if its signal has been raised.
pub struct Answer {
    pub result: Result<Point, PlayerError>,
    pub cancelled: Stop,
}

struct Question {
    game: Game,
    limits: Limits,
    cancelled: Stop,
}

pub struct Worker {
    questions: Option<Sender<Question>>,
    latest: Stop,
    thread: Option<JoinHandle<()>>,
}

impl Worker {
    /// A question goes to the computer of the side to move, or to `adviser` if a person plays
    /// that side.
    pub fn start(
        mut computers: [Option<Box<dyn Player>>; 2],
        mut adviser: Box<dyn Player>,
        deliver: impl Fn(Answer) + Send + 'static,
    ) -> Worker {
        let (questions, asked) = mpsc::channel::<Question>();
        let thread = thread::spawn(move || {
            for Question { game, limits, cancelled } in
                asked.iter().filter(|question| !question.cancelled.is_raised())
            {
                let player = computers[game.to_move().index()].as_mut().unwrap_or(&mut adviser);
                let choice =
                    player.choose(&Request::new(&game).with_limits(limits).with_stop(cancelled.clone()));
                deliver(Answer { result: choice.map(|choice| choice.point), cancelled });
            }
        });
        Worker { questions: Some(questions), latest: Stop::new(), thread: Some(thread) }
    }

    /// Cancels any earlier question.
    pub fn ask(&mut self, game: Game, limits: Limits) {
        self.cancel();
        self.latest = Stop::new();
        if let Some(questions) = &self.questions {
            // The thread ends early only by a panic, which has been reported.
            let _ = questions.send(Question { game, limits, cancelled: self.latest.clone() });
        }
    }

    pub fn cancel(&self) {
        self.latest.raise();
    }
}

/// Waits for the players to be dropped, so that outside engines are gone.
impl Drop for Worker {
    fn drop(&mut self) {
        self.cancel();
        self.questions = None;
        self.thread.take().map(JoinHandle::join);
    }
}
