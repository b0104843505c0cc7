//! A table where one game is played. This crate is internal to inarow, and may change in any
//! release.
//!
//! A front-end sends [`Command`]s to a [`Connection`] and draws the [`Update`]s that come back. The
//! [`Table`] owns the game, decides whose turn it is, keeps the clocks, runs the computer and stores
//! every change.

mod available;
mod course;
mod flow;
mod messages;
mod pool;
mod setup;
#[cfg(test)]
mod simulation;
mod snapshot;
mod storage;
mod table;
mod time;
mod worker;

pub use available::Available;
pub use messages::{Command, Event, Proposal, Refusal};
pub use pool::{Effort, Pool};
pub use setup::{Company, Setup};
pub use snapshot::{HUMAN, Offer, REMOTE, Role, Seating, Snapshot, Status, Update};
pub use storage::{Storage, StorageFailure};
pub use table::{Connection, Table};
