//! A game that is about to be played.

use std::sync::Arc;

use frontend::{Document, GameFile, Occupant, Subject};
use records::{LiveGame, Record};
use study::Attempt;

use crate::network::Hosting;

/// A game and its players, ready for [`Launcher::open`](crate::Launcher::open).
#[derive(Debug)]
pub struct Plan {
    /// The game so far.
    pub record: Record,
    /// X and O.
    pub occupants: [Occupant; 2],
    /// The game that this plays on from, as it was opened.
    pub(crate) origin: Option<Document>,
    /// The stored game that this continues. Without one it gets a file of its own.
    pub(crate) resumed: Option<LiveGame>,
    pub(crate) hosting: Option<Hosting>,
}

impl Plan {
    pub(crate) fn new(record: Record, occupants: [Occupant; 2]) -> Plan {
        Plan { record, occupants, origin: None, resumed: None, hosting: None }
    }
}

/// A way to a table.
#[derive(Debug)]
pub enum Entry {
    /// Opening one.
    Own(Box<Plan>),
    /// Following an invitation.
    Join(String),
}

impl Entry {
    /// The game that the table plays on from, as it was opened.
    pub fn origin(&self) -> Option<Document> {
        match self {
            Entry::Own(plan) => plan.origin.clone(),
            Entry::Join(_) => None,
        }
    }
}

impl From<Plan> for Entry {
    fn from(plan: Plan) -> Entry {
        Entry::Own(Box::new(plan))
    }
}

/// What a front-end starts with.
#[derive(Debug)]
pub enum Start {
    /// No game option was given.
    Menu,
    /// The options name a game to play.
    Enter(Entry),
    /// The options name a file, or give its text.
    File(Arc<GameFile>),
    /// The options ask for a study of their moves.
    Study(Subject),
    /// The options ask for this puzzle, or else for the one that fits.
    Puzzle(Option<Attempt>),
}
