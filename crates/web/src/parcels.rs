//! Downloads at a real address. A chat app's browser saves nothing that a page makes by itself, but hands such an
//! address on to the phone.

use std::{
    collections::VecDeque,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::{Duration, Instant},
};

use app::{
    Failure,
    page::{Answer, reply},
};
use axum::{
    extract::{Path, State},
    http::{StatusCode, header},
    response::{IntoResponse, Response},
};
use net::Token;
use serde::Serialize;
use words::{message, tr};

use crate::{call::Request, server::Server};

pub const PATH: &str = "/api/parcel";
const LIFE: Duration = Duration::from_secs(10 * 60);
const MOST_PARCELS: usize = 500;
const MOST_BYTES: usize = 64 << 20;
const MOST_NAME_BYTES: usize = 400;
/// Only what the page downloads, so that no one passes a program around by this server.
const EXTENSIONS: [&str; 6] = [".json", ".lib", ".psq", ".sgf", ".svg", ".txt"];

struct Parcel {
    token: Token,
    name: String,
    bytes: Arc<Vec<u8>>,
    /// `None` for the owner.
    sender: Option<String>,
    until: Instant,
}

/// The latest of each person, the oldest first. They are only in memory.
#[derive(Default)]
pub struct Parcels(Mutex<VecDeque<Parcel>>);

#[derive(Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export))]
struct HeldParcel {
    /// The file is at `download/TOKEN/NAME`.
    token: Token,
}

impl Parcels {
    fn at(&self, now: Instant) -> MutexGuard<'_, VecDeque<Parcel>> {
        let mut parcels = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        parcels.retain(|parcel| parcel.until > now);
        parcels
    }

    fn add(&self, parcel: Parcel) {
        let mut parcels = self.at(Instant::now());
        parcels.retain(|earlier| earlier.sender != parcel.sender);
        parcels.push_back(parcel);
        let is_visitors = |parcel: &Parcel| parcel.sender.is_some();
        loop {
            let sizes = parcels.iter().filter(|parcel| is_visitors(parcel)).map(|parcel| parcel.bytes.len());
            let is_crowded = parcels.len() > MOST_PARCELS || sizes.sum::<usize>() > MOST_BYTES;
            let Some(oldest) = parcels.iter().position(is_visitors).filter(|_| is_crowded) else { return };
            parcels.remove(oldest);
        }
    }

    fn find(&self, token: &Token, name: &str, now: Instant) -> Option<Arc<Vec<u8>>> {
        let parcels = self.at(now);
        let parcel = parcels.iter().find(|parcel| parcel.token == *token && parcel.name == name)?;
        Some(parcel.bytes.clone())
    }
}

pub fn hold(Request { call, server, .. }: &Request) -> Answer {
    let is_fit =
        |name: &&String| name.len() <= MOST_NAME_BYTES && EXTENSIONS.iter().any(|end| name.ends_with(end));
    let name = call.parameters.name.as_ref().filter(is_fit);
    let name = name.ok_or_else(|| Failure::Usage(message!("unknown-extension")))?.clone();
    let token = Token::random();
    let sender = (!call.caller.is_owner).then(|| call.caller.share.clone());
    let until = Instant::now() + LIFE;
    server.parcels.add(Parcel { token: token.clone(), name, bytes: call.body.clone(), sender, until });
    reply(HeldParcel { token })
}

/// A browser takes the file's name from the address.
pub async fn deliver(
    State(server): State<Arc<Server>>,
    Path((token, name)): Path<(String, String)>,
) -> Response {
    let Some(bytes) =
        Token::parse(&token).and_then(|token| server.parcels.find(&token, &name, Instant::now()))
    else {
        return (StatusCode::NOT_FOUND, tr!(server.lang, "server-parcel-gone")).into_response();
    };
    let headers =
        [(header::CONTENT_TYPE, "application/octet-stream"), (header::CONTENT_DISPOSITION, "attachment")];
    (headers, bytes.to_vec()).into_response()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_parcel_goes_when_it_is_old_or_replaced_and_a_crowd_takes_only_visitors_room() {
        let parcels = Parcels::default();
        let send = |sender: Option<&str>, size: usize| {
            let token = Token::random();
            parcels.add(Parcel {
                token: token.clone(),
                name: "a.sgf".to_owned(),
                bytes: Arc::new(vec![0; size]),
                sender: sender.map(str::to_owned),
                until: Instant::now() + LIFE,
            });
            token
        };
        let half = MOST_BYTES / 2;
        let tokens = [(None, 1), (Some("a"), half), (Some("b"), 1), (Some("b"), half), (Some("c"), 1)]
            .map(|(sender, size)| send(sender, size));
        let held_at = |now| tokens.each_ref().map(|token| parcels.find(token, "a.sgf", now).is_some());
        assert_eq!(held_at(Instant::now()), [true, false, false, true, true]);
        assert_eq!(held_at(Instant::now() + 2 * LIFE), [false; 5]);
    }
}
