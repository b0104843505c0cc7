//! What every reader is told, and what it gives back.

use board_core::Rule;

use crate::{ReadError, Record};

/// What the user says about a file.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct ReadOptions {
    /// Replaces the file's rule.
    pub rule: Option<Rule>,
    /// Replaces the file's K.
    pub k: Option<u8>,
    /// The width and height for a move string, which has none. The default is 15×15.
    pub size: Option<(u8, u8)>,
}

/// A file's games, at least one. A broken game does not cost the others.
pub type Games = Vec<Result<Record, ReadError>>;
