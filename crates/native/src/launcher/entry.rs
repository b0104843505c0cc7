//! The ways into a program, and to a table.

use std::sync::Arc;

use app::{GameFile, Plan, Solving, Subject};
use records::LiveGame;

use super::hosting::Hosting;

/// A way to a table.
#[derive(Debug)]
pub struct Entry(pub(super) Way);

#[derive(Debug)]
pub(super) enum Way {
    /// Opening one.
    Own {
        plan: Box<Plan>,
        /// The stored game that this continues. Without one it gets a file of its own.
        resumed: Option<LiveGame>,
        hosting: Option<Hosting>,
    },
    /// Following an invitation.
    Join(String),
}

/// What a front-end starts with.
pub enum Start {
    /// No game option was given.
    Menu,
    /// The options name a game to play.
    Enter(Entry),
    /// The options name a file, or give its text.
    File(Arc<GameFile>),
    /// The options ask for a study of their moves.
    Study(Subject),
    /// The options ask for puzzles.
    Puzzles(Box<Solving>),
}
