//! The real table, opened and opened again as a terminal or a host does it.

use std::{
    cell::RefCell,
    sync::{Arc, Mutex},
    time::Duration,
};

use board_core::Side;
use records::Record;
use serde::{Deserialize, Serialize};

use super::{
    computers::{self, Computers},
    disk::Disk,
};
use crate::{Company, Event, Flow, Input, Moment, Players, Seating, Setup, Storage, Update};

/// What a host stores of a table beside its game's file.
#[derive(Clone, Serialize, Deserialize)]
pub struct Ticket {
    pub seating: Seating,
    /// The game, while it has no file.
    pub unstored: Option<Record>,
}

impl Ticket {
    /// The ticket that takes this one's place after `update`, if a host would store another.
    pub fn after(&self, update: &Update) -> Option<Ticket> {
        let has_no_file = update.seating.game.is_none();
        let is_new = self.seating != update.seating || (has_no_file && update.event == Event::Started);
        is_new.then(|| Ticket {
            seating: update.seating.clone(),
            unstored: has_no_file.then(|| update.snapshot.record.clone()),
        })
    }
}

/// An update, and the text of its game's file at the moment when it was reported.
pub struct Heard {
    pub update: Update,
    pub stored: Option<Arc<str>>,
}

pub struct Host {
    pub disk: Disk,
    pub computers: Computers,
    company: Company,
    now: Arc<Mutex<Moment>>,
    flow: Option<Flow>,
}

impl Host {
    pub fn new(disk: Disk, company: Company) -> Host {
        let now = Arc::default();
        Host { disk, computers: Computers::default(), company, now, flow: None }
    }

    /// Ends the table that is open without a word to it, and opens one from what `ticket` leads to.
    pub fn open(&mut self, ticket: &Ticket) -> Heard {
        self.flow = None;
        self.computers.clear();
        let ticket: Ticket = serde_json::from_str(&serde_json::to_string(ticket).unwrap()).unwrap();
        let (record, storage) = match &ticket.seating.game {
            Some(path) => self.disk.reopen(path),
            None => (ticket.unstored.unwrap(), self.disk.storage()),
        };
        // A terminal that is not a host has only the game's file.
        let seating = if self.company == Company::Here { Seating::default() } else { ticket.seating };
        self.start(record, storage, seating)
    }

    /// The record says who plays each side.
    pub fn start(&mut self, record: Record, storage: Storage, seating: Seating) -> Heard {
        let mut computers = record.players.each_ref().map(|player| {
            let kind = computers::KINDS.into_iter().find(|&kind| player.kind.as_deref() == Some(kind));
            kind.map(|kind| self.computers.player(kind))
        });
        let is_person = computers.each_ref().map(Option::is_none);
        computers.rotate_left(seating.seat_of(Side::X, &record));
        let adviser = self.computers.player(computers::ADVISER);
        self.computers.0.lock().unwrap().players = Some(Players { computers, adviser });
        let setup = Setup { record, is_person, storage, company: self.company };
        let (flow, started) =
            Flow::start(setup, seating, Box::new(self.computers.clone()), Box::new(self.now.clone()));
        self.flow = Some(flow);
        hear(started, &self.disk)
    }

    pub fn take(&mut self, input: Input) -> Vec<Heard> {
        let heard = RefCell::new(Vec::new());
        self.flow.as_mut().unwrap().take(input, &|update| heard.borrow_mut().push(hear(update, &self.disk)));
        heard.into_inner()
    }

    pub fn wait(&self, time: Duration) {
        *self.now.lock().unwrap() += time;
    }

    pub fn time_to_flag(&self) -> Option<Duration> {
        self.flow.as_ref().unwrap().time_to_flag()
    }
}

fn hear(update: Update, disk: &Disk) -> Heard {
    Heard { stored: update.seating.game.as_ref().and_then(|path| disk.text(path)), update }
}

impl Drop for Host {
    fn drop(&mut self) {
        // The table lets go of its files before their folder is removed.
        self.flow = None;
        self.computers.clear();
    }
}
