//! Keeps the table's game in the history.

use std::{
    io,
    path::{Path, PathBuf},
};

use records::Record;

/// Why a game could not be stored.
#[derive(Debug)]
pub struct StorageFailure {
    /// The history's folder, unless finding it is what failed.
    pub folder: Option<PathBuf>,
    /// What went wrong.
    pub error: io::Error,
}

/// Where a host keeps games.
pub trait Folder: Send {
    /// What to call it in a message.
    fn path(&self) -> &Path;

    /// Claims a name for a new game.
    fn new_file(&self) -> io::Result<Box<dyn GameFile>>;
}

/// A stored game that one table holds.
pub trait GameFile: Send {
    /// What it is found by again.
    fn path(&self) -> &Path;

    /// Whether what is stored has a result.
    fn is_finished(&self) -> bool;

    /// Replaces what is stored.
    fn save(&mut self, record: &Record) -> io::Result<()>;
}

/// Where a table stores its games.
pub struct Storage {
    history: Option<io::Result<Box<dyn Folder>>>,
    live: Option<Box<dyn GameFile>>,
    has_warned: bool,
}

impl Storage {
    /// Stores nothing.
    pub fn off() -> Storage {
        Storage { history: None, live: None, has_warned: false }
    }

    /// Stores in `folder`, going on in the file of `resumed` if there is one. A folder that could not be found counts
    /// as one that cannot be written to.
    pub fn in_folder(
        folder: io::Result<impl Folder + 'static>,
        resumed: Option<impl GameFile + 'static>,
    ) -> Storage {
        Storage {
            history: Some(folder.map(|folder| Box::new(folder) as _)),
            live: resumed.map(|file| Box::new(file) as _),
            has_warned: false,
        }
    }

    /// The game's file, once it has one.
    pub fn path(&self) -> Option<PathBuf> {
        self.live.as_ref().map(|live| live.path().to_owned())
    }

    /// The next save makes a new file.
    pub fn start_new_game(&mut self) {
        self.live = None;
    }

    /// Returns only the first failure. Later saves are still tried, since each holds the whole
    /// game.
    pub fn save(&mut self, record: &Record, is_person: [bool; 2]) -> Option<StorageFailure> {
        // Two people withdraw a result together. A computer is not asked, so its game stays as it ended, and
        // play goes on in a new file.
        let keeps_result = is_person.contains(&false);
        self.live.take_if(|live| keeps_result && live.is_finished() && record.verdict().is_none());
        let failure = match self.history.take()? {
            Ok(history) => {
                let live = self.live.take().map_or_else(|| history.new_file(), Ok);
                let saved = live.and_then(|live| self.live.insert(live).save(record));
                let folder = Some(history.path().to_owned());
                self.history = Some(Ok(history));
                StorageFailure { folder, error: saved.err()? }
            }
            Err(error) => StorageFailure { folder: None, error },
        };
        (!std::mem::replace(&mut self.has_warned, true)).then_some(failure)
    }
}
