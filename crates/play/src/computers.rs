//! The questions that a table puts to its computers. The host keeps the players, and finds them a thread.

use std::{
    any::Any,
    panic::{self, AssertUnwindSafe},
};

use ai::{Limits, Player, PlayerError, Request, Stop};
use board_core::{Act, Game, Opening};

/// What a table wants to know of a computer.
pub struct Question {
    /// Whose turn it is. For a person's seat it is a hint.
    pub seat: usize,
    /// The game so far.
    pub game: Game,
    /// Only while it is under way.
    pub opening: Option<Opening>,
    /// How long to think.
    pub limits: Limits,
    /// Whether a person has asked for it.
    pub is_hint: bool,
    /// Raised once the answer is no longer wanted.
    pub cancelled: Stop,
}

/// How far a question has got.
pub enum Progress {
    /// It has got a thread.
    Begun,
    /// In the opening, an answer may hold several acts.
    Answered(Result<Vec<Act>, PlayerError>),
}

/// News of a question.
pub struct Report {
    /// What has happened.
    pub progress: Progress,
    /// The question's signal. If it is raised, the news is out of date.
    pub cancelled: Stop,
}

/// A host's way to have questions thought about. Each [`Report`] goes back to the table as an input.
pub trait Computers: Send {
    /// Returns whether the thinking has begun at once.
    fn ask(&mut self, question: Question) -> bool;
}

/// The players of one table.
pub struct Players {
    /// By seat; `None` seats a person.
    pub computers: [Option<Box<dyn Player>>; 2],
    /// Answers for a person's seat.
    pub adviser: Box<dyn Player>,
}

impl Players {
    /// Thinks about `question`, unless it has been cancelled. A player that panics has only failed.
    pub fn answer(&mut self, question: &Question, deliver: impl Fn(Report)) {
        if question.cancelled.is_raised() {
            return;
        }
        let report = |progress| deliver(Report { progress, cancelled: question.cancelled.clone() });
        report(Progress::Begun);
        let player = self.computers[question.seat].as_mut().unwrap_or(&mut self.adviser);
        let decided = panic::catch_unwind(AssertUnwindSafe(|| question.put_to(player)));
        let result = decided.unwrap_or_else(|panic| Err(PlayerError::Panicked(message_of(&*panic))));
        report(Progress::Answered(result));
    }
}

impl Question {
    /// Has `player` answer it.
    pub fn put_to(&self, player: &mut impl Player) -> Result<Vec<Act>, PlayerError> {
        let request = Request::new(&self.game).with_limits(self.limits).with_stop(self.cancelled.clone());
        match &self.opening {
            Some(opening) => player.open(&request, opening),
            None => player.choose(&request).map(|choice| vec![Act::Place(choice.point)]),
        }
    }
}

fn message_of(panic: &dyn Any) -> String {
    let formatted = panic.downcast_ref::<String>().map(String::as_str);
    formatted.or(panic.downcast_ref::<&str>().copied()).unwrap_or("?").to_owned()
}
