//! What a study screen is opened on, and going to another study or to the other games of its file.

use std::sync::Arc;

use board_core::Rule;
use frontend::{Failure, GameFile, GameSet, Lang, OpenStudy, Record, Subject, key, tr};
use native::Launcher;

use super::StudyScreen;

pub struct Opening {
    origin: Origin,
    /// How many moves of the main line to show.
    pub(super) after: Option<usize>,
    pub(super) starts_review: bool,
}

enum Origin {
    Subject(Subject),
    /// The stored study with this name.
    Stored(String),
}

#[derive(Clone)]
pub struct Source {
    /// As it was opened.
    file: Arc<GameFile>,
    /// The same, under the rule that has been chosen where it names none.
    pub reread: Arc<GameFile>,
    pub number: usize,
}

impl From<Subject> for Opening {
    fn from(subject: Subject) -> Opening {
        Opening { origin: Origin::Subject(subject), after: None, starts_review: false }
    }
}

impl Opening {
    pub fn of_record(record: &Record) -> Opening {
        Subject::from(record.clone()).into()
    }

    pub fn of_game(games: &GameSet, key: usize) -> Opening {
        match games {
            GameSet::Records(records) => Opening::of_record(&records[key]),
            GameSet::File(file) => Subject::File(file.clone(), key).into(),
        }
    }

    pub fn of_stored(name: &str) -> Opening {
        Opening { origin: Origin::Stored(name.to_owned()), after: None, starts_review: false }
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

    /// A stored study of a collection's game has that collection beside it again.
    pub(super) fn open(&self, launcher: &Launcher) -> Result<(OpenStudy, Option<Source>), Failure> {
        let (stores, lang) = (!launcher.options.no_save, launcher.lang);
        match &self.origin {
            Origin::Subject(subject) => {
                let source = match subject {
                    Subject::File(file, number) => Some(Source::new(file.clone(), *number)),
                    _ => None,
                };
                Ok((OpenStudy::of(subject.clone(), stores, lang)?, source))
            }
            Origin::Stored(name) => {
                let study = OpenStudy::stored(name, stores, lang)?;
                let collection = GameFile::collection_of(&study, lang);
                Ok((study, collection.map(|(file, number)| Source::new(Arc::new(file), number))))
            }
        }
    }
}

impl Source {
    fn new(file: Arc<GameFile>, number: usize) -> Source {
        Source { reread: file.clone(), file, number }
    }

    /// For a study that has no file to be named after.
    pub fn title(&self, lang: Lang) -> String {
        let key = if self.is_collection() { key!("board-title-game") } else { key!("board-title-file") };
        tr!(lang, key, file = self.file.name(), number = self.number, count = self.file.count())
    }

    pub fn is_collection(&self) -> bool {
        self.file.count() > 1
    }

    /// The game under the first rule after `current` that it can be read with.
    fn under_next_rule(&self, current: Rule) -> Option<Source> {
        let later = Rule::ALL.iter().cycle().skip_while(|&&rule| rule != current).skip(1);
        later.take(Rule::ALL.len()).find_map(|&rule| {
            let mut options = self.file.options;
            options.rule = Some(rule);
            let reread = self.file.read_with(options).ok().filter(|file| file.game(self.number).is_ok())?;
            Some(Source { reread: Arc::new(reread), ..self.clone() })
        })
    }
}

impl StudyScreen {
    /// Its key is that of redo too, so it is offered only until there are edits.
    pub(super) fn can_change_rule(&self) -> bool {
        let is_unedited = !self.view.can_undo && !self.view.can_redo;
        is_unedited && self.source.as_ref().is_some_and(|source| source.file.lacks_rule(source.number))
    }

    pub(super) fn change_rule(&mut self, launcher: &Launcher) -> Result<(), Failure> {
        let (lang, moves, current) = (launcher.lang, self.view.number, self.view.diagram.rules().rule());
        let Some(source) = self.source.as_ref().and_then(|source| source.under_next_rule(current)) else {
            return Ok(());
        };
        let (study, _) = Opening::from(Subject::File(source.reread.clone(), source.number)).open(launcher)?;
        self.source = Some(source);
        self.turn_to(study, Some(moves), lang);
        self.notes
            .insert(0, tr!(lang, "console-read-as", rule = lang.rule(self.view.diagram.rules().rule())));
        Ok(())
    }

    /// Goes to the nearest game that way that can be read.
    pub(super) fn turn_to_game(&mut self, step: isize, launcher: &Launcher) -> Result<(), Failure> {
        let lang = launcher.lang;
        let subject = self.source.as_ref().and_then(|Source { file, number, .. }| {
            let readable = file.others(*number, step).find(|&other| file.tree_to_study(other).is_ok());
            Some(Subject::File(file.clone(), readable?))
        });
        let subject = subject.ok_or_else(|| Failure::Failed(tr!(lang, "console-no-game-that-way")))?;
        let (study, source) = Opening::from(subject).open(launcher)?;
        self.source = source;
        self.turn_to(study, None, lang);
        Ok(())
    }
}
