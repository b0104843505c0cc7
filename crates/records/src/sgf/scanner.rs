//! SGF's structure, read from bytes without recursion. Nothing here knows a character set, so a
//! wrong one cannot cost a move.

use std::ops::Range;

use super::LONGEST_NAME;
use crate::{Cause, Place, ReadError, limits, text};

/// A property's name in upper case, padded with zeros. Longer names are cut.
type Name = [u8; 4];

/// One value of a property. Its places count from the game's first byte.
#[derive(Clone, Copy)]
pub struct Value {
    name: Name,
    name_at: u32,
    start: u32,
    end: u32,
}

impl Value {
    /// As much of the name as [`Name`] holds.
    pub fn short_name(&self) -> &[u8] {
        &self.name[..self.name.iter().position(|&letter| letter == 0).unwrap_or(self.name.len())]
    }
}

pub struct RawNode {
    /// Its place among the game's nodes.
    pub parent: Option<u32>,
    first_value: u32,
}

/// One game's nodes and values, in the file's order.
#[derive(Default)]
pub struct RawGame<'a> {
    /// The file, from the game's first byte on.
    bytes: &'a [u8],
    first_line: usize,
    /// Whether MultiGo wrote it, which escapes even the second byte of a character.
    is_escaped_bytewise: bool,
    pub nodes: Vec<RawNode>,
    pub values: Vec<Value>,
    /// How many of the values lie on the main line, which comes first.
    pub main_values: usize,
    /// The first fault in the structure.
    pub fault: Option<ReadError>,
}

impl<'a> RawGame<'a> {
    /// How many bytes the file has from the game's first on.
    pub fn bytes_left(&self) -> usize {
        self.bytes.len()
    }

    /// The places of a node's values.
    pub fn values_of(&self, node: usize) -> Range<usize> {
        let start = if node == 0 { 0 } else { self.nodes[node].first_value as usize };
        start..self.nodes.get(node + 1).map_or(self.values.len(), |next| next.first_value as usize)
    }

    /// Still escaped and encoded.
    pub fn bytes(&self, value: Value) -> &'a [u8] {
        &self.bytes[value.start as usize..value.end as usize]
    }

    /// For values that are plain ASCII.
    pub fn word(&self, value: Value) -> &'a str {
        str::from_utf8(self.bytes(value).trim_ascii()).unwrap_or("?")
    }

    pub fn whole_name(&self, value: Value) -> String {
        let rest = &self.bytes[value.name_at as usize..];
        name_letters(&rest[..name_length(rest)]).map(char::from).collect()
    }

    pub fn error(&self, value: Value, cause: impl Into<Cause>) -> ReadError {
        cause.into().at(self.place(value.start as usize))
    }

    pub fn unreadable(&self, value: Value) -> ReadError {
        let property = format!("{}[{}]", text::quote(&self.whole_name(value)), text::quote(self.word(value)));
        self.error(value, Cause::Unreadable(property))
    }

    fn place(&self, at: usize) -> Place {
        Place::Line(self.first_line + line_ends(&self.bytes[..at]))
    }

    fn note_fault(&mut self, at: usize, cause: Cause) {
        if self.fault.is_none() {
            self.fault = Some(cause.at(self.place(at)));
        }
    }

    fn note_stray_text(&mut self, at: usize) {
        if self.fault.is_none() {
            let stray = &self.bytes[at..self.bytes.len().min(at + QUOTED_BYTES)];
            let readable = String::from_utf8_lossy(stray).replace(char::REPLACEMENT_CHARACTER, "?");
            self.note_fault(at, Cause::unreadable(&readable));
        }
    }

    /// Reads the value whose `[` is at `at`, and returns how many bytes it takes.
    fn read_value(&mut self, at: usize, name: Option<(Name, usize)>) -> usize {
        let rest = &self.bytes[at + 1..];
        let is_move = matches!(name, Some(([b'B' | b'W', 0, ..], _)));
        if is_move && let Some(length) = unclosed_point(rest) {
            self.note_fault(at, Cause::Unclosed);
            return 1 + length;
        }
        let Some(length) = value_length(rest, self.is_escaped_bytewise) else {
            self.note_fault(at, Cause::Unclosed);
            return 1 + rest.len();
        };
        match name {
            Some((name, name_at)) => {
                self.is_escaped_bytewise |= name == *b"AP\0\0" && rest.starts_with(b"MultiGo");
                let start = at as u32 + 1;
                self.values.push(Value { name, name_at: name_at as u32, start, end: start + length as u32 });
            }
            None => self.note_stray_text(at),
        }
        length + 2
    }

    /// Reads the structure, and returns how many bytes the game takes. An error is a passed limit.
    fn scan(&mut self, allowance: &Allowance) -> Result<usize, ReadError> {
        // For each open bracket, the node that it hangs from.
        let mut forks: Vec<Option<u32>> = Vec::new();
        let (mut at, mut current, mut name, mut main_values) = (0, None, None, None);
        loop {
            let rest = &self.bytes[at..];
            let mut length = 1;
            match rest.first() {
                Some(b'(') if self.nodes.is_empty() || !starts_game(rest) => forks.push(current),
                // The next game begins, or the file ends, inside this one.
                None | Some(b'(') => {
                    self.note_fault(at, Cause::Unclosed);
                    return Ok(at);
                }
                Some(b')') => {
                    current = forks.pop().flatten();
                    self.main_values = *main_values.get_or_insert(self.values.len());
                }
                Some(b';') => {
                    let parent = current.replace(self.nodes.len() as u32);
                    self.nodes.push(RawNode { parent, first_value: self.values.len() as u32 });
                    name = None;
                }
                Some(b'[') => length = self.read_value(at, name),
                Some(byte) if byte.is_ascii_alphanumeric() => {
                    length = name_length(rest);
                    name = Some((name_of(&rest[..length]), at));
                    if length > LONGEST_NAME || !rest[length..].trim_ascii_start().starts_with(b"[") {
                        self.note_stray_text(at);
                    }
                }
                Some(byte) if byte.is_ascii_whitespace() => {}
                Some(_) => self.note_stray_text(at),
            }
            if forks.len() > limits::NESTING {
                return Err(Cause::TooDeep.at(self.place(at)));
            }
            allowance.check(self.nodes.len().saturating_sub(1), self.values.len())?;
            at += length;
            if forks.is_empty() {
                return Ok(at);
            }
        }
    }
}

/// What the rest of a file may still hold.
pub struct Allowance {
    nodes: usize,
    values: usize,
}

impl Allowance {
    pub const WHOLE: Allowance = Allowance { nodes: limits::FILE_NODES, values: limits::VALUES };

    fn check(&self, nodes: usize, values: usize) -> Result<(), Cause> {
        if nodes > limits::TREE_NODES {
            Err(Cause::TreesTooLarge)
        } else if nodes > self.nodes {
            Err(Cause::GamesTooLarge)
        } else if values > self.values {
            Err(Cause::TooManyValues)
        } else {
            Ok(())
        }
    }

    pub fn spend(&mut self, nodes: usize, values: usize) -> Result<(), Cause> {
        self.check(nodes, values)?;
        self.nodes -= nodes;
        self.values -= values;
        Ok(())
    }
}

pub struct Scanner<'a> {
    rest: &'a [u8],
    /// The number of the line that `rest` starts in.
    line: usize,
    /// Whether words stand outside the games.
    pub has_skipped_text: bool,
}

/// Room for most games, so that their lists need not grow.
const USUAL_VALUES: usize = 256;
const QUOTED_BYTES: usize = 12;
/// No point is this long, so a move's value that is has lost its closing bracket.
const OVERLONG_POINT: usize = 6;

impl<'a> Scanner<'a> {
    pub fn new(bytes: &'a [u8]) -> Scanner<'a> {
        Scanner { rest: bytes, line: 1, has_skipped_text: false }
    }

    /// The next game; text between games is skipped. An error is a passed limit.
    pub fn next_game(&mut self, allowance: &Allowance) -> Result<Option<RawGame<'a>>, ReadError> {
        let opens_game = |rest: &[u8]| {
            rest[0] == b'(' && matches!(rest[1..].trim_ascii_start().first(), Some(b';' | b'('))
        };
        let start = (0..self.rest.len()).find(|&at| opens_game(&self.rest[at..]));
        let outside = &self.rest[..start.unwrap_or(self.rest.len())];
        self.has_skipped_text |= outside.iter().any(|byte| byte.is_ascii_alphanumeric() || !byte.is_ascii());
        let Some(start) = start else { return Ok(None) };
        self.skip(start);
        let mut game = RawGame { bytes: self.rest, first_line: self.line, ..RawGame::default() };
        game.nodes.reserve(USUAL_VALUES);
        game.values.reserve(USUAL_VALUES);
        let length = game.scan(allowance)?;
        self.skip(length);
        Ok(Some(game))
    }

    /// How many bytes lie beyond the last game.
    pub fn bytes_left(&self) -> usize {
        self.rest.len()
    }

    fn skip(&mut self, length: usize) {
        self.line += line_ends(&self.rest[..length]);
        self.rest = &self.rest[length..];
    }
}

fn line_ends(bytes: &[u8]) -> usize {
    bytes.iter().filter(|&&byte| byte == b'\n').count()
}

fn name_length(rest: &[u8]) -> usize {
    rest.iter().take_while(|byte| byte.is_ascii_alphanumeric()).count()
}

/// Old files spell names out (`AddBlack`), where only the capitals count.
fn name_letters(word: &[u8]) -> impl Iterator<Item = u8> {
    let has_capitals = word.iter().any(u8::is_ascii_uppercase);
    word.iter().filter(move |byte| !(has_capitals && byte.is_ascii_lowercase())).map(u8::to_ascii_uppercase)
}

fn name_of(word: &[u8]) -> Name {
    if let [letter] = word {
        return [letter.to_ascii_uppercase(), 0, 0, 0];
    }
    let mut name = [0; 4];
    name.iter_mut().zip(name_letters(word)).for_each(|(slot, letter)| *slot = letter);
    name
}

/// Whether the `(` that `rest` starts with is followed by a property that only a root has.
fn starts_game(rest: &[u8]) -> bool {
    let node = rest[1..].trim_ascii_start().strip_prefix(b";").map(<[u8]>::trim_ascii_start);
    node.is_some_and(|node| [b"GM[", b"FF[", b"SZ[", b"CA["].iter().any(|name| node.starts_with(*name)))
}

/// Where a move's value runs into the next node or the game's end.
fn unclosed_point(rest: &[u8]) -> Option<usize> {
    let value = rest.iter().take(OVERLONG_POINT).take_while(|&&byte| byte != b']');
    value.enumerate().find_map(|(length, byte)| b";()".contains(byte).then_some(length))
}

/// The length of the value that `rest` starts with.
///
/// In GBK and Shift-JIS the second byte of a character can be `\` or `]`. After a byte that may
/// be such a character's first, a bracket closes the value only if SGF goes on after it.
fn value_length(rest: &[u8], is_escaped_bytewise: bool) -> Option<usize> {
    let mut at = 0;
    loop {
        at += rest.get(at..)?.iter().position(|byte| matches!(byte, b']' | b'\\'))?;
        let may_be_second_byte = ends_inside_character(&rest[..at]);
        match &rest[at..] {
            [b'\\', b'\\' | b']', ..] if is_escaped_bytewise => at += 2,
            [b']', after @ ..] if !may_be_second_byte || goes_on_as_sgf(after) => return Some(at),
            [b']', ..] => at += 1,
            [b'\\', b']', after @ ..] if may_be_second_byte && goes_on_as_sgf(after) => return Some(at + 1),
            [b'\\', b'\\', b']', after @ ..] if may_be_second_byte && !goes_on_as_sgf(after) => at += 3,
            _ => at += 2,
        }
    }
}

fn ends_inside_character(bytes: &[u8]) -> bool {
    if bytes.last().is_none_or(u8::is_ascii) {
        return false;
    }
    let last_four = &bytes[bytes.len().saturating_sub(4)..];
    last_four.utf8_chunks().last().is_some_and(|chunk| !chunk.invalid().is_empty())
}

fn goes_on_as_sgf(after: &[u8]) -> bool {
    let after = after.trim_ascii_start();
    matches!(after.first(), None | Some(b';' | b'(' | b')'))
        || after[name_length(after)..].trim_ascii_start().starts_with(b"[")
}
