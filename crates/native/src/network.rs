//! Hosting a table.

use std::{
    net::{IpAddr, SocketAddr},
    path::{Path, PathBuf},
};

use frontend::{Failure, Lang, Occupant, fold};
use net::{Config, Host, Introduction, Ledger, Links, Person, Presence, StoredHost, Ticket};
use play::{Command, Connection, Role, Update};
use records::{History, Record};

use crate::{LaidTable, seats::across_swap, words};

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

/// `HOST:PORT` from a host, a port, both or nothing. The host is loopback and the port any free one,
/// unless they are named.
pub fn parse_address(text: &str) -> Result<String, &'static str> {
    let text = fold(text);
    if let Ok(address) = text.trim_matches(['[', ']']).parse::<IpAddr>() {
        return Ok(SocketAddr::new(address, 0).to_string());
    }
    let is_port = text.bytes().all(|byte| byte.is_ascii_digit());
    let (host, port) = text.rsplit_once(':').unwrap_or(if is_port { ("", &text) } else { (&text, "") });
    let port: u16 = if port.is_empty() { 0 } else { port.parse().map_err(|_| "no port")? };
    let is_name = host.bytes().all(|byte| byte.is_ascii_alphanumeric() || b".-_[]:".contains(&byte));
    is_name.then(|| format!("{}:{port}", if host.is_empty() { "127.0.0.1" } else { host })).ok_or("no host")
}

/// The folder beside the history in which hosts keep their ports and tokens.
pub fn hosts_folder() -> Option<PathBuf> {
    Some(History::of_user().ok()?.folder().with_file_name("hosts"))
}

/// The host and the table that hold the game stored at `path` for a guest.
pub(crate) fn find_host(hosts: &[StoredHost], path: &Path) -> Option<Hosting> {
    hosts.iter().find_map(|host| {
        let holds = |ticket: &&Ticket| ticket.has_guest() && ticket.seating.game_name() == path.file_name();
        Some(Hosting::Again(Box::new((host.clone(), host.tickets.iter().find(holds)?.clone()))))
    })
}

/// The tokens for a new table at which X and O have these `occupants`.
pub fn ticket_for(occupants: &[Occupant; 2], record: &Record) -> Ticket {
    let guest = across_swap(occupants.each_ref(), record)
        .into_iter()
        .position(|occupant| *occupant == Occupant::Remote);
    Ticket::new(guest.map_or(Role::Everyone, |guest| Role::Seat(1 - guest)), guest)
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
    pub saves: bool,
    pub lang: Lang,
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
        let (lang, root) = (self.lang, hosts_folder().filter(|_| self.saves));
        let cannot_listen = |error| words::cannot_listen(&address, &error, lang);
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
            seated.map_err(|fault| Failure::Failed(words::fault(fault, lang)))?;
        host.serve().map_err(cannot_listen)?;
        Ok(Opened { table: Box::new(Hosted { presence, _host: host }), first, links })
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn an_address_is_loopback_unless_it_says_otherwise() {
        let cases = [
            ("", "127.0.0.1:0"),
            ("7777", "127.0.0.1:7777"),
            (":7", "127.0.0.1:7"),
            ("0.0.0.0", "0.0.0.0:0"),
            ("::1", "[::1]:0"),
            ("[::]:7", "[::]:7"),
            ("PC.lan：7", "pc.lan:7"),
        ];
        for (text, address) in cases {
            assert_eq!(super::parse_address(text).as_deref(), Ok(address));
        }
        assert!(["70000", "a:b", "http://a:7"].iter().all(|text| super::parse_address(text).is_err()));
    }
}
