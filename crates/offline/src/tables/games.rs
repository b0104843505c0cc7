//! A table's games, in the home's history.

use std::{
    io,
    path::{Path, PathBuf},
};

use app::Home;
use play::{Folder, GameFile, Storage};
use records::{Format, Record};
use store::Store;

use super::Tables;

/// The stored game of one table.
struct GameItem {
    tables: Tables,
    /// It is empty until the first save, which knows the game's date.
    name: PathBuf,
    is_finished: bool,
}

impl Tables {
    /// `stored` is the name of the table's game, if it has one yet.
    pub(super) fn storage(&self, stored: Option<PathBuf>, record: &Record) -> Storage {
        let is_finished = record.verdict().is_some();
        let resumed = stored.map(|name| GameItem { tables: self.clone(), name, is_finished });
        Storage::in_folder(Ok(self.clone()), resumed)
    }
}

impl Folder for Tables {
    fn path(&self) -> &Path {
        Path::new("")
    }

    fn new_file(&self) -> io::Result<Box<dyn GameFile>> {
        Ok(Box::new(GameItem { tables: self.clone(), name: PathBuf::new(), is_finished: false }))
    }
}

impl GameFile for GameItem {
    fn path(&self) -> &Path {
        &self.name
    }

    fn is_finished(&self) -> bool {
        self.is_finished
    }

    fn save(&mut self, record: &Record) -> io::Result<()> {
        if self.name.as_os_str().is_empty() {
            self.name = Home::game_name(record, self.tables.now.seed());
        }
        let written =
            records::write(std::slice::from_ref(record), Format::Native).map_err(io::Error::other)?;
        self.is_finished = record.verdict().is_some();
        self.tables.memory.replace(&self.name, written.text.as_bytes())
    }
}
