//! How the protocol writes lines, points and rules.

use std::io::{BufRead, Read};

use board_core::{Point, Rule};

/// The protocol's line length.
pub const K: u8 = 5;
const MAX_LINE_BYTES: u64 = 4096;
const RULE_NUMBERS: [(Rule, i64); 4] =
    [(Rule::Freestyle, 0), (Rule::Standard, 1), (Rule::Renju, 4), (Rule::Caro, 9)];

pub fn rule_of(number: i64) -> Option<Rule> {
    RULE_NUMBERS.iter().find(|entry| entry.1 == number).map(|entry| entry.0)
}

pub fn number_of(rule: Rule) -> Option<i64> {
    RULE_NUMBERS.iter().find(|entry| entry.0 == rule).map(|entry| entry.1)
}

/// The next line, trimmed, or `None` at the end. An overlong line is cut and marked, so that it
/// reads as malformed.
pub fn read_line(input: &mut impl BufRead) -> Option<String> {
    let mut bytes = Vec::new();
    let length = input
        .by_ref()
        .take(MAX_LINE_BYTES)
        .read_until(b'\n', &mut bytes)
        .ok()
        .filter(|&length| length > 0)?;
    if length as u64 == MAX_LINE_BYTES && !bytes.ends_with(b"\n") {
        input.skip_until(b'\n').ok()?;
        bytes.extend(b"...");
    }
    Some(String::from_utf8_lossy(&bytes).trim_start_matches('\u{feff}').trim().to_owned())
}

/// The first word in upper case, and the rest.
pub fn split_word(line: &str) -> (String, &str) {
    let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    (word.to_ascii_uppercase(), rest.trim())
}

/// Exactly `N` numbers, with commas or spaces between them.
pub fn numbers<const N: usize>(text: &str) -> Option<[i64; N]> {
    let fields = text.split(|c: char| c == ',' || c.is_whitespace()).filter(|field| !field.is_empty());
    fields.map(|field| field.parse().ok()).collect::<Option<Vec<i64>>>()?.try_into().ok()
}

/// The point at `x` from the left and `y` from the top. It is off the board if they are.
pub fn point_at(x: i64, y: i64, height: u8) -> Point {
    let place = |number: i64| u8::try_from(number).unwrap_or(0);
    Point::new(place(x.saturating_add(1)), place(i64::from(height).saturating_sub(y)))
}

/// `x` and `y` of a point on the board.
pub fn coordinates(point: Point, height: u8) -> (u8, u8) {
    (point.column() - 1, height - point.row())
}

pub fn point_text(point: Point, height: u8) -> String {
    let (x, y) = coordinates(point, height);
    format!("{x},{y}")
}

/// The start of a line from the other end, safe to show.
pub fn quote(line: &str) -> String {
    format!("{:?}", line.chars().take(60).collect::<String>())
}
