//! What takes the keys for a moment: a page to read, a file's name, a pasted text, or a question to answer with yes or no.

use std::path::PathBuf;

use app::{Command, Consent, Document, PlayOn};
use board_core::Rules;
use crossterm::event::KeyCode::{self, Char};
use ratatui::style::Style;
use terminal::{is_game_text, wrap};
use words::{Lang, MessageKey, OpeningChoice, key, tr};

use crate::{
    canvas::{Action, Canvas, Targets},
    file_picker::{FilePicker, Picked},
    input::command_key,
    paste_box::{PASTE_KEY, PasteBox},
};

const ANSWERS: [(KeyCode, MessageKey); 2] = [(Char('y'), key!("key-yes")), (Char('n'), key!("key-no"))];

pub enum Overlay {
    /// A page, from its line with this index. Keys that do not scroll it close it.
    Page(Page, usize),
    /// Asks for a file to save this game to, or else one to open.
    FileName { picker: FilePicker, to_save: Option<ToSave> },
    /// Asks for a text to open.
    Text(PasteBox),
    /// Only `y` agrees, so that a slip of the finger does nothing.
    Question { text: String, deed: Deed },
}

#[derive(Clone, Copy)]
pub enum Page {
    Help(MessageKey),
    Rules(Rules, OpeningChoice),
}

#[derive(Clone)]
pub enum ToSave {
    Game(Box<Document>),
    /// The one on the screen.
    Study,
}

/// What an overlay has been told to do.
pub enum Deed {
    Open(PathBuf),
    OpenText(String),
    Save(PathBuf, ToSave, Consent),
    Command(Command),
    PlayOn(Box<PlayOn>),
    LeaveGame,
    Quit,
}

impl Overlay {
    pub fn help(key: MessageKey) -> Overlay {
        Overlay::Page(Page::Help(key), 0)
    }

    pub fn rules(rules: Rules, opening: OpeningChoice) -> Overlay {
        Overlay::Page(Page::Rules(rules, opening), 0)
    }

    pub fn ask_open() -> Overlay {
        Overlay::FileName { picker: FilePicker::new(), to_save: None }
    }

    pub fn ask_save(to_save: ToSave) -> Overlay {
        Overlay::FileName { picker: FilePicker::new(), to_save: Some(to_save) }
    }

    pub fn ask_text(text: &str) -> Overlay {
        Overlay::Text(PasteBox::new(text))
    }

    /// A game's text is opened at once, and stays in the box to be corrected if that fails.
    pub fn paste(&mut self, text: &str) -> Option<Deed> {
        match self {
            Overlay::FileName { picker, to_save: None }
                if !picker.is_continued_by(text) && is_game_text(text) =>
            {
                *self = Overlay::ask_text(text);
                return Some(Deed::OpenText(text.to_owned()));
            }
            Overlay::FileName { picker, .. } => picker.paste(text),
            Overlay::Text(paste_box) => return paste_box.paste(text).map(Deed::OpenText),
            Overlay::Page(..) | Overlay::Question { .. } => {}
        }
        None
    }

    /// Returns what is left of the overlay until the deed, if there is one, has succeeded. `None` is a click
    /// on nothing.
    pub fn act(self, action: Option<Action>) -> (Option<Overlay>, Option<Deed>) {
        let key = match action {
            Some(Action::Key(key)) => Some(command_key(key)),
            _ => None,
        };
        match self {
            Overlay::Page(page, first) => {
                let steps = match (action, key) {
                    (Some(Action::Wheel(steps)), _) => steps,
                    (_, Some(KeyCode::Up | KeyCode::PageUp)) => -1,
                    (_, Some(KeyCode::Down | KeyCode::PageDown)) => 1,
                    _ => return (None, None),
                };
                (Some(Overlay::Page(page, first.saturating_add_signed(3 * steps))), None)
            }
            Overlay::Question { deed, .. } => (None, (key == Some(Char('y'))).then_some(deed)),
            Overlay::Text(_) if key == Some(KeyCode::Esc) => (None, None),
            Overlay::Text(mut paste_box) => {
                let deed = action.and_then(|action| paste_box.act(action)).map(Deed::OpenText);
                (Some(Overlay::Text(paste_box)), deed)
            }
            Overlay::FileName { to_save: None, .. } if key == Some(PASTE_KEY) => {
                (Some(Overlay::ask_text("")), None)
            }
            Overlay::FileName { mut picker, to_save } => {
                let deed = match (action.map_or(Picked::Nothing, |action| picker.act(action)), &to_save) {
                    (Picked::Cancelled, _) => return (None, None),
                    (Picked::Nothing, _) => None,
                    (Picked::File(path), None) => Some(Deed::Open(path)),
                    (Picked::File(path), Some(to_save)) => {
                        Some(Deed::Save(path, to_save.clone(), Consent::default()))
                    }
                };
                (Some(Overlay::FileName { picker, to_save }), deed)
            }
        }
    }

    /// A question starts at `message_line`, and the others cover the screen. Returns the line for a notice, if
    /// there is room for one.
    pub fn draw(&mut self, canvas: &mut Canvas, message_line: u16, lang: Lang) -> Option<u16> {
        match self {
            Overlay::Page(page, first) => draw_page(canvas, *page, first, lang),
            Overlay::FileName { picker, to_save } => {
                let question =
                    if to_save.is_some() { key!("console-ask-save") } else { key!("console-ask-open") };
                let other_key = to_save.is_none().then_some((PASTE_KEY, key!("key-paste-text")));
                return Some(picker.draw(canvas, &tr!(lang, question), other_key, lang));
            }
            Overlay::Text(paste_box) => return Some(paste_box.draw(canvas, lang)),
            Overlay::Question { text, .. } => {
                canvas.targets = Targets::default();
                show_message(canvas, message_line, &format!("{text}\n"), Style::new().bold());
                canvas.key_bar(canvas.message_lines.end.saturating_sub(1), &ANSWERS, lang);
            }
        }
        None
    }
}

fn draw_page(canvas: &mut Canvas, page: Page, first: &mut usize, lang: Lang) {
    let size = canvas.size();
    let columns = usize::from(size.width.saturating_sub(2));
    let lines = match page {
        Page::Help(key) => wrap(&tr!(lang, key), columns + 1),
        Page::Rules(rules, opening) => {
            [vec![lang.heading_of(rules)], terminal::guide_lines(rules, opening, columns, lang)].concat()
        }
    };
    let room = usize::from(size.height.saturating_sub(1));
    *first = lines.len().saturating_sub(room).min(*first);
    canvas.clear();
    for (y, line) in (0..).zip(lines.iter().skip(*first).take(room)) {
        canvas.text(1, y, line, Style::new());
    }
    let closing =
        if lines.len() > *first + room { key!("console-page-goes-on") } else { key!("console-page-ends") };
    canvas.text(1, size.height.saturating_sub(1), &tr!(lang, closing), Style::new().bold());
}

/// Draws a message from `line` down, or from higher up where it would not fit. Returns its first line.
pub fn show_message(canvas: &mut Canvas, line: u16, message: &str, style: Style) -> u16 {
    let lines = wrap(message, canvas.size().width.saturating_sub(1).into()).len();
    let top = line.min(canvas.size().height.saturating_sub(lines.try_into().unwrap_or(u16::MAX)));
    canvas.message_lines.clone().for_each(|y| canvas.clear_line(y));
    canvas.message_lines = top..top + canvas.paragraph(top, message, style);
    top
}
