//! The game that a save writes.

use std::{
    collections::BTreeMap,
    path::Path,
    sync::{Arc, Mutex, PoisonError},
};

use records::{GameTree, Note, Record};
use study::Card;
use words::{Message, message};

use super::{Consent, Draft, Files, GameFile, SaveOutcome};
use crate::Failure;

/// A game, with the file that it came from. The file has what a record cannot hold.
#[derive(Clone, Debug)]
pub struct Document {
    /// The main line.
    pub record: Record,
    source: Option<Source>,
    /// Knows the game that a save replaces: the one that was opened, or what an earlier save has made of it.
    card: Option<Arc<Mutex<Card>>>,
}

#[derive(Clone, Debug)]
struct Source {
    file: Arc<GameFile>,
    number: usize,
}

impl From<Record> for Document {
    fn from(record: Record) -> Document {
        Document { record, source: None, card: None }
    }
}

impl Document {
    /// The file's game with this number, from 1.
    pub fn of_file(file: Arc<GameFile>, number: usize) -> Result<Document, Failure> {
        let (record, card) = (file.game(number)?, Arc::new(Mutex::new(file.card(number)?)));
        Ok(Document { record, source: Some(Source { file, number }), card: Some(card) })
    }

    /// The file and the number of the game, while that is as it was opened.
    pub(crate) fn source(&self) -> Option<(Arc<GameFile>, usize)> {
        self.source.clone().map(|source| (source.file, source.number))
    }

    /// What it asks if it is a problem, and then as [`GameFile::notes`].
    pub fn notes(&self) -> Vec<Message> {
        let Some(Source { file, number }) = &self.source else { return Vec::new() };
        let task = file.tree(*number).map(|tree| words::problem_task(tree, &self.record));
        [task.unwrap_or_default(), file.notes(*number, &self.record)].concat()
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
        // The rule that it has been played under is a fact.
        played_on.notes = opened.notes.iter().copied().filter(|&note| note != Note::RuleAssumed).collect();
        Document { record: played_on, source: None, card: origin.card.clone() }
    }

    /// Saved over a file that holds the game as it was opened, it takes the place of that game alone.
    pub fn save(&self, path: &Path, consent: Consent, files: &dyn Files) -> Result<SaveOutcome, Failure> {
        let draft = match &self.source {
            Some(source) => source.file.draft(source.number, path)?,
            None => self.draft_of_record(path)?,
        };
        let Some(card) = &self.card else { return draft.save(consent, files) };
        let mut card = card.lock().unwrap_or_else(PoisonError::into_inner);
        draft.in_place_of(card.clone()).save_noting(consent, files, |sighting| card.add(sighting))
    }

    /// A record that was cut from a tree has notes that say so.
    fn draft_of_record(&self, path: &Path) -> Result<Draft, Failure> {
        let mut tree = GameTree::from(&self.record);
        let notes = std::mem::take(&mut tree.info.notes);
        let mut draft = Draft::of(&[&tree], path, None)?;
        if notes.iter().any(|note| note.is_about_annotation() || note.is_about_other_moves()) {
            draft.remarks.push(message!("dropped-origin"));
        }
        Ok(draft)
    }
}

impl GameFile {
    /// The file to write at `path` for the game with this number alone.
    pub fn draft(&self, number: usize, path: &Path) -> Result<Draft, Failure> {
        let mut draft = Draft::of(&[self.tree(number)?], path, self.options.encoding)?;
        draft.note_others(number, self.count());
        Ok(draft)
    }

    /// What the game with this number is found by when it is saved.
    pub fn card(&self, number: usize) -> Result<Card, Failure> {
        Ok(Card::new(self.tree(number)?.rules(), self.sighting(number)?))
    }

    /// Whether `path` leads to this file.
    pub fn is_at(&self, path: &Path, files: &dyn Files) -> bool {
        self.whole_path.is_some() && self.whole_path == files.whole_path(path)
    }
}
