//! What a desk is opened on, and going to the other games and rules of its file.

use std::sync::Arc;

use board_core::Rule;
use study::StudyCommand;
use words::{Message, key, message};

use super::Desk;
use crate::{Failure, Files, GameFile, GameSet, Home, OpenStudy, Subject};

/// What a person asks to study, and where to begin.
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
    number: usize,
}

impl Opening {
    /// The user's study of a game, or else a new one.
    pub fn of(subject: impl Into<Subject>) -> Opening {
        Opening { origin: Origin::Subject(subject.into()), after: None, starts_review: false }
    }

    /// The same for one of `games`.
    pub fn of_game(games: &GameSet, key: usize) -> Opening {
        match games {
            GameSet::Records(records) => Opening::of(records[key].clone()),
            GameSet::File(file) => Opening::of(Subject::File(file.clone(), key)),
        }
    }

    /// The stored study with this name.
    pub fn of_stored(name: &str) -> Opening {
        Opening { origin: Origin::Stored(name.to_owned()), after: None, starts_review: false }
    }

    /// Begins after so many moves of the main line.
    #[must_use]
    pub fn after(self, moves: usize) -> Opening {
        Opening { after: Some(moves), ..self }
    }

    /// Begins with a review of the main line.
    #[must_use]
    pub fn with_review(self) -> Opening {
        Opening { starts_review: true, ..self.after(usize::MAX) }
    }

    /// A stored study of a collection's game has that collection beside it again.
    pub(super) fn open(
        &self,
        home: &Home,
        files: Option<&dyn Files>,
    ) -> Result<(OpenStudy, Option<Source>), Failure> {
        match &self.origin {
            Origin::Subject(subject) => {
                let source = match subject {
                    Subject::File(file, number) => Some(Source::new(file.clone(), *number)),
                    _ => None,
                };
                Ok((OpenStudy::of(subject.clone(), home)?, source))
            }
            Origin::Stored(name) => {
                let study = OpenStudy::stored(name, home)?;
                let collection = files.and_then(|files| GameFile::collection_of(&study, files));
                Ok((study, collection.map(|(file, number)| Source::new(Arc::new(file), number))))
            }
        }
    }
}

impl Source {
    fn new(file: Arc<GameFile>, number: usize) -> Source {
        Source { reread: file.clone(), file, number }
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

impl Desk {
    /// Whether the game is one of several in its file.
    pub fn is_in_collection(&self) -> bool {
        self.source.as_ref().is_some_and(|source| source.file.count() > 1)
    }

    /// What the file or the pasted text is called, with the game's number if it has several.
    pub fn source_title(&self) -> Option<Message> {
        let Source { file, number, .. } = self.source.as_ref()?;
        let key = if self.is_in_collection() { key!("board-title-game") } else { key!("board-title-file") };
        Some(message!(key, file = file.name(), number = *number, count = file.count()))
    }

    /// `note`, headed by the name of the file if there is one.
    pub fn about_source(&self, note: Message) -> Option<Message> {
        self.source.as_ref().map(|source| source.file.about(source.number, note))
    }

    /// Whether the file names no rule for the game, and nothing has been edited yet.
    pub fn can_change_rule(&self) -> bool {
        let is_unedited = !self.view.can_undo && !self.view.can_redo;
        is_unedited && self.source.as_ref().is_some_and(|source| source.file.lacks_rule(source.number))
    }

    /// Reads the game under the next rule that it can have.
    pub fn change_rule(&mut self) -> Result<(), Failure> {
        let (count, current) = (self.view.number, self.view.diagram.rules().rule());
        let source = self.source.as_ref().filter(|_| self.can_change_rule());
        let source = source.and_then(|source| source.under_next_rule(current));
        self.turn_to_source(source.ok_or_else(|| Failure::Refused(message!("board-rule-fixed")))?)?;
        self.study.notes.insert(0, message!("board-read-as", rule = self.view.diagram.rules().rule()));
        self.apply(StudyCommand::AfterMoves { count })
    }

    /// Goes to the nearest game of the file that can be read: an earlier one for a `step` of -1, and a later for 1.
    pub fn turn_to_game(&mut self, step: isize) -> Result<(), Failure> {
        let neighbour = |Source { file, number, .. }: &Source| {
            Some(Source::new(file.clone(), file.neighbour(*number, step)?))
        };
        let source = self.source.as_ref().and_then(neighbour);
        self.turn_to_source(source.ok_or_else(|| Failure::Refused(message!("board-no-game-that-way")))?)
    }

    fn turn_to_source(&mut self, source: Source) -> Result<(), Failure> {
        let study = OpenStudy::of(Subject::File(source.reread.clone(), source.number), self.host.home())?;
        self.source = Some(source);
        self.turn_to(study);
        Ok(())
    }
}
