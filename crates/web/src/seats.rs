//! The seats that a browser holds. Looking at them takes none, and starts no clock.

use std::{
    collections::HashMap,
    hash::{DefaultHasher, Hash, Hasher},
};

use app::{
    Failure,
    page::{Answer, Done, TableView, reply},
};
use net::{Glance, Links, Token};
use play::{Snapshot, Status};
use serde::{Deserialize, Serialize};
use words::{Lang, message};

use crate::call::Request;

const MOST_SEATS: usize = 1000;

#[derive(Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export, optional_fields = nullable))]
struct Held {
    /// By token: the stamp that the seat had when it was last seen, if it had one.
    seats: HashMap<Token, Option<String>>,
    /// The token of a link that is being followed. The answer names the caller's seat at its table.
    link: Option<Token>,
}

#[derive(Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export))]
struct Closing {
    token: Token,
}

#[derive(Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export))]
struct Seats {
    /// Those whose stamps have changed, or that have none.
    seats: Vec<Seat>,
    gone: Vec<Token>,
    linked: Option<Token>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
struct Seat {
    token: Token,
    address: Token,
    links: Links,
    can_close: bool,
    stamp: Option<String>,
    table: Snapshot,
    view: TableView,
}

pub fn list(Request { call, server, .. }: &Request) -> Answer {
    let Held { mut seats, link } = call.json()?;
    if seats.len() > MOST_SEATS {
        return Err(Failure::Usage(message!("server-too-many", limit = MOST_SEATS)));
    }
    let lobby = &server.lobby;
    if call.caller.is_owner {
        for token in lobby.owners_seats(link.as_ref()) {
            seats.entry(token).or_default();
        }
    }
    let linked_address = link.and_then(|link| lobby.address_of(&link));
    let mut linked = None;
    let mut open = Vec::new();
    let mut gone = Vec::new();
    for (token, known) in seats {
        let Some(glance) = lobby.glance(&token) else {
            gone.push(token);
            continue;
        };
        if linked_address.as_ref() == Some(&glance.address) {
            linked = Some(token);
        }
        if known.is_none() || known != stamp(&glance.update.snapshot) {
            open.push(describe(glance, call.lang));
        }
    }
    reply(Seats { seats: open, gone, linked })
}

fn describe(Glance { token, address, links, can_give_up, update }: Glance, lang: Lang) -> Seat {
    let (stamp, view) = (stamp(&update.snapshot), TableView::of(&update, lang));
    Seat { token, address, links, can_close: can_give_up, stamp, table: update.snapshot, view }
}

/// Stands for a table at which nothing is going on, so that it need not be sent again.
fn stamp(snapshot: &Snapshot) -> Option<String> {
    (snapshot.status == Status::Over && snapshot.offer.is_none()).then(|| {
        let mut hasher = DefaultHasher::new();
        serde_json::to_string(&snapshot.record).ok().hash(&mut hasher);
        format!("{:x}", hasher.finish())
    })
}

pub fn close(Request { call, server, .. }: &Request) -> Answer {
    let Closing { token } = call.json()?;
    let lobby = &server.lobby;
    if !lobby.give_up(&token) && lobby.glance(&token).is_some() {
        return Err(Failure::Refused(message!("server-cannot-close")));
    }
    reply(Done {})
}
