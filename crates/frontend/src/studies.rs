//! Opening, listing and saving studies, with translated errors.

use std::{
    fs,
    path::{Path, PathBuf},
    time::SystemTime,
};

use board_core::Rules;
use records::{Encoding, Format, GameTree, ReadOptions, Record};
use study::{Heading, Shelf, SourceFile, Study};

use crate::{Draft, Failure, GameFile, Lang, tr};

/// A study of a game that is in no file of the user's.
pub fn study_of(record: &Record) -> Study {
    let tree = GameTree::from(record);
    Study::new(&tree, Heading::of(&tree, None))
}

/// A study of the empty board. `seed` is as for [`Heading::blank`].
pub fn blank_study(rules: Rules, seed: Option<String>) -> Study {
    Study::new(&GameTree::new(rules), Heading::blank(rules, seed))
}

impl GameFile {
    /// A study of the game with this number. Its edits do not reach the file.
    pub fn study(&self, number: usize) -> Result<Study, Failure> {
        self.game(number)?;
        let source = SourceFile {
            path: self.whole_path.as_ref().unwrap_or(&self.path).display().to_string(),
            number,
            count: self.count(),
            encoding: self.options.encoding.map(|encoding| encoding.to_string()),
        };
        let tree = self.tree(number)?;
        Ok(Study::new(tree, Heading::of(tree, Some(source))))
    }

    /// What someone who has all of that game before them should be told.
    pub fn study_notes(&self, number: usize) -> Vec<String> {
        let (Ok(record), Ok(tree)) = (self.game(number), self.tree(number)) else { return Vec::new() };
        let mut notes = self.lang.converting_notes(&record);
        notes.extend(self.lang.breaches(tree));
        notes
    }

    /// The file that a study began from, if that still holds its game in the same place.
    pub fn of_study(heading: &Heading, lang: Lang) -> Option<GameFile> {
        let source = heading.file.as_ref().filter(|source| Path::new(&source.path).is_absolute())?;
        let mut options = ReadOptions::default();
        options.encoding = encoding_of(heading);
        let file = GameFile::open(Path::new(&source.path), options, lang).ok()?;
        let info = &file.tree(source.number).ok()?.info;
        let is_same_game = info.players == heading.game.players && info.date == heading.game.date;
        (file.count() == source.count && is_same_game).then_some(file)
    }
}

fn encoding_of(heading: &Heading) -> Option<Encoding> {
    Encoding::of_label(heading.file.as_ref()?.encoding.as_ref()?)
}

impl Draft {
    /// A study's tree alone, in the format of the path's extension.
    pub fn of_study(study: &Study, path: &Path, lang: Lang) -> Result<Draft, Failure> {
        let mut draft = Draft::of(&[study.session().tree()], path, encoding_of(study.heading()), lang)?;
        if let Some(SourceFile { number, count: count @ 2.., .. }) = study.heading().file {
            draft.add_note(tr!(lang, "dropped-games", number = number, count = count));
        }
        Ok(draft)
    }

    /// The same for a path on this machine. Over the SGF file that it came from, the study has that file's other
    /// games beside it, as they are now.
    pub fn of_study_on_disk(study: &Study, path: &Path, lang: Lang) -> Result<Draft, Failure> {
        let is_own_file = |source: &&SourceFile| {
            Format::of_path(path) == Some(Format::Sgf)
                && fs::canonicalize(path).is_ok_and(|path| path == Path::new(&source.path))
        };
        let source = study.heading().file.as_ref().filter(is_own_file);
        let Some((source, file)) =
            source.and_then(|source| Some((source, GameFile::of_study(study.heading(), lang)?)))
        else {
            return Draft::of_study(study, path, lang);
        };
        let tree_of =
            |number| if number == source.number { Ok(study.session().tree()) } else { file.tree(number) };
        Draft::of(&Vec::from_iter((1..=file.count()).flat_map(tree_of)), path, None, lang)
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
    let study = shelf(lang)?.read(name);
    study.map_err(|error| {
        Failure::Failed(tr!(lang, "board-unreadable", cause = lang.unreadable_study(&error)))
    })
}

/// Deletes the user's study with this name.
pub fn delete_study(name: &str, lang: Lang) -> Result<(), Failure> {
    let deleted = shelf(lang)?.delete(name);
    deleted.map_err(|error| Failure::Failed(tr!(lang, "board-undeletable", cause = lang.io_error(&error))))
}
