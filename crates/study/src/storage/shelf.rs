//! The folder of stored studies.

use std::{
    cmp::Reverse,
    fs::{self, File},
    io::{self, Read},
    path::{Path, PathBuf},
    time::{Duration, SystemTime},
};

use records::History;

use super::{
    Card, Heading, Study, Unreadable,
    catalogue::{self, Catalogue, Entry},
    file::DRAFT_EXTENSION,
    presence::Presence,
};

pub const EXTENSION: &str = "study";
const CATALOGUE: &str = "studies.json";
/// A draft this old was left by a killed program, or else will only be missed by one slow edit.
const LITTER_AGE: Duration = Duration::from_secs(24 * 60 * 60);

/// A folder with one file for each study that has been edited.
#[derive(Clone, Debug)]
pub struct Shelf {
    folder: PathBuf,
}

/// A study's file.
#[derive(Debug)]
pub struct Shelved {
    /// The study's name.
    pub name: String,
    /// Where it is.
    pub path: PathBuf,
    /// When it was last edited.
    pub edited: SystemTime,
    /// What it is a study of.
    pub heading: Result<Heading, Unreadable>,
}

/// A study's card, with what tells it from other studies of the same game.
#[derive(Clone, Debug)]
pub struct Filed {
    /// The study's name.
    pub name: String,
    /// When it was last edited.
    pub edited: SystemTime,
    /// What it is found by.
    pub card: Card,
}

impl Shelf {
    /// The shelf in `folder`, which is made when the first study is stored.
    pub fn at(folder: impl Into<PathBuf>) -> Shelf {
        Shelf { folder: folder.into() }
    }

    /// `studies`, beside the user's stored games.
    pub fn of_user() -> io::Result<Shelf> {
        Ok(Shelf::at(History::of_user()?.folder().with_file_name("studies")))
    }

    /// Whether a file of this name is a stored study.
    pub fn holds_study(path: &Path) -> bool {
        path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(EXTENSION))
    }

    /// No name leads out of the folder.
    fn path_of(&self, name: &str) -> io::Result<PathBuf> {
        let is_plain = name.chars().all(|letter| letter.is_alphanumeric() || "-_ ()".contains(letter));
        if !is_plain {
            return Err(io::ErrorKind::NotFound.into());
        }
        Ok(self.folder.join(format!("{name}.{EXTENSION}")))
    }

    /// For what can be made again, and for locks.
    fn cache(&self) -> PathBuf {
        self.folder.with_file_name("cache")
    }

    /// The name of the study at `path`, if that is on this shelf.
    pub fn name_of(&self, path: &Path) -> Option<String> {
        let name = path.file_stem()?.to_str()?;
        let own = self.path_of(name).and_then(fs::canonicalize).ok()?;
        (fs::canonicalize(path).ok()? == own).then(|| name.to_owned())
    }

    /// Stores the study's edits here from now on, and gives it those that an earlier sitting has stored.
    pub fn keep(&self, study: &mut Study) {
        if let Ok(path) = self.path_of(study.name()) {
            study.keep_at(path, Presence::in_folder(self.cache()));
            study.take_over();
        }
    }

    /// Whether a study of this name is stored.
    pub fn has(&self, name: &str) -> bool {
        self.path_of(name).is_ok_and(|path| path.exists())
    }

    /// The stored study with this name. It is not [kept](Self::keep) yet.
    pub fn read(&self, name: &str) -> Result<Study, Unreadable> {
        Study::read(name, &self.path_of(name).and_then(|path| read_file(&path)).map_err(Unreadable::Io)?)
    }

    /// Deletes the study with this name, if it is stored.
    pub fn delete(&self, name: &str) -> io::Result<()> {
        match self.path_of(name).and_then(fs::remove_file) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
            result => result,
        }
    }

    /// Every study, the one edited last first. It changes no file but litter.
    pub fn list(&self) -> io::Result<Vec<Shelved>> {
        let mut known = catalogue::read(&self.cache().join(CATALOGUE));
        let shelved = |(name, path, stamp): Listed| {
            let entry = known.remove(&name).filter(|entry| entry.stamp == stamp);
            let entry = entry.map_or_else(|| Entry::of_file(&path, stamp, false), Ok);
            Shelved { name, path, edited: stamp.1, heading: entry.map(|entry| entry.heading) }
        };
        Ok(self.files()?.into_iter().map(shelved).collect())
    }

    /// The card of every study that can be read, the one edited last first.
    pub fn cards(&self) -> io::Result<Vec<Filed>> {
        let catalogue_path = self.cache().join(CATALOGUE);
        let mut known = catalogue::read(&catalogue_path);
        let (mut current, mut cards, mut has_news) = (Catalogue::new(), Vec::new(), false);
        for (name, path, stamp) in self.files()? {
            let kept = known.remove(&name).filter(|entry| entry.stamp == stamp);
            let is_new = kept.is_none();
            let Some(entry) = kept.or_else(|| Entry::of_file(&path, stamp, true).ok()) else { continue };
            has_news |= is_new;
            cards.extend(entry.card.clone().map(|card| Filed { name: name.clone(), edited: stamp.1, card }));
            current.insert(name, entry);
        }
        if has_news || !known.is_empty() {
            catalogue::write(&catalogue_path, &current);
        }
        Ok(cards)
    }

    fn files(&self) -> io::Result<Vec<Listed>> {
        let entries = match fs::read_dir(&self.folder) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Vec::new()),
            entries => entries?,
        };
        let mut files = Vec::new();
        for entry in entries.flatten() {
            let path = entry.path();
            let Ok(file) = fs::metadata(&path) else { continue };
            let Ok(edited) = file.modified() else { continue };
            let is_draft = path.extension().is_some_and(|extension| extension == DRAFT_EXTENSION);
            if Shelf::holds_study(&path) {
                let name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
                files.push((name, path, (file.len(), edited)));
            } else if is_draft && edited.elapsed().is_ok_and(|age| age > LITTER_AGE) {
                // Failing to remove it leaves only litter.
                let _ = fs::remove_file(path);
            }
        }
        files.sort_by_key(|&(.., (_, edited))| Reverse(edited));
        Ok(files)
    }
}

/// A study's name, its path, and its file's length and date.
type Listed = (String, PathBuf, (u64, SystemTime));

/// Waits for an edit that is under way, since Windows lets no one read a locked file.
pub fn read_file(path: &Path) -> io::Result<Vec<u8>> {
    let (mut file, mut bytes) = (File::open(path)?, Vec::new());
    // Where there are no locks, an edit under way is a torn line, which is passed over.
    let _ = file.lock_shared();
    file.read_to_end(&mut bytes)?;
    Ok(bytes)
}
