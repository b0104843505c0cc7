//! Where the games go: to a real history, or as the same text to memory, which is faster and can be made to fail.

use std::{
    collections::HashMap,
    fs, io,
    path::{Path, PathBuf},
    sync::{Arc, Mutex},
};

use board_core::Game;
use records::{Format, History, Record};
use tempfile::TempDir;

use crate::{
    Storage,
    storage::{Folder, GameFile},
};

pub enum Disk {
    Real(TempDir),
    Memory(Memory),
}

#[derive(Clone, Default)]
pub struct Memory(Arc<Mutex<Files>>);

#[derive(Default)]
struct Files {
    /// A file's name is its index. It has no text until its first save.
    texts: Vec<Option<Arc<str>>>,
    /// With their undone moves, which only a real history writes.
    games: HashMap<PathBuf, Game>,
    is_broken: bool,
}

struct MemoryFile {
    memory: Memory,
    path: PathBuf,
    is_finished: bool,
}

fn index_of(path: &Path) -> usize {
    path.to_str().unwrap().parse().unwrap()
}

pub fn parse(text: &str) -> Record {
    let read = records::read(text.as_bytes(), Format::Native, Default::default());
    let record = read.and_then(|mut games| games.remove(0));
    let whole = record.ok().filter(|record| record.notes.is_empty());
    whole.unwrap_or_else(|| panic!("stored game: it does not open whole: {text}"))
}

impl Disk {
    pub fn storage(&self) -> Storage {
        match self {
            Disk::Real(folder) => Storage::in_history(Ok(History::at(folder.path())), None),
            Disk::Memory(memory) => Storage::in_folder(Ok(memory.clone()), None::<MemoryFile>),
        }
    }

    /// The game at `path`, and the storage that goes on in its file.
    pub fn reopen(&self, path: &Path) -> (Record, Storage) {
        match self {
            Disk::Real(folder) => {
                let (live, record) = History::reopen(path).expect("stored game: it does not open");
                (record, Storage::in_history(Ok(History::at(folder.path())), Some(live)))
            }
            Disk::Memory(memory) => {
                let mut record = parse(&self.text(path).unwrap());
                record.game = memory.0.lock().unwrap().games[path].clone();
                let is_finished = record.verdict().is_some();
                let file = MemoryFile { memory: memory.clone(), path: path.to_owned(), is_finished };
                (record, Storage::in_folder(Ok(memory.clone()), Some(file)))
            }
        }
    }

    pub fn text(&self, path: &Path) -> Option<Arc<str>> {
        match self {
            Disk::Real(_) => fs::read_to_string(path).ok().map(Arc::from),
            Disk::Memory(memory) => memory.0.lock().unwrap().texts[index_of(path)].clone(),
        }
    }

    pub fn is_broken(&self) -> bool {
        matches!(self, Disk::Memory(memory) if memory.0.lock().unwrap().is_broken)
    }

    /// A real disk never breaks.
    pub fn set_broken(&self, is_broken: bool) {
        if let Disk::Memory(memory) = self {
            memory.0.lock().unwrap().is_broken = is_broken;
        }
    }
}

impl Folder for Memory {
    fn path(&self) -> &Path {
        Path::new("memory")
    }

    /// A broken disk refuses every second name, and leaves the others to fail at their save.
    fn new_file(&self) -> io::Result<Box<dyn GameFile>> {
        let mut files = self.0.lock().unwrap();
        let index = files.texts.len();
        files.texts.push(None);
        if files.is_broken && index.is_multiple_of(2) {
            return Err(io::ErrorKind::StorageFull.into());
        }
        Ok(Box::new(MemoryFile { memory: self.clone(), path: index.to_string().into(), is_finished: false }))
    }
}

impl GameFile for MemoryFile {
    fn path(&self) -> &Path {
        &self.path
    }

    fn is_finished(&self) -> bool {
        self.is_finished
    }

    fn save(&mut self, record: &Record) -> io::Result<()> {
        let mut files = self.memory.0.lock().unwrap();
        if files.is_broken {
            return Err(io::ErrorKind::StorageFull.into());
        }
        let written = records::write(std::slice::from_ref(record), Format::Native).unwrap();
        files.texts[index_of(&self.path)] = Some(written.text.into());
        files.games.insert(self.path.clone(), record.game.clone());
        self.is_finished = record.verdict().is_some();
        Ok(())
    }
}
