//! Typing a comment, a label or a move string.

use std::time::{Duration, Instant};

use board_core::Point;
use crossterm::event::KeyCode;
use frontend::{Lang, key, tr};
use ratatui::{layout::Rect, style::Style};
use records::NodeId;
use study::{StudyCommand, StudyError};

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
    Moves,
}

impl Typing {
    pub fn time_until_storing(&self) -> Option<Duration> {
        match self.purpose {
            Purpose::Comment { due, .. } => Some(due?.saturating_duration_since(Instant::now())),
            Purpose::Label(_) | Purpose::Moves => None,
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
        self.ask(Purpose::Comment { due: None, is_continued: false }, self.view.comment.clone());
    }

    pub(super) fn ask_for_label(&mut self, point: Point) {
        let label = self.view.diagram.labels().iter().find(|label| label.point == point);
        self.ask(Purpose::Label(point), label.map(|label| label.text.clone()).unwrap_or_default());
    }

    pub(super) fn ask_for_moves(&mut self) {
        self.ask(Purpose::Moves, String::new());
    }

    fn ask(&mut self, purpose: Purpose, stored: String) {
        self.typing =
            Some(Typing { text: TextBox::new(&stored), purpose, node: self.view.cursor.node, stored });
    }

    /// Text that is pasted outside a field is a position.
    pub(super) fn take_pasted(&mut self, text: &str, lang: Lang) -> Next {
        let Some(typing) = &mut self.typing else { return self.paste_position(text.to_owned(), lang) };
        typing.text.insert(text);
        typing.note_change();
        Next::Stay
    }

    /// A text that is more than a position for this board is opened as a file is.
    fn paste_position(&mut self, text: String, lang: Lang) -> Next {
        let command = StudyCommand::Paste { text: text.clone() };
        let result = self.study.with_session(|session| session.apply(command));
        if result.as_ref().is_err_and(StudyError::asks_for_opening) {
            return Next::OpenText(text);
        }
        self.notes.extend(lang.paste_doubts(&mut self.study));
        self.report(result, lang);
        Next::Stay
    }

    /// In a comment, Enter begins a line: a terminal that cannot tell a paste from typing must not go on to read
    /// the second line as commands.
    pub(super) fn type_on(&mut self, action: Action, lang: Lang) -> Next {
        let (Some(typing), Action::Key(key)) = (&mut self.typing, action) else { return Next::Stay };
        let text = typing.text.text().to_owned();
        match (typing.purpose, key) {
            (Purpose::Comment { .. }, KeyCode::Esc | KeyCode::Tab) => self.store_comment(lang),
            (_, KeyCode::Esc) => {}
            (Purpose::Label(point), KeyCode::Enter) => {
                self.apply(StudyCommand::Label { point, text }, lang);
                self.tool = Tool::Move;
            }
            (Purpose::Moves, KeyCode::Enter) if text.trim().is_empty() => {}
            (Purpose::Moves, KeyCode::Enter) => {
                self.typing = None;
                return self.paste_position(text, lang);
            }
            _ => {
                typing.text.press(key);
                typing.note_change();
                return Next::Stay;
            }
        }
        self.typing = None;
        Next::Stay
    }

    pub(super) fn store_comment(&mut self, lang: Lang) {
        let Some(Typing { text, purpose: Purpose::Comment { due, is_continued }, node, stored }) =
            &mut self.typing
        else {
            return;
        };
        *due = None;
        // Another program has deleted the move, and the comment must not land on another.
        if *node != self.view.cursor.node {
            return self.notes.push(lang.study_error(&StudyError::Gone));
        }
        if text.text() != stored {
            let replaces = Some(std::mem::replace(stored, text.text().to_owned()));
            let command =
                StudyCommand::Comment { text: stored.clone(), replaces, is_continued: *is_continued };
            *is_continued = true;
            self.apply(command, lang);
        }
    }
}
