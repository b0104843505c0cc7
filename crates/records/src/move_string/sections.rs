//! Dividing a text where it plainly holds several games: at a title, a result, a link, a line of dashes,
//! and where the numbering starts again.

use board_core::{Point, Side};

use super::tokens::{self, Token};
use crate::{Cause, Note, Place, Quote, ReadError, Verdict, limits, text};

/// A line that is not a title and has at most this many letters and digits is a mistyped move.
const LONGEST_TYPO: usize = 4;

/// A text with more lines that hold no move is some other document.
const MAX_OTHER_LINES: usize = 3 * limits::GAMES;

/// A line that holds moves.
pub struct Line<'a> {
    pub number: usize,
    pub text: &'a str,
    pub turns: Vec<Option<Point>>,
    pub follows_empty_line: bool,
    /// Whether it starts with the number that the moves before it lead to.
    pub is_numbered: bool,
}

impl<'a> Line<'a> {
    pub fn new(number: usize, text: &'a str, follows_empty_line: bool) -> Line<'a> {
        Line { number, text, turns: Vec::new(), follows_empty_line, is_numbered: false }
    }
}

/// Lines with no plain division between them.
#[derive(Default)]
pub struct Section<'a> {
    pub lines: Vec<Line<'a>>,
    pub result: Option<Verdict>,
    pub fault: Option<ReadError>,
    pub notes: Vec<Note>,
    turns: usize,
    has_title: bool,
}

pub fn sections(text: &str) -> Result<Vec<Section<'_>>, ReadError> {
    let mut divider = Divider::default();
    let (mut previous, mut turns, mut other_lines) = (0, 0, 0);
    for (number, text) in text::lines(text) {
        let count = divider.take(Line::new(number, text, number > previous + 1));
        turns += count;
        other_lines += usize::from(count == 0);
        previous = number;
        if turns > limits::TREE_NODES {
            return Err(Cause::TreesTooLarge.into());
        } else if divider.done.len() > limits::GAMES {
            return Err(Cause::TooManyGames.into());
        } else if other_lines > MAX_OTHER_LINES {
            return Err(Cause::NoGame.into());
        }
    }
    divider.divide();
    if let Some(last) = divider.done.last_mut() {
        last.notes.append(&mut divider.open.notes);
    }
    Ok(divider.done)
}

#[derive(Default)]
struct Divider<'a> {
    done: Vec<Section<'a>>,
    open: Section<'a>,
}

impl<'a> Divider<'a> {
    fn divide(&mut self) {
        if self.open.turns > 0 || self.open.fault.is_some() {
            self.done.push(std::mem::take(&mut self.open));
        }
    }

    /// Returns how many moves the line holds.
    fn take(&mut self, mut line: Line<'a>) -> usize {
        let plain = tokens::plain(line.text);
        let first = tokens::tokens(&plain).next().map(|(token, _)| token);
        let starts_again =
            matches!(first, Some(Token::Number(1) | Token::BareNumber(1))) && self.open.turns > 1;
        let is_rule_line = first.is_none() && plain.matches(['-', '=', '*', '_']).count() >= 3;
        let is_link = line.text.contains("#/");
        if starts_again || is_rule_line || is_link || self.open.result.is_some() {
            self.divide();
        }
        match self.open.read(&plain, &mut line) {
            Ok(result) => self.open.result = result,
            Err(_) if line.turns.is_empty() && text::is_title(&plain) && self.take_title(&line, &plain) => {}
            Err(word) => self.open.refuse(&line, &word),
        }
        let count = line.turns.len();
        if count > 0 {
            self.open.turns += count;
            self.open.lines.push(line);
        }
        if is_link {
            self.divide();
        }
        count
    }

    /// Returns whether the line can be a title where it stands.
    fn take_title(&mut self, line: &Line, plain: &str) -> bool {
        let is_sure = is_sure_title(plain) || text::is_garbled(line.text);
        if self.open.turns > 0 {
            if !(is_sure && (line.follows_empty_line || self.open.has_title)) {
                return false;
            }
            self.divide();
        }
        if !is_sure && is_mistyped_move(plain) {
            return false;
        }
        let is_doubted = self.open.notes.iter().any(|note| matches!(note, Note::LineSkipped(..)));
        if !is_sure && !is_doubted {
            self.open.notes.push(Note::LineSkipped(line.number, Quote::of(line.text)));
        }
        if !std::mem::replace(&mut self.open.has_title, true) {
            self.open.notes.push(Note::DetailsDropped);
        }
        true
    }
}

/// Such as `8h`, `hh`, `h 8` or `1. 88`, but not `No. 1` or `A - B`.
fn is_mistyped_move(plain: &str) -> bool {
    let words: Vec<&str> =
        plain.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let before_last = words.split_last().map_or(&[][..], |(_, before)| before);
    let is_number = |word: &str| word.bytes().all(|byte| byte.is_ascii_digit());
    let is_split_point = matches!(words[..], [.., column, row] if column.len() == 1 && is_number(row));
    words.concat().chars().count() <= LONGEST_TYPO
        && !plain.starts_with('#')
        && (is_split_point || before_last.iter().all(|word| is_number(word)))
}

/// Whether the line has a real word or a year, and nothing like a move with its parts reversed.
fn is_sure_title(plain: &str) -> bool {
    let mut words = plain.split(|c: char| !c.is_alphanumeric());
    let count = |word: &str, is_counted: fn(&char) -> bool| word.chars().filter(is_counted).count();
    let is_telling = |word: &str| {
        let (letters, digits) = (count(word, |c| c.is_alphabetic()), count(word, char::is_ascii_digit));
        let ideographs = count(word, |c| *c >= '\u{2e80}');
        letters >= 3 + usize::from(digits > 0) || ideographs >= 2 || digits >= 4
    };
    let is_reversed_move = |word: &str| {
        let row = word.strip_suffix(|c: char| c.is_ascii_lowercase());
        row.is_some_and(|row| row.parse::<u8>().is_ok())
    };
    words.clone().any(is_telling) && !words.any(is_reversed_move)
}

impl Section<'_> {
    /// Puts the moves into `line`, and returns the result that ends it. An error is the unreadable word.
    pub fn read(&self, plain: &str, line: &mut Line) -> Result<Option<Verdict>, String> {
        let mut is_numbered = self.lines.first().is_some_and(|first| first.is_numbered);
        for (token, rest) in tokens::tokens(plain).take(3 * limits::TREE_NODES) {
            let (on_line, before) = (line.turns.len(), self.turns + line.turns.len());
            // Moves are numbered singly or in pairs.
            let is_next = |number: usize| number == before + 1 || number == before / 2 + 1;
            let has_turn = |side: Side| side.index() == before % 2 || side.index() == on_line % 2;
            match token {
                Token::Turn(turn) => line.turns.push(turn),
                Token::Number(number) | Token::BareNumber(number)
                    if is_next(number) && (is_numbered || before == 0) =>
                {
                    is_numbered = true;
                    // In the middle of a pair, the number may just as well count games.
                    line.is_numbered |= on_line == 0 && (number == before + 1 || before % 2 == 0);
                }
                Token::Number(_) => {}
                // It numbers the games of a list.
                Token::BareNumber(number)
                    if on_line == 0 && is_numbered && number == self.lines.len() + 1 => {}
                Token::Colour(side) if has_turn(side) => {}
                Token::Result(verdict) if before > 0 => return Ok(Some(verdict)),
                _ => return Err(tokens::first_word(rest)),
            }
        }
        Ok(None)
    }

    fn refuse(&mut self, line: &Line, word: &str) {
        let may_be_title = self.turns + line.turns.len() == 0 && text::is_title(&text::fold(line.text));
        let may_be_another_game = self.lines.iter().take(2).any(|line| line.turns.len() > 2);
        let quoted = text::quote(if may_be_title { line.text } else { word });
        let place = if may_be_title || may_be_another_game {
            Place::Line(line.number)
        } else {
            Place::Move(self.turns + line.turns.len() + 1)
        };
        self.fault.get_or_insert(Cause::Unreadable(quoted).at(place));
    }
}
