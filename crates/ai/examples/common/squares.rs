//! Draws a small square board.

use std::fmt;

use board_core::Point;

/// Row 1 is at the top. Every square's text must be `width` letters long.
pub fn draw(
    f: &mut fmt::Formatter<'_>,
    size: u8,
    width: usize,
    text: impl Fn(Point) -> String,
) -> fmt::Result {
    write!(f, "  ")?;
    for letter in ('a'..).take(size.into()) {
        write!(f, " {letter:>width$}")?;
    }
    for row in 1..=size {
        write!(f, "\n{row:2}")?;
        for column in 1..=size {
            write!(f, " {}", text(Point::new(column, row)))?;
        }
    }
    Ok(())
}
