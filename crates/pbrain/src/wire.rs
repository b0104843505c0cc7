//! How the protocol writes lines, points and rules.

use std::io::{BufRead, ErrorKind};

use board_core::{Point, Rule};

/// The protocol's line length.
pub const K: u8 = 5;
pub const MAX_LINE_BYTES: usize = 4096;
const RULE_NUMBERS: [(Rule, i64); 5] =
    [(Rule::Freestyle, 0), (Rule::Standard, 1), (Rule::Renju, 4), (Rule::CaroOverline, 8), (Rule::Caro, 9)];

pub fn rule_of(number: i64) -> Option<Rule> {
    RULE_NUMBERS.iter().find(|entry| entry.1 == number).map(|entry| entry.0)
}

pub fn number_of(rule: Rule) -> Option<i64> {
    RULE_NUMBERS.iter().find(|entry| entry.0 == rule).map(|entry| entry.1)
}

/// The next line, trimmed, or `None` at the end. An overlong line is cut and marked, so that it
/// reads as malformed.
///
/// A CR ends a line at once, since no LF need follow. Empty lines are passed over, and with them
/// an LF that comes late.
pub fn read_line(input: &mut impl BufRead) -> Option<String> {
    let is_line_end = |byte: &u8| matches!(byte, b'\r' | b'\n');
    let mut bytes = Vec::new();
    loop {
        let arrived = match input.fill_buf() {
            Err(error) if error.kind() == ErrorKind::Interrupted => continue,
            Ok([]) if !bytes.is_empty() => break,
            Ok([]) | Err(_) => return None,
            Ok(arrived) => arrived,
        };
        let text_length = arrived.iter().position(is_line_end).unwrap_or(arrived.len());
        let (text, rest) = arrived.split_at(text_length);
        let end_length = rest.iter().take_while(|byte| is_line_end(byte)).count();
        bytes.extend(text);
        bytes.truncate(MAX_LINE_BYTES);
        input.consume(text_length + end_length);
        if end_length > 0 && !bytes.is_empty() {
            break;
        }
    }
    if bytes.len() == MAX_LINE_BYTES {
        bytes.extend(b"...");
    }
    Some(
        String::from_utf8_lossy(&bytes)
            .trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}')
            .to_owned(),
    )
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

pub fn points_text(points: &[Point], height: u8) -> String {
    Vec::from_iter(points.iter().map(|&point| point_text(point, height))).join(" ")
}

/// A point as Yixin-Board reads it in an opening.
pub fn spaced_point_text(point: Point, height: u8) -> String {
    point_text(point, height).replace(',', " ")
}

/// The start of a line from the other end, safe to show.
pub fn quote(line: &str) -> String {
    format!("{:?}", line.chars().take(60).collect::<String>())
}

#[cfg(test)]
mod tests {
    use std::io::{self, BufReader, Read};

    use super::*;

    #[test]
    fn every_kind_of_line_end_is_read_however_the_bytes_arrive() {
        for bytes_a_read in 1..=8 {
            let mut input = BufReader::with_capacity(bytes_a_read, "OK\r7,7\r\n8,8\n\nlast".as_bytes());
            let lines: Vec<String> = std::iter::from_fn(|| read_line(&mut input)).collect();
            assert_eq!(lines, ["OK", "7,7", "8,8", "last"]);
        }
    }

    #[test]
    fn byte_order_marks_are_trimmed_like_white_space() {
        assert_eq!(read_line(&mut " \u{feff} \u{feff}OK\n".as_bytes()).as_deref(), Some("OK"));
    }

    #[test]
    fn a_bare_cr_ends_a_line_without_a_further_read() {
        struct Silent;
        impl Read for Silent {
            fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
                panic!("a pipe would block here");
            }
        }
        let mut input = BufReader::new("7,7\r".as_bytes().chain(Silent));
        assert_eq!(read_line(&mut input).as_deref(), Some("7,7"));
    }
}
