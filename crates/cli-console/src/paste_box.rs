//! A place to paste a text of many lines.
//!
//! Where the terminal does not mark a paste, its line ends and tabs arrive as keys. So here they are text, and
//! only a key that no text holds opens it.

use crossterm::event::KeyCode;
use ratatui::{layout::Rect, style::Style};
use words::{Lang, MessageKey, key, tr};

use crate::{
    canvas::{Action, Canvas},
    text_box::TextBox,
};

/// Leads here from the list of files, and opens the text.
pub const PASTE_KEY: KeyCode = KeyCode::F(2);
const KEYS: [(KeyCode, MessageKey); 2] =
    [(PASTE_KEY, key!("key-choose")), (KeyCode::Esc, key!("key-cancel"))];
/// A message and the keys.
const LINES_BELOW: u16 = 3;

pub struct PasteBox {
    text: TextBox,
}

impl PasteBox {
    pub fn new(text: &str) -> PasteBox {
        let mut paste_box = PasteBox { text: TextBox::new("") };
        paste_box.text.insert(text);
        paste_box
    }

    /// Returns the text to open. A paste into the empty box is all of it.
    pub fn paste(&mut self, text: &str) -> Option<String> {
        let was_empty = self.text_to_open().is_none();
        self.text.insert(text);
        self.text_to_open().filter(|_| was_empty)
    }

    /// Returns the text to open, once the user asks for that.
    pub fn act(&mut self, action: Action) -> Option<String> {
        match action {
            Action::Key(PASTE_KEY) | Action::Control('d') => return self.text_to_open(),
            Action::Key(KeyCode::Tab) => self.text.insert("\t"),
            Action::Key(key) => self.text.press(key),
            Action::Control(letter) => self.text.press_control(letter),
            _ => {}
        }
        None
    }

    fn text_to_open(&self) -> Option<String> {
        let text = self.text.text();
        (!text.trim().is_empty()).then(|| text.to_owned())
    }

    /// Covers the screen, and returns the line for messages.
    pub fn draw(&mut self, canvas: &mut Canvas, lang: Lang) -> u16 {
        let size = canvas.size();
        canvas.clear();
        let top = canvas.paragraph(0, &tr!(lang, "console-ask-paste"), Style::new().bold()) + 1;
        let message_line = size.height.saturating_sub(LINES_BELOW);
        let area = Rect::new(1, top, size.width.saturating_sub(2), message_line.saturating_sub(top));
        self.text.draw(canvas, area);
        canvas.key_bar(size.height.saturating_sub(1), &KEYS, lang);
        message_line
    }
}
