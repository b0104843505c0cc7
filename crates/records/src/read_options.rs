//! What the user says about a file that is to be read.

use std::num::NonZeroUsize;

use board_core::Rule;

use crate::Encoding;

/// What the user says about a file.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct ReadOptions {
    /// Replaces the file's rule.
    pub rule: Option<Rule>,
    /// Replaces the file's K.
    pub k: Option<u8>,
    /// The width and height for a move string or a `.rec`, which have none. The defaults are 15×15 and 20×20.
    pub size: Option<(u8, u8)>,
    /// The encoding of the file's text. The default is the one that an SGF game declares, or else UTF-8. A
    /// byte-order mark overrules it, and it does not apply to the native format or to an SGF game that we wrote.
    pub encoding: Option<Encoding>,
    /// Reading stops after this many games, which saves the memory of the rest.
    pub most_games: Option<NonZeroUsize>,
}

impl ReadOptions {
    pub(crate) fn games_wanted(self) -> usize {
        self.most_games.map_or(usize::MAX, NonZeroUsize::get)
    }
}
