//! Fitting text to a terminal's columns.

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

/// A line of Chinese does not begin with one of these.
const CLOSING_MARKS: &str = "，。、；：！？）”";

/// Breaks at spaces where there are any, and otherwise anywhere, as Chinese needs.
pub fn wrap(text: &str, columns: usize) -> Vec<String> {
    let mut lines = vec![String::new()];
    for character in text.chars() {
        let line = lines.last_mut().expect("there is always a line");
        if character == '\n' {
            lines.push(String::new());
        } else if line.width() + character.width().unwrap_or(0) > columns.max(2) {
            let word_start = line.rfind(' ').filter(|_| character.is_ascii_graphic()).map(|space| space + 1);
            let last_start = line.floor_char_boundary(line.len().saturating_sub(1));
            let closed_start = (CLOSING_MARKS.contains(character) && columns > 3).then_some(last_start);
            let word = word_start.or(closed_start).map(|start| line.split_off(start));
            lines.push(format!("{}{character}", word.unwrap_or_default()).trim_start().to_owned());
        } else {
            line.push(character);
        }
    }
    lines
}
