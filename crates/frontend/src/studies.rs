//! The user's stored studies, with translated errors.

use std::{
    path::{Path, PathBuf},
    time::SystemTime,
};

use records::ReadOptions;
use study::{Heading, Shelf, Study};

use crate::{
    Failure, GameFile, Lang,
    recognition::{Place, encoding_of},
    tr,
};

impl GameFile {
    /// The collection that a study was last opened from, and its game's number there, if that still holds it.
    pub fn collection_of(study: &Study, lang: Lang) -> Option<(GameFile, usize)> {
        let source = study.heading().file.as_ref().filter(|source| source.count > 1)?;
        let (path, card) = (Some(Path::new(&source.path)).filter(|path| path.is_absolute())?, study.card());
        let mut options = ReadOptions::default();
        options.encoding = encoding_of(card.encoding.as_ref());
        let file = GameFile::open(path, options, lang).ok()?;
        let (Place::Same(number) | Place::Changed(number)) = file.place_of(&card) else { return None };
        Some((file, number))
    }
}

/// A study on the user's shelf.
#[derive(Debug)]
pub struct StoredStudy {
    /// Its name.
    pub name: String,
    /// Its file.
    pub path: PathBuf,
    /// When it was last edited.
    pub edited: SystemTime,
    /// What it is a study of.
    pub heading: Heading,
}

/// The user's shelf.
pub fn shelf(lang: Lang) -> Result<Shelf, Failure> {
    Shelf::of_user()
        .map_err(|error| Failure::Failed(tr!(lang, "history-unreadable", cause = lang.io_error(&error))))
}

/// The user's studies, the latest first. Each damaged file is named to `warn` and skipped.
pub fn stored_studies(lang: Lang, mut warn: impl FnMut(String)) -> Result<Vec<StoredStudy>, Failure> {
    let listed = shelf(lang)?.list();
    let listed = listed
        .map_err(|error| Failure::Failed(tr!(lang, "history-unreadable", cause = lang.io_error(&error))))?;
    let mut studies = Vec::new();
    for study::Shelved { name, path, edited, heading } in listed {
        match heading {
            Ok(heading) => studies.push(StoredStudy { name, path, edited, heading }),
            Err(error) => {
                warn(tr!(lang, "file-skipped", file = path.display(), cause = lang.unreadable_study(&error)))
            }
        }
    }
    Ok(studies)
}

/// The user's study with this name. It is not [kept](Shelf::keep) yet.
pub fn stored_study(name: &str, lang: Lang) -> Result<Study, Failure> {
    shelf(lang)?.read(name).map_err(|error| lang.unopened_study(&error))
}

/// Deletes the user's study with this name.
pub fn delete_study(name: &str, lang: Lang) -> Result<(), Failure> {
    let deleted = shelf(lang)?.delete(name);
    deleted.map_err(|error| Failure::Failed(tr!(lang, "board-undeletable", cause = lang.io_error(&error))))
}
