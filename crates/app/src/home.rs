//! What a user has stored, and where each thing lies in the store.

use std::{
    io,
    path::{Path, PathBuf},
    sync::Arc,
    time::SystemTime,
};

use records::{Cause, Format, ReadError, ReadOptions, Record};
use store::{Dating, Item, Memory, Store, Turn};
use study::{Progress, Shelf, Shelved, StoredStudy, Study, Try};
use words::{Message, message};

use crate::Failure;

const GAMES: &str = "games";
const HOSTS: &str = "hosts";
const SEATS: &str = "seats";
pub(crate) const PUZZLES: &str = "puzzles.txt";

/// A user's games, studies, progress and settings.
#[derive(Clone, Debug)]
pub struct Home {
    store: Arc<dyn Store>,
    saves: bool,
}

/// A game of the history.
#[derive(Debug)]
pub struct StoredGame {
    /// Its file.
    pub path: PathBuf,
    /// When it was last played.
    pub played: SystemTime,
    /// The game.
    pub record: Record,
}

impl Home {
    /// What is there is always read. More is stored only if it `saves`.
    pub fn new(store: impl Store + 'static, saves: bool) -> Home {
        Home { store: Arc::new(store), saves }
    }

    /// That of a visitor, which holds nothing.
    pub fn none() -> Home {
        Home::new(Memory::default(), false)
    }

    /// Whether what the user does is stored.
    pub fn saves(&self) -> bool {
        self.saves
    }

    pub(crate) fn store(&self) -> &dyn Store {
        &*self.store
    }

    /// Where tables store their games.
    pub fn games_folder(&self) -> io::Result<PathBuf> {
        self.store.path_of(GAMES.as_ref())
    }

    /// Where hosts keep their ports and tokens.
    pub fn hosts_folder(&self) -> io::Result<PathBuf> {
        self.store.path_of(HOSTS.as_ref())
    }

    /// Where a guest keeps the way back to tables elsewhere.
    pub fn seats_folder(&self) -> io::Result<PathBuf> {
        self.store.path_of(SEATS.as_ref())
    }

    /// The stored games, the latest first. Each damaged file is named to `warn` and skipped.
    pub fn games(&self, mut warn: impl FnMut(Message)) -> Result<impl Iterator<Item = StoredGame>, Failure> {
        Ok(self.game_files()?.filter_map(move |Item { name, changed, .. }| {
            let path = self.store.path_of(&name).ok()?;
            let skip = |error| warn(message!("file-skipped", file = path.clone(), cause = error));
            let record = self.read_game(&name).map_err(skip).ok()?;
            Some(StoredGame { path, played: changed, record })
        }))
    }

    fn read_game(&self, name: &Path) -> Result<Record, ReadError> {
        game_in(&self.store.load(name)?)
    }

    /// The latest first.
    pub(crate) fn game_files(&self) -> Result<impl DoubleEndedIterator<Item = Item> + use<>, Failure> {
        let files = self.store.list(GAMES.as_ref()).map_err(unlisted)?.into_iter();
        Ok(files.filter(|file| Format::of_path(&file.name) == Some(Format::Native)))
    }

    /// A name in the store for a game's file. `mark` tells apart the games of one date.
    pub fn game_name(record: &Record, mark: u64) -> PathBuf {
        let date = record.date.as_deref().unwrap_or_default().chars().take("2025-03-14T09:30:00".len());
        let date = String::from_iter(date.filter(|&letter| letter.is_ascii_digit() || "-T".contains(letter)));
        Path::new(GAMES).join(format!("{}_{mark:016x}.json", date.replace('T', "_")))
    }

    /// The shelf on which studies are kept, if they are.
    pub(crate) fn shelf_to_keep(&self) -> Option<Shelf> {
        self.saves.then(|| self.shelf())
    }

    pub(crate) fn shelved(&self) -> Result<Vec<Shelved>, Failure> {
        self.shelf().list().map_err(unlisted)
    }

    pub(crate) fn shelf(&self) -> Shelf {
        Shelf::new(self.store.clone())
    }

    /// The stored studies, the latest first. Each damaged file is named to `warn` and skipped.
    pub fn studies(&self, mut warn: impl FnMut(Message)) -> Result<Vec<StoredStudy>, Failure> {
        let mut studies = Vec::new();
        for Shelved { name, path, edited, heading } in self.shelved()? {
            match heading {
                Ok(heading) => studies.push(StoredStudy { name, path, edited, heading }),
                Err(error) => warn(message!("file-skipped", file = path, cause = error)),
            }
        }
        Ok(studies)
    }

    /// The stored study with this name. It is not [kept](Shelf::keep) yet.
    pub(crate) fn study(&self, name: &str) -> Result<Study, Failure> {
        Ok(self.shelf().read(name)?)
    }

    /// Deletes the stored study with this name.
    pub fn delete_study(&self, name: &str) -> Result<(), Failure> {
        self.shelf()
            .delete(name)
            .map_err(|error| Failure::Failed(message!("board-undeletable", cause = error)))
    }

    /// The lines of progress with the puzzles.
    pub(crate) fn progress(&self) -> String {
        String::from_utf8_lossy(&self.store.load(PUZZLES.as_ref()).unwrap_or_default()).into_owned()
    }

    /// Adds a go at a puzzle. Returns the progress, with what other programs have added.
    pub(crate) fn add_try(&self, latest: Try) -> io::Result<Progress> {
        let mut turn = self.store.take_turn(PUZZLES.as_ref())?;
        let earlier = turn.load()?;
        add_lines(&mut *turn, &earlier, &format!("{latest}\n"))?;
        Ok(Progress::of_text(&format!("{}\n{latest}", String::from_utf8_lossy(&earlier))))
    }
}

pub(crate) fn game_in(file: &[u8]) -> Result<Record, ReadError> {
    let mut games = records::read(file, Format::Native, ReadOptions::default())?;
    games.pop().unwrap_or_else(|| Err(Cause::NoGame.into()))
}

/// Adds `lines` to an item that holds `earlier`. A line that a kill has cut short must not spoil the next.
pub(crate) fn add_lines(turn: &mut dyn Turn, earlier: &[u8], lines: &str) -> io::Result<()> {
    let gap = if earlier.last().is_some_and(|&last| last != b'\n') { "\n" } else { "" };
    turn.write(earlier.len(), format!("{gap}{lines}").as_bytes(), Dating::Renew)
}

fn unlisted(error: io::Error) -> Failure {
    Failure::Failed(message!("history-unreadable", cause = error))
}
