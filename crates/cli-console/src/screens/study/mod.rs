//! The study board. The session holds the tree and the rules; this screen turns keys into its commands and
//! draws its view.

mod board;
mod drawing;
mod explorer;
mod key_bars;
mod keys;
mod move_list;
mod opening;
mod play_on;
mod thinking;
mod typing;

use std::{collections::HashMap, sync::mpsc::Sender, time::Duration};

use board_core::{Point, Side};
use frontend::{Failure, Lang, OpenStudy, key};
use native::Launcher;
use study::{Session, Study, StudyCommand, StudyError, StudyView};

pub use self::opening::Opening;
use self::{explorer::ExplorerPanel, opening::Source, thinking::Thinking, typing::Typing};
use super::{Next, Screen};
use crate::{
    board::centre,
    canvas::{Action, Canvas},
    message::Message,
};

/// What choosing a point does.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Tool {
    Move,
    Label,
    Mark,
    /// The position editor's.
    Stone(Side),
}

pub struct StudyScreen {
    study: OpenStudy,
    view: StudyView,
    source: Option<Source>,
    /// The edited studies of the file's other games that are not stored, by name.
    parked: HashMap<String, OpenStudy>,
    /// Shown until the next key.
    notes: Vec<String>,
    tool: Tool,
    pointer: Point,
    /// Whether the arrows move the pointer, where they would otherwise step.
    is_pointing: bool,
    has_numbers: bool,
    /// The first row of keys in view.
    key_row: usize,
    typing: Option<Typing>,
    thinking: Thinking,
    explorer: Option<ExplorerPanel>,
    screen: Sender<Message>,
}

impl StudyScreen {
    pub fn new(
        opening: &Opening,
        launcher: &Launcher,
        screen: Sender<Message>,
    ) -> Result<StudyScreen, Failure> {
        let (study, source) = opening.open(launcher)?;
        let mut opened = StudyScreen {
            view: study.session().view(),
            pointer: centre(study.session().tree().rules()),
            study,
            source,
            parked: HashMap::new(),
            notes: Vec::new(),
            tool: Tool::Move,
            is_pointing: false,
            has_numbers: false,
            key_row: 0,
            typing: None,
            thinking: Thinking::default(),
            explorer: None,
            screen,
        };
        opened.begin(opening.after, launcher.lang);
        if opening.starts_review {
            opened.toggle_review(launcher.lang);
        }
        Ok(opened)
    }

    /// `after` is how many moves of the main line to show.
    fn begin(&mut self, after: Option<usize>, lang: Lang) {
        self.notes =
            self.study.tidings(key!("console-to-start-afresh"), key!("console-to-open-earlier"), lang);
        self.notes.append(&mut self.study.notes);
        self.view = self.study.session().view();
        if let Some(count) = after {
            self.apply(StudyCommand::AfterMoves { count }, lang);
        }
    }

    /// Takes up another study, and keeps what is switched on.
    fn turn_to(&mut self, study: OpenStudy, after: Option<usize>, lang: Lang) {
        let study = self.parked.remove(study.name()).unwrap_or(study);
        let left = std::mem::replace(&mut self.study, study);
        self.begin(after, lang);
        self.pointer = centre(self.view.diagram.rules());
        self.thinking.forget_position();
        self.refit_explorer(lang);
        if left.event_count() > 0 && !left.is_stored() {
            self.parked.insert(left.name().to_owned(), left);
        }
    }

    fn lang(&self, launcher: &Launcher) -> Lang {
        launcher.lang.on(self.view.diagram.rules())
    }

    fn apply(&mut self, command: StudyCommand, lang: Lang) {
        self.work(|session| session.apply(command), lang);
    }

    fn work(&mut self, work: impl FnOnce(&mut Session) -> Result<(), StudyError>, lang: Lang) {
        let result = self.study.with_session(work);
        self.report(result, lang);
    }

    fn report(&mut self, result: Result<(), StudyError>, lang: Lang) {
        self.notes.extend(result.err().map(|error| lang.study_error(&error)));
        self.notes.extend(self.study.take_mishap().map(|mishap| lang.mishap(&mishap)));
        self.view = self.study.session().view();
    }
}

impl Screen for StudyScreen {
    fn draw(&mut self, canvas: &mut Canvas, launcher: &Launcher) -> Option<u16> {
        if self.next_tick() == Some(Duration::ZERO) {
            self.store_comment(launcher.lang);
        }
        self.think(self.lang(launcher));
        self.draw_all(canvas, launcher)
    }

    fn act(&mut self, action: Action, launcher: &Launcher) -> Next {
        self.notes.clear();
        if self.typing.is_some() {
            return self.type_on(action, self.lang(launcher));
        }
        self.obey(action, launcher).unwrap_or_else(|failure| Next::Tell(failure.to_string()))
    }

    fn is_typing(&self) -> bool {
        self.typing.is_some()
    }

    fn paste(&mut self, text: &str, lang: Lang) -> Next {
        self.notes.clear();
        self.take_pasted(text, lang)
    }

    fn study_to_save(&mut self) -> Option<&mut Study> {
        Some(&mut self.study)
    }

    fn allow_advice(&mut self, is_allowed: bool) {
        self.thinking.allow(is_allowed);
    }

    fn next_tick(&self) -> Option<Duration> {
        self.typing.as_ref()?.time_until_storing()
    }

    fn finish(&mut self, lang: Lang) {
        self.store_comment(lang);
    }
}
