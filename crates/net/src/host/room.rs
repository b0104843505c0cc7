//! One hosted table, and the places at it.

use std::{
    mem,
    sync::{Arc, Mutex, Weak},
    time::{Duration, Instant, SystemTime},
};

use board_core::Position;
use play::{Command, Connection, Input, Role, Seating, Status, SystemClock, Table, Time, Update};

use super::{
    Glance, Lobby, Opened, Person, Ticket,
    audience::{Audience, Listen, Listener},
    lock,
    pass::Pass,
    ticket::{Guest, link},
};
use crate::{Fault, Introduction, Token};

/// A longer name is cut.
const NAME_CHARS: usize = 32;

/// Opens a table, which then reports each update after the first that it returns.
pub trait OpenTable: FnOnce(Seating, Box<dyn Fn(Update) + Send>) -> (Box<dyn Table>, Update) {}

impl<F: FnOnce(Seating, Box<dyn Fn(Update) + Send>) -> (Box<dyn Table>, Update)> OpenTable for F {}

pub struct Room {
    pub creator: Token,
    pub opened_by: Person,
    table: Mutex<Option<Box<dyn Table>>>,
    audience: Arc<Mutex<Audience>>,
}

/// A table at which no player is connected.
pub struct Absence {
    pub time: Duration,
    pub is_over: bool,
    pub has_moves: bool,
}

impl Absence {
    pub fn is_rest(&self, lobby: &Lobby) -> bool {
        self.is_over || self.time >= lobby.config.limits.rest
    }
}

fn fit_name(name: &str) -> String {
    records::printable(name.trim()).chars().take(NAME_CHARS).collect()
}

impl Room {
    pub fn open(
        open: impl OpenTable,
        ticket: Ticket,
        last_used: SystemTime,
        lobby: Weak<Lobby>,
    ) -> Arc<Room> {
        let mut seating = ticket.seating.clone();
        seating.open_seat = ticket.awaited_guest().map(|guest| guest.seat).or(seating.open_seat);
        let creator = ticket.creator.0.clone();
        let opened_by = Person { is_owner: ticket.is_owners, name: ticket.opened_by.clone() };
        let audience = Audience {
            ticket,
            latest: None,
            listeners: Vec::new(),
            arrivals: 0,
            passes: Vec::new(),
            last_player_left: last_used,
        };
        let audience = Arc::new(Mutex::new(audience));
        // Held, so that the first update is heard first.
        let mut held = lock(&audience);
        let (hearers, their_lobby) = (audience.clone(), lobby.clone());
        let report = move |update| lock(&hearers).broadcast(update, their_lobby.upgrade().as_deref());
        let (table, first) = open(seating, Box::new(report));
        held.broadcast(first, lobby.upgrade().as_deref());
        drop(held);
        Arc::new(Room { creator, opened_by, table: Mutex::new(Some(table)), audience })
    }

    pub fn join(
        self: Arc<Self>,
        token: &Token,
        person: Option<String>,
        introduction: Introduction,
        listen: Listen,
        lobby: &Lobby,
    ) -> Result<Opened, Fault> {
        let mut audience = lock(&self.audience);
        // This comes first, so that the invitation stays good for a newer client.
        if audience.latest.as_ref().is_some_and(|latest| !introduction.can_follow(&latest.snapshot.record)) {
            return Err(Fault::Version);
        }
        let token = exchange(token, introduction.claim, person, &mut audience, lobby)?;
        let role = audience.ticket.role_of(&token).ok_or(Fault::UnknownToken)?;
        let has_room = audience.count(|other| other == role) < lobby.config.limits.connections_per_role;
        let mut first = audience.first_update(role).filter(|_| has_room).ok_or(Fault::TooManyConnections)?;
        let links = audience.ticket.links(&token, &lobby.shared_url);
        let guest = audience.ticket.guest.as_ref().filter(|guest| guest.token == token);
        let must_confirm = guest.is_some_and(|guest| guest.is_unconfirmed);

        if mem::take(&mut audience.ticket.is_unvisited) {
            audience.save(lobby);
        }
        audience.arrivals += 1;
        let number = audience.arrivals;
        audience.listeners.push(Listener { number, role, listen: Some(listen) });
        let name = introduction.name.as_deref().map(fit_name).filter(|name| !name.is_empty());
        self.put(Input::Arrival(role, name));
        drop(audience);
        first.snapshot.read_clocks(SystemClock.now());
        Ok(Opened { token, links, first, must_confirm, presence: Presence { room: self, role, number } })
    }

    /// The guest who joined with `token` has been heard from since the welcome.
    pub fn confirm(&self, token: &Token, lobby: &Lobby) {
        let mut audience = lock(&self.audience);
        let is_open = audience.latest.is_some();
        if let Some(guest) = audience.ticket.guest.as_mut().filter(|guest| is_open && guest.token == *token) {
            guest.is_unconfirmed = false;
            audience.save(lobby);
        }
    }

    /// A link with a new pass, in place of the seat's last. `None` unless `seat` is the token of a seat.
    pub fn pass(&self, seat: &Token, lobby: &Lobby) -> Option<String> {
        let mut audience = lock(&self.audience);
        audience.ticket.role_of(seat).filter(|&role| role != Role::Spectator)?;
        let pass = Pass::to(seat.clone());
        let old_tokens = Vec::from_iter([seat.clone()].into_iter().chain(audience.take_pass(seat)));
        lobby.replace_tokens(&old_tokens, vec![seat.clone(), pass.token.clone()]);
        let link = link(&lobby.shared_url, &pass.token);
        audience.passes.push(pass);
        Some(link)
    }

    /// `None` unless `token` is that of a seat.
    pub fn glance(&self, token: &Token, lobby: &Lobby) -> Option<Glance> {
        let audience = lock(&self.audience);
        let role = audience.ticket.role_of(token).filter(|&role| role != Role::Spectator)?;
        let mut update = audience.first_update(role)?;
        update.snapshot.read_clocks(SystemClock.now());
        Some(Glance {
            token: token.clone(),
            address: audience.ticket.spectators.clone(),
            links: audience.ticket.links(token, &lobby.shared_url),
            can_give_up: can_give_up(&audience.ticket, token),
            update,
        })
    }

    fn put(&self, input: Input) {
        if let Some(table) = &*lock(&self.table) {
            table.put(input);
        }
    }

    pub fn absence(&self) -> Option<Absence> {
        let audience = lock(&self.audience);
        let snapshot = &audience.latest.as_ref()?.snapshot;
        let is_player = |role| role != Role::Spectator || role == audience.ticket.creator.1;
        (audience.count(is_player) == 0).then(|| Absence {
            time: audience.last_player_left.elapsed().unwrap_or_default(),
            is_over: snapshot.status == Status::Over,
            has_moves: snapshot.record.game.move_count() > 0,
        })
    }

    pub fn is_resting(&self, lobby: &Lobby) -> bool {
        self.absence().is_some_and(|absence| absence.is_rest(lobby))
    }

    pub fn is_over(&self) -> bool {
        lock(&self.audience).latest.as_ref().is_none_or(|latest| latest.snapshot.status == Status::Over)
    }

    pub fn is_unvisited(&self) -> bool {
        lock(&self.audience).ticket.is_unvisited
    }

    pub fn can_be_given_up_by(&self, token: &Token) -> bool {
        can_give_up(&lock(&self.audience).ticket, token)
    }

    /// Whether two people are playing apart, stand at an image of `canonical`, and bar `asker` from advice on it.
    pub fn contests(&self, canonical: &Position, asker: &Person) -> bool {
        let audience = lock(&self.audience);
        let is_at_image = audience.latest.as_ref().is_some_and(|Update { snapshot, .. }| {
            let position = snapshot.record.game.position();
            // The count spares most tables the work of turning their boards.
            let has_as_many_stones = position.board().stone_count() == canonical.board().stone_count();
            !snapshot.allows_advice() && has_as_many_stones && position.canonical().0 == *canonical
        });
        let Some(guest) = audience.ticket.guest.as_ref().filter(|guest| is_at_image && guest.has_come) else {
            return false;
        };
        let is_inviter = (asker.is_owner && self.opened_by.is_owner) || asker.name == self.opened_by.name;
        let is_guest = asker.name == guest.person;
        // Others are barred too, as they might help. But no one can bar them by playing alone, or by leaving.
        let is_one_person = guest.person.is_some() && guest.person == self.opened_by.name;
        let is_attended = audience.count(|role| role != Role::Spectator) > 0;
        is_inviter || is_guest || (is_attended && !is_one_person)
    }

    /// Lets the table finish what it has been sent, and then ends every connection.
    pub fn close(&self) -> Ticket {
        let table = lock(&self.table).take();
        drop(table);
        let mut audience = lock(&self.audience);
        audience.listeners.clear();
        audience.latest = None;
        audience.ticket.clone()
    }
}

fn can_give_up(ticket: &Ticket, token: &Token) -> bool {
    ticket.creator.0 == *token && ticket.guest.as_ref().is_none_or(|guest| !guest.has_come)
}

/// The seat's token for a pass or an invitation; any other token stays as it is. An invitation works again only for a
/// guest whose join may have been cut off.
fn exchange(
    token: &Token,
    claim: Option<Token>,
    person: Option<String>,
    audience: &mut Audience,
    lobby: &Lobby,
) -> Result<Token, Fault> {
    if let Some(pass) = audience.passes.iter_mut().find(|pass| pass.token == *token) {
        return pass.exchange(claim.as_ref(), Instant::now());
    }
    let Some(guest) = audience.ticket.guest.clone().filter(|guest| guest.invitation == *token) else {
        return Ok(token.clone());
    };
    if claim.is_some() && claim == guest.claim {
        return Ok(guest.token);
    }
    let is_cut_off = guest.is_unconfirmed && audience.count(|role| role == Role::Seat(guest.seat)) == 0;
    if guest.has_come && !is_cut_off {
        return Err(Fault::SeatTaken);
    }
    let token = guest.token.clone();
    audience.ticket.guest = Some(Guest { has_come: true, is_unconfirmed: true, claim, person, ..guest });
    audience.save(lobby);
    Ok(token)
}

/// Someone's place at a hosted table.
pub struct Presence {
    room: Arc<Room>,
    role: Role,
    number: u64,
}

impl Presence {
    /// An empty name leaves the player unnamed.
    pub(super) fn rename(&self, name: &str) {
        self.room.put(Input::Rename(self.role, fit_name(name)));
    }
}

impl Connection for Presence {
    fn send(&self, command: Command) {
        self.room.put(Input::Command(self.role, command));
    }
}

impl Drop for Presence {
    fn drop(&mut self) {
        let mut audience = lock(&self.room.audience);
        // A guest who has been replaced has left already.
        let Some(place) = audience.listeners.iter().position(|listener| listener.number == self.number)
        else {
            return;
        };
        audience.listeners.remove(place);
        if self.role != Role::Spectator && audience.count(|role| role == self.role) == 0 {
            audience.last_player_left = SystemTime::now();
            self.room.put(Input::Departure(self.role));
        }
    }
}
