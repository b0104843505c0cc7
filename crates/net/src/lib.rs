//! A table's commands and events over WebSocket. This crate is internal to inarow, and may change in
//! any release; the protocol, in `docs/network-protocol.md`, does not.
//!
//! A [`Host`] holds tables and is their referee. A [`Client`] sits at one of them.

mod client;
mod hearing;
mod host;
mod invitation;
mod limits;
mod seat_file;
mod token;
mod wire;

pub use client::{Client, JoinError};
pub use host::{
    Config, Glance, Host, Ledger, Lobby, Opened, Origin, Peer, Person, Presence, StoredHost, Ticket,
};
pub use invitation::{Invitation, InvitationError, loopback_port};
pub use limits::Limits;
pub use play::Links;
pub use seat_file::SeatFile;
pub use token::Token;
pub use wire::{Fault, Introduction, understood};
