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
use frontend::Lang;
use launch::Launcher;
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
    study: Study,
    view: StudyView,
    source: Option<Source>,
    /// The edited studies of the file's other games, by name. They may not be stored.
    parked: HashMap<String, Study>,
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
    pub fn new(opening: Opening, launcher: &Launcher, screen: Sender<Message>) -> StudyScreen {
        let Opening { mut study, source, mut notes, after, starts_review } = opening;
        notes.splice(..0, launcher.keep(&mut study));
        let rules = study.session().tree().rules();
        let mut opened = StudyScreen {
            view: study.session().view(),
            study,
            source,
            parked: HashMap::new(),
            notes,
            tool: Tool::Move,
            pointer: centre(rules),
            is_pointing: false,
            has_numbers: false,
            key_row: 0,
            typing: None,
            thinking: Thinking::default(),
            explorer: None,
            screen,
        };
        if let Some(count) = after {
            opened.apply(StudyCommand::AfterMoves { count }, launcher.lang);
        }
        if starts_review {
            opened.toggle_review(launcher.lang);
        }
        opened
    }

    /// Takes up another study, and keeps what is switched on.
    fn replace_with(&mut self, mut opening: Opening, launcher: &Launcher) {
        if let Some(parked) = self.parked.remove(opening.study.name()) {
            opening.study = parked;
        }
        let mut next = StudyScreen::new(opening, launcher, self.screen.clone());
        std::mem::swap(&mut self.study, &mut next.study);
        self.view = self.study.session().view();
        self.source = next.source;
        self.notes = next.notes;
        self.pointer = next.pointer;
        self.thinking.forget_position();
        self.refit_explorer(launcher.lang);
        if next.study.event_count() > 0 {
            self.parked.insert(next.study.name().to_owned(), next.study);
        }
    }

    fn lang(&self, launcher: &Launcher) -> Lang {
        launcher.lang.on(self.view.diagram.rules())
    }

    fn apply(&mut self, command: StudyCommand, lang: Lang) {
        self.work(|session| session.apply(command), lang);
    }

    fn work(&mut self, work: impl FnOnce(&mut Session) -> Result<(), StudyError>, lang: Lang) {
        // Another program's edits move the cursor, and the command is meant for the place that is shown.
        let cursor = self.view.cursor;
        let result =
            self.study.with_session(|session| session.resume_at(cursor).and_then(|()| work(session)));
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
            self.type_on(action, self.lang(launcher));
            return Next::Stay;
        }
        self.obey(action, launcher).unwrap_or_else(|failure| Next::Tell(failure.to_string()))
    }

    fn is_typing(&self) -> bool {
        self.typing.is_some()
    }

    fn paste(&mut self, text: &str, lang: Lang) {
        self.notes.clear();
        self.take_pasted(text, lang);
    }

    fn study(&self) -> Option<&Study> {
        Some(&self.study)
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
