//! The seats that a browser holds. Looking at them takes none, and starts no clock.

use std::{
    collections::HashMap,
    hash::{DefaultHasher, Hash, Hasher},
};

use axum::Json;
use frontend::{Failure, tr};
use net::{Glance, Token};
use play::{Snapshot, Status};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::{
    call::{Answer, Call},
    table_view,
};

const MOST_SEATS: usize = 1000;

#[derive(Deserialize)]
struct Held {
    /// By token: the stamp that the seat had when it was last seen, if it had one.
    seats: HashMap<Token, Option<String>>,
    /// The token of a link that is being followed. The answer names the caller's seat at its table.
    link: Option<Token>,
}

#[derive(Deserialize)]
struct Closing {
    token: Token,
}

pub fn list(call: &Call) -> Answer {
    let Held { mut seats, link } = call.json()?;
    if seats.len() > MOST_SEATS {
        return Err(Failure::Usage(tr!(call.lang, "server-too-many", limit = MOST_SEATS)).into());
    }
    let lobby = &call.server.lobby;
    if call.is_owner {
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
            open.push(describe(&glance, call));
        }
    }
    Ok(Json(json!({ "seats": open, "gone": gone, "linked": linked })))
}

fn describe(Glance { token, address, links, can_give_up, update }: &Glance, call: &Call) -> Value {
    json!({
        "token": token,
        "address": address,
        "links": links,
        "can_close": can_give_up,
        "stamp": stamp(&update.snapshot),
        "table": update.snapshot,
        "view": table_view::of_update(update, call.lang.code()),
    })
}

/// Stands for a table at which nothing is going on, so that it need not be sent again.
fn stamp(snapshot: &Snapshot) -> Option<String> {
    (snapshot.status == Status::Over && snapshot.offer.is_none()).then(|| {
        let mut hasher = DefaultHasher::new();
        json!(snapshot.record).to_string().hash(&mut hasher);
        format!("{:x}", hasher.finish())
    })
}

pub fn close(call: &Call) -> Answer {
    let Closing { token } = call.json()?;
    let lobby = &call.server.lobby;
    if !lobby.give_up(&token) && lobby.glance(&token).is_some() {
        return Err(Failure::Usage(tr!(call.lang, "server-cannot-close")).into());
    }
    Ok(Json(json!({})))
}
