//! One hosted table, and those who are connected to it.

use std::{
    sync::{Arc, Mutex, Weak},
    time::{Duration, Instant},
};

use play::{Command, Connection, Event, Role, Setup, Status, Table, Update};
use records::Record;

use super::{Lobby, Opened, Ticket, lock};
use crate::{Fault, Links, Token};

/// A longer name is cut.
const NAME_CHARS: usize = 32;

type Listen = Box<dyn FnMut(Update) -> bool + Send>;

pub struct Room {
    /// The ticket as it was at the start: its tokens never change, and are looked up without a lock.
    tokens: Ticket,
    table: Mutex<Option<Table>>,
    audience: Arc<Mutex<Audience>>,
}

struct Audience {
    ticket: Ticket,
    latest: Option<Update>,
    /// By the number of their `Presence`. One that has fallen behind keeps its place until that is dropped.
    listeners: Vec<(u64, Role, Option<Listen>)>,
    arrivals: u64,
    last_player_left: Instant,
}

impl Audience {
    /// The seats are stored before anyone hears of a game that they lead to.
    fn broadcast(&mut self, mut update: Update, lobby: &Weak<Lobby>) {
        if let Some(lobby) = lobby.upgrade() {
            if self.ticket.seating != update.seating {
                let earlier = self.ticket.clone();
                self.ticket.seating = update.seating.clone();
                update.storage_failure =
                    update.storage_failure.or(lobby.ledger.save(&self.ticket).err().map(Arc::new));
                if earlier.seating.game_name() != update.seating.game_name() {
                    lobby.ledger.forget_game(&earlier);
                }
            }
            update.storage_failure.iter().for_each(|failure| (lobby.config.warn)(failure));
        }
        for (_, role, listen) in &mut self.listeners {
            if let Some(seen) = update.seen_by(*role) {
                listen.take_if(|listen| !listen(seen));
            }
        }
        self.latest = Some(update);
    }

    fn count(&self, is_counted: impl Fn(Role) -> bool) -> usize {
        self.listeners.iter().filter(|(_, role, _)| is_counted(*role)).count()
    }
}

impl Room {
    pub fn open(setup: Setup, ticket: Ticket, lobby: Weak<Lobby>) -> Arc<Room> {
        let audience = Audience {
            ticket: ticket.clone(),
            latest: None,
            listeners: Vec::new(),
            arrivals: 0,
            last_player_left: Instant::now(),
        };
        let audience = Arc::new(Mutex::new(audience));
        // Held, so that the first update is heard first.
        let mut held = lock(&audience);
        let (hearers, their_lobby) = (audience.clone(), lobby.clone());
        let (table, first) = Table::open(setup, move |update| lock(&hearers).broadcast(update, &their_lobby));
        held.broadcast(first, &lobby);
        drop(held);
        Arc::new(Room { tokens: ticket, table: Mutex::new(Some(table)), audience })
    }

    pub fn knows(&self, token: &Token) -> bool {
        let Ticket { creator, guest, spectators, .. } = &self.tokens;
        let guests = guest.iter().flat_map(|guest| [&guest.invitation, &guest.token]);
        [&creator.0, spectators].into_iter().chain(guests).any(|known| known == token)
    }

    pub fn join(
        self: Arc<Self>,
        token: &Token,
        name: Option<String>,
        listen: Listen,
        lobby: &Lobby,
    ) -> Result<Opened, Fault> {
        let mut audience = lock(&self.audience);
        let ticket = audience.ticket.clone();
        let (token, role, is_invited) = match &ticket.guest {
            Some(guest) if guest.invitation == *token && guest.has_come => return Err(Fault::SeatTaken),
            Some(guest) if guest.invitation == *token || guest.token == *token => {
                (&guest.token, Role::Seat(guest.seat), !guest.has_come)
            }
            _ if ticket.creator.0 == *token => (token, ticket.creator.1, false),
            _ => (token, Role::Spectator, false),
        };
        let latest = audience
            .latest
            .clone()
            .filter(|_| audience.count(|other| other == role) < lobby.config.limits.connections_per_role);
        let mut first = latest
            .and_then(|latest| Update { event: Event::Started, asker: None, ..latest }.seen_by(role))
            .ok_or(Fault::TooManyConnections)?;
        if is_invited {
            audience.ticket.guest.iter_mut().for_each(|guest| guest.has_come = true);
            lobby.ledger.save(&audience.ticket).unwrap_or_else(|failure| (lobby.config.warn)(&failure));
        }
        let link = |token: &Token| format!("{}/#{token}", lobby.shared_url);
        let invitation = ticket.guest.as_ref().filter(|guest| !guest.has_come && *token == ticket.creator.0);
        let links = Links {
            invitation: invitation.map(|guest| link(&guest.invitation)),
            spectators: Some(link(&ticket.spectators)),
        };

        audience.arrivals += 1;
        let number = audience.arrivals;
        audience.listeners.push((number, role, Some(listen)));
        let name =
            name.map(|name| records::printable(name.trim()).chars().take(NAME_CHARS).collect::<String>());
        self.at_table(|table| table.arrive(role, name.filter(|name| !name.is_empty())));
        drop(audience);
        first.snapshot.read_clocks(Instant::now());
        Ok(Opened { token: token.clone(), links, first, presence: Presence { room: self, role, number } })
    }

    fn at_table(&self, act: impl FnOnce(&Table)) {
        lock(&self.table).as_ref().map(act);
    }

    /// How long it is since anyone but spectators was connected.
    pub fn abandoned_for(&self) -> Option<Duration> {
        let audience = lock(&self.audience);
        let is_attended = audience.count(|role| role != Role::Spectator || role == self.tokens.creator.1) > 0;
        (!is_attended).then(|| audience.last_player_left.elapsed())
    }

    pub fn can_be_given_up_by(&self, token: &Token) -> bool {
        self.tokens.creator.0 == *token
            && lock(&self.audience).ticket.guest.as_ref().is_none_or(|guest| !guest.has_come)
    }

    pub fn contests(&self, record: &Record) -> bool {
        lock(&self.audience).latest.as_ref().is_some_and(|Update { snapshot, .. }| {
            let game = &snapshot.record.game;
            snapshot.needs_consent
                && snapshot.status != Status::Over
                && game.position() == record.game.position()
        })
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

/// Someone's place at a hosted table.
pub struct Presence {
    room: Arc<Room>,
    role: Role,
    number: u64,
}

impl Connection for Presence {
    fn send(&self, command: Command) {
        self.room.at_table(|table| table.send_as(self.role, command));
    }
}

impl Drop for Presence {
    fn drop(&mut self) {
        let mut audience = lock(&self.room.audience);
        audience.listeners.retain(|(number, ..)| *number != self.number);
        if self.role != Role::Spectator && audience.count(|role| role == self.role) == 0 {
            audience.last_player_left = Instant::now();
            self.room.at_table(|table| table.depart(self.role));
        }
    }
}
