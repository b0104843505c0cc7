//! The words around the boards: whose they are, and what they say of the position.

use std::mem;

use board_core::{Rules, Side};

use super::boards::{Board, Words};
use crate::{Goal, problem_words, text, words};

/// What is said of one board.
pub struct Caption<'a> {
    /// All of it, from above and from below.
    pub lines: Vec<&'a str>,
    pub title: Option<&'a str>,
    pub goal: Option<Goal>,
    pub rules: Option<Rules>,
    pub side_above: Option<Side>,
    pub side_below: Option<Side>,
}

/// What a heading says, which holds for all the boards below it.
#[derive(Default)]
pub struct Captions {
    side: Option<Side>,
    rules: Option<Rules>,
}

fn side_in(line: &str) -> Option<Side> {
    problem_words::side_to_move(&text::fold(line))
}

/// Our programs print these in place of its rules.
const TIC_TAC_TOE_HEADINGS: [&str; 2] = ["tic-tac-toe, 3x3, 3 in a row", "井字棋，3x3，连 3 子"];

/// The line that our programs print above a game: `15x15, 5 in a row, renju` or `15x15，连 5 子，连珠`.
fn rules_in(line: &str) -> Option<Rules> {
    if TIC_TAC_TOE_HEADINGS.contains(&line.trim()) {
        return Some(Rules::TIC_TAC_TOE);
    }
    let line = Some(line).filter(|line| line.starts_with(|c: char| c.is_ascii_digit())).map(text::fold)?;
    let [size, length, rule] = Vec::from_iter(line.splitn(3, ','))[..].try_into().ok()?;
    let number = |words: &str| words.trim_matches(|c: char| !c.is_ascii_digit()).parse().ok();
    let (width, height) = size.split_once('x')?;
    Rules::new(number(width)?, number(height)?, number(length)?, words::rule(rule)?).ok()
}

/// How many of the lines between two boards are remarks on the upper one. The last paragraph is the title of the
/// lower one, and an earlier paragraph that says who moves begins the heading of a new section.
fn remarks_among(words: &[Words], is_empty_line_below: bool) -> usize {
    let mut paragraphs = (0..words.len()).filter(|&place| words[place].follows_empty_line);
    let Some(last) = paragraphs.next_back() else {
        return words.len().saturating_sub(usize::from(!is_empty_line_below));
    };
    if words[last..].iter().any(|line| rules_in(line.text).is_some()) {
        return last;
    }
    let mut start = None;
    for (place, line) in words[..last].iter().enumerate() {
        start = Some(place).filter(|_| line.follows_empty_line).or(start);
        if let Some(start) = start.filter(|_| side_in(line.text).is_some()) {
            return start;
        }
    }
    last
}

impl Captions {
    /// The caption of `board`. It takes its remarks from the words above the `next`.
    pub fn between<'a>(&mut self, board: &mut Board<'a>, next: &mut Board<'a>) -> Caption<'a> {
        let count = remarks_among(&next.words_above, next.follows_empty_line);
        let remarks = Vec::from_iter(next.words_above.drain(..count));
        self.of_last(board, remarks)
    }

    pub fn of_last<'a>(&mut self, board: &mut Board<'a>, remarks: Vec<Words<'a>>) -> Caption<'a> {
        let above = Vec::from_iter(mem::take(&mut board.words_above).into_iter().map(|words| words.text));
        let below = Vec::from_iter(remarks.into_iter().map(|words| words.text));
        let own_rules = above.iter().rev().find_map(|line| rules_in(line));
        self.rules = own_rules.or(self.rules);
        // Our own programs print no titles.
        let (title, heading) = match above.split_last().filter(|_| self.rules.is_none()) {
            Some((&title, heading)) => (Some(title), heading),
            None => (None, &[][..]),
        };
        self.side = heading.iter().rev().find_map(|line| side_in(line)).or(self.side);
        Caption {
            title,
            goal: title.and_then(|title| problem_words::goal(&text::fold(title))),
            rules: self.rules,
            side_above: title.and_then(side_in).or(self.side),
            side_below: below.iter().find_map(|line| side_in(line)),
            lines: [above, below].concat(),
        }
    }
}
