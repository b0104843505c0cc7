//! What takes the keys for a moment: help, or a question about a file.

use std::path::PathBuf;

use crossterm::event::KeyCode;
use frontend::{Document, Lang, MessageKey, Overwrite, tr, typed_path};
use ratatui::{layout::Position, style::Style};

use crate::{
    canvas::{Canvas, wrap},
    input::command_key,
};

pub enum Overlay {
    /// Shows the message with this key.
    Help(MessageKey),
    /// Asks for a file to save this game to, or else one to open.
    FileName { typed: String, to_save: Option<ToSave> },
    /// Asks whether to replace a file, after saying what that would lose.
    Replace { path: PathBuf, to_save: ToSave, loss: Option<String> },
}

pub enum ToSave {
    Game(Box<Document>),
    /// The one on the screen.
    Study,
}

/// What a key leaves of an overlay.
pub enum Reply {
    Waiting(Overlay),
    Closed,
    Open(PathBuf),
    Save(PathBuf, ToSave, Overwrite),
}

impl Overlay {
    pub fn ask_open() -> Overlay {
        Overlay::FileName { typed: String::new(), to_save: None }
    }

    pub fn ask_save(to_save: ToSave) -> Overlay {
        Overlay::FileName { typed: String::new(), to_save: Some(to_save) }
    }

    pub fn paste(&mut self, text: &str) {
        if let Overlay::FileName { typed, .. } = self {
            typed.push_str(text.trim_end_matches(['\r', '\n']));
        }
    }

    pub fn press(self, key: KeyCode) -> Reply {
        match (self, key) {
            (Overlay::Replace { path, to_save, .. }, _) if command_key(key) == KeyCode::Char('y') => {
                Reply::Save(path, to_save, Overwrite::Allowed)
            }
            (Overlay::Help(_) | Overlay::Replace { .. }, _) | (_, KeyCode::Esc) => Reply::Closed,
            (Overlay::FileName { typed, to_save }, KeyCode::Enter) => match to_save {
                _ if typed.trim().is_empty() => Reply::Closed,
                Some(to_save) => Reply::Save(typed_path(&typed), to_save, Overwrite::Never),
                None => Reply::Open(typed_path(&typed)),
            },
            (Overlay::FileName { mut typed, to_save }, _) => {
                match key {
                    KeyCode::Char(character) => typed.push(character),
                    KeyCode::Backspace => drop(typed.pop()),
                    _ => {}
                }
                Reply::Waiting(Overlay::FileName { typed, to_save })
            }
        }
    }

    /// Help covers the screen; a question starts at `message_line`.
    pub fn draw(&self, canvas: &mut Canvas, message_line: u16, lang: Lang) {
        let question = match self {
            Overlay::Help(key) => {
                (0..canvas.size().height).for_each(|y| canvas.clear_line(y));
                canvas.paragraph(0, &tr!(lang, *key), Style::new());
                return;
            }
            Overlay::FileName { typed, to_save } => {
                let question = if to_save.is_some() {
                    tr!(lang, "console-ask-save")
                } else {
                    tr!(lang, "console-ask-open")
                };
                format!("{question} {}", frontend::printable(typed))
            }
            Overlay::Replace { path, loss, .. } => {
                let warning = loss.as_ref().map_or(String::new(), |loss| format!("{loss}\n"));
                warning + &tr!(lang, "console-ask-replace", file = path.display()) + " "
            }
        };
        let top = show_message(canvas, message_line, &question, Style::new().bold());
        let lines = wrap(&question, canvas.size().width.saturating_sub(1).into());
        let end = lines.last().map_or(0, |line| unicode_width::UnicodeWidthStr::width(line.as_str()));
        canvas.cursor = Some(Position::new(1 + end as u16, top + lines.len() as u16 - 1));
    }
}

/// Draws a message from `line` down, or from higher up where it would not fit. Returns its first line.
pub fn show_message(canvas: &mut Canvas, line: u16, message: &str, style: Style) -> u16 {
    let lines = wrap(message, canvas.size().width.saturating_sub(1).into()).len();
    let top = line.min(canvas.size().height.saturating_sub(lines.try_into().unwrap_or(u16::MAX)));
    canvas.message_lines.clone().for_each(|y| canvas.clear_line(y));
    canvas.message_lines = top..top + canvas.paragraph(top, message, style);
    top
}
