//! A game that is about to be played.

use board_core::{Game, Rules};
use frontend::{GameFile, Occupant};
use records::{LiveGame, Record};

use crate::network::Hosting;

/// A game and its players, ready for [`Launcher::open`](crate::Launcher::open).
#[derive(Debug)]
pub struct Plan {
    /// The game so far.
    pub record: Record,
    /// X and O.
    pub seats: [Occupant; 2],
    /// The stored game that this continues. Without one it gets a file of its own.
    pub(crate) resumed: Option<LiveGame>,
    pub(crate) hosting: Option<Hosting>,
}

impl Plan {
    /// A game on the empty board.
    pub fn new(rules: Rules, seats: [Occupant; 2]) -> Plan {
        Plan::play_on(&Record::new(Game::new(rules)), seats)
    }

    /// A new game that goes on from `record`, and leaves its file as it was.
    pub fn play_on(record: &Record, seats: [Occupant; 2]) -> Plan {
        let mut new = Record::starting_now(record.game.clone());
        new.rows_up = record.rows_up;
        new.declared = record.declared;
        new.foul = record.foul;
        Plan { record: new, seats, resumed: None, hosting: None }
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
    /// The options name a file.
    File(GameFile),
}
