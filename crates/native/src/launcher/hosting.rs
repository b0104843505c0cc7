//! Hosting a table.

use std::path::Path;

use app::{Failure, Home};
use net::{Config, Host, Introduction, Ledger, Links, Person, Presence, StoredHost, Ticket};
use play::{Command, Connection, Update};
use words::Occupant;

use crate::{LaidTable, network_words, ticket_for};

/// A table that a front-end has opened or joined.
pub struct Opened {
    /// Where its commands go.
    pub table: Box<dyn Connection>,
    /// How it stands.
    pub first: Update,
    /// The links to hand on. A local table has none.
    pub links: Links,
}

/// How a game is to be hosted.
#[derive(Debug)]
pub(crate) enum Hosting {
    At(String),
    Again(Box<(StoredHost, Ticket)>),
}

/// The host and the table that hold the game stored at `path` for a guest.
pub(crate) fn find_host(hosts: &[StoredHost], path: &Path) -> Option<Hosting> {
    hosts.iter().find_map(|host| {
        let holds = |ticket: &&Ticket| ticket.has_guest() && ticket.seating.game_name() == path.file_name();
        Some(Hosting::Again(Box::new((host.clone(), host.tickets.iter().find(holds)?.clone()))))
    })
}

/// The host's own seat. It leaves before the host ends, so that the guest hears of it.
struct Hosted {
    presence: Presence,
    _host: Host,
}

impl Connection for Hosted {
    fn send(&self, command: Command) {
        self.presence.send(command);
    }
}

/// What hosting and joining need to know of the user.
pub(crate) struct Caller {
    pub name: Option<String>,
    pub home: Home,
}

impl Caller {
    pub fn host(
        self,
        hosting: Hosting,
        table: LaidTable,
        occupants: &[Occupant; 2],
        report: impl Fn(Update) + Send + 'static,
    ) -> Result<Opened, Failure> {
        let (address, stored, ticket) = match hosting {
            Hosting::At(address) => (address, None, ticket_for(occupants, &table.setup.record)),
            Hosting::Again(again) => (again.0.address.clone(), Some(again.0), again.1),
        };
        let root = self.home.hosts_folder().ok().filter(|_| self.home.saves());
        let cannot_listen = |error| network_words::cannot_listen(&address, error);
        let ledger = |new| Ledger::open(root.as_deref(), stored.unwrap_or(new));
        let mut host = Host::bind(Config::at(address.clone()), ledger).map_err(cannot_listen)?;
        let listen = move |update| {
            report(update);
            true
        };
        let seated = host
            .lobby()
            .open(|seating, report| table.open(seating, report), ticket, Person::default())
            .and_then(|token| host.lobby().join(&token, None, Introduction::new(self.name, None), listen));
        let net::Opened { presence, links, first, .. } =
            seated.map_err(|fault| Failure::Failed(network_words::fault(fault)))?;
        host.serve().map_err(cannot_listen)?;
        Ok(Opened { table: Box::new(Hosted { presence, _host: host }), first, links })
    }
}
