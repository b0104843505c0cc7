//! One line of moves, as people type it.

use board_core::{Point, Side};

use crate::{Verdict, text, words};

const COLOURS: [(&str, Side); 14] = [
    ("black", Side::X),
    ("white", Side::O),
    ("b", Side::X),
    ("w", Side::O),
    ("x", Side::X),
    ("o", Side::O),
    ("黑棋", Side::X),
    ("白棋", Side::O),
    ("黑方", Side::X),
    ("白方", Side::O),
    ("黑", Side::X),
    ("白", Side::O),
    ("●", Side::X),
    ("○", Side::O),
];
const PASSES: [&str; 3] = ["pass", "停着", "停著"];
/// A heading that names a result is not the end of the game above it.
const HEADINGS: [&str; 4] = ["game", "round", "board", "第"];
/// No result takes more bytes than this to write.
const LONGEST_RESULT: usize = 100;
/// How many numbers may stand before the move that a colour or a number announces. Without a limit, each of a
/// row of numbers would look through all the others.
const MOST_NUMBERS_BETWEEN: usize = 3;
/// How much unreadable text an error quotes.
const QUOTED_CHARS: usize = 12;

#[derive(Clone, Copy)]
pub enum Token {
    /// A move, or a pass.
    Turn(Option<Point>),
    /// A move's number with a dot, a bracket or a colon after it.
    Number(usize),
    /// A number with nothing after it. It may be a move that has lost its letter.
    BareNumber(usize),
    Colour(Side),
    Result(Verdict),
    Unreadable,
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
    let line = if line.is_ascii() {
        text::fold(line)
    } else {
        text::fold(&line.chars().map(uncircled).collect::<String>())
    };
    if text::is_garbled(&line) {
        // What did not decode was no move, and neither was what decoded by chance beside it.
        return line.replace(|c: char| !c.is_ascii(), " ");
    }
    // A link holds the moves after its `#/`.
    line.split_once("#/").map(|(_, moves)| moves.replace("%20", " ")).unwrap_or(line)
}

fn is_separator(c: char) -> bool {
    !c.is_alphanumeric() && !matches!(c, '●' | '○')
}

/// Each token, with the line from there on.
pub fn tokens(line: &str) -> impl Iterator<Item = (Token, &str)> {
    let mut rest = line;
    std::iter::from_fn(move || {
        let here = Some(rest.trim_start_matches(is_separator)).filter(|here| !here.is_empty())?;
        let (token, after) = first_token(here).unwrap_or((Token::Unreadable, ""));
        rest = after;
        Some((token, here))
    })
}

/// The word that an error quotes.
pub fn first_word(text: &str) -> String {
    text.chars().take_while(|c| !c.is_whitespace()).take(QUOTED_CHARS).collect()
}

fn first_token(text: &str) -> Option<(Token, &str)> {
    if let Some((point, after)) = point(text) {
        return Some((Token::Turn(Some(point)), after));
    }
    if let Some(verdict) = result(text) {
        return Some((Token::Result(verdict), ""));
    }
    if let Some(after) = PASSES.iter().find_map(|word| after_word(text, word)) {
        return Some((Token::Turn(None), after));
    }
    if let Some((side, after)) = colour(text) {
        return is_followed_by_move(after).then_some((Token::Colour(side), after));
    }
    let (digits, after) = split_digits(text);
    let number = digits.parse().ok()?;
    if after.starts_with(['.', ')', ']', ':']) {
        return Some((Token::Number(number), after));
    }
    let is_numbering = is_followed_by_move(after) || colour(after.trim_start_matches(is_separator)).is_some();
    is_numbering.then_some((Token::BareNumber(number), after))
}

fn split_digits(text: &str) -> (&str, &str) {
    text.split_at(text.bytes().take_while(u8::is_ascii_digit).count())
}

fn point(text: &str) -> Option<(Point, &str)> {
    let letter = text.bytes().next().filter(u8::is_ascii_lowercase)?;
    let (digits, after) = split_digits(&text[1..]);
    Some((Point::new(letter - b'a' + 1, digits.parse().ok()?), after))
}

fn after_word<'a>(text: &'a str, word: &str) -> Option<&'a str> {
    let runs_on = |after: &&str| word.is_ascii() && after.starts_with(|c: char| c.is_ascii_alphanumeric());
    text.strip_prefix(word).filter(|after| !runs_on(after))
}

fn colour(text: &str) -> Option<(Side, &str)> {
    COLOURS.iter().find_map(|&(word, side)| Some((side, after_word(text, word)?)))
}

/// In Chinese a number may stand between, as in 黑1 H8.
fn is_followed_by_move(text: &str) -> bool {
    let mut next = text.trim_start_matches(is_separator);
    for _ in 0..MOST_NUMBERS_BETWEEN {
        next = split_digits(next).1.trim_start_matches(is_separator);
    }
    point(next).is_some() || PASSES.iter().any(|word| next.starts_with(word))
}

/// A result is the last thing on its line.
fn result(text: &str) -> Option<Verdict> {
    let could_be_one = text.len() <= LONGEST_RESULT
        && text::is_title(text)
        && !HEADINGS.iter().any(|heading| text.starts_with(heading));
    let whole = Some(text.trim_end_matches(|c| is_separator(c) && c != '+')).filter(|_| could_be_one)?;
    // SGF's bare 0 for a draw is more likely a slip here.
    let score = whole.split_whitespace().find(|word| word.len() > 2 && word.starts_with(['0', '1']));
    words::result(whole).filter(|_| whole != "0").or_else(|| words::result(score?))
}
