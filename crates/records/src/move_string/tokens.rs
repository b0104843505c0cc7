//! The words and signs of one line, as people type it.

use board_core::{Point, Rules, Side};

use super::ending::Ending;
use crate::{limits, points, problem_words, text};

/// A longer name comes before its own beginning.
const COLOURS: [(Side, [&str; 9]); 2] = [
    (Side::X, ["black stones", "black", "b", "x", "黑棋", "黑方", "黑子", "黑", "●"]),
    (Side::O, ["white stones", "white", "w", "o", "白棋", "白方", "白子", "白", "○"]),
];
const PASSES: [&str; 3] = ["pass", "停着", "停著"];
const DASHES_FOR_PASS: &str = "--";
const MOVES_LABELS: [&str; 5] = ["moves:", "着法:", "著法:", "棋谱:", "棋譜:"];
/// How many numbers may stand before the move that a colour or a number announces. Without a limit, each of a
/// row of numbers would look through all the others.
const MOST_NUMBERS_BETWEEN: usize = 3;
/// A move may have a number and a colour.
pub const MOST_TOKENS: usize = 3 * limits::TREE_NODES;

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    /// A move, or a pass.
    Turn(Option<Point>),
    Number(Number),
    Colour {
        side: Side,
        has_colon: bool,
    },
    /// A word that says that moves follow.
    MovesLabel,
    /// A phrase such as `white to move`, after stones that were listed.
    ToMove(Side),
    Opening {
        is_brace: bool,
    },
    Closing {
        is_brace: bool,
    },
    /// Dashes or dots that may separate moves, or stand for some that are left out.
    Gap,
    /// The rest of the line.
    Ending(Ending),
    /// A word of the ending that is not understood.
    Aside,
    /// The rest of the line.
    Unreadable,
}

impl Kind {
    pub fn turn(self) -> Option<Option<Point>> {
        if let Kind::Turn(turn) = self { Some(turn) } else { None }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub struct Number {
    pub value: u32,
    pub style: Style,
    /// Whether it may be a digit of the move before it, as in `h1,2`.
    pub may_be_digit: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Style {
    /// With nothing after it. It may be a move that has lost its letter.
    Bare,
    /// With this dot, bracket or colon after it.
    Marked(u8),
    /// Such as `2.1.`, of which the value is the first part.
    Compound,
}

#[derive(Clone, Copy)]
pub struct Token {
    pub kind: Kind,
    /// Where it begins in the [`plain`] line.
    pub at: u32,
}

/// `line` as [`tokens`] takes it.
pub fn plain(line: &str) -> String {
    // Folding would join a number such as ② to the row before it.
    let uncircled = |c: char| match c {
        '0'..='9' | '０'..='９' | '½' => c.to_string(),
        _ if c.is_numeric() => {
            format!(" {}.", text::fold(&c.to_string()).replace(|c: char| !c.is_ascii_digit(), ""))
        }
        _ => c.to_string(),
    };
    let fold_word = |word: &str| match word.chars().all(is_long_dash) {
        true => word.to_owned(),
        false => text::fold(&word.chars().map(uncircled).collect::<String>()),
    };
    let line = match line.is_ascii() {
        true => text::fold(line),
        false => Vec::from_iter(line.split_whitespace().map(fold_word)).join(" "),
    };
    if text::is_garbled(&line) {
        // What did not decode was no move, and neither was what decoded by chance beside it.
        return line.replace(|c: char| !c.is_ascii(), " ");
    }
    // The moves may come from a link.
    if line.contains('%') { line.replace("%20", " ") } else { line }
}

/// A phone makes one of two short dashes.
fn is_long_dash(c: char) -> bool {
    matches!(c, '—' | '–')
}

pub fn is_separator(c: char) -> bool {
    !c.is_alphanumeric() && !matches!(c, '●' | '○')
}

pub fn tokens(line: &str) -> Vec<Token> {
    let mut lexer = Lexer { line, at: 0, tokens: Vec::new(), has_turn: false, may_list_stones: false };
    while lexer.at < line.len() {
        lexer.take_signs();
        lexer.take_word();
    }
    lexer.tokens
}

struct Lexer<'a> {
    line: &'a str,
    at: usize,
    tokens: Vec<Token>,
    has_turn: bool,
    /// Whether there has been a colour or a brace.
    may_list_stones: bool,
}

impl Lexer<'_> {
    fn push(&mut self, kind: Kind, at: usize) {
        self.has_turn |= matches!(kind, Kind::Turn(_));
        self.may_list_stones |= matches!(kind, Kind::Colour { .. } | Kind::Opening { is_brace: true });
        if self.tokens.len() <= MOST_TOKENS {
            let kind = if self.tokens.len() < MOST_TOKENS { kind } else { Kind::Unreadable };
            self.tokens.push(Token { kind, at: at as u32 });
        }
    }

    /// All that stands between two words.
    fn take_signs(&mut self) {
        let (start, rest) = (self.at, &self.line[self.at..]);
        let signs = &rest[..rest.len() - rest.trim_start_matches(is_separator).len()];
        self.at += signs.len();
        if matches!(signs, "" | " ") {
            return;
        }
        let mut other_dashes = signs.matches('-').count();
        for (at, sign) in signs.char_indices().map(|(offset, sign)| (start + offset, sign)) {
            match sign {
                '(' | '[' | '{' | '「' | '『' | '〔' | '《' => {
                    self.push(Kind::Opening { is_brace: sign == '{' }, at)
                }
                ')' | ']' | '}' | '」' | '』' | '〕' | '》' => {
                    self.push(Kind::Closing { is_brace: sign == '}' }, at)
                }
                '-' if self.has_pass_at(at) => {
                    self.push(Kind::Turn(None), at);
                    other_dashes -= DASHES_FOR_PASS.len();
                }
                _ => {}
            }
        }
        // The line may have wrapped between the dashes of a pass.
        let ends_in_dash = self.at == self.line.len() && signs.ends_with(" -");
        if other_dashes >= 2 || ends_in_dash || signs.contains("..") || signs.contains(is_long_dash) {
            let last_word = signs.trim_end().rfind(' ').map_or(0, |space| space + 1);
            self.push(Kind::Gap, start + last_word);
        }
    }

    /// Two dashes are a pass only where they stand alone.
    fn has_pass_at(&self, at: usize) -> bool {
        let is_edge = |c: Option<char>| c.is_none_or(|c| c.is_whitespace() || ",;|.\"'()[]".contains(c));
        let after = self.line[at..].strip_prefix(DASHES_FOR_PASS);
        is_edge(self.line[..at].chars().next_back())
            && after.is_some_and(|after| is_edge(after.chars().next()))
    }

    fn take_word(&mut self) {
        let rest = &self.line[self.at..];
        if rest.is_empty() {
            return;
        }
        let after = if let Some((kind, after)) = self.stone_word(rest) {
            self.push(kind, self.at);
            after
        } else if let Some((ending, aside)) = Ending::of(rest) {
            self.push(Kind::Ending(ending), self.at);
            aside.into_iter().for_each(|offset| self.push(Kind::Aside, self.at + offset));
            ""
        } else {
            let (kind, after) = self.announcement(rest).unwrap_or((Kind::Unreadable, ""));
            self.push(kind, self.at);
            after
        };
        self.at = self.line.len() - after.len();
    }

    /// What may not be taken for an ending.
    fn stone_word<'a>(&self, text: &'a str) -> Option<(Kind, &'a str)> {
        let to_move = || problem_words::leading_turn(text).filter(|_| self.may_list_stones && self.has_turn);
        let turn = turn(text).map(|(turn, after)| (Kind::Turn(turn), after));
        turn.or_else(|| to_move().map(|(side, after)| (Kind::ToMove(side), after)))
    }

    /// What stands before a move. The move may have wrapped to the next line.
    fn announcement<'a>(&self, text: &'a str) -> Option<(Kind, &'a str)> {
        if let Some(after) = MOVES_LABELS.iter().find_map(|label| text.strip_prefix(label)) {
            return Some((Kind::MovesLabel, after));
        }
        if let Some((side, after)) = colour(text) {
            let has_colon = after.trim_start().starts_with([':', '=']);
            let ends_line = after.chars().all(is_separator);
            return (ends_line || is_followed_by_move(after))
                .then_some((Kind::Colour { side, has_colon }, after));
        }
        self.number(text)
    }

    fn number<'a>(&self, text: &'a str) -> Option<(Kind, &'a str)> {
        let (digits, after) = split_digits(text);
        let value = digits.parse().ok()?;
        let (part, after_part) = split_digits(after.strip_prefix('.').unwrap_or_default());
        let next = after.trim_start_matches(is_separator);
        let (style, after) = match after.bytes().next() {
            _ if !part.is_empty() && after_part.starts_with('.') => (Style::Compound, after_part),
            Some(mark @ (b'.' | b')' | b']' | b':')) => (Style::Marked(mark), after),
            _ if is_followed_by_move(after) || colour(next).is_some() => (Style::Bare, after),
            _ if self.has_turn && next.is_empty() || Ending::of(next).is_some() => (Style::Bare, after),
            _ => return None,
        };
        Some((
            Kind::Number(Number { value, style, may_be_digit: value < 10 && self.may_go_on_with_row(style) }),
            after,
        ))
    }

    /// Whether a number in this style may be the second digit of the latest move's row.
    fn may_go_on_with_row(&self, style: Style) -> bool {
        let mut latest = self.tokens.iter().rev().take(3);
        let Some((point, at)) = latest.find_map(|token| Some((token.kind.turn()??, token.at as usize)))
        else {
            return false;
        };
        let is_set_off = style != Style::Bare && self.line[at..self.at].contains(char::is_whitespace);
        point.row() <= Rules::MAX_SIDE / 10 && !is_set_off
    }
}

fn split_digits(text: &str) -> (&str, &str) {
    text.split_at(text.bytes().take_while(u8::is_ascii_digit).count())
}

fn turn(text: &str) -> Option<(Option<Point>, &str)> {
    let after = split_digits(text.get(1..).unwrap_or_default()).1;
    let point = points::one(&text[..text.len() - after.len()]).map(|point| (Some(point), after));
    point.or_else(|| PASSES.iter().find_map(|word| Some((None, after_word(text, word)?))))
}

fn after_word<'a>(text: &'a str, word: &str) -> Option<&'a str> {
    let runs_on = |after: &&str| word.is_ascii() && after.starts_with(|c: char| c.is_ascii_alphanumeric());
    text.strip_prefix(word).filter(|after| !runs_on(after))
}

fn colour(text: &str) -> Option<(Side, &str)> {
    COLOURS
        .iter()
        .find_map(|(side, names)| Some((*side, names.iter().find_map(|name| after_word(text, name))?)))
}

/// In Chinese a number may stand between, as in 黑1 H8.
fn is_followed_by_move(text: &str) -> bool {
    let mut next = text.trim_start_matches(is_separator);
    if text[..text.len() - next.len()].trim() == DASHES_FOR_PASS {
        return true;
    }
    for _ in 0..MOST_NUMBERS_BETWEEN {
        next = split_digits(next).1.trim_start_matches(is_separator);
    }
    turn(next).is_some()
}
