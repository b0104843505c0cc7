//! A host's tables.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex},
    time::SystemTime,
};

use board_core::Position;
use play::Update;

use super::{
    Config, Ledger, Person, Ticket, lock,
    room::{Absence, OpenTable, Presence, Room},
    shares,
};
use crate::{Fault, Introduction, Links, Token};

/// The open tables of a [`Host`](super::Host).
pub struct Lobby {
    pub(super) config: Config,
    /// The host's files.
    pub ledger: Ledger,
    /// Where this machine reaches the host.
    pub own_url: String,
    /// Where others do.
    pub shared_url: String,
    rooms: Mutex<Vec<Arc<Room>>>,
    /// Held while a visitor's table is opened, so that two cannot both take the last place.
    admission: Mutex<()>,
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
        Lobby {
            config,
            ledger,
            own_url,
            shared_url,
            rooms: Mutex::default(),
            admission: Mutex::default(),
            by_token: Mutex::default(),
        }
    }

    /// Opens a table for `person`, and returns their token.
    ///
    /// # Errors
    /// There are too many tables. There never are for the owner.
    pub fn open(
        self: &Arc<Self>,
        table: impl OpenTable,
        mut ticket: Ticket,
        person: Person,
    ) -> Result<Token, Fault> {
        let _admission = (!person.is_owner).then(|| lock(&self.admission));
        if !person.is_owner
            && let Some(displaced) = shares::admit(person.name.as_deref(), self)?
        {
            self.close(&displaced);
        }
        ticket.is_owners = person.is_owner;
        ticket.opened_by = person.name;
        let token = ticket.creator.0.clone();
        self.restore(table, ticket, SystemTime::now());
        let is_crowded = lock(&self.rooms).len() > self.config.limits.resting_tables;
        if is_crowded {
            self.close_forgotten();
        }
        Ok(token)
    }

    /// Opens a stored table again, whatever the limits.
    pub fn restore(self: &Arc<Self>, table: impl OpenTable, ticket: Ticket, last_used: SystemTime) {
        let tokens = ticket.tokens();
        let room = Room::open(table, ticket, last_used, Arc::downgrade(self));
        lock(&self.rooms).push(room.clone());
        self.index(tokens, &room);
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

    /// Takes the place that `token` stands for, for the person of this `name`. `listen` hears each later
    /// update, must not block, and is dropped once it returns `false`.
    ///
    /// # Errors
    /// The token is unknown or used up, or the place is full.
    pub fn join(
        &self,
        token: &Token,
        name: Option<String>,
        introduction: Introduction,
        listen: impl FnMut(Update) -> bool + Send + 'static,
    ) -> Result<Opened, Fault> {
        self.room(token).ok_or(Fault::UnknownToken)?.join(token, name, introduction, Box::new(listen), self)
    }

    pub(super) fn confirm(&self, guest: &Token) {
        self.room(guest).iter().for_each(|room| room.confirm(guest, self));
    }

    /// The table at which `token` is that of a seat.
    pub fn glance(&self, token: &Token) -> Option<Glance> {
        self.room(token)?.glance(token, self)
    }

    /// A link that takes one other client to the seat with this token, within ten minutes.
    pub fn pass_to(&self, seat: &Token) -> Option<String> {
        self.room(seat)?.pass(seat, self)
    }

    /// The owner's seats: at tables in play, and at the one that `link` leads to.
    pub fn owners_seats(&self, link: Option<&Token>) -> Vec<Token> {
        let in_play = self.all_rooms().into_iter().filter(|room| room.opened_by.is_owner && !room.is_over());
        let linked = link.and_then(|link| self.room(link)).filter(|room| room.opened_by.is_owner);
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

    /// Whether `asker` must get no advice on `position`, because two people who play apart stand at it or at a
    /// mirror image of it.
    pub fn is_being_contested(&self, position: &Position, asker: &Person) -> bool {
        let (canonical, _) = position.canonical();
        self.all_rooms().iter().any(|room| room.contests(&canonical, asker) && !room.is_resting(self))
    }

    /// Closes finished tables that are old, and resting ones past their limit.
    pub(super) fn close_forgotten(&self) {
        let with_absence =
            |room: Arc<Room>| Some((room.absence().filter(|absence| absence.is_rest(self))?, room));
        let has_expired = |(absence, _): &(Absence, Arc<Room>)| {
            absence.is_over && absence.time >= self.config.limits.expiry
        };
        let (expired, resting): (Vec<_>, Vec<_>) =
            self.all_rooms().into_iter().filter_map(with_absence).partition(has_expired);
        expired.iter().for_each(|(_, room)| self.close(room));
        shares::surplus(resting, self).iter().for_each(|room| self.close(room));
    }

    pub(super) fn all_rooms(&self) -> Vec<Arc<Room>> {
        lock(&self.rooms).clone()
    }

    fn close(&self, room: &Arc<Room>) {
        lock(&self.rooms).retain(|open| !Arc::ptr_eq(open, room));
        lock(&self.by_token).retain(|_, open| !Arc::ptr_eq(open, room));
        self.ledger.remove(&room.close());
    }

    /// Keeps their files. They stay listed, so that a player who calls meanwhile tries again later.
    pub(super) fn close_all(&self) {
        self.all_rooms().iter().for_each(|room| drop(room.close()));
    }
}
