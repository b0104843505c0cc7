//! One line of a text, with its tokens.

use board_core::Point;

use super::{
    ending::Ending,
    tokens::{self, Kind, Number, Token},
};
use crate::{Cause, Note, Quote, ReadError};

pub struct Line<'a> {
    pub number: usize,
    pub text: &'a str,
    pub tokens: Box<[Token]>,
    pub follows_empty_line: bool,
}

/// A token, and the line that it stands in.
#[derive(Clone, Copy)]
pub struct Word<'a> {
    pub line: &'a Line<'a>,
    pub kind: Kind,
    at: u32,
}

impl<'a> Line<'a> {
    pub fn new(number: usize, text: &'a str, follows_empty_line: bool) -> Line<'a> {
        Line { number, text, tokens: tokens::tokens(&tokens::plain(text)).into(), follows_empty_line }
    }

    pub fn kinds(&self) -> impl Iterator<Item = Kind> + Clone {
        self.tokens.iter().map(|token| token.kind)
    }

    pub fn words(&self) -> impl Iterator<Item = Word<'_>> + Clone {
        self.tokens.iter().map(|&Token { kind, at }| Word { line: self, kind, at })
    }

    pub fn turns(&self) -> impl Iterator<Item = Option<Point>> + Clone {
        self.kinds().filter_map(Kind::turn)
    }

    pub fn has_turn(&self) -> bool {
        self.turns().next().is_some()
    }

    pub fn numbers(&self) -> impl Iterator<Item = Number> {
        self.kinds().filter_map(|kind| if let Kind::Number(number) = kind { Some(number) } else { None })
    }

    /// The number that it begins with.
    pub fn leading_number(&self) -> Option<Number> {
        match self.kinds().find(|kind| !matches!(kind, Kind::Opening { .. } | Kind::Gap))? {
            Kind::Number(number) => Some(number),
            _ => None,
        }
    }

    pub fn ending(&self) -> Option<Ending> {
        self.kinds().find_map(|kind| if let Kind::Ending(ending) = kind { Some(ending) } else { None })
    }

    pub fn quote(&self) -> Quote {
        Quote::of(self.text)
    }
}

impl Word<'_> {
    /// As it was typed, up to the next space.
    pub fn spelling(self) -> String {
        let plain = tokens::plain(self.line.text);
        let word = plain[self.at as usize..].split_whitespace().next().unwrap_or_default();
        let place = self.line.text.to_ascii_lowercase().find(word);
        place.map_or(word, |start| &self.line.text[start..start + word.len()]).to_owned()
    }

    pub fn refusal(self) -> ReadError {
        Cause::unreadable_in_line(&self.spelling(), self.line.number)
    }

    pub fn skipped(self) -> Note {
        Note::WordSkipped(self.line.number, Quote::of(&self.spelling()))
    }
}

pub fn words<'a>(lines: &'a [Line<'a>]) -> impl Iterator<Item = Word<'a>> + Clone {
    lines.iter().flat_map(Line::words)
}

pub fn turns(lines: &[Line]) -> impl Iterator<Item = Option<Point>> + Clone {
    lines.iter().flat_map(Line::turns)
}
