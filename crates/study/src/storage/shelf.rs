//! The folder of stored studies.

use std::{
    io,
    path::{Path, PathBuf},
    sync::Arc,
    time::SystemTime,
};

use store::{Item, Store};

use super::{
    Card, EXTENSION, Heading, Study, Unreadable,
    catalogue::{self, Catalogue, Entry},
};

const FOLDER: &str = "studies";

/// A folder with one file for each study that has been edited.
#[derive(Clone, Debug)]
pub struct Shelf {
    pub(super) store: Arc<dyn Store>,
}

/// A study's file.
#[derive(Debug)]
pub struct Shelved<H = Result<Heading, Unreadable>> {
    /// The study's name.
    pub name: String,
    /// Where it is.
    pub path: PathBuf,
    /// When it was last edited.
    pub edited: SystemTime,
    /// What it is a study of.
    pub heading: H,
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
    /// The shelf in `store`.
    pub fn new(store: Arc<dyn Store>) -> Shelf {
        Shelf { store }
    }

    /// Whether a file of this name is a stored study.
    pub fn holds_study(path: &Path) -> bool {
        path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(EXTENSION))
    }

    /// The name of the study at `whole_path`, if that is on this shelf.
    pub fn name_of(&self, whole_path: &Path) -> Option<String> {
        let name = whole_path.file_stem()?.to_str()?;
        self.store.is_at(&file_of(name).ok()?, whole_path).then(|| name.to_owned())
    }

    /// Stores the study's edits here from now on, and gives it those that an earlier sitting has stored.
    pub fn keep(&self, study: &mut Study) {
        if let Ok(file) = file_of(study.name()) {
            study.keep_in(self.store.clone(), file);
            study.take_over();
        }
    }

    /// Whether a study of this name is stored.
    pub fn has(&self, name: &str) -> bool {
        file_of(name).is_ok_and(|file| self.store.has(&file))
    }

    /// The stored study with this name. It is not [kept](Self::keep) yet.
    pub fn read(&self, name: &str) -> Result<Study, Unreadable> {
        Study::read(name, &file_of(name).and_then(|file| self.store.load(&file)).map_err(Unreadable::Io)?)
    }

    /// What is stored under this name, whether or not it can be read as a study.
    pub fn text_of(&self, name: &str) -> io::Result<String> {
        Ok(String::from_utf8_lossy(&self.store.load(&file_of(name)?)?).into_owned())
    }

    /// Deletes the study with this name, if it is stored.
    pub fn delete(&self, name: &str) -> io::Result<()> {
        match file_of(name).and_then(|file| self.store.remove(&file)) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
            result => result,
        }
    }

    /// Every study, the one edited last first. It changes no file but litter.
    pub fn list(&self) -> io::Result<Vec<Shelved>> {
        let mut known = catalogue::read(&*self.store);
        let shelved = |(name, file): (String, Item)| {
            let entry = known.remove(&name).filter(|entry| entry.describes(&file));
            let entry = entry.map_or_else(|| Entry::of_file(&*self.store, &file, false), Ok);
            let path = self.store.path_of(&file.name)?;
            Ok(Shelved { name, path, edited: file.changed, heading: entry.map(|entry| entry.heading) })
        };
        self.files()?.map(shelved).collect()
    }

    /// The card of every study that can be read, the one edited last first.
    pub fn cards(&self) -> io::Result<Vec<Filed>> {
        let mut known = catalogue::read(&*self.store);
        let (mut current, mut cards, mut has_news) = (Catalogue::new(), Vec::new(), false);
        for (name, file) in self.files()? {
            let kept = known.remove(&name).filter(|entry| entry.describes(&file));
            let is_new = kept.is_none();
            let Some(entry) = kept.or_else(|| Entry::of_file(&*self.store, &file, true).ok()) else {
                continue;
            };
            has_news |= is_new;
            cards.extend(entry.card.clone().map(|card| Filed {
                name: name.clone(),
                edited: file.changed,
                card,
            }));
            current.insert(name, entry);
        }
        if has_news || !known.is_empty() {
            catalogue::write(&*self.store, &current);
        }
        Ok(cards)
    }

    /// Each with its study's name.
    fn files(&self) -> io::Result<impl Iterator<Item = (String, Item)>> {
        let files =
            self.store.list(FOLDER.as_ref())?.into_iter().filter(|file| Shelf::holds_study(&file.name));
        Ok(files.map(|file| (file.name.file_stem().unwrap_or_default().to_string_lossy().into_owned(), file)))
    }
}

/// No name leads out of the folder.
pub(super) fn file_of(name: &str) -> io::Result<PathBuf> {
    let is_plain = name.chars().all(|letter| letter.is_alphanumeric() || "-_ ()".contains(letter));
    if !is_plain {
        return Err(io::ErrorKind::NotFound.into());
    }
    Ok(Path::new(FOLDER).join(format!("{name}.{EXTENSION}")))
}

/// A stored study that can be read.
pub type StoredStudy = Shelved<Heading>;
