use std::{fmt, str::FromStr};

use crate::{Direction, ParseError, Rules};

/// A column and a row, each counted from 1. It may lie off any given board.
///
/// As text it is the column's letter and the row's number (`c2`), or the row and then the
/// column as numbers (`2 3` or `2,3`). The letter `i` is not skipped.
///
/// ```
/// use board_core::Point;
///
/// let point = Point::new(3, 2);
/// assert_eq!(point.to_string(), "c2");
/// assert_eq!("2 3".parse(), Ok(point));
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Point {
    column: u8,
    row: u8,
}

impl Point {
    /// The point at `column` and `row`, each from 1.
    ///
    /// ```
    /// use board_core::Point;
    ///
    /// assert_eq!(Point::new(1, 1).to_string(), "a1");
    /// assert_eq!(Point::new(3, 12).to_string(), "c12");
    /// ```
    pub const fn new(column: u8, row: u8) -> Point {
        Point { column, row }
    }

    /// The column, from 1.
    pub const fn column(self) -> u8 {
        self.column
    }

    /// The row, from 1.
    pub const fn row(self) -> u8 {
        self.row
    }

    /// The column's lower-case letter, for columns 1 to 26.
    ///
    /// ```
    /// use board_core::Point;
    ///
    /// assert_eq!(Point::new(9, 1).column_letter(), Some('i'));
    /// assert_eq!(Point::new(27, 1).column_letter(), None);
    /// ```
    pub fn column_letter(self) -> Option<char> {
        (1..=Rules::MAX_SIDE).contains(&self.column).then(|| char::from(b'a' + self.column - 1))
    }

    /// The point `steps` further along a line, or back if that is negative. Leaving a board wraps
    /// to numbers that are off every board, so [`Board::get`](crate::Board::get) needs no bounds check.
    ///
    /// ```
    /// use board_core::{Direction, Point};
    ///
    /// let point = Point::new(2, 5);
    /// assert_eq!(point.step(Direction::AntiDiagonal, 2), Point::new(4, 3));
    /// assert_eq!(point.step(Direction::Row, -3), Point::new(255, 5));
    /// ```
    #[must_use]
    pub const fn step(self, direction: Direction, steps: i8) -> Point {
        let (columns, rows) = direction.offset();
        Point::new(
            self.column.wrapping_add_signed(columns.wrapping_mul(steps)),
            self.row.wrapping_add_signed(rows.wrapping_mul(steps)),
        )
    }

    /// Reads exactly one letter and one number.
    pub(crate) fn from_lettered(text: &str) -> Option<Point> {
        let letter = text.bytes().next().filter(u8::is_ascii_alphabetic)?;
        Some(Point::new(letter.to_ascii_lowercase() - b'a' + 1, number(&text[1..])?))
    }

    fn from_numbered(text: &str) -> Option<Point> {
        let (row, column) = text.split_once(',').or_else(|| text.split_once(char::is_whitespace))?;
        Some(Point::new(number(column.trim())?, number(row.trim())?))
    }
}

fn number(digits: &str) -> Option<u8> {
    digits.parse().ok().filter(|_| !digits.starts_with('+'))
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.column_letter() {
            Some(letter) => f.pad(&format!("{letter}{}", self.row)),
            None => f.pad(&format!("{},{}", self.row, self.column)),
        }
    }
}

impl fmt::Debug for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Point {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Point, ParseError> {
        let text = text.trim();
        Point::from_lettered(text)
            .or_else(|| Point::from_numbered(text))
            .ok_or_else(|| ParseError::Point(text.to_owned()))
    }
}
