//! A host's tables.

use std::{
    net::IpAddr,
    sync::{Arc, Mutex},
};

use play::{Setup, Update};
use records::Record;

use super::{
    Config, Ledger, Ticket, lock,
    room::{Presence, Room},
};
use crate::{Fault, Links, Token};

/// The open tables of a [`Host`](super::Host).
pub struct Lobby {
    pub(super) config: Config,
    /// The host's files.
    pub ledger: Ledger,
    /// Where this machine reaches the host.
    pub own_url: String,
    /// Where others do.
    pub shared_url: String,
    rooms: Mutex<Vec<(Arc<Room>, Option<IpAddr>)>>,
}

/// What someone who joins a table is given.
pub struct Opened {
    /// The seat, until it is dropped.
    pub presence: Presence,
    /// What to join with from now on.
    pub token: Token,
    /// The links to hand on.
    pub links: Links,
    /// How the table stands.
    pub first: Update,
}

impl Lobby {
    pub(super) fn new(config: Config, ledger: Ledger, own_url: String, shared_url: String) -> Lobby {
        Lobby { config, ledger, own_url, shared_url, rooms: Mutex::default() }
    }

    /// Opens a table for someone at `address`, and returns their token.
    ///
    /// # Errors
    /// There are too many tables.
    pub fn open(
        self: &Arc<Self>,
        setup: Setup,
        ticket: Ticket,
        address: Option<IpAddr>,
    ) -> Result<Token, Fault> {
        let (address, limits) = (address.filter(|address| !address.is_loopback()), self.config.limits);
        let has_room = |rooms: &[(Arc<Room>, Option<IpAddr>)]| {
            let theirs =
                rooms.iter().filter(|(_, opened_from)| address.is_some() && *opened_from == address).count();
            rooms.len() < limits.tables && theirs < limits.tables_per_address
        };
        if !has_room(&lock(&self.rooms)) {
            return Err(Fault::TooManyTables);
        }
        // Opening writes files, so the list is not held meanwhile, and must be counted again.
        let (token, room) = (ticket.creator.0.clone(), Room::open(setup, ticket, Arc::downgrade(self)));
        let mut rooms = lock(&self.rooms);
        if has_room(&rooms) {
            rooms.push((room, address));
            return Ok(token);
        }
        drop(rooms);
        self.ledger.remove(&room.close());
        Err(Fault::TooManyTables)
    }

    /// Takes the place that `token` stands for. `listen` hears each later update, must not block, and
    /// is dropped once it returns `false`.
    ///
    /// # Errors
    /// The token is unknown or used up, or the place is full.
    pub fn join(
        &self,
        token: &Token,
        name: Option<String>,
        listen: impl FnMut(Update) -> bool + Send + 'static,
    ) -> Result<Opened, Fault> {
        let room = lock(&self.rooms).iter().map(|(room, _)| room).find(|room| room.knows(token)).cloned();
        room.ok_or(Fault::UnknownToken)?.join(token, name, Box::new(listen), self)
    }

    /// Closes the table that `token` opened, unless an opponent elsewhere may still want it.
    pub fn give_up(&self, token: &Token) {
        self.close_where(|room| room.can_be_given_up_by(token));
    }

    /// Whether `record` is, so far, a game that two people are playing apart.
    pub fn is_being_contested(&self, record: &Record) -> bool {
        self.all_rooms().iter().any(|room| room.contests(record))
    }

    pub(super) fn close_abandoned(&self) {
        self.close_where(|room| room.abandoned_for().is_some_and(|time| time >= self.config.limits.expiry));
    }

    fn all_rooms(&self) -> Vec<Arc<Room>> {
        lock(&self.rooms).iter().map(|(room, _)| room.clone()).collect()
    }

    fn close_where(&self, is_done: impl Fn(&Room) -> bool) {
        for room in self.all_rooms().into_iter().filter(|room| is_done(room)) {
            lock(&self.rooms).retain(|(open, _)| !Arc::ptr_eq(open, &room));
            self.ledger.remove(&room.close());
        }
    }

    /// Keeps their files. They stay listed, so that a player who calls meanwhile tries again later.
    pub(super) fn close_all(&self) {
        self.all_rooms().iter().for_each(|room| drop(room.close()));
    }
}
