//! Who hears a table's updates, and what is stored before they do.

use std::{sync::Arc, time::SystemTime};

use play::{Event, Role, StorageFailure, Update};

use super::{Lobby, Ticket, pass::Pass, ticket::Guest};
use crate::Token;

pub type Listen = Box<dyn FnMut(Update) -> bool + Send>;

pub struct Listener {
    /// That of its `Presence`.
    pub number: u64,
    pub role: Role,
    /// One that has fallen behind keeps its place until its `Presence` is dropped.
    pub listen: Option<Listen>,
}

pub struct Audience {
    pub ticket: Ticket,
    pub latest: Option<Update>,
    pub listeners: Vec<Listener>,
    pub arrivals: u64,
    /// The latest of each seat.
    pub passes: Vec<Pass>,
    pub last_player_left: SystemTime,
}

impl Audience {
    pub fn broadcast(&mut self, mut update: Update, lobby: Option<&Lobby>) {
        if let Some(lobby) = lobby {
            if let Event::Invited { link } = &mut update.event {
                *link = self.replace_guest(lobby);
            }
            let failure = self.store(&update, lobby).err().map(Arc::new);
            update.storage_failure = update.storage_failure.or(failure);
            update.storage_failure.iter().for_each(|failure| (lobby.config.warn)(failure));
        }
        for Listener { role, listen, .. } in &mut self.listeners {
            if let Some(seen) = update.seen_by(*role) {
                listen.take_if(|listen| !listen(seen));
            }
        }
        self.latest = Some(update);
    }

    /// Ends the pass to the seat with this token, and returns the pass's own.
    pub fn take_pass(&mut self, seat: &Token) -> Option<Token> {
        let place = self.passes.iter().position(|pass| pass.seat == *seat)?;
        Some(self.passes.remove(place).token)
    }

    /// Ends the guest's connections and tokens. Returns the new invitation.
    fn replace_guest(&mut self, lobby: &Lobby) -> Option<String> {
        let Guest { seat, token, .. } = self.ticket.guest.clone()?;
        let mut old_tokens = self.ticket.tokens();
        old_tokens.extend(self.take_pass(&token));
        self.ticket.guest = Some(Guest::invited_to(seat));
        lobby.replace_tokens(&old_tokens, self.ticket.tokens());
        self.listeners.retain(|listener| listener.role != Role::Seat(seat));
        self.ticket.links(&self.ticket.creator.0, &lobby.shared_url).invitation
    }

    /// The seats are stored before anyone hears of a game that they lead to.
    fn store(&mut self, update: &Update, lobby: &Lobby) -> Result<(), StorageFailure> {
        let is_unstored = update.event == Event::Started && update.seating.game.is_none();
        let has_new_guest = matches!(update.event, Event::Invited { .. });
        if !is_unstored && !has_new_guest && self.ticket.seating == update.seating {
            return Ok(());
        }
        let earlier = self.ticket.clone();
        self.ticket.seating = update.seating.clone();
        self.ticket.unstored = update.seating.game.is_none().then(|| update.snapshot.record.clone());
        lobby.ledger.save(&self.ticket)?;
        if earlier.seating.game_name() != update.seating.game_name() {
            lobby.ledger.forget_game(&earlier);
        }
        Ok(())
    }

    /// For a change to the ticket that no update brings.
    pub fn save(&self, lobby: &Lobby) {
        lobby.ledger.save(&self.ticket).unwrap_or_else(|failure| (lobby.config.warn)(&failure));
    }

    pub fn count(&self, is_counted: impl Fn(Role) -> bool) -> usize {
        self.listeners.iter().filter(|listener| is_counted(listener.role)).count()
    }

    /// How the table stands for someone who has just come.
    pub fn first_update(&self, role: Role) -> Option<Update> {
        Update { event: Event::Started, asker: None, ..self.latest.clone()? }.seen_by(role)
    }
}
