//! The study board. This screen turns keys into a desk's commands, and draws its view.

mod board;
mod drawing;
mod explorer;
mod key_bars;
mod keys;
mod move_list;
mod typing;

use std::time::Duration;

use app::{Desk, Failure, Preview, StudyView};
use board_core::{Point, Side};
use native::Launcher;
use words::{Lang, Worded, key};

use self::typing::Typing;
use super::{Next, Screen};
use crate::{
    board::centre,
    canvas::{Action, Canvas},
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
    desk: Desk,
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
    preview: Option<Preview>,
}

impl StudyScreen {
    pub fn new(desk: Desk, lang: Lang) -> StudyScreen {
        let mut screen = StudyScreen {
            pointer: centre(desk.view().diagram.rules()),
            desk,
            notes: Vec::new(),
            tool: Tool::Move,
            is_pointing: false,
            has_numbers: false,
            key_row: 0,
            typing: None,
            preview: None,
        };
        screen.begin(lang);
        screen
    }

    /// For each study that the desk takes up.
    fn begin(&mut self, lang: Lang) {
        self.notes = lang.each(
            &self.desk.study().tidings(key!("console-to-start-afresh"), key!("console-to-open-earlier")),
        );
        self.pointer = centre(self.view().diagram.rules());
    }

    fn view(&self) -> &StudyView {
        self.desk.view()
    }

    fn lang(&self, lang: Lang) -> Lang {
        lang.on(self.view().diagram.rules())
    }

    /// A failure is a note, which stays in view while a text is being typed.
    fn note_failure<T>(&mut self, result: Result<T, Failure>, lang: Lang) -> Option<T> {
        result.map_err(|failure| self.notes.push(failure.words(self.lang(lang)))).ok()
    }
}

impl Screen for StudyScreen {
    fn draw(&mut self, canvas: &mut Canvas, launcher: &Launcher) -> Option<u16> {
        let lang = self.lang(launcher.lang());
        // The cursor must not move under a text that is being typed.
        let result = match &self.typing {
            None => self.desk.collect(lang),
            Some(typing) if typing.time_until_storing() == Some(Duration::ZERO) => self.store_comment(),
            Some(_) => Ok(()),
        };
        self.note_failure(result, lang);
        self.notes.extend(lang.each(&self.desk.take_notes()));
        self.desk.follow();
        self.preview.take_if(|_| !self.desk.analysis().is_on());
        self.draw_all(canvas, launcher)
    }

    fn act(&mut self, action: Action, launcher: &mut Launcher) -> Result<Next, Failure> {
        self.notes.clear();
        let result = if self.typing.is_some() { self.type_on(action) } else { self.obey(action, launcher) };
        Ok(self.note_failure(result, launcher.lang()).unwrap_or(Next::Stay))
    }

    fn is_typing(&self) -> bool {
        self.typing.is_some()
    }

    fn paste(&mut self, text: &str, lang: Lang) -> Next {
        self.notes.clear();
        let result = self.take_pasted(text);
        self.note_failure(result, lang).unwrap_or(Next::Stay)
    }

    fn desk(&mut self) -> Option<&mut Desk> {
        Some(&mut self.desk)
    }

    fn next_tick(&self) -> Option<Duration> {
        self.typing.as_ref()?.time_until_storing()
    }

    fn finish(&mut self) {
        // There is no screen left to tell of a failure on.
        let _ = self.store_comment();
    }
}
