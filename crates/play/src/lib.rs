//! A table where one game is played. This crate is internal to inarow, and may change in any
//! release.
//!
//! A front-end sends [`Command`]s to a [`Table`] and draws the [`Update`]s that come back. The
//! table owns the game, decides whose turn it is, runs the computer and stores every change.

mod flow;
mod messages;
mod storage;
mod table;
mod worker;

pub use messages::{Command, Event, Refusal, Snapshot, Status, Update};
pub use storage::{Storage, StorageFailure};
pub use table::{Setup, Table};
