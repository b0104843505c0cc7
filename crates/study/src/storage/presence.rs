//! Which authors are still at work. Each holds a lock on a file, which the system lets go when its program ends.

use std::{
    collections::VecDeque,
    fs::{self, File},
    io,
    path::{Path, PathBuf},
};

use super::identity::hash_of;

/// A server has an author for each tab, and is not told when one closes.
const MOST_AUTHORS: usize = 16;

#[derive(Debug)]
pub struct Presence {
    folder: PathBuf,
    /// This program's own, the latest last.
    locks: VecDeque<Lock>,
}

#[derive(Debug)]
struct Lock {
    path: PathBuf,
    _file: File,
}

impl Presence {
    pub fn in_folder(folder: PathBuf) -> Presence {
        Presence { folder, locks: VecDeque::new() }
    }

    /// Waits until no other program is making a study's first file, which cannot be locked before it is there.
    pub fn take_turn(&self) -> io::Result<File> {
        self.lock(&self.folder.join("new-study.lock"))
    }

    pub fn announce(&mut self, author: &str) {
        let path = self.path_of(author);
        // If this fails, a later program may undo the author's edits, as it may once the author has left.
        if !self.holds(&path)
            && let Ok(file) = self.open(&path)
            && file.try_lock().is_ok()
        {
            self.locks.push_back(Lock { path, _file: file });
            self.locks.drain(..self.locks.len().saturating_sub(MOST_AUTHORS));
        }
    }

    /// Whether another program may be working as `author`. A lock that cannot be tested may be held.
    pub fn is_elsewhere(&self, author: &str) -> bool {
        let path = self.path_of(author);
        match File::options().write(true).open(&path) {
            _ if self.holds(&path) => false,
            // Dropping the lock clears away what a killed program has left.
            Ok(file) => file.try_lock().map(|()| Lock { path, _file: file }).is_err(),
            Err(_) => path.exists(),
        }
    }

    fn holds(&self, path: &Path) -> bool {
        self.locks.iter().any(|lock| lock.path == path)
    }

    fn path_of(&self, author: &str) -> PathBuf {
        self.folder.join(format!("{:016x}.lock", hash_of(&author)))
    }

    fn lock(&self, path: &Path) -> io::Result<File> {
        let file = self.open(path)?;
        file.lock()?;
        Ok(file)
    }

    fn open(&self, path: &Path) -> io::Result<File> {
        fs::create_dir_all(&self.folder)?;
        File::options().write(true).create(true).truncate(false).open(path)
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        // Failing to remove it leaves only litter.
        let _ = fs::remove_file(&self.path);
    }
}
