//! Opening tables, and restoring them after a restart.

use std::{
    io,
    time::{Duration, SystemTime},
};

use app::{
    Failure, Plan, Seater,
    page::{Answer, LONGEST_THINKING, NewTable, OpenedTable, reply},
};
use native::{LaidTable, lay_table, network_words, random_seed, ticket_for};
use net::{Fault, Ticket, Token};
use play::{Company, Storage, SystemClock};
use records::History;
use serde::Deserialize;
use words::{Occupant, tr};

use crate::{call::Request, server::Server};

/// What a request has beside its [`NewTable`].
#[derive(Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export, optional_fields = nullable))]
struct Leaving {
    /// The token of the table that the caller is leaving.
    replaces: Option<Token>,
}

/// `None` if nothing is stored.
fn history(server: &Server, is_owners: bool) -> Option<io::Result<History>> {
    if is_owners {
        server.home.saves().then(|| server.home.games_folder().map(History::at))
    } else {
        server.lobby.ledger.visitors_folder().map(|folder| Ok(History::at(folder)))
    }
}

fn storage(server: &Server, is_owners: bool) -> Storage {
    history(server, is_owners).map_or_else(Storage::off, |history| Storage::in_history(history, None))
}

/// The computers think in the turn of whoever has opened the table.
fn lay(
    server: &Server,
    ticket: &Ticket,
    plan: Plan,
    time: Option<Duration>,
    storage: Storage,
) -> Result<LaidTable, Failure> {
    let mut seater = Seater { time, shared_limit: Some(LONGEST_THINKING), seed: random_seed() };
    let pool = server
        .workshop(ticket.is_owners)
        .searches
        .for_person(ticket.opened_by.as_deref().unwrap_or_default());
    let company = if ticket.has_guest() { Company::Apart } else { Company::Together };
    lay_table(&mut seater, pool, plan.record, &plan.occupants, storage, company)
}

pub fn open(Request { call, server, host, .. }: &Request) -> Answer {
    let (wanted, Leaving { replaces }): (NewTable, _) = (call.json()?, call.json()?);
    let time = wanted.move_time()?;
    let plan = wanted.plan(call, &SystemClock)?;
    replaces.iter().for_each(|token| _ = server.lobby.give_up(token));
    let mut ticket = ticket_for(&plan.occupants, &plan.record);
    ticket.is_owners = host.person.is_owner;
    ticket.opened_by.clone_from(&host.person.name);
    let table = lay(server, &ticket, plan, time, storage(server, ticket.is_owners))?;
    let opened =
        server.lobby.open(|seating, report| table.open(seating, report), ticket, host.person.clone());
    let busy = |fault| Failure::Busy(network_words::fault(fault));
    let token = opened.map_err(busy)?;
    // Another's table may have displaced it already.
    let address = server.lobby.address_of(&token).ok_or_else(|| busy(Fault::TooManyTables))?;
    reply(OpenedTable { token, address })
}

/// A table whose game is gone, or is being played by another program, stays closed.
pub fn restore(server: &Server, ticket: Ticket) {
    let file = ticket.seating.game.clone();
    if let (None, Some(file)) = (try_to_restore(server, ticket), file) {
        terminal::warn(tr!(server.lang, "server-not-restored", file = file.display()));
    }
}

fn try_to_restore(server: &Server, mut ticket: Ticket) -> Option<()> {
    let (record, storage, last_used) = match ticket.seating.game_name() {
        None => (ticket.unstored.clone()?, storage(server, ticket.is_owners), SystemTime::now()),
        Some(name) => {
            let reopen = |is_owners| {
                let history = history(server, is_owners)?.ok()?;
                let (live, record) = History::reopen(&history.folder().join(name))?;
                Some((is_owners, history, live, record))
            };
            // A ticket of the first release does not say whose it is.
            let (is_owners, history, live, record) = reopen(true).or_else(|| reopen(false))?;
            let last_used = live.path().metadata().and_then(|file| file.modified()).ok()?;
            ticket.is_owners = is_owners;
            (record, Storage::in_history(Ok(history), Some(live)), last_used)
        }
    };
    let [x, o] = record.players.each_ref().map(Occupant::hosted);
    let table =
        lay(server, &ticket, Plan { record, occupants: [x?, o?], origin: None }, None, storage).ok()?;
    server.lobby.restore(|seating, report| table.open(seating, report), ticket, last_used);
    Some(())
}
