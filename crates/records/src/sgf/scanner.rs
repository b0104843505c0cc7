//! SGF's structure, read from bytes without recursion. Nothing here knows a character set, so a
//! wrong one cannot cost a move.

use crate::{Cause, Place, ReadError, limits, text};

/// A property's name in upper case, padded with zeros. Longer names are cut, to a length that no
/// name we know has.
pub type Name = [u8; 3];

pub struct Value<'a> {
    pub name: Name,
    /// Still escaped and encoded.
    pub bytes: &'a [u8],
    pub line: usize,
}

/// One game's main line.
#[derive(Default)]
pub struct MainLine<'a> {
    pub values: Vec<Value<'a>>,
    pub has_variations: bool,
    /// The first fault in the structure.
    pub fault: Option<ReadError>,
}

pub struct Scanner<'a> {
    bytes: &'a [u8],
    at: usize,
    /// A position, and its line.
    counted: (usize, usize),
}

/// No point is this long, so a move's value that is has lost its closing bracket.
const OVERLONG_POINT: usize = 6;

impl<'a> Scanner<'a> {
    pub fn new(bytes: &'a [u8]) -> Scanner<'a> {
        Scanner { bytes, at: 0, counted: (0, 1) }
    }

    /// The next game; text between games is skipped. An error is a passed limit.
    pub fn next_game(&mut self) -> Result<Option<MainLine<'a>>, ReadError> {
        let opens_game = |rest: &[u8]| {
            rest[0] == b'(' && matches!(rest[1..].trim_ascii_start().first(), Some(b';' | b'('))
        };
        let Some(start) = (self.at..self.bytes.len()).find(|&at| opens_game(&self.bytes[at..])) else {
            return Ok(None);
        };
        self.at = start;
        let mut main_line = MainLine::default();
        let (mut depth, mut nodes, mut is_main_line, mut name) = (0, 0, true, None);
        loop {
            let rest = &self.bytes[self.at..];
            let mut length = 1;
            match rest.first() {
                Some(b'(') if nodes == 0 || !starts_game(rest) => {
                    depth += 1;
                    main_line.has_variations |= !is_main_line;
                }
                // The next game begins, or the file ends, inside this one.
                None | Some(b'(') => {
                    self.note_fault(&mut main_line, Cause::Unclosed);
                    return Ok(Some(main_line));
                }
                Some(b')') => (depth, is_main_line) = (depth - 1, false),
                Some(b';') => (nodes, name) = (nodes + 1, None),
                Some(b'[') => length = self.read_value(&mut main_line, name, is_main_line),
                Some(byte) if byte.is_ascii_alphanumeric() => {
                    length = name_length(rest);
                    name = Some(name_of(&rest[..length]));
                    if !rest[length..].trim_ascii_start().starts_with(b"[") {
                        self.note_stray_text(&mut main_line);
                    }
                }
                Some(byte) if byte.is_ascii_whitespace() => {}
                Some(_) => self.note_stray_text(&mut main_line),
            }
            if depth > limits::NESTING {
                return Err(Cause::TooDeep.at(self.place()));
            } else if nodes.max(main_line.values.len()) > limits::NODES {
                return Err(Cause::TooManyNodes.at(self.place()));
            }
            self.at += length;
            if depth == 0 {
                return Ok(Some(main_line));
            }
        }
    }

    /// Returns how many bytes the value takes.
    fn read_value(&mut self, main_line: &mut MainLine<'a>, name: Option<Name>, is_main_line: bool) -> usize {
        let rest = &self.bytes[self.at + 1..];
        let is_move = matches!(name, Some([b'B' | b'W', 0, 0]));
        if is_move && let Some(length) = unclosed_point(rest) {
            self.note_fault(main_line, Cause::Unclosed);
            return 1 + length;
        }
        let Some(length) = value_length(rest) else {
            self.note_fault(main_line, Cause::Unclosed);
            return 1 + rest.len();
        };
        match name {
            Some(name) if is_main_line => {
                main_line.values.push(Value { name, bytes: &rest[..length], line: self.line() })
            }
            Some(_) => {}
            None => self.note_stray_text(main_line),
        }
        length + 2
    }

    fn note_stray_text(&mut self, main_line: &mut MainLine) {
        if main_line.fault.is_none() {
            let rest = &self.bytes[self.at..];
            self.note_fault(
                main_line,
                Cause::Unreadable(text::quote(&text::decode(&rest[..rest.len().min(12)]))),
            );
        }
    }

    fn note_fault(&mut self, main_line: &mut MainLine, cause: Cause) {
        let place = self.place();
        main_line.fault.get_or_insert(cause.at(place));
    }

    fn place(&mut self) -> Place {
        Place::Line(self.line())
    }

    fn line(&mut self) -> usize {
        let (from, line) = self.counted;
        self.counted =
            (self.at, line + self.bytes[from..self.at].iter().filter(|&&byte| byte == b'\n').count());
        self.counted.1
    }
}

fn name_length(rest: &[u8]) -> usize {
    rest.iter().take_while(|byte| byte.is_ascii_alphanumeric()).count()
}

/// Old files spell names out (`AddBlack`), where only the capitals count.
fn name_of(word: &[u8]) -> Name {
    let has_capitals = word.iter().any(u8::is_ascii_uppercase);
    let letters = word.iter().filter(|byte| !(has_capitals && byte.is_ascii_lowercase()));
    let mut name = [0; 3];
    name.iter_mut().zip(letters).for_each(|(slot, letter)| *slot = letter.to_ascii_uppercase());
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
fn value_length(rest: &[u8]) -> Option<usize> {
    let mut at = 0;
    loop {
        at += rest.get(at..)?.iter().position(|byte| matches!(byte, b']' | b'\\'))?;
        let may_be_second_byte = ends_inside_character(&rest[..at]);
        match &rest[at..] {
            [b']', after @ ..] if !may_be_second_byte || goes_on_as_sgf(after) => return Some(at),
            [b']', ..] => at += 1,
            [b'\\', b']', after @ ..] if may_be_second_byte && goes_on_as_sgf(after) => return Some(at + 1),
            _ => at += 2,
        }
    }
}

fn ends_inside_character(bytes: &[u8]) -> bool {
    let last_four = &bytes[bytes.len().saturating_sub(4)..];
    last_four.utf8_chunks().last().is_some_and(|chunk| !chunk.invalid().is_empty())
}

fn goes_on_as_sgf(after: &[u8]) -> bool {
    let after = after.trim_ascii_start();
    matches!(after.first(), None | Some(b';' | b'(' | b')'))
        || after[name_length(after)..].trim_ascii_start().starts_with(b"[")
}
