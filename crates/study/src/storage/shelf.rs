//! The folder of stored studies.

use std::{
    cmp::Reverse,
    fs::{self, File},
    io::{self, BufRead, BufReader},
    path::{Path, PathBuf},
    time::{Duration, SystemTime},
};

use records::History;

use super::{Heading, Study, Unreadable, file::DRAFT_EXTENSION};

pub const EXTENSION: &str = "study";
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

    /// Stores the study's edits here from now on, and gives it those that an earlier sitting has stored.
    pub fn keep(&self, study: &mut Study) {
        if let Ok(path) = self.path_of(study.name()) {
            study.keep_at(path);
        }
    }

    /// Whether a study of this name is stored.
    pub fn has(&self, name: &str) -> bool {
        self.path_of(name).is_ok_and(|path| path.exists())
    }

    /// The stored study with this name. It is not [kept](Self::keep) yet.
    pub fn read(&self, name: &str) -> Result<Study, Unreadable> {
        Study::read(name, &self.path_of(name).and_then(fs::read).map_err(Unreadable::Io)?)
    }

    /// Deletes the study with this name, if it is stored.
    pub fn delete(&self, name: &str) -> io::Result<()> {
        match self.path_of(name).and_then(fs::remove_file) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
            result => result,
        }
    }

    /// Every study, the one edited last first.
    pub fn list(&self) -> io::Result<Vec<Shelved>> {
        let entries = match fs::read_dir(&self.folder) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Vec::new()),
            entries => entries?,
        };
        let mut studies = Vec::new();
        for entry in entries.flatten() {
            let path = entry.path();
            let Ok(edited) = entry.metadata().and_then(|file| file.modified()) else { continue };
            let is_draft = path.extension().is_some_and(|extension| extension == DRAFT_EXTENSION);
            if Shelf::holds_study(&path) {
                let name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
                studies.push(Shelved { name, edited, heading: heading_in(&path), path });
            } else if is_draft && edited.elapsed().is_ok_and(|age| age > LITTER_AGE) {
                // Failing to remove it leaves only litter.
                let _ = fs::remove_file(path);
            }
        }
        studies.sort_by_key(|study| Reverse(study.edited));
        Ok(studies)
    }
}

fn heading_in(path: &Path) -> Result<Heading, Unreadable> {
    let mut line = Vec::new();
    File::open(path)
        .and_then(|file| BufReader::new(file).read_until(b'\n', &mut line))
        .map_err(Unreadable::Io)?;
    Heading::read(&line)
}
