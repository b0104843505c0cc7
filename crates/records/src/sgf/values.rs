//! SGF's kinds of value, in both directions.

use std::borrow::Cow;

use board_core::{Rules, Side};

use crate::{Encoding, decoder::Decoder, text};

/// `tt` is a pass on boards up to this size, and a point on larger ones.
const LARGEST_WITH_TT_PASS: u8 = 19;

/// A value as plain text.
pub fn text<'a>(bytes: &'a [u8], decoder: &mut Decoder) -> Cow<'a, str> {
    unescaped(decoded(bytes, decoder), &[])
}

/// A value as a [`Property`](crate::Property) holds it.
pub fn kept(bytes: &[u8], decoder: &mut Decoder) -> String {
    unescaped(decoded(bytes, decoder), &[':', '\\']).into_owned()
}

/// A value that should be ASCII, without the escapes that [`kept`] drops. What is not understood in this form
/// is then not understood either when it has been written again.
pub fn plain(bytes: &[u8]) -> Cow<'_, [u8]> {
    if !bytes.contains(&b'\\') {
        return bytes.into();
    }
    kept(bytes, &mut Decoder::new(Encoding::UTF_8)).into_bytes().into()
}

/// The value with its escapes. MultiGo escapes byte by byte, which splits a character that ends in `]` or `\`.
fn decoded<'a>(bytes: &'a [u8], decoder: &mut Decoder) -> Cow<'a, str> {
    let may_split_character = |pair: &[u8]| !pair[0].is_ascii() && pair[1] == b'\\';
    if decoder.encoding() != Encoding::UTF_8
        && bytes.windows(2).any(may_split_character)
        && let Some(whole) = unescaped_bytes(bytes)
        && let Some(text) = decoder.encoding().decode_exactly(&whole)
    {
        return text.replace('\\', "\\\\").into();
    }
    decoder.decode(bytes)
}

/// `None` unless every `]` and `\` is escaped, and nothing else.
fn unescaped_bytes(bytes: &[u8]) -> Option<Vec<u8>> {
    let (mut rest, mut whole) = (bytes.iter().copied(), Vec::new());
    while let Some(byte) = rest.next() {
        whole.push(match byte {
            b']' => return None,
            b'\\' => rest.next().filter(|escaped| matches!(escaped, b']' | b'\\' | b':'))?,
            _ => byte,
        });
    }
    Some(whole)
}

/// The characters in `kept` stay escaped.
fn unescaped<'a>(text: Cow<'a, str>, kept: &[char]) -> Cow<'a, str> {
    if !text.bytes().any(|byte| matches!(byte, b'\\' | b'\r')) {
        return text;
    }
    let text = text::with_plain_line_ends(&text);
    let (mut chars, mut plain) = (text.chars(), String::new());
    while let Some(c) = chars.next() {
        if c != '\\' {
            plain.push(c);
        } else if let Some(escaped) = chars.next().filter(|&escaped| escaped != '\n') {
            plain.extend(kept.contains(&escaped).then_some('\\'));
            plain.push(escaped);
        }
    }
    plain.into()
}

pub fn escaped(text: &str) -> String {
    text.replace('\\', "\\\\").replace(']', "\\]")
}

/// A [`Property`](crate::Property)'s value, whose colons and backslashes are escaped already.
pub fn escaped_kept(value: &str) -> String {
    let (mut chars, mut text) = (value.chars().peekable(), String::new());
    while let Some(c) = chars.next() {
        match c {
            '\\' => text.extend([c, chars.next_if(|next| matches!(next, ':' | '\\')).unwrap_or(c)]),
            ']' => text.extend(['\\', c]),
            _ => text.push(c),
        }
    }
    text
}

pub fn side_of(letter: &[u8]) -> Option<Side> {
    match letter {
        b"B" | b"b" | b"1" => Some(Side::X),
        b"W" | b"w" | b"2" => Some(Side::O),
        _ => None,
    }
}

pub fn letter(side: Side) -> &'static str {
    ["B", "W"][side.index()]
}

pub fn coordinates(word: &[u8]) -> Option<(u8, u8)> {
    let place = |letter: u8| letter.is_ascii_alphabetic().then(|| letter.to_ascii_lowercase() - b'a');
    match *word.trim_ascii() {
        [x, y] => place(x).zip(place(y)),
        _ => None,
    }
}

/// Whether a move at these coordinates stands for a pass.
pub fn is_pass(place: (u8, u8), rules: Rules) -> bool {
    Some(place) == coordinates(pass(rules).as_bytes())
}

/// RenLib stops reading at an empty pass, so that is written only where `tt` is a point.
pub fn pass(rules: Rules) -> &'static str {
    if rules.width().max(rules.height()) <= LARGEST_WITH_TT_PASS { "tt" } else { "" }
}

/// The points of `aa:cc`, or a single point.
pub fn rectangle(word: &str) -> Option<impl Iterator<Item = (u8, u8)> + Clone + use<>> {
    let (from, to) = word.split_once(':').unwrap_or((word, word));
    let (from, to) = coordinates(from.as_bytes()).zip(coordinates(to.as_bytes()))?;
    let rows = from.1.min(to.1)..=from.1.max(to.1);
    Some((from.0.min(to.0)..=from.0.max(to.0)).flat_map(move |x| rows.clone().map(move |y| (x, y))))
}

/// A number too large for a byte stays too large for any board.
pub fn number(word: &str) -> Option<u8> {
    word.trim().parse::<u64>().ok().map(|number| number.try_into().unwrap_or(u8::MAX))
}

pub fn size(word: &str) -> Option<(u8, u8)> {
    let (width, height) = word.split_once([':', 'x', 'X']).unwrap_or((word, word));
    number(width).zip(number(height))
}

/// Whether FF[4] allows this in `RE`.
pub fn is_valid_result(text: &str) -> bool {
    let Some(margin) = text.strip_prefix("B+").or(text.strip_prefix("W+")) else {
        return matches!(text, "0" | "Draw" | "Void" | "?");
    };
    let is_score = margin.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.');
    is_score || matches!(margin, "R" | "Resign" | "T" | "Time" | "F" | "Forfeit")
}
