//! What a study screen is opened on, and going to the other games of its file.

use std::sync::Arc;

use board_core::Rule;
use frontend::{Document, Failure, GameFile, GameSet, Lang, Record, tr};
use launch::Launcher;
use study::Study;

use super::StudyScreen;

pub struct Opening {
    pub(super) study: Study,
    pub(super) source: Option<Source>,
    pub(super) notes: Vec<String>,
    /// How many moves of the main line to show.
    pub(super) after: Option<usize>,
    pub(super) starts_review: bool,
}

#[derive(Clone)]
pub struct Source {
    /// As it was opened.
    file: Arc<GameFile>,
    /// The same, under the rule that has been chosen where it names none.
    pub reread: Arc<GameFile>,
    pub number: usize,
}

impl From<Study> for Opening {
    fn from(study: Study) -> Opening {
        Opening { study, source: None, notes: Vec::new(), after: None, starts_review: false }
    }
}

impl Opening {
    pub fn of_record(record: &Record) -> Opening {
        frontend::study_of(record).into()
    }

    /// A game that freestyle cannot explain is shown under the first rule that can.
    pub fn of_file(file: Arc<GameFile>, number: usize, lang: Lang) -> Result<Opening, Failure> {
        let source = Source { reread: file.clone(), file, number };
        source.open().or_else(|failure| source.under_next_rule(Rule::Freestyle, lang).ok_or(failure))
    }

    pub fn of_game(games: &GameSet, key: usize, lang: Lang) -> Result<Opening, Failure> {
        match games {
            GameSet::Records(records) => Ok(Opening::of_record(&records[key])),
            GameSet::File(file) => Opening::of_file(file.clone(), key, lang),
        }
    }

    /// A study of a collection's game has that collection beside it again.
    pub fn of_stored(name: &str, lang: Lang) -> Result<Opening, Failure> {
        let study = frontend::stored_study(name, lang)?;
        let number = study.heading().file.as_ref().filter(|file| file.count > 1).map(|file| file.number);
        let source = number.and_then(|number| {
            let file = Arc::new(GameFile::of_study(study.heading(), lang)?);
            Some(Source { reread: file.clone(), file, number })
        });
        Ok(Opening { source, ..study.into() })
    }

    /// A table's game, whole if it is still the one that was opened.
    pub fn of_document(document: &Document) -> Result<Opening, Failure> {
        match document.place() {
            Some((file, number)) => Source { file: file.clone(), reread: file.clone(), number }.open(),
            None => Ok(Opening::of_record(&document.record)),
        }
    }

    pub fn after(self, moves: Option<usize>) -> Opening {
        Opening { after: moves, ..self }
    }

    pub fn with_review(self) -> Opening {
        Opening { starts_review: true, ..self }
    }

    pub fn starts_review(&self) -> bool {
        self.starts_review
    }
}

impl Source {
    fn open(&self) -> Result<Opening, Failure> {
        let study = self.reread.study(self.number)?;
        Ok(Opening {
            source: Some(self.clone()),
            notes: self.reread.study_notes(self.number),
            ..study.into()
        })
    }

    pub fn is_collection(&self) -> bool {
        self.file.count() > 1
    }

    /// The game under the first rule after `current` that it can be read with, if its file names none.
    fn under_next_rule(&self, current: Rule, lang: Lang) -> Option<Opening> {
        let later = Rule::ALL.iter().cycle().skip_while(|&&rule| rule != current).skip(1);
        later.take(Rule::ALL.len()).filter(|_| self.file.lacks_rule(self.number)).find_map(|&rule| {
            let reread = Arc::new(self.file.under_rule(rule).ok()?);
            let mut opening = Source { reread, ..self.clone() }.open().ok()?;
            opening.notes.insert(0, tr!(lang, "console-read-as", rule = lang.rule(rule)));
            Some(opening)
        })
    }
}

impl StudyScreen {
    /// Another rule makes another study, so it is offered only until there are edits.
    pub(super) fn can_change_rule(&self) -> bool {
        let is_unedited = !self.view.can_undo && !self.view.can_redo;
        is_unedited && self.source.as_ref().is_some_and(|source| source.file.lacks_rule(source.number))
    }

    pub(super) fn change_rule(&mut self, launcher: &Launcher) {
        let current = self.view.diagram.rules().rule();
        if let Some(opening) =
            self.source.as_ref().and_then(|source| source.under_next_rule(current, launcher.lang))
        {
            self.replace_with(opening.after(Some(self.view.number)), launcher);
        }
    }

    /// Goes to the nearest game that way that can be read.
    pub(super) fn turn_to_game(&mut self, step: isize, launcher: &Launcher) -> Result<(), Failure> {
        let lang = launcher.lang;
        let opening = self.source.as_ref().and_then(|Source { file, number, .. }| {
            file.others(*number, step).find_map(|number| Opening::of_file(file.clone(), number, lang).ok())
        });
        self.replace_with(
            opening.ok_or_else(|| Failure::Failed(tr!(lang, "console-no-game-that-way")))?,
            launcher,
        );
        Ok(())
    }
}
