//! A study in a terminal: found again, started afresh, or exchanged for an earlier one.

use std::ops::{Deref, DerefMut};

use study::{Filed, Shelf, Study};
use words::{Message, MessageKey, message};

use super::Subject;
use crate::{Failure, Home};

/// A study that is stored as it is edited, if the home saves.
#[derive(Debug)]
pub struct OpenStudy {
    study: Study,
    /// What the user should know of its game.
    pub notes: Vec<Message>,
    /// What the user asked for, unless that was a stored study.
    subject: Option<Subject>,
    shelf: Option<Shelf>,
    earlier: Option<Filed>,
    has_earlier_notes: bool,
    is_afresh: bool,
}

impl Deref for OpenStudy {
    type Target = Study;

    fn deref(&self) -> &Study {
        &self.study
    }
}

impl DerefMut for OpenStudy {
    fn deref_mut(&mut self) -> &mut Study {
        &mut self.study
    }
}

impl OpenStudy {
    /// The user's study of `subject`, or else a new one.
    pub fn of(subject: Subject, home: &Home) -> Result<OpenStudy, Failure> {
        let shelf = home.shelf_to_keep();
        let cards = subject.cards_on(shelf.as_ref());
        let found = subject.search(&cards);
        let stored = shelf.as_ref().zip(found.own).and_then(|(shelf, own)| shelf.read(&own.name).ok());
        let study = stored.map_or_else(|| subject.study(shelf.as_ref()), Ok)?;
        let mut open = OpenStudy::keeping(study, shelf);
        open.notes.extend(subject.meet(&mut open.study));
        open.has_earlier_notes = subject.has_notes_in(&open.study);
        Ok(OpenStudy { subject: Some(subject), earlier: found.earlier.cloned(), ..open })
    }

    /// The user's study with this name.
    pub fn stored(name: &str, home: &Home) -> Result<OpenStudy, Failure> {
        Ok(OpenStudy::keeping(home.study(name)?, home.shelf_to_keep()))
    }

    fn keeping(mut study: Study, shelf: Option<Shelf>) -> OpenStudy {
        shelf.iter().for_each(|shelf| shelf.keep(&mut study));
        let notes = Vec::from_iter(study.take_mishap().map(Message::of));
        OpenStudy {
            study,
            notes,
            subject: None,
            shelf,
            earlier: None,
            has_earlier_notes: false,
            is_afresh: false,
        }
    }

    /// That earlier notes are back, and that an earlier study is there. Each is followed by the front-end's word on
    /// what to do about it.
    pub fn tidings(&self, to_start_afresh: MessageKey, to_open_earlier: MessageKey) -> Vec<Message> {
        let back =
            self.has_earlier_notes.then(|| vec![message!("board-earlier-edits"), message!(to_start_afresh)]);
        let of_earlier =
            |earlier| if self.is_afresh { message!("board-afresh") } else { Message::of(earlier) };
        let offer = self.earlier.clone().map(|earlier| vec![of_earlier(earlier), message!(to_open_earlier)]);
        back.into_iter().chain(offer).map(Message::of).collect()
    }

    /// Whether [`afresh`](Self::afresh) has something to leave behind.
    pub fn can_start_afresh(&self) -> bool {
        self.subject.as_ref().is_some_and(|subject| subject.has_notes_in(&self.study))
            && self.study.is_stored()
    }

    /// Whether there is an [`earlier`](Self::earlier) one.
    pub fn has_earlier(&self) -> bool {
        self.earlier.is_some()
    }

    /// A new study of the game as it was opened. This one stays stored.
    pub fn afresh(&self) -> Result<OpenStudy, Failure> {
        let subject = self.subject.as_ref().filter(|_| self.can_start_afresh());
        let subject = subject.ok_or_else(|| Failure::Refused(message!("board-nothing-to-leave")))?;
        let mut fresh = self.followed_by(subject.study_afresh(None)?);
        fresh.study.begin();
        fresh.is_afresh = true;
        fresh.notes.extend(subject.meet(&mut fresh.study));
        Ok(fresh)
    }

    /// The study that is offered.
    pub fn earlier(&self) -> Result<OpenStudy, Failure> {
        let offer = self.shelf.as_ref().zip(self.earlier.as_ref());
        let (shelf, earlier) = offer.ok_or_else(|| Failure::Refused(message!("board-no-earlier")))?;
        let study = shelf.read(&earlier.name)?;
        Ok(self.followed_by(study))
    }

    /// The study that is left is offered in its turn.
    fn followed_by(&self, study: Study) -> OpenStudy {
        let mut cards = self.shelf.iter().flat_map(Shelf::cards).flatten();
        let earlier = cards.find(|filed| filed.name == self.study.name());
        OpenStudy { subject: self.subject.clone(), earlier, ..OpenStudy::keeping(study, self.shelf.clone()) }
    }
}
