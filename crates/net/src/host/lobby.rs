//! A host's tables.

use std::{
    cmp::Reverse,
    collections::HashMap,
    net::IpAddr,
    sync::{Arc, Mutex},
    time::SystemTime,
};

use board_core::Position;
use play::{Setup, Update};

use super::{
    Config, Ledger, Ticket, lock,
    room::{Absence, Presence, Room},
};
use crate::{Fault, Introduction, Links, Token};

/// A table, and the address that it was opened from.
type Listed = (Arc<Room>, Option<IpAddr>);

/// The open tables of a [`Host`](super::Host).
pub struct Lobby {
    pub(super) config: Config,
    /// The host's files.
    pub ledger: Ledger,
    /// Where this machine reaches the host.
    pub own_url: String,
    /// Where others do.
    pub shared_url: String,
    rooms: Mutex<Vec<Listed>>,
    /// No other lock is taken while this one is held.
    by_token: Mutex<HashMap<Token, Arc<Room>>>,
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
    /// Whether this is a guest who has yet to show that a welcome has arrived.
    pub(super) must_confirm: bool,
}

/// How a table stands for a player who does not sit down at it, so that no clock starts.
pub struct Glance {
    /// The seat's.
    pub token: Token,
    /// The spectators' token, which also names the table.
    pub address: Token,
    /// The links to hand on.
    pub links: Links,
    /// Whether [`Lobby::give_up`] would close the table.
    pub can_give_up: bool,
    /// The table as the player sees it.
    pub update: Update,
}

impl Lobby {
    pub(super) fn new(config: Config, ledger: Ledger, own_url: String, shared_url: String) -> Lobby {
        Lobby { config, ledger, own_url, shared_url, rooms: Mutex::default(), by_token: Mutex::default() }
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
        let address = address.filter(|address| !address.is_loopback());
        if !self.has_room(&lock(&self.rooms), address) {
            return Err(Fault::TooManyTables);
        }
        // Opening writes files, so the list is not held meanwhile, and must be counted again.
        let tokens = ticket.tokens();
        let room = Room::open(setup, ticket, SystemTime::now(), Arc::downgrade(self));
        let mut rooms = lock(&self.rooms);
        if !self.has_room(&rooms, address) {
            drop(rooms);
            self.ledger.remove(&room.close());
            return Err(Fault::TooManyTables);
        }
        rooms.push((room.clone(), address));
        let is_crowded = rooms.len() > self.config.limits.resting_tables;
        drop(rooms);
        self.index(tokens, &room);
        if is_crowded {
            self.close_forgotten();
        }
        Ok(room.creator.clone())
    }

    /// Opens a stored table again, whatever the limits.
    pub fn restore(self: &Arc<Self>, setup: Setup, ticket: Ticket, last_used: SystemTime) {
        let tokens = ticket.tokens();
        let room = Room::open(setup, ticket, last_used, Arc::downgrade(self));
        lock(&self.rooms).push((room.clone(), None));
        self.index(tokens, &room);
    }

    /// Resting tables do not count.
    fn has_room(&self, rooms: &[Listed], address: Option<IpAddr>) -> bool {
        let are_fewer = |rooms: Vec<&Listed>, limit: usize| {
            rooms.len() < limit || rooms.iter().filter(|(room, _)| !room.is_resting(self)).count() < limit
        };
        let theirs = rooms.iter().filter(|(_, opened_from)| address.is_some() && *opened_from == address);
        are_fewer(rooms.iter().collect(), self.config.limits.tables)
            && are_fewer(theirs.collect(), self.config.limits.tables_per_address)
    }

    fn index(&self, tokens: Vec<Token>, room: &Arc<Room>) {
        lock(&self.by_token).extend(tokens.into_iter().map(|token| (token, room.clone())));
    }

    pub(super) fn replace_tokens(&self, old: &[Token], new: Vec<Token>) {
        let Some(room) = old.first().and_then(|token| self.room(token)) else { return };
        lock(&self.by_token).retain(|token, _| !old.contains(token) || new.contains(token));
        self.index(new, &room);
    }

    fn room(&self, token: &Token) -> Option<Arc<Room>> {
        lock(&self.by_token).get(token).cloned()
    }

    /// Takes the place that `token` stands for. `listen` hears each later update, must not block, and
    /// is dropped once it returns `false`.
    ///
    /// # Errors
    /// The token is unknown or used up, or the place is full.
    pub fn join(
        &self,
        token: &Token,
        introduction: Introduction,
        listen: impl FnMut(Update) -> bool + Send + 'static,
    ) -> Result<Opened, Fault> {
        self.room(token).ok_or(Fault::UnknownToken)?.join(token, introduction, Box::new(listen), self)
    }

    pub(super) fn confirm(&self, guest: &Token) {
        self.room(guest).iter().for_each(|room| room.confirm(guest, self));
    }

    /// The table at which `token` is that of a seat.
    pub fn glance(&self, token: &Token) -> Option<Glance> {
        self.room(token)?.glance(token, self)
    }

    /// The owner's seats: at tables in play, and at the one that `link` leads to.
    pub fn owners_seats(&self, link: Option<&Token>) -> Vec<Token> {
        let in_play = self.all_rooms().into_iter().filter(|room| room.is_owners && !room.is_over());
        let linked = link.and_then(|link| self.room(link)).filter(|room| room.is_owners);
        in_play.chain(linked).map(|room| room.creator.clone()).collect()
    }

    /// The spectators' token of the table that `token` leads to, in whatever role.
    pub fn address_of(&self, token: &Token) -> Option<Token> {
        let room = self.room(token)?;
        Some(room.glance(&room.creator, self)?.address)
    }

    /// Closes the table that `token` opened, unless an opponent elsewhere may still want it. Returns
    /// whether it did.
    pub fn give_up(&self, token: &Token) -> bool {
        let room = self.room(token).filter(|room| room.can_be_given_up_by(token));
        room.inspect(|room| self.close(room)).is_some()
    }

    /// Whether two people who play apart stand at `position`, or at a mirror image of it.
    pub fn is_being_contested(&self, position: &Position) -> bool {
        let symmetries = position.board().symmetries().iter();
        let images: Vec<Position> =
            symmetries.filter_map(|&symmetry| position.transformed(symmetry)).collect();
        self.all_rooms().iter().any(|room| room.contests(&images) && !room.is_resting(self))
    }

    /// Closes finished tables that are old, and resting ones past their limit. Games in play go last.
    pub(super) fn close_forgotten(&self) {
        let limits = self.config.limits;
        let with_absence =
            |room: Arc<Room>| Some((room.absence().filter(|absence| absence.is_rest(self))?, room));
        let mut resting: Vec<(Absence, Arc<Room>)> =
            self.all_rooms().into_iter().filter_map(with_absence).collect();
        resting.sort_by_key(|(absence, _)| (absence.has_moves && !absence.is_over, Reverse(absence.time)));
        let surplus = resting.len().saturating_sub(limits.resting_tables);
        for (place, (absence, room)) in resting.iter().enumerate() {
            if place < surplus || (absence.is_over && absence.time >= limits.expiry) {
                self.close(room);
            }
        }
    }

    fn all_rooms(&self) -> Vec<Arc<Room>> {
        lock(&self.rooms).iter().map(|(room, _)| room.clone()).collect()
    }

    fn close(&self, room: &Arc<Room>) {
        lock(&self.rooms).retain(|(open, _)| !Arc::ptr_eq(open, room));
        lock(&self.by_token).retain(|_, open| !Arc::ptr_eq(open, room));
        self.ledger.remove(&room.close());
    }

    /// Keeps their files. They stay listed, so that a player who calls meanwhile tries again later.
    pub(super) fn close_all(&self) {
        self.all_rooms().iter().for_each(|room| drop(room.close()));
    }
}
