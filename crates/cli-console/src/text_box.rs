//! Text that is being typed, with a cursor in it.

use crossterm::event::KeyCode;
use ratatui::{
    layout::{Position, Rect},
    style::Style,
};
use unicode_width::UnicodeWidthStr;

use crate::canvas::Canvas;

pub struct TextBox {
    text: String,
    /// A byte's place, between two characters.
    cursor: usize,
    /// How wide it was last drawn.
    columns: usize,
}

impl TextBox {
    pub fn new(text: &str) -> TextBox {
        TextBox { text: text.to_owned(), cursor: text.len(), columns: usize::MAX }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn insert(&mut self, text: &str) {
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        self.text.insert_str(self.cursor, &text);
        self.cursor += text.len();
    }

    pub fn press(&mut self, key: KeyCode) {
        let before = self.text.floor_char_boundary(self.cursor.saturating_sub(1));
        let after = self.text.ceil_char_boundary(self.cursor + 1);
        let (rows, row) = self.rows();
        match key {
            KeyCode::Char(character) => self.insert(character.encode_utf8(&mut [0; 4])),
            KeyCode::Enter => self.insert("\n"),
            KeyCode::Backspace => self.delete_back_to(before),
            KeyCode::Delete => self.text.replace_range(self.cursor..after, ""),
            KeyCode::Left => self.cursor = before,
            KeyCode::Right => self.cursor = after,
            KeyCode::Up => self.cursor = rows[row.saturating_sub(1)],
            KeyCode::Down => self.cursor = rows.get(row + 1).copied().unwrap_or(self.text.len()),
            KeyCode::Home => self.cursor = 0,
            KeyCode::End => self.cursor = self.text.len(),
            _ => {}
        }
    }

    /// The editing keys of a shell's prompt.
    pub fn press_control(&mut self, letter: char) {
        let is_gap = |character: char| character.is_whitespace() || std::path::is_separator(character);
        let word =
            self.text[..self.cursor].trim_end_matches(is_gap).trim_end_matches(|other| !is_gap(other)).len();
        match letter {
            'a' => self.press(KeyCode::Home),
            'e' => self.press(KeyCode::End),
            'b' => self.press(KeyCode::Left),
            'f' => self.press(KeyCode::Right),
            'd' => self.press(KeyCode::Delete),
            'k' => self.text.truncate(self.cursor),
            'u' => self.delete_back_to(0),
            'w' => self.delete_back_to(word),
            _ => {}
        }
    }

    fn delete_back_to(&mut self, place: usize) {
        self.text.replace_range(place..self.cursor, "");
        self.cursor = place;
    }

    /// Where each row starts, and which holds the cursor.
    fn rows(&self) -> (Vec<usize>, usize) {
        let (mut starts, mut filled) = (vec![0], 0);
        for (place, character) in self.text.char_indices() {
            let width = words::printable(character.encode_utf8(&mut [0; 4])).width();
            if character == '\n' {
                starts.push(place + 1);
                filled = 0;
            } else if filled + width >= self.columns {
                starts.push(place);
                filled = width;
            } else {
                filled += width;
            }
        }
        let row = starts.partition_point(|&start| start <= self.cursor) - 1;
        (starts, row)
    }

    /// Scrolls so that the cursor is in view.
    pub fn draw(&mut self, canvas: &mut Canvas, area: Rect) {
        self.columns = area.width.max(3).into();
        let (starts, row) = self.rows();
        let first = (row + 1).saturating_sub(area.height.into());
        for (y, index) in (area.y..area.bottom()).zip(first..) {
            let end = starts.get(index + 1).copied().unwrap_or(self.text.len());
            let line = starts.get(index).map_or("", |&start| &self.text[start..end]);
            canvas.text(area.x, y, &words::pad(&words::printable(line), self.columns), Style::reset());
            if index == row {
                let typed = words::printable(&self.text[starts[row]..self.cursor]);
                canvas.cursor = Some(Position::new(area.x + typed.width() as u16, y));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keys_work_on_whole_characters_and_stop_at_the_ends() {
        let mut text = TextBox::new("黑先");
        for key in [KeyCode::Right, KeyCode::Delete, KeyCode::Left, KeyCode::Backspace, KeyCode::Backspace] {
            text.press(key);
        }
        text.insert("白\r\n");
        text.press(KeyCode::Up);
        text.press(KeyCode::Char('!'));
        assert_eq!(text.text(), "!白\n先");
    }
}
