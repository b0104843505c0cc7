//! A study in a terminal: found again, started afresh, or exchanged for an earlier one.

use std::ops::{Deref, DerefMut};

use study::{Filed, Shelf, Study};

use crate::{Failure, Lang, MessageKey, Subject, shelf, stored_study, tr};

/// A study that is stored as it is edited, unless the options say not to.
#[derive(Debug)]
pub struct OpenStudy {
    study: Study,
    /// What the user should know of its game.
    pub notes: Vec<String>,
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
    pub fn of(subject: Subject, stores: bool, lang: Lang) -> Result<OpenStudy, Failure> {
        match stores.then(|| shelf(lang)).transpose() {
            Ok(shelf) => OpenStudy::on(shelf, subject, lang),
            Err(failure) => {
                let mut unstored = OpenStudy::on(None, subject, lang)?;
                unstored.notes.insert(0, failure.to_string());
                Ok(unstored)
            }
        }
    }

    /// The same with any shelf.
    pub fn on(shelf: Option<Shelf>, subject: Subject, lang: Lang) -> Result<OpenStudy, Failure> {
        let cards = shelf.as_ref().filter(|_| subject.is_game()).map(Shelf::cards);
        // A shelf that cannot be read is told of at the first edit.
        let cards = cards.and_then(Result::ok).unwrap_or_default();
        let found = subject.search(&cards);
        let stored = shelf.as_ref().zip(found.own).and_then(|(shelf, own)| shelf.read(&own.name).ok());
        let study = stored.map_or_else(|| subject.study(shelf.as_ref()), Ok)?;
        let mut open = OpenStudy::keeping(study, shelf, lang);
        open.notes.extend(subject.meet(&mut open.study));
        open.has_earlier_notes = subject.is_game() && open.study.session().has_edits();
        Ok(OpenStudy { subject: Some(subject), earlier: found.earlier.cloned(), ..open })
    }

    /// The user's study with this name.
    pub fn stored(name: &str, stores: bool, lang: Lang) -> Result<OpenStudy, Failure> {
        let study = stored_study(name, lang)?;
        Ok(OpenStudy::keeping(study, stores.then_some(shelf(lang)?), lang))
    }

    fn keeping(mut study: Study, shelf: Option<Shelf>, lang: Lang) -> OpenStudy {
        shelf.iter().for_each(|shelf| shelf.keep(&mut study));
        let notes = Vec::from_iter(study.take_mishap().map(|mishap| lang.mishap(&mishap)));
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
    pub fn tidings(
        &self,
        to_start_afresh: MessageKey,
        to_open_earlier: MessageKey,
        lang: Lang,
    ) -> Vec<String> {
        let back =
            self.has_earlier_notes.then(|| [tr!(lang, "board-earlier-edits"), tr!(lang, to_start_afresh)]);
        let of_earlier =
            |earlier| if self.is_afresh { tr!(lang, "board-afresh") } else { lang.earlier_study(earlier) };
        let offer = self.earlier.as_ref().map(|earlier| [of_earlier(earlier), tr!(lang, to_open_earlier)]);
        back.into_iter().chain(offer).map(|sentences| lang.paragraph(&sentences)).collect()
    }

    /// Whether [`afresh`](Self::afresh) has something to leave behind.
    pub fn can_start_afresh(&self) -> bool {
        let is_of_game = self.subject.as_ref().is_some_and(Subject::is_game);
        is_of_game && self.study.session().has_edits() && self.study.is_stored()
    }

    /// Whether there is an [`earlier`](Self::earlier) one.
    pub fn has_earlier(&self) -> bool {
        self.earlier.is_some()
    }

    /// A new study of the game as it was opened. This one stays stored.
    pub fn afresh(&self, lang: Lang) -> Result<OpenStudy, Failure> {
        let subject = self.subject.as_ref().filter(|_| self.can_start_afresh());
        let subject = subject.ok_or_else(|| Failure::Failed(tr!(lang, "board-nothing-to-leave")))?;
        let mut fresh = self.followed_by(subject.study_afresh()?, lang);
        fresh.study.begin();
        fresh.is_afresh = true;
        fresh.notes.extend(subject.meet(&mut fresh.study));
        Ok(fresh)
    }

    /// The study that is offered.
    pub fn earlier(&self, lang: Lang) -> Result<OpenStudy, Failure> {
        let offer = self.shelf.as_ref().zip(self.earlier.as_ref());
        let (shelf, earlier) = offer.ok_or_else(|| Failure::Failed(tr!(lang, "board-no-earlier")))?;
        let study = shelf.read(&earlier.name).map_err(|error| lang.unopened_study(&error))?;
        Ok(self.followed_by(study, lang))
    }

    /// The study that is left is offered in its turn.
    fn followed_by(&self, study: Study, lang: Lang) -> OpenStudy {
        let mut cards = self.shelf.iter().flat_map(Shelf::cards).flatten();
        let earlier = cards.find(|filed| filed.name == self.study.name());
        OpenStudy {
            subject: self.subject.clone(),
            earlier,
            ..OpenStudy::keeping(study, self.shelf.clone(), lang)
        }
    }
}
