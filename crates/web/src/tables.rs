//! Opening tables, and restoring them after a restart.

use std::{
    io,
    time::{Duration, SystemTime},
};

use axum::{Json, http::StatusCode};
use board_core::Rule;
use frontend::{
    BoardOptions, Failure, Lang, Occupant, Timing, key, parse_number, parse_size, parse_time, tr,
};
use native::{Defaults, GameSpec, Plan, Seater, ticket_for};
use net::{Ticket, Token};
use play::{Company, Storage};
use records::{History, Record};
use serde::Deserialize;
use serde_json::json;

use crate::{
    call::{Answer, ApiError, Call, field},
    server::Server,
};

const LONGEST_THINKING: Duration = Duration::from_secs(5);

/// The values are those of the options with the same names.
#[derive(Deserialize)]
struct Wanted {
    game: Option<String>,
    size: Option<String>,
    k: Option<String>,
    rule: Option<Rule>,
    x: String,
    o: String,
    time: Option<String>,
    clock: Option<String>,
    opening: Option<String>,
    /// A game to play on from, and how many of its moves to keep.
    record: Option<Record>,
    after: Option<usize>,
    /// The token of the table that the caller is leaving.
    replaces: Option<Token>,
}

/// No request starts a program.
fn occupant(name: &str) -> Option<Occupant> {
    if name == play::REMOTE {
        Some(Occupant::Remote)
    } else {
        name.parse().ok().filter(|occupant| !matches!(occupant, Occupant::Outside(_)))
    }
}

fn spec(wanted: Wanted, lang: Lang) -> Result<GameSpec, Failure> {
    let occupants = occupant(&wanted.x)
        .zip(occupant(&wanted.o))
        .map(<[Occupant; 2]>::from)
        .filter(|occupants| occupants.contains(&Occupant::Human))
        .ok_or_else(|| Failure::Usage(tr!(lang, "server-wrong-seats")))?;
    let mut spec = GameSpec::new(Defaults::BROWSER);
    spec.board = BoardOptions {
        game: field("game", &wanted.game, str::parse, key!("expects-game"), lang)?,
        size: field("size", &wanted.size, parse_size, key!("expects-size"), lang)?,
        k: field("k", &wanted.k, parse_number, key!("expects-k"), lang)?,
        rule: wanted.rule,
    };
    spec.origin = wanted.record.map(|record| record.after(wanted.after.unwrap_or(usize::MAX)).into());
    // An empty value asks for none, where an absent one keeps the record's.
    spec.clock = field("clock", &wanted.clock, str::parse, key!("expects-clock"), lang)?
        .or(wanted.clock.map(|_| Timing(None)));
    spec.opening = field("opening", &wanted.opening, str::parse, key!("expects-opening"), lang)?;
    spec.seat_by_side(occupants);
    Ok(spec)
}

fn company(ticket: &Ticket) -> Company {
    if ticket.has_guest() { Company::Apart } else { Company::Together }
}

/// `None` if nothing is stored.
fn history(server: &Server, is_owners: bool) -> Option<io::Result<History>> {
    if is_owners {
        server.saves.then(History::of_user)
    } else {
        server.lobby.ledger.visitors_folder().map(|folder| Ok(History::at(folder)))
    }
}

fn storage(server: &Server, is_owners: bool) -> Storage {
    history(server, is_owners).map_or_else(Storage::off, |history| Storage::in_history(history, None))
}

fn seater(server: &Server, is_owners: bool, person: &str) -> Seater {
    Seater::shared(server.workshop(is_owners).searches.for_person(person), LONGEST_THINKING)
}

pub fn open(call: &Call) -> Answer {
    let (server, lang, wanted) = (&call.server, call.lang, call.json::<Wanted>()?);
    let mut seater = seater(server, call.is_owner, &call.person());
    seater.time = field("time", &wanted.time, parse_time, key!("expects-time"), lang)?;
    if seater.time.is_some_and(|time| time > LONGEST_THINKING) {
        return Err(Failure::Usage(tr!(lang, "server-too-long", limit = LONGEST_THINKING.as_secs())).into());
    }
    let replaces = wanted.replaces.clone();
    let Plan { record, occupants, .. } = spec(wanted, lang)?.plan(lang)?;
    call.check_uncontested(&record)?;
    replaces.iter().for_each(|token| _ = server.lobby.give_up(token));

    let ticket = ticket_for(&occupants, &record);
    let storage = storage(server, call.is_owner);
    let setup = seater.setup(record, &occupants, storage, company(&ticket), lang)?;
    let opened = server.lobby.open(|seating, report| setup.open(seating, report), ticket, call.caller());
    let token =
        opened.map_err(|fault| ApiError(StatusCode::TOO_MANY_REQUESTS, native::words::fault(fault, lang)))?;
    Ok(Json(json!({ "token": token, "address": server.lobby.address_of(&token) })))
}

/// A table whose game is gone, or is being played by another program, stays closed.
pub fn restore(server: &Server, ticket: Ticket) {
    let file = ticket.seating.game.clone();
    if let (None, Some(file)) = (try_to_restore(server, ticket), file) {
        frontend::warn(tr!(server.lang, "server-not-restored", file = file.display()));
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
    let mut seater = seater(server, ticket.is_owners, ticket.opened_by.as_deref().unwrap_or_default());
    let setup = seater.setup(record, &[x?, o?], storage, company(&ticket), server.lang).ok()?;
    server.lobby.restore(|seating, report| setup.open(seating, report), ticket, last_used);
    Some(())
}
