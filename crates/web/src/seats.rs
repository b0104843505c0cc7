//! The seats that a browser holds. Looking at them takes none, and starts no clock.

use app::{
    Failure,
    page::{Answer, Done, Held, OpenedTable, OwnSeat, Seat, Seats, reply},
};
use net::{Glance, Token};
use serde::Serialize;
use words::message;

use crate::call::Request;

const MOST_SEATS: usize = 1000;

#[derive(Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export))]
struct PassLink {
    link: String,
}

pub fn list(Request { call, server, .. }: &Request) -> Answer {
    let Held::<Token> { mut seats, link } = call.json()?;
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
        let Glance { token, address, links, can_give_up, update } = glance;
        let place = OpenedTable { token, address };
        open.extend(Seat::unless_known(known, place, links, can_give_up, update, call.lang));
    }
    reply(Seats { seats: open, gone, linked })
}

pub fn close(Request { call, server, .. }: &Request) -> Answer {
    let OwnSeat { token } = call.json()?;
    let lobby = &server.lobby;
    if !lobby.give_up(&token) && lobby.glance(&token).is_some() {
        return Err(Failure::Refused(message!("server-cannot-close")));
    }
    reply(Done {})
}

pub fn pass(Request { call, server, .. }: &Request) -> Answer {
    let OwnSeat { token } = call.json()?;
    let link = server.lobby.pass_to(&token).ok_or_else(|| Failure::Refused(message!("table-closed")))?;
    reply(PassLink { link })
}
