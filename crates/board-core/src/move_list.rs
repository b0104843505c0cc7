use std::{fmt, ops::Deref, str::FromStr};

use crate::{ParseError, Point};

/// Points as a move string such as `h8i9j10`. The points need not be legal moves.
///
/// Reading accepts either case, move numbers (`1. h8`), and white space, commas, semicolons
/// or dashes between moves.
///
/// ```
/// use board_core::MoveList;
///
/// let moves: MoveList = "H8, i9 j10".parse()?;
/// assert_eq!(moves.len(), 3);
/// assert_eq!(moves.to_string(), "h8i9j10");
/// # Ok::<(), board_core::ParseError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct MoveList(Vec<Point>);

/// How much unreadable text an error quotes.
const QUOTED_CHARS: usize = 12;

fn is_separator(c: char) -> bool {
    c.is_whitespace() || matches!(c, ',' | ';' | '-')
}

fn skip_digits(text: &str) -> &str {
    text.trim_start_matches(|c: char| c.is_ascii_digit())
}

impl FromStr for MoveList {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<MoveList, ParseError> {
        let mut points = Vec::new();
        let mut rest = text.trim_start_matches(is_separator);
        while let Some(first) = rest.chars().next() {
            let after = skip_digits(&rest[first.len_utf8()..]);
            let is_move_number = first.is_ascii_digit() && after.starts_with('.');
            rest = if is_move_number {
                &after[1..]
            } else if let Some(point) = Point::from_lettered(&rest[..rest.len() - after.len()]) {
                points.push(point);
                after
            } else {
                let word = rest.chars().take_while(|c| !c.is_whitespace());
                return Err(ParseError::Move {
                    number: points.len() + 1,
                    text: word.take(QUOTED_CHARS).collect(),
                });
            };
            rest = rest.trim_start_matches(is_separator);
        }
        Ok(MoveList(points))
    }
}

impl fmt::Display for MoveList {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.iter().try_for_each(|point| write!(f, "{point}"))
    }
}

impl Deref for MoveList {
    type Target = [Point];

    fn deref(&self) -> &[Point] {
        &self.0
    }
}

impl From<&[Point]> for MoveList {
    fn from(points: &[Point]) -> MoveList {
        MoveList(points.to_vec())
    }
}

impl FromIterator<Point> for MoveList {
    fn from_iter<I: IntoIterator<Item = Point>>(points: I) -> MoveList {
        MoveList(points.into_iter().collect())
    }
}

impl IntoIterator for MoveList {
    type Item = Point;
    type IntoIter = std::vec::IntoIter<Point>;

    fn into_iter(self) -> Self::IntoIter {
        self.0.into_iter()
    }
}
