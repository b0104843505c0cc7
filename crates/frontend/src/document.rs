//! The game that a save writes.

use std::{collections::BTreeMap, fs, path::Path, sync::Arc};

use records::{Format, GameTree, Record};
use study::Study;

use crate::{Draft, Failure, GameFile, Lang, study_of, tr};

/// A game, with the file that it came from. The file has what a record cannot hold.
#[derive(Clone, Debug)]
pub struct Document {
    /// The main line.
    pub record: Record,
    source: Option<Source>,
}

#[derive(Clone, Debug)]
struct Source {
    file: Arc<GameFile>,
    number: usize,
}

impl From<Record> for Document {
    fn from(record: Record) -> Document {
        Document { record, source: None }
    }
}

impl Document {
    /// The file's game with this number, from 1.
    pub fn of_file(file: Arc<GameFile>, number: usize) -> Result<Document, Failure> {
        Ok(Document { record: file.game(number)?, source: Some(Source { file, number }) })
    }

    /// A study of the whole game.
    pub fn study(&self) -> Result<Study, Failure> {
        self.source
            .as_ref()
            .map_or_else(|| Ok(study_of(&self.record)), |source| source.file.study(source.number))
    }

    /// The file that it is from, and its number there.
    pub fn place(&self) -> Option<(&Arc<GameFile>, usize)> {
        self.source.as_ref().map(|source| (&source.file, source.number))
    }

    /// As [`GameFile::notes`].
    pub fn notes(&self) -> Vec<String> {
        self.source.iter().flat_map(|source| source.file.notes(source.number, &self.record)).collect()
    }

    /// As [`GameFile::comments`].
    pub fn comments(&self) -> BTreeMap<usize, Vec<String>> {
        self.source.iter().flat_map(|source| source.file.comments(source.number, &self.record)).collect()
    }

    /// What to save of a table that began with `origin` and now has `present`. The table has named its own
    /// players and date, but until something is played the game is still the one that was opened.
    pub fn at_table(origin: Option<&Document>, present: &Record) -> Document {
        let Some(origin) = origin else { return present.clone().into() };
        let opened = &origin.record;
        if opened.moves().eq(present.moves())
            && opened.verdict() == present.verdict()
            && opened.opening() == present.opening()
        {
            return origin.clone();
        }
        let mut played_on = present.clone();
        played_on.notes = opened.notes.clone();
        played_on.into()
    }

    /// The file to write at `path`. Saved over the SGF file that it came from, a game has the others beside it.
    pub fn draft(&self, path: &Path, lang: Lang) -> Result<Draft, Failure> {
        let Some(source) = &self.source else { return self.draft_of_record(path, lang) };
        let is_own_file = || {
            fs::canonicalize(path).is_ok_and(|path| fs::canonicalize(&source.file.path).ok() == Some(path))
        };
        if Format::of_path(path) == Some(Format::Sgf) && is_own_file() {
            let trees: Vec<_> =
                (1..=source.file.count()).flat_map(|number| source.file.tree(number)).collect();
            return Draft::of(&trees, path, None, lang);
        }
        source.file.draft(source.number, path, lang)
    }

    /// A record that was cut from a tree has notes that say so.
    fn draft_of_record(&self, path: &Path, lang: Lang) -> Result<Draft, Failure> {
        let mut tree = GameTree::from(&self.record);
        let notes = std::mem::take(&mut tree.info.notes);
        let mut draft = Draft::of(&[&tree], path, None, lang)?;
        if notes.iter().any(|note| note.is_about_annotation() || note.is_about_other_moves()) {
            draft.add_note(tr!(lang, "dropped-origin"));
        }
        Ok(draft)
    }
}

impl GameFile {
    /// The file to write at `path` for the game with this number alone.
    pub fn draft(&self, number: usize, path: &Path, lang: Lang) -> Result<Draft, Failure> {
        let mut draft = Draft::of(&[self.tree(number)?], path, self.options.encoding, lang)?;
        if self.count() > 1 {
            draft.add_note(tr!(lang, "dropped-games", number = number, count = self.count()));
        }
        Ok(draft)
    }
}
