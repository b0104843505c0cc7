//! Text from files, as people really save it.

use std::borrow::Cow;

/// The longest name or date kept, in characters.
const MAX_FIELD_CHARS: usize = 200;
/// How much of a file's text an error quotes.
const QUOTED_CHARS: usize = 24;

/// `text` with nothing in it that a terminal would act on: white space becomes a space, and
/// other control characters and marks that reorder text become U+FFFD.
///
/// ```
/// assert_eq!(records::printable("Zoë\nSmith"), "Zoë Smith");
/// assert_eq!(records::printable("\u{1b}[31mred"), "\u{fffd}[31mred");
/// ```
pub fn printable(text: &str) -> String {
    let clean = |c: char| match c {
        '\t' | '\n' | '\r' | '\u{2028}' | '\u{2029}' => ' ',
        '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}' => {
            char::REPLACEMENT_CHARACTER
        }
        _ if c.is_control() => char::REPLACEMENT_CHARACTER,
        _ => c,
    };
    text.chars().map(clean).collect()
}

fn shortened(text: &str, chars: usize) -> String {
    printable(&text.trim().chars().take(chars).collect::<String>())
}

/// A name or a date, if there is one.
pub(crate) fn field(text: &str) -> Option<String> {
    Some(shortened(text, MAX_FIELD_CHARS)).filter(|field| !field.is_empty())
}

pub(crate) fn quote(text: &str) -> String {
    shortened(text, QUOTED_CHARS)
}

/// UTF-8, or what a byte-order mark says.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    encoding_rs::UTF_8.decode(bytes).0
}

/// The lines that are not blank, trimmed, each with its number. A line ends in LF, CR LF or CR.
pub fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    let lines = text.lines().flat_map(|line| line.split('\r'));
    (1..).zip(lines.map(str::trim)).filter(|(_, line)| !line.is_empty())
}

/// Whether a line above the moves is a title: nothing in it looks like `h8`. A line with both
/// words and moves is a mistyped game.
pub fn is_title(line: &str) -> bool {
    let is_point = |word: &[u8]| matches!(word, [letter, digit, ..] if letter.is_ascii_alphabetic() && digit.is_ascii_digit());
    !line.split(|c: char| !c.is_ascii_alphanumeric()).any(|word| is_point(word.as_bytes()))
}
