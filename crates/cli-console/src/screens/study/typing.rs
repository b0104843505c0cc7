//! Typing a comment, a label, a title or a move string.

use std::{
    mem,
    time::{Duration, Instant},
};

use app::{Failure, NodeId, Pasted, StudyCommand};
use board_core::Point;
use crossterm::event::KeyCode;
use ratatui::{layout::Rect, style::Style};
use words::{Lang, key, message, tr};

use super::{StudyScreen, Tool};
use crate::{
    canvas::{Action, Canvas},
    screens::Next,
    text_box::TextBox,
};

/// What is typed into a comment is stored within this time.
const STORING_DELAY: Duration = Duration::from_millis(500);

pub struct Typing {
    text: TextBox,
    purpose: Purpose,
    /// The node that it is for.
    node: NodeId,
    /// The text as it was last stored. Another program may have added to it since.
    stored: String,
}

#[derive(Clone, Copy)]
enum Purpose {
    Comment {
        /// When to store it, if it has changed.
        due: Option<Instant>,
        is_continued: bool,
    },
    Label(Point),
    Title,
    Moves,
}

impl Typing {
    pub fn time_until_storing(&self) -> Option<Duration> {
        match self.purpose {
            Purpose::Comment { due, .. } => Some(due?.saturating_duration_since(Instant::now())),
            Purpose::Label(_) | Purpose::Title | Purpose::Moves => None,
        }
    }

    fn note_change(&mut self) {
        if let Purpose::Comment { due, .. } = &mut self.purpose {
            due.get_or_insert(Instant::now() + STORING_DELAY);
        }
    }

    /// A comment takes the panel, or else the board's place. Anything else takes `line`.
    pub fn draw(&mut self, canvas: &mut Canvas, line: u16, lang: Lang) {
        let (question, keys) = match self.purpose {
            Purpose::Comment { .. } => (tr!(lang, "console-ask-comment"), None),
            Purpose::Label(point) => (tr!(lang, "console-ask-label", point = point), Some(KeyCode::Enter)),
            Purpose::Title => (tr!(lang, "console-ask-title"), Some(KeyCode::Enter)),
            Purpose::Moves => (tr!(lang, "console-ask-moves"), Some(KeyCode::Enter)),
        };
        canvas.clear_line(line);
        let end = canvas.text(1, line, &question, Style::new().bold()) + 1;
        let width = canvas.size().width;
        let area = match keys {
            None => canvas.panel().unwrap_or(Rect::new(0, 0, width, line - 1)),
            Some(_) => Rect::new(end, line, width.saturating_sub(end), 1),
        };
        self.text.draw(canvas, area);
        let done = (keys.unwrap_or(KeyCode::Esc), key!("key-done"));
        let cancel = keys.map(|_| (KeyCode::Esc, key!("key-cancel")));
        canvas.key_bar(line + 1, &Vec::from_iter([done].into_iter().chain(cancel)), lang);
    }
}

impl StudyScreen {
    pub(super) fn ask_for_comment(&mut self) {
        self.ask(Purpose::Comment { due: None, is_continued: false }, self.view().comment.clone());
    }

    pub(super) fn ask_for_label(&mut self, point: Point) {
        let label = self.view().diagram.labels().iter().find(|label| label.point == point);
        self.ask(Purpose::Label(point), label.map(|label| label.text.clone()).unwrap_or_default());
    }

    pub(super) fn ask_for_title(&mut self) {
        self.ask(Purpose::Title, self.desk.study().heading().title.clone().unwrap_or_default());
    }

    pub(super) fn ask_for_moves(&mut self) {
        self.ask(Purpose::Moves, String::new());
    }

    fn ask(&mut self, purpose: Purpose, stored: String) {
        self.typing =
            Some(Typing { text: TextBox::new(&stored), purpose, node: self.view().cursor.node, stored });
    }

    /// Text that is pasted outside a field is a position.
    pub(super) fn take_pasted(&mut self, text: &str) -> Result<Next, Failure> {
        let Some(typing) = &mut self.typing else {
            return Ok(if self.desk.paste(text)? == Pasted::ToOpen {
                Next::OpenText(text.to_owned())
            } else {
                Next::Stay
            });
        };
        typing.text.insert(text);
        typing.note_change();
        Ok(Next::Stay)
    }

    /// In a comment, Enter begins a line: a terminal that cannot tell a paste from typing must not go on to read
    /// the second line as commands.
    pub(super) fn type_on(&mut self, action: Action) -> Result<Next, Failure> {
        let (Some(typing), Action::Key(key)) = (&mut self.typing, action) else { return Ok(Next::Stay) };
        let text = typing.text.text().to_owned();
        let result = match (typing.purpose, key) {
            (Purpose::Comment { .. }, KeyCode::Esc | KeyCode::Tab) => self.store_comment(),
            (_, KeyCode::Esc) => Ok(()),
            (Purpose::Label(point), KeyCode::Enter) => {
                self.tool = Tool::Move;
                self.desk.apply(StudyCommand::Label { point, text })
            }
            (Purpose::Title, KeyCode::Enter) => {
                self.desk.set_title(&text);
                Ok(())
            }
            (Purpose::Moves, KeyCode::Enter) if text.trim().is_empty() => Ok(()),
            (Purpose::Moves, KeyCode::Enter) => {
                self.typing = None;
                return self.take_pasted(&text);
            }
            _ => {
                typing.text.press(key);
                typing.note_change();
                return Ok(Next::Stay);
            }
        };
        self.typing = None;
        result.map(|()| Next::Stay)
    }

    pub(super) fn store_comment(&mut self) -> Result<(), Failure> {
        let Some(Typing { text, purpose: Purpose::Comment { due, is_continued }, node, stored }) =
            &mut self.typing
        else {
            return Ok(());
        };
        *due = None;
        // Another program has deleted the move, and the comment must not land on another.
        if *node != self.desk.view().cursor.node {
            return Err(Failure::Refused(message!("board-gone")));
        }
        if text.text() == stored {
            return Ok(());
        }
        let replaces = Some(mem::replace(stored, text.text().to_owned()));
        self.desk.apply(StudyCommand::Comment {
            text: stored.clone(),
            replaces,
            is_continued: mem::replace(is_continued, true),
        })
    }
}
