//! Hosting a table, and joining one.

use std::{
    net::{IpAddr, SocketAddr},
    path::{Path, PathBuf},
    sync::{Arc, Mutex, PoisonError},
};

use frontend::{Failure, Lang, Occupant, fold, tr};
use net::{
    Client, Config, Host, Invitation, InvitationError, JoinError, Ledger, Links, Presence, SeatFile,
    StoredHost, Ticket, Token,
};
use play::{Command, Connection, Event, Role, Setup, Storage, Update};
use records::{History, Record};

use crate::{seats::across_swap, words};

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
        mut setup: Setup,
        occupants: &[Occupant; 2],
        report: impl Fn(Update) + Send + 'static,
    ) -> Result<Opened, Failure> {
        let (address, stored, ticket) = match hosting {
            Hosting::At(address) => (address, None, ticket_for(occupants, &setup.record)),
            Hosting::Again(again) => (again.0.address.clone(), Some(again.0), again.1),
        };
        let (lang, root) = (self.lang, hosts_folder().filter(|_| self.saves));
        let cannot_listen = |error| words::cannot_listen(&address, &error, lang);
        let ledger = |new| Ledger::open(root.as_deref(), stored.clone().unwrap_or(new), stored.is_some());
        let mut host = Host::bind(Config::at(address.clone()), ledger).map_err(cannot_listen)?;
        setup.first_seat = ticket.seating.first_seat;
        let listen = move |update| {
            report(update);
            true
        };
        let seated = host
            .lobby()
            .open(setup, ticket, None)
            .and_then(|token| host.lobby().join(&token, self.name, listen));
        let net::Opened { presence, links, first, .. } =
            seated.map_err(|fault| Failure::Failed(words::fault(fault, lang)))?;
        host.serve().map_err(cannot_listen)?;
        Ok(Opened { table: Box::new(Hosted { presence, _host: host }), first, links })
    }

    pub fn join(self, link: &str, report: impl Fn(Update) + Send + 'static) -> Result<Opened, Failure> {
        let lang = self.lang;
        let invitation: Invitation = fold(link).parse().map_err(|error| {
            Failure::Usage(if error == InvitationError::Encrypted {
                tr!(lang, "join-encrypted")
            } else {
                tr!(lang, "join-unreadable")
            })
        })?;
        let folder = hosts_folder().filter(|_| self.saves).map(|folder| folder.with_file_name("seats"));
        let seat = folder.and_then(|folder| SeatFile::open(&folder, &invitation).ok());
        let (address, renewed) =
            (invitation.address(), seat.as_ref().map_or(invitation.clone(), |seat| seat.renew(&invitation)));

        let copy = Arc::new(Mutex::new(None::<GuestCopy>));
        // Held, so that no update is heard before the first is stored.
        let (theirs, mut held) = (copy.clone(), copy.lock().unwrap_or_else(PoisonError::into_inner));
        let hear = move |mut update| {
            theirs
                .lock()
                .unwrap_or_else(PoisonError::into_inner)
                .iter_mut()
                .for_each(|copy| copy.store(&mut update));
            report(update);
        };
        let (client, mut first) = Client::join(renewed, self.name, hear).map_err(|error| {
            let cause = match error {
                JoinError::Io(error) => lang.io_error(&error),
                JoinError::Refused(fault) => words::fault(fault, lang),
                JoinError::Stranger => tr!(lang, "join-stranger"),
            };
            Failure::Failed(tr!(lang, "join-failed", address = address, cause = cause))
        })?;
        if self.saves && first.snapshot.is_yours.contains(&true) {
            let earlier = seat.as_ref().and_then(|seat| History::reopen(seat.game()?));
            let (date, live) = (
                first.snapshot.record.date.clone(),
                earlier.filter(|(_, old)| old.date == first.snapshot.record.date),
            );
            let storage = Storage::in_history(History::of_user(), live.map(|(live, _)| live));
            held.insert(GuestCopy { storage, seat, token: client.token.clone(), date, is_first: true })
                .store(&mut first);
        }
        Ok(Opened { links: client.links.clone(), table: Box::new(client), first })
    }
}

/// A guest stores the game too.
struct GuestCopy {
    storage: Storage,
    seat: Option<SeatFile>,
    token: Token,
    /// Tells a game that began during a lost connection from the one before it.
    date: Option<String>,
    is_first: bool,
}

impl GuestCopy {
    fn store(&mut self, update: &mut Update) {
        let (record, is_first) = (&update.snapshot.record, std::mem::take(&mut self.is_first));
        if (update.event == Event::Started && !is_first) || record.date != self.date {
            self.storage.start_new_game();
            self.date = record.date.clone();
        }
        if record.game.move_count() > 0 || self.storage.path().is_some() {
            update.storage_failure = self.storage.save(record).map(Arc::new);
        }
        // Without the file, only coming back in a new program is lost.
        self.seat.take_if(|seat| seat.keep(&self.token, self.storage.path()).is_err());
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
