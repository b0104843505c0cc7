//! Text from files, as people really save it.

use std::borrow::Cow;

use unicode_normalization::UnicodeNormalization;

use crate::Encoding;

/// The longest name or date kept, in characters.
const MAX_FIELD_CHARS: usize = 200;
/// How much of a file's text an error quotes.
pub(crate) const QUOTED_CHARS: usize = 24;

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
    printable(text.trim().chars().take(chars).collect::<String>().trim_end())
}

/// A name or a date, if there is one.
pub(crate) fn field(text: &str) -> Option<String> {
    Some(shortened(text, MAX_FIELD_CHARS)).filter(|field| !field.is_empty())
}

pub(crate) fn quote(text: &str) -> String {
    shortened(text, QUOTED_CHARS)
}

/// In `encoding`, unless a byte-order mark says otherwise.
pub fn decode(bytes: &[u8], encoding: Encoding) -> Cow<'_, str> {
    encoding.decode_file(bytes).0
}

/// Text in plain lower case, whatever input method it was typed with.
pub fn fold(text: &str) -> String {
    if text.is_ascii() {
        return text.trim().to_ascii_lowercase();
    }
    let plain = |c: char| match c {
        // NFKC leaves these alone.
        '、' => ',',
        '。' => '.',
        '【' => '[',
        '】' => ']',
        '×' => 'x',
        '‐'..='―' => '-',
        '\u{feff}' | '\u{200b}' => ' ',
        _ => c,
    };
    text.nfkc().map(plain).collect::<String>().trim().to_lowercase()
}

/// Whether some of `text` was lost when it was decoded.
pub fn is_garbled(text: &str) -> bool {
    text.contains(char::REPLACEMENT_CHARACTER)
}

/// Whether `text` has control characters that no editor leaves in a file.
pub(crate) fn is_binary(text: &str) -> bool {
    text.bytes().any(|byte| matches!(byte, 0..=8 | 0x0e..=0x19 | 0x1c..=0x1f))
}

pub(crate) fn with_plain_line_ends(text: &str) -> Cow<'_, str> {
    if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n").into() } else { text.into() }
}

/// The lines that are not blank, trimmed, each with its number. A line ends in LF, CR LF or CR.
pub fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    let lines = text.lines().flat_map(|line| line.split('\r'));
    (1..).zip(lines.map(str::trim)).filter(|(_, line)| !line.is_empty())
}

/// A JSON text without a title above it, and without the fence that a chat puts around it. Its lines keep
/// their numbers.
pub(crate) fn json_in(text: &str) -> Cow<'_, str> {
    let above =
        text.split_inclusive(['\n', '\r']).take_while(|line| !line.trim_start().starts_with(['{', '[']));
    let (title, json) = text.split_at(above.map(str::len).sum());
    if title.is_empty() || !is_title(title) {
        return text.into();
    }
    ("\n".repeat(line_ends(title)) + json.trim_end().trim_end_matches('`')).into()
}

/// How many lines end in `text`.
pub(crate) fn line_ends(text: &str) -> usize {
    let count = |end: u8| text.bytes().filter(|&byte| byte == end).count();
    count(b'\n').max(count(b'\r'))
}

/// Whether a line above the moves is a title: nothing in it looks like `h8`. A line with both
/// words and moves is a mistyped game.
pub fn is_title(line: &str) -> bool {
    let is_point = |word: &[u8]| matches!(word, [letter, digit, ..] if letter.is_ascii_alphabetic() && digit.is_ascii_digit());
    !line.split(|c: char| !c.is_ascii_alphanumeric()).any(|word| is_point(word.as_bytes()))
}
