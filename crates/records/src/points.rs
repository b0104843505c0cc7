//! Points such as `h8`, as files spell them.

use board_core::{MoveList, ParseError, Point};

use crate::Cause;

/// A letter in either case, and a row.
pub fn one(word: &str) -> Option<Point> {
    let letter = word.bytes().next().filter(u8::is_ascii_alphabetic)?.to_ascii_lowercase();
    let row = Some(&word[1..]).filter(|row| !row.starts_with('+'))?;
    Some(Point::new(letter - b'a' + 1, row.parse().ok()?))
}

/// The points of a text that holds nothing else.
pub fn all(text: &str) -> Result<Vec<Point>, Cause> {
    match text.parse::<MoveList>() {
        Ok(points) => Ok(Vec::from_iter(points)),
        Err(ParseError::Move { text: word, .. }) => Err(Cause::unreadable(&word)),
        Err(_) => Err(Cause::unreadable(text)),
    }
}
