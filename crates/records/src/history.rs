//! The folder of stored games.

use std::{
    cmp::Reverse,
    env,
    fs::{self, File},
    io,
    path::{Path, PathBuf},
};

use crate::{
    Cause, Format, Overwrite, ReadError, ReadOptions, Record,
    disk::{self, Readers},
    native, read_file,
};

/// A folder with one native file for each game. Several programs can use it at once.
///
/// ```
/// use board_core::{Game, Rules};
/// use records::{History, Record};
///
/// let folder = tempfile::tempdir()?;
/// let history = History::at(folder.path());
/// history.create()?.save(&Record::starting_now(Game::new(Rules::RENJU)))?;
/// let (_live, record) = history.resume(|_, _| {})?.expect("an unfinished game");
/// assert_eq!(record.game.rules(), Rules::RENJU);
/// # Ok::<(), std::io::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct History {
    folder: PathBuf,
}

/// A file of the history.
#[derive(Debug)]
#[non_exhaustive]
pub struct Stored {
    /// Where it is.
    pub path: PathBuf,
    /// Its game, unless it is damaged.
    pub record: Result<Record, ReadError>,
}

impl History {
    /// The history in `folder`, which is made when the first game is stored.
    ///
    /// ```
    /// use records::History;
    ///
    /// let folder = tempfile::tempdir()?;
    /// let history = History::at(folder.path().join("games"));
    /// assert_eq!(history.list()?.count(), 0);
    /// assert!(!history.folder().exists());
    /// # Ok::<(), std::io::Error>(())
    /// ```
    pub fn at(folder: impl Into<PathBuf>) -> History {
        History { folder: folder.into() }
    }

    /// The user's history: `games` under `INAROW_HOME` if that is set, otherwise under the
    /// user's data folder.
    ///
    /// ```
    /// use records::History;
    ///
    /// let history = History::of_user()?;
    /// assert!(history.folder().ends_with("games"));
    /// # Ok::<(), std::io::Error>(())
    /// ```
    ///
    /// # Errors
    /// The system names no home folder.
    pub fn of_user() -> io::Result<History> {
        let chosen = env::var_os("INAROW_HOME").filter(|home| !home.is_empty()).map(PathBuf::from);
        let usual = || directories::BaseDirs::new().map(|folders| folders.data_dir().join("inarow"));
        let home =
            chosen.or_else(usual).ok_or_else(|| io::Error::other("no home folder; set INAROW_HOME"))?;
        Ok(History::at(home.join("games")))
    }

    /// Takes up a stored game again, finished or not, with its undone moves. `None` if it cannot be read, or a
    /// running program holds it.
    ///
    /// ```
    /// use board_core::{Game, Rules};
    /// use records::{History, Record};
    ///
    /// let folder = tempfile::tempdir()?;
    /// let mut live = History::at(folder.path()).create()?;
    /// live.save(&Record::new(Game::new(Rules::RENJU)))?;
    /// let path = live.path().to_owned();
    /// assert!(History::reopen(&path).is_none());
    /// drop(live);
    /// let (_live, record) = History::reopen(&path).expect("a game that nothing holds");
    /// assert_eq!(record.game.rules(), Rules::RENJU);
    /// # Ok::<(), std::io::Error>(())
    /// ```
    pub fn reopen(path: &Path) -> Option<(LiveGame, Record)> {
        let mut live = path.is_file().then(|| LiveGame::claim(path.to_owned()))??;
        // A save would replace a tree with its main line.
        let is_whole = |record: &Record| record.notes.is_empty();
        let mut record = read_stored(path).ok().filter(is_whole)?;
        let json = fs::read_to_string(path).unwrap_or_default();
        record.game = native::live::with_undone_moves(&record.game, &json).unwrap_or(record.game);
        live.is_finished = Some(record.verdict().is_some());
        Some((live, record))
    }

    /// The folder.
    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// Every stored game, the one played last first.
    ///
    /// ```
    /// use records::{History, Stored};
    ///
    /// let folder = tempfile::tempdir()?;
    /// std::fs::write(folder.path().join("damaged.json"), "{")?;
    /// std::fs::write(folder.path().join("notes.txt"), "Only native files are listed.")?;
    /// let stored: Vec<Stored> = History::at(folder.path()).list()?.collect();
    /// assert_eq!(stored.len(), 1);
    /// assert!(stored[0].path.ends_with("damaged.json"));
    /// assert!(stored[0].record.is_err());
    /// # Ok::<(), std::io::Error>(())
    /// ```
    ///
    /// # Errors
    /// The folder exists but cannot be listed.
    pub fn list(&self) -> io::Result<impl Iterator<Item = Stored> + use<>> {
        self.sweep();
        let entries = match fs::read_dir(&self.folder) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Vec::new(),
            entries => entries?.collect::<io::Result<_>>()?,
        };
        let dated = entries
            .iter()
            .map(|entry| (entry.metadata().and_then(|file| file.modified()).ok(), entry.path()));
        let mut files: Vec<_> =
            dated.filter(|(_, path)| Format::of_path(path) == Some(Format::Native)).map(Reverse).collect();
        files.sort_unstable();
        Ok(files.into_iter().map(|Reverse((_, path))| Stored { record: read_stored(&path), path }))
    }

    /// Claims a name for a new game. Its file appears with the first [`LiveGame::save`].
    ///
    /// ```
    /// use board_core::{Game, Rules};
    /// use records::{History, Record};
    ///
    /// let folder = tempfile::tempdir()?;
    /// let history = History::at(folder.path());
    /// let mut live = history.create()?;
    /// assert_eq!(history.list()?.count(), 0);
    /// live.save(&Record::new(Game::new(Rules::GOMOKU)))?;
    /// assert_eq!(history.list()?.count(), 1);
    /// # Ok::<(), std::io::Error>(())
    /// ```
    ///
    /// # Errors
    /// The folder cannot be written to.
    pub fn create(&self) -> io::Result<LiveGame> {
        fs::create_dir_all(&self.folder)?;
        self.sweep();
        let prefix = chrono::Local::now().format("%Y-%m-%d_%H%M%S_").to_string();
        let claim = tempfile::Builder::new()
            .prefix(&prefix)
            .suffix(".lock")
            .make_in(&self.folder, |path| File::create_new(path))?;
        let (lock, lock_path) = claim.keep()?;
        lock.lock()?;
        Ok(LiveGame { path: lock_path.with_extension("json"), lock: Ok(lock), is_finished: None })
    }

    /// The unfinished game that was played last and that no running program holds. Damaged files
    /// met on the way are passed to `skipped`.
    ///
    /// ```
    /// use board_core::{Game, Rules};
    /// use records::{History, Record};
    ///
    /// let folder = tempfile::tempdir()?;
    /// let history = History::at(folder.path());
    /// history.create()?.save(&Record::new(Game::new(Rules::RENJU)))?;
    /// let (_live, record) = history.resume(|_, _| {})?.expect("an unfinished game");
    /// assert_eq!(record.game.rules(), Rules::RENJU);
    /// // The only game is held until `_live` is dropped.
    /// assert!(history.resume(|_, _| {})?.is_none());
    /// # Ok::<(), std::io::Error>(())
    /// ```
    ///
    /// # Errors
    /// The folder cannot be listed.
    pub fn resume(&self, skipped: impl FnMut(&Path, &ReadError)) -> io::Result<Option<(LiveGame, Record)>> {
        self.resume_where(|_, _| true, skipped)
    }

    /// As [`resume`](Self::resume), among the games that are `wanted`.
    ///
    /// ```
    /// use board_core::{Game, Rules};
    /// use records::{History, Record};
    ///
    /// let folder = tempfile::tempdir()?;
    /// let history = History::at(folder.path());
    /// history.create()?.save(&Record::new(Game::new(Rules::RENJU)))?;
    /// history.create()?.save(&Record::new(Game::new(Rules::CARO)))?;
    /// let found = history.resume_where(|_, record| record.game.rules() == Rules::RENJU, |_, _| {})?;
    /// let (_live, record) = found.expect("an unfinished game of renju");
    /// assert_eq!(record.game.rules(), Rules::RENJU);
    /// # Ok::<(), std::io::Error>(())
    /// ```
    ///
    /// # Errors
    /// The folder cannot be listed.
    pub fn resume_where(
        &self,
        mut wanted: impl FnMut(&Path, &Record) -> bool,
        mut skipped: impl FnMut(&Path, &ReadError),
    ) -> io::Result<Option<(LiveGame, Record)>> {
        for Stored { path, record } in self.list()? {
            match record {
                Err(error) => skipped(&path, &error),
                Ok(record) if record.verdict().is_none() && wanted(&path, &record) => {
                    // Its last holder may have moved since it was read.
                    if let Some(game) =
                        History::reopen(&path).filter(|(_, record)| record.verdict().is_none())
                    {
                        return Ok(Some(game));
                    }
                }
                Ok(_) => {}
            }
        }
        Ok(None)
    }

    /// Removes what killed programs left: drafts, and locks that nothing holds.
    fn sweep(&self) {
        disk::sweep(&self.folder);
        for path in disk::old_files(&self.folder, |name| name.ends_with(".lock")) {
            // On NFS an exclusive lock needs a file that is open for writing.
            let Ok(lock) = File::options().write(true).open(&path) else { continue };
            if lock.try_lock().is_ok() && is_still_at(&lock, &path) {
                disk::remove_litter(path);
            }
        }
    }
}

/// Fails with `WouldBlock` if another program holds it.
fn take_lock(path: &Path) -> io::Result<File> {
    loop {
        let lock = File::options().append(true).read(true).create(true).open(path)?;
        lock.try_lock()?;
        if is_still_at(&lock, path) {
            return Ok(lock);
        }
    }
}

/// A sweep may remove a lock between its opening and its locking. It removes only old ones, so the date
/// tells the removed file from a new one of its name.
fn is_still_at(lock: &File, path: &Path) -> bool {
    let modified = |file: io::Result<fs::Metadata>| file.and_then(|file| file.modified()).ok();
    modified(lock.metadata()) == modified(fs::metadata(path))
}

fn read_stored(path: &Path) -> Result<Record, ReadError> {
    read_file(path, ReadOptions::default())?.pop().unwrap_or_else(|| Err(Cause::NoGame.into()))
}

/// A stored game that this program is playing. It is locked until this is dropped or the
/// program ends, however it ends.
#[derive(Debug)]
pub struct LiveGame {
    path: PathBuf,
    /// A file of its own beside the game, because each save replaces the game's file.
    lock: io::Result<File>,
    /// `None` until the game has a file.
    is_finished: Option<bool>,
}

impl LiveGame {
    /// `None` if another program holds the game. Where the lock cannot be tried, as in a read-only folder,
    /// the game opens but cannot be saved.
    fn claim(path: PathBuf) -> Option<LiveGame> {
        match take_lock(&path.with_extension("lock")) {
            Err(error) if error.kind() == io::ErrorKind::WouldBlock => None,
            lock => Some(LiveGame { path, lock, is_finished: Some(false) }),
        }
    }

    /// The game's file.
    ///
    /// ```
    /// use board_core::{Game, Rules};
    /// use records::{History, Record};
    ///
    /// let folder = tempfile::tempdir()?;
    /// let mut live = History::at(folder.path()).create()?;
    /// assert!(!live.path().exists());
    /// live.save(&Record::new(Game::new(Rules::GOMOKU)))?;
    /// assert!(live.path().exists());
    /// # Ok::<(), std::io::Error>(())
    /// ```
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Whether the game's file holds a game that has ended.
    pub fn is_finished(&self) -> bool {
        self.is_finished == Some(true)
    }

    /// Stores the game atomically. If its folder has been deleted, that is made again.
    ///
    /// ```
    /// use board_core::{Game, Rules};
    /// use records::{History, ReadOptions, Record};
    ///
    /// let folder = tempfile::tempdir()?;
    /// let mut live = History::at(folder.path()).create()?;
    /// let mut record = Record::new(Game::new(Rules::GOMOKU));
    /// live.save(&record)?;
    /// record.game.play("h8".parse()?)?;
    /// live.save(&record)?;
    /// let stored = records::read_file(live.path(), ReadOptions::default())?.remove(0)?;
    /// assert_eq!(stored.game.move_count(), 1);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// The file cannot be written. What it held before is then still whole.
    pub fn save(&mut self, record: &Record) -> io::Result<()> {
        let lock_path = self.path.with_extension("lock");
        if !lock_path.exists() {
            self.path.parent().map_or(Ok(()), fs::create_dir_all)?;
            self.lock = take_lock(&lock_path);
        }
        self.lock.as_ref().map_err(|error| io::Error::new(error.kind(), error.to_string()))?;
        disk::write(&self.path, native::live::write(record).as_bytes(), Overwrite::Allowed, Readers::Usual)?;
        self.is_finished = Some(record.verdict().is_some());
        Ok(())
    }
}

impl Drop for LiveGame {
    fn drop(&mut self) {
        // An unfinished game keeps its lock file until a sweep: were a new one removed, two programs
        // could each lock a different file of that name.
        if self.lock.is_ok() && self.is_finished != Some(false) {
            disk::remove_litter(self.path.with_extension("lock"));
        }
    }
}
