//! A table's tokens, and what they stand for.

use play::{Role, Seating};
use records::Record;
use serde::{Deserialize, Serialize};

use crate::{Links, Token};

/// All that a host keeps of a table, beside its game's file.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Ticket {
    pub(super) id: Token,
    /// Whoever asked for the table.
    #[serde(rename = "opener")]
    pub(super) creator: (Token, Role),
    pub(super) guest: Option<Guest>,
    pub(super) spectators: Token,
    /// Who opened the present game, and where it is stored.
    pub seating: Seating,
    /// Whether the owner of a web server asked for the table.
    #[serde(default)]
    pub is_owners: bool,
    /// The name of the [`Person`](super::Person) who asked for it, so that it counts as theirs after a restart.
    #[serde(default)]
    pub opened_by: Option<String>,
    /// Whether no one has joined it yet.
    #[serde(default)]
    pub(super) is_unvisited: bool,
    /// The game, until a first move gives it a file.
    #[serde(default)]
    pub unstored: Option<Record>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Guest {
    pub invitation: Token,
    /// What the invitation is exchanged for, once.
    pub token: Token,
    pub seat: usize,
    pub has_come: bool,
    /// Whether the welcome, which holds the token, may not have arrived.
    #[serde(default)]
    pub is_unconfirmed: bool,
    /// The secret that the guest came with. It opens the invitation again.
    #[serde(default)]
    pub claim: Option<Token>,
    /// The name of the [`Person`](super::Person) who came.
    #[serde(default)]
    pub person: Option<String>,
}

impl Guest {
    pub fn invited_to(seat: usize) -> Guest {
        Guest {
            invitation: Token::random(),
            token: Token::random(),
            seat,
            has_come: false,
            is_unconfirmed: false,
            claim: None,
            person: None,
        }
    }
}

impl Ticket {
    /// For a new table whose creator has `role`, with an invitation to `guest_seat` if there is one.
    pub fn new(role: Role, guest_seat: Option<usize>) -> Ticket {
        Ticket {
            id: Token::random(),
            creator: (Token::random(), role),
            guest: guest_seat.map(Guest::invited_to),
            spectators: Token::random(),
            seating: Seating::default(),
            is_owners: false,
            opened_by: None,
            is_unvisited: true,
            unstored: None,
        }
    }

    /// Whether the table has a seat for a guest.
    pub fn has_guest(&self) -> bool {
        self.guest.is_some()
    }

    pub(super) fn awaited_guest(&self) -> Option<&Guest> {
        self.guest.as_ref().filter(|guest| !guest.has_come)
    }

    pub(super) fn tokens(&self) -> Vec<Token> {
        let guests = self.guest.iter().flat_map(|guest| [&guest.invitation, &guest.token]);
        [&self.creator.0, &self.spectators].into_iter().chain(guests).cloned().collect()
    }

    /// An invitation has no role until it is exchanged.
    pub(super) fn role_of(&self, token: &Token) -> Option<Role> {
        match &self.guest {
            Some(guest) if guest.token == *token => Some(Role::Seat(guest.seat)),
            _ if self.creator.0 == *token => Some(self.creator.1),
            _ => (self.spectators == *token).then_some(Role::Spectator),
        }
    }

    /// What the holder of `token` may hand on.
    pub(super) fn links(&self, token: &Token, url: &str) -> Links {
        let guest = self.awaited_guest().filter(|_| *token == self.creator.0);
        Links {
            invitation: guest.map(|guest| link(url, &guest.invitation)),
            spectators: Some(link(url, &self.spectators)),
        }
    }
}

pub(super) fn link(url: &str, token: &Token) -> String {
    format!("{url}/#{token}")
}
