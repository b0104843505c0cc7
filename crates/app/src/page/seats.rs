//! What every back end says of its tables, whatever it has for a `Token`.

use std::{
    collections::HashMap,
    hash::{DefaultHasher, Hash, Hasher},
};

use play::{Links, Snapshot, Status, Update};
use serde::{Deserialize, Serialize};
use words::Lang;

use super::TableView;

/// The answer to a [`NewTable`](super::NewTable).
#[derive(Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export, concrete(Token = String)))]
pub struct OpenedTable<Token> {
    /// That of the caller's seat.
    pub token: Token,
    /// What the address bar shows.
    pub address: Token,
}

/// The seats that a browser asks about.
#[derive(Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export, concrete(Token = String), optional_fields = nullable))]
pub struct Held<Token: Eq + Hash> {
    /// By token: the stamp that the seat had when it was last seen, if it had one.
    pub seats: HashMap<Token, Option<String>>,
    /// The token of a link that is being followed. The answer names the caller's seat at its table.
    pub link: Option<Token>,
}

/// The seat that a request is about.
#[derive(Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export, concrete(Token = String)))]
pub struct OwnSeat<Token> {
    /// That of the caller's seat.
    pub token: Token,
}

/// The answer to a [`Held`].
#[derive(Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export, concrete(Token = String)))]
pub struct Seats<Token> {
    /// Those whose stamps have changed, or that have none.
    pub seats: Vec<Seat<Token>>,
    /// Those whose tables are closed.
    pub gone: Vec<Token>,
    /// The caller's seat at the link's table.
    pub linked: Option<Token>,
}

/// A seat, and how its table stands.
#[derive(Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(concrete(Token = String)))]
pub struct Seat<Token> {
    token: Token,
    address: Token,
    links: Links,
    can_close: bool,
    stamp: Option<String>,
    table: Snapshot,
    view: TableView,
}

impl<Token> Seat<Token> {
    /// `None` if the browser knows all of this, by the stamp that it has `known`.
    pub fn unless_known(
        known: Option<String>,
        OpenedTable { token, address }: OpenedTable<Token>,
        links: Links,
        can_close: bool,
        update: Update,
        lang: Lang,
    ) -> Option<Seat<Token>> {
        let stamp = stamp(&update.snapshot);
        if known.is_some() && known == stamp {
            return None;
        }
        let view = TableView::of(&update, lang);
        Some(Seat { token, address, links, can_close, stamp, table: update.snapshot, view })
    }
}

/// Stands for a table at which nothing is going on, so that it need not be sent again.
fn stamp(snapshot: &Snapshot) -> Option<String> {
    (snapshot.status == Status::Over && snapshot.offer.is_none()).then(|| {
        let mut hasher = DefaultHasher::new();
        serde_json::to_string(&snapshot.record).ok().hash(&mut hasher);
        format!("{:x}", hasher.finish())
    })
}
