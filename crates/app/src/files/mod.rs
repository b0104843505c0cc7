//! Opening and saving games. What is in a file is the use cases' business, and getting at it the host's.

mod document;
mod draft;
mod game_file;
mod game_set;
mod losses;
mod pasted;
mod recognition;
mod saving;
mod stated;

use std::{
    io,
    path::{Path, PathBuf},
};

use records::ReadError;
use store::Claim;

pub(crate) use self::recognition::{encoding_of, with_rules_of};
pub use self::{
    document::Document,
    draft::Draft,
    game_file::{GameFile, lacks_rule, main_line, needs_rule},
    game_set::GameSet,
    pasted::{GivenMoves, is_link},
    saving::{Consent, OutsideChange, SaveOutcome, save_study},
};

/// The files that a user names. A page has none: it uploads and downloads.
pub trait Files {
    /// All of a file that is within the limit of size.
    fn read(&self, path: &Path) -> Result<Vec<u8>, ReadError>;

    /// The path without links, so that every way to a file gives the same. The file need not be there yet.
    fn whole_path(&self, path: &Path) -> Option<PathBuf>;

    /// Whether something is there.
    fn exists(&self, path: &Path) -> bool;

    /// Waits until no other program is saving beside `path`, where that can be told.
    fn take_turn(&self, path: &Path) -> Option<Claim>;

    /// What a save would replace, if anything. It is empty for what can hold no games.
    fn read_to_replace(&self, path: &Path) -> Result<Option<Vec<u8>>, ReadError>;

    /// Fails with [`io::ErrorKind::AlreadyExists`] unless the file still holds `old`.
    fn write(&self, path: &Path, old: Option<&[u8]>, bytes: &[u8]) -> io::Result<()>;
}
