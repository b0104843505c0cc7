//! The characters of one line of a diagram.

use board_core::{Rules, Side};

use crate::text;

const LONGEST_ROW: usize = Rules::MAX_SIDE as usize;
/// Besides the crossings of box drawing. `?` is our mark for a hint.
const VACANT: &str = ".·．。・∙⋅+＋十_-,?？";
/// These lie between the points.
const BETWEEN: &str = "─━═│┃║|｜\u{fe0f}\u{fe0e}";
const ROUND_STONES: [(Side, &str); 2] = [(Side::X, "●⚫黑黒"), (Side::O, "○⚪◯〇白")];
const LETTER_STONES: [(Side, &str); 2] = [(Side::X, "XxＸｘ"), (Side::O, "OoＯｏ")];

#[derive(Clone, Copy, PartialEq)]
pub enum Sign {
    Vacant,
    /// A number in a circle or in brackets is always a move's.
    Number {
        value: usize,
        is_enclosed: bool,
    },
    Other(char),
}

#[derive(Clone, Copy)]
pub struct Cell {
    pub sign: Sign,
    /// Whether it is in brackets, as the last move and the winning line are.
    pub is_marked: bool,
}

pub fn round_stone(c: char) -> Option<Side> {
    ROUND_STONES.iter().find(|(_, signs)| signs.contains(c)).map(|&(side, _)| side)
}

pub fn letter_stone(c: char) -> Option<Side> {
    LETTER_STONES.iter().find(|(_, signs)| signs.contains(c)).map(|&(side, _)| side)
}

impl Cell {
    /// Whether nothing but a board would have it.
    fn is_telling(self) -> bool {
        match self.sign {
            Sign::Vacant => true,
            Sign::Number { is_enclosed, .. } => is_enclosed,
            Sign::Other(c) => round_stone(c).or(letter_stone(c)).is_some(),
        }
    }
}

fn is_between(c: char) -> bool {
    c.is_whitespace() || BETWEEN.contains(c)
}

/// The number that `text` begins with, if it has at most so many digits, and the rest.
pub fn leading_number(text: &str, most_digits: usize) -> Option<(usize, &str)> {
    let zero = ['0', '０'].into_iter().find(|&zero| text.starts_with(|c| digit(c, zero).is_some()))?;
    let digits = text.chars().map_while(|c| digit(c, zero)).take(most_digits);
    let (value, count) = digits.fold((0, 0), |(value, count), digit| (10 * value + digit, count + 1));
    Some((value, &text[count * zero.len_utf8()..]))
}

fn digit(c: char, zero: char) -> Option<usize> {
    (c as usize).checked_sub(zero as usize).filter(|&value| value < 10)
}

fn enclosed_number(c: char) -> Option<usize> {
    match c {
        '❶'..='❿' => Some(c as usize - '❶' as usize + 1),
        '⓫'..='⓴' => Some(c as usize - '⓫' as usize + 11),
        '①'..='⒛' | '㉑'..='㉟' | '㊱'..='㊿' => {
            text::fold(&c.to_string()).trim_matches(['(', ')', '.']).parse().ok()
        }
        _ => None,
    }
}

fn first_cell(text: &str) -> Option<(Cell, &str)> {
    let text = text.trim_start_matches(is_between);
    let inner = text.strip_prefix(['[', '(']);
    let first = inner.unwrap_or(text).chars().next()?;
    let after = &inner.unwrap_or(text)[first.len_utf8()..];
    if let Some(after) = after.strip_prefix([']', ')']).filter(|_| inner.is_some()) {
        return Some((Cell { sign: sign_of(first), is_marked: true }, after));
    }
    // Three digits fill a cell of ours, so no space need follow them.
    if let Some((value, after)) = leading_number(text, if text.is_char_boundary(1) { 3 } else { 1 }) {
        return Some((Cell { sign: Sign::Number { value, is_enclosed: false }, is_marked: false }, after));
    }
    let first = text.chars().next()?;
    Some((Cell { sign: sign_of(first), is_marked: false }, &text[first.len_utf8()..]))
}

fn sign_of(c: char) -> Sign {
    match enclosed_number(c) {
        Some(value) => Sign::Number { value, is_enclosed: true },
        None if VACANT.contains(c) || ('─'..='╿').contains(&c) => Sign::Vacant,
        None => Sign::Other(c),
    }
}

fn cells(mut text: &str) -> impl Iterator<Item = (Cell, &str)> {
    std::iter::from_fn(move || first_cell(text).inspect(|&(_, after)| text = after))
}

/// The cells of a row whose vacant ones are blank between bars, as on our small boards.
fn barred_cells(text: &str) -> Option<Vec<Cell>> {
    let only_cell = |piece: &str| match first_cell(piece) {
        None => Some(Cell { sign: Sign::Vacant, is_marked: false }),
        Some((cell, after)) => after.trim().is_empty().then_some(cell),
    };
    let found: Vec<Cell> = text.split('|').take(LONGEST_ROW + 1).map(only_cell).collect::<Option<_>>()?;
    (found.len() >= usize::from(Rules::MIN_SIDE)).then_some(found)
}

/// Whether the rest of a line after its number can hardly be anything but a row.
pub fn is_surely_row(text: &str) -> bool {
    let first = Vec::from_iter(cells(text).take(LONGEST_ROW).map(|(cell, _)| cell));
    let telling = first.iter().filter(|cell| cell.is_telling()).count();
    let begins_so = first.len() >= 3 && first[..3].iter().all(|cell| cell.is_telling());
    begins_so || telling >= 5 && 2 * telling > first.len() || barred_cells(text).is_some()
}

/// The first `width` cells of a row, and what follows them.
pub fn row(text: &str, width: usize) -> Option<(Vec<Cell>, &str)> {
    if let Some(barred) = barred_cells(text).filter(|barred| barred.len() == width) {
        return Some((barred, ""));
    }
    let found = Vec::from_iter(cells(text).take(width));
    let &(_, rest) = found.get(width.checked_sub(1)?)?;
    Some((found.into_iter().map(|(cell, _)| cell).collect(), rest))
}

/// Whether what follows a row's cells begins with one cell too many. A side panel stands further off.
pub fn overflows(rest: &str) -> bool {
    let Some((cell, after)) =
        first_cell(rest).filter(|_| !rest.trim_start_matches(['─', '|']).starts_with("   "))
    else {
        return false;
    };
    let stands_alone = after.is_empty() || after.starts_with(char::is_whitespace);
    let is_before_vacant = first_cell(after).is_some_and(|(next, _)| next.sign == Sign::Vacant);
    let is_a_line = rest.starts_with(|c| ('─'..='╿').contains(&c));
    cell.is_telling() && (stands_alone || is_before_vacant || is_a_line)
}

/// How many columns a line of their letters names, and what follows them.
pub fn column_letters(line: &str) -> Option<(usize, &str)> {
    let (mut rest, mut next, mut count) = (line, b'a', 0);
    let is_spaced = line.chars().nth(1).is_some_and(char::is_whitespace);
    while let Some((Cell { sign: Sign::Other(c), .. }, after)) = first_cell(rest) {
        let letter = match c {
            'Ａ'..='Ｚ' | 'ａ'..='ｚ' => (c as u32 - 'Ａ' as u32 + u32::from(b'A')) as u8,
            _ => u8::try_from(c).unwrap_or_default(),
        };
        // Go players skip the letter i.
        next += u8::from(next == b'i' && letter.eq_ignore_ascii_case(&b'j'));
        if !letter.is_ascii_alphabetic()
            || letter.to_ascii_lowercase() != next
            || is_spaced && after.starts_with(char::is_alphanumeric)
        {
            break;
        }
        (rest, next, count) = (after, next + 1, count + 1);
    }
    let is_ruler = count >= if is_spaced { 3 } else { 5 };
    is_ruler.then(|| (count, rest.trim()))
}

/// Whether the line counts the columns from 1, as our programs do.
pub fn is_column_numbers(line: &str) -> bool {
    let counted = (1..).zip(line.split_whitespace()).take_while(|&(number, word)| word.parse() == Ok(number));
    counted.count() >= 3
}
