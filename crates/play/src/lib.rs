//! A table where one game is played. This crate is internal to inarow, and may change in any
//! release.
//!
//! A front-end sends [`Command`]s to a [`Connection`] and draws the [`Update`]s that come back. The
//! [`Flow`] owns the game, decides whose turn it is and keeps the clocks. It has its host ask the computers and store
//! every change.

mod available;
mod computers;
mod flow;
mod messages;
mod settled;
mod setup;
#[cfg(test)]
mod simulation;
mod snapshot;
mod storage;
#[cfg(not(target_family = "wasm"))]
mod system;
mod table;
mod time;

pub use available::Available;
pub use computers::{Computers, Players, Progress, Question, Report};
pub use flow::{Flow, Input};
pub use messages::{Command, Event, Proposal, Refusal};
pub use settled::{Fate, Settled};
pub use setup::{Company, Setup};
pub use snapshot::{HUMAN, Offer, REMOTE, Role, Seating, Snapshot, Status, Update};
pub use storage::{Folder, GameFile, Storage, StorageFailure};
#[cfg(not(target_family = "wasm"))]
pub use system::SystemClock;
pub use table::{Connection, Links, Table};
pub use time::{Moment, Time};
