//! The coach of a person who plays the computer.

use board_core::{Point, Position, Side};
use play::{Snapshot, Status};
use records::{Diagram, Record};
use study::Advice;
use words::Lang;

use crate::{Errand, Failure, Host, Job, host::Found};

/// Who is to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    /// The person.
    Own,
    /// The computer.
    Computers,
    /// No one.
    Over,
}

impl Turn {
    pub(crate) fn of(snapshot: &Snapshot) -> Turn {
        match snapshot.status {
            Status::Over => Turn::Over,
            _ if snapshot.is_your_turn() => Turn::Own,
            _ => Turn::Computers,
        }
    }
}

/// What the coach has to say of one position. That is nothing until it has made up its mind.
pub struct Coach {
    position: Position,
    errand: Errand,
}

impl Coach {
    pub(crate) fn start(record: Record, side: Side, host: &dyn Host) -> Result<Coach, Failure> {
        let position = *record.game.position();
        Ok(Coach { position, errand: Errand::start(Job::Coach { record, side }, host)? })
    }

    /// The position that it speaks of.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// Its thinking.
    pub fn errand(&self) -> &Errand {
        &self.errand
    }

    fn advice(&self) -> Advice {
        let Some(Found::Advice(advice)) = self.errand.latest() else { return Advice::default() };
        *advice
    }

    /// What was wrong with the person's last move, if anything was.
    pub fn mistake(&self, lang: Lang) -> Option<String> {
        lang.mistake(&self.advice())
    }

    /// A sentence for each of the computer's threats.
    pub fn threats(&self, lang: Lang) -> Vec<String> {
        lang.threats(&self.advice(), &self.position)
    }

    /// The stones that make the threats.
    pub fn threatening_stones(&self) -> Vec<Point> {
        self.advice().threatening_stones()
    }

    /// The vacant points at which the threats would be carried out.
    pub fn threatened_points(&self) -> Vec<Point> {
        self.advice().threatened_points()
    }

    /// The move that was a mistake.
    pub fn mistaken_move(&self) -> Option<Point> {
        Some(self.advice().mistake?.point)
    }

    /// What should have been played in its place.
    pub fn better_move(&self) -> Option<Point> {
        self.advice().mistake?.better
    }

    /// The win that the mistake allows or misses, as numbered stones.
    pub fn line(&self) -> Option<Diagram> {
        self.advice().line()
    }
}
