//! An operating system's clock and stored games, for a host to hand to its tables. A browser has neither.

use std::{io, path::Path, sync::LazyLock, time::Instant};

use board_core::Game;
use records::{History, LiveGame, Record};

use crate::{Folder, GameFile, Moment, Storage, Time};

/// The system's clock and calendar.
#[derive(Clone, Copy, Debug)]
pub struct SystemClock;

impl Time for SystemClock {
    fn now(&self) -> Moment {
        static START: LazyLock<Instant> = LazyLock::new(Instant::now);
        START.elapsed().into()
    }

    fn dated(&self, game: Game) -> Record {
        Record::starting_now(game)
    }
}

impl Storage {
    /// As [`in_folder`](Self::in_folder), on disk.
    pub fn in_history(history: io::Result<History>, resumed: Option<LiveGame>) -> Storage {
        Storage::in_folder(history, resumed)
    }
}

impl Folder for History {
    fn path(&self) -> &Path {
        self.folder()
    }

    fn new_file(&self) -> io::Result<Box<dyn GameFile>> {
        Ok(Box::new(self.create()?))
    }
}

impl GameFile for LiveGame {
    fn path(&self) -> &Path {
        LiveGame::path(self)
    }

    fn is_finished(&self) -> bool {
        LiveGame::is_finished(self)
    }

    fn save(&mut self, record: &Record) -> io::Result<()> {
        LiveGame::save(self, record)
    }
}
