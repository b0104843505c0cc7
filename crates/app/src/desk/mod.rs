//! A person at the study board: one study, the file that it came from, and the computer's work beside it.

mod explorer;
mod source;
mod thinking;

use std::{collections::HashMap, mem, path::Path, sync::Arc};

use board_core::Position;
use study::{Session, StudyCommand, StudyError, StudyView};
use words::Message;

pub use self::{
    explorer::Explored,
    source::Opening,
    thinking::{Preview, Task},
};
use self::{explorer::Explorer, source::Source, thinking::Thinking};
use crate::{
    Consent, Failure, Files, Host, OpenStudy, PlayOn, SaveOutcome, Seats, save_study, studies::paste_doubts,
};

/// What has become of a pasted text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pasted {
    /// Its position is in the study.
    Added,
    /// It is more than a position for this board, and is to be opened as a file is.
    ToOpen,
}

/// A study board.
pub struct Desk {
    host: Arc<dyn Host>,
    study: OpenStudy,
    view: StudyView,
    source: Option<Source>,
    /// The edited studies of the file's other games that are not stored, by name.
    parked: HashMap<String, OpenStudy>,
    thinking: Thinking,
    explorer: Option<Explorer>,
}

impl Desk {
    /// `files` are where a stored study's collection is looked for, if the host has any.
    pub fn open(opening: &Opening, host: Arc<dyn Host>, files: Option<&dyn Files>) -> Result<Desk, Failure> {
        let (study, source) = opening.open(host.home(), files)?;
        let view = study.session().view();
        let mut desk = Desk {
            host,
            study,
            view,
            source,
            parked: HashMap::new(),
            thinking: Thinking::new(),
            explorer: None,
        };
        if let Some(count) = opening.after {
            desk.apply(StudyCommand::AfterMoves { count })?;
        }
        if opening.starts_review {
            desk.review().or_else(|failure| desk.note_unless_contested(failure))?;
        }
        Ok(desk)
    }

    /// A game that has nothing to review can still be studied.
    fn note_unless_contested(&mut self, failure: Failure) -> Result<(), Failure> {
        if matches!(failure, Failure::Contested) {
            return Err(failure);
        }
        self.study.notes.push(Message::of(failure));
        Ok(())
    }

    /// The study.
    pub fn study(&self) -> &OpenStudy {
        &self.study
    }

    /// What there is to show.
    pub fn view(&self) -> &StudyView {
        &self.view
    }

    /// What the person should be told, once.
    pub fn take_notes(&mut self) -> Vec<Message> {
        mem::take(&mut self.study.notes)
    }

    /// Takes a step, or makes an edit.
    pub fn apply(&mut self, command: StudyCommand) -> Result<(), Failure> {
        Ok(self.work(|session| session.apply(command))?)
    }

    /// Takes up what other programs have done meanwhile.
    pub fn refresh(&mut self) {
        self.work(|_| ());
    }

    /// Gives the study a title. An empty one brings back the usual one.
    pub fn set_title(&mut self, title: &str) {
        self.study.set_title(title);
        self.refresh();
    }

    fn work<T>(&mut self, work: impl FnOnce(&mut Session) -> T) -> T {
        let result = self.study.with_session(work);
        let mishap = self.study.take_mishap().map(Message::of);
        self.study.notes.extend(mishap);
        self.view = self.study.session().view();
        result
    }

    /// Adds the position of a text, if that is all that it holds.
    pub fn paste(&mut self, text: &str) -> Result<Pasted, Failure> {
        let result = self.work(|session| session.apply(StudyCommand::Paste { text: text.to_owned() }));
        if result.as_ref().is_err_and(StudyError::asks_for_opening) {
            return Ok(Pasted::ToOpen);
        }
        let doubts = paste_doubts(&mut self.study);
        self.study.notes.extend(doubts);
        result?;
        Ok(Pasted::Added)
    }

    /// Writes the study to one of the user's files.
    pub fn save(&mut self, path: &Path, consent: Consent, files: &dyn Files) -> Result<SaveOutcome, Failure> {
        save_study(&mut self.study, path, consent, files)
    }

    /// The wish to play on from the cursor. At a reviewed mistake, the person takes the side that erred unless told
    /// otherwise.
    pub fn play_on(&self, seats: Seats) -> Result<PlayOn, Failure> {
        let seats = match (seats, self.view.erring_side) {
            (Seats::Kept, Some(side)) => Seats::PersonAs(side),
            (seats, _) => seats,
        };
        Ok(PlayOn { origin: self.study.session().game_to_play_on()?.into(), seats })
    }

    /// Begins a new study of the game. This one stays stored.
    pub fn start_afresh(&mut self) -> Result<(), Failure> {
        self.turn_to(self.study.afresh()?);
        Ok(())
    }

    /// Goes to the other study of the game.
    pub fn open_earlier(&mut self) -> Result<(), Failure> {
        self.turn_to(self.study.earlier()?);
        Ok(())
    }

    /// Takes up another study, and keeps what is switched on.
    fn turn_to(&mut self, study: OpenStudy) {
        let study = self.parked.remove(study.name()).unwrap_or(study);
        let left = mem::replace(&mut self.study, study);
        self.view = self.study.session().view();
        self.thinking.forget_position();
        self.refit_explorer();
        if left.event_count() > 0 && !left.is_stored() {
            self.parked.insert(left.name().to_owned(), left);
        }
    }

    /// The position at the cursor, or the empty board where that is impossible.
    pub fn position(&self) -> Position {
        self.view
            .record
            .as_ref()
            .map_or(Position::new(self.view.diagram.rules()), |record| *record.game.position())
    }
}
