//! The body of a game: numbers, slots and a score. Its lines may wrap anywhere.

use std::borrow::Cow;

use board_core::{Point, Side};

use super::{Cursor, Reader, is_blank, tags};
use crate::{
    Action, Cause, NodeId, Note, Place, ReadError, ReadOptions, Reason, Verdict, limits, points, text,
};

/// A colour is chosen within so many words.
const WORDS_OF_OPENING: usize = 16;

/// What a seat does in its turn.
#[derive(Clone, Copy, PartialEq)]
pub enum Slot {
    Stone(Point),
    Nothing,
    Choice(Side),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Score {
    FirstSeat,
    SecondSeat,
    Draw,
}

impl Score {
    pub fn spelling(self) -> &'static str {
        match self {
            Score::FirstSeat => "1-0",
            Score::SecondSeat => "0-1",
            Score::Draw => "1/2-1/2",
        }
    }

    pub fn verdict(self, first_seat: Side) -> Verdict {
        let winner = match self {
            Score::FirstSeat => Some(first_seat),
            Score::SecondSeat => Some(first_seat.opponent()),
            Score::Draw => None,
        };
        Verdict::new(winner, Reason::Unstated)
    }
}

pub fn score(word: &str) -> Option<Score> {
    let word = text::fold(word).replace('⁄', "/").replace("0.5", "1/2").replace(':', "-");
    [Score::FirstSeat, Score::SecondSeat, Score::Draw].into_iter().find(|score| score.spelling() == word)
}

/// Each part has the number of its line.
#[derive(Default)]
pub struct Body {
    pub slots: Vec<(usize, Slot)>,
    pub score: Option<(usize, Score)>,
}

#[derive(Clone, Copy, PartialEq)]
enum Word {
    Number(usize),
    Slot(Slot),
    /// `None` for a game that is not finished.
    End(Option<Score>),
    Unreadable,
}

fn meaning(word: &str) -> Word {
    if let Some(point) = points::one(word) {
        return Word::Slot(Slot::Stone(point));
    }
    if let Some(number) = word.strip_suffix('.').and_then(|digits| digits.parse().ok()) {
        return Word::Number(number);
    }
    match word.to_ascii_lowercase().as_str() {
        // A phone turns two dashes into a long one.
        "--" | "—" | "–" => Word::Slot(Slot::Nothing),
        "black" => Word::Slot(Slot::Choice(Side::X)),
        "white" => Word::Slot(Slot::Choice(Side::O)),
        "*" => Word::End(None),
        other => score(other).map_or(Word::Unreadable, |score| Word::End(Some(score))),
    }
}

/// With its spelling. `None` at the next game's tags, and at the end of the text.
fn next_word<'a>(cursor: &mut Cursor<'a>) -> Option<(Word, &'a str)> {
    cursor.skip_blanks();
    let rest = Some(cursor.rest).filter(|rest| !rest.is_empty() && !tags::begins(rest))?;
    let digits = rest.bytes().take_while(u8::is_ascii_digit).count();
    let is_end = |&(at, c): &(usize, char)| is_blank(c) || at > 0 && c == '[';
    let length = match rest.as_bytes()[digits..] {
        [b'.', ..] if digits > 0 && !rest.starts_with("0.") => digits + 1,
        _ => rest.char_indices().find(is_end).map_or(rest.len(), |(at, _)| at),
    };
    let spelling = cursor.take(length);
    let plain: Cow<str> = if spelling.is_ascii() || ["—", "–"].contains(&spelling) {
        spelling.into()
    } else {
        text::fold(spelling).into()
    };
    Some((meaning(&plain), spelling))
}

/// Whether the last word of `text` is a score, or says that there is none.
pub fn ends_game(text: &str) -> bool {
    text.split_whitespace().next_back().is_some_and(|word| matches!(meaning(word), Word::End(_)))
}

/// Whether a body begins here.
pub fn begin(mut cursor: Cursor) -> bool {
    let mut next = || next_word(&mut cursor).map(|(word, _)| word);
    next() == Some(Word::Number(1)) && matches!(next(), Some(Word::Slot(_)))
}

/// Whether the next word belongs to a body, and begins none.
fn goes_on(mut cursor: Cursor) -> bool {
    let is_of_body =
        |(word, spelling): (Word, &str)| word != Word::Unreadable || spelling.parse::<u8>().is_ok();
    !begin(cursor) && next_word(&mut cursor).is_some_and(is_of_body)
}

/// Whether a text without tags is a body in which a seat chooses its colour.
pub fn has_choice(text: &str) -> bool {
    let mut cursor = Cursor { rest: text, line: 1 };
    super::skip_titles(&mut cursor);
    let words = std::iter::from_fn(|| next_word(&mut cursor)).map(|(word, _)| word);
    let words = Vec::from_iter(words.take(WORDS_OF_OPENING));
    let are_pairs = |(number, words): (usize, &[Word])| matches!(words, [Word::Number(own), Word::Slot(_), Word::Slot(_)] if *own == number);
    let is_choice = |word: &Word| matches!(word, Word::Slot(Slot::Choice(_)));
    let Some(choice) = words.iter().position(is_choice) else { return false };
    // In other texts a colour stands before a move.
    matches!(words.get(choice + 1), Some(Word::Number(_)))
        && (1..).zip(words[..=choice].chunks(3)).all(are_pairs)
}

/// People also put tags above moves that are not in numbered pairs. `fault` stands unless the moves are beyond doubt.
pub fn of_move_string(text: &str, reader: Reader, fault: ReadError) -> Result<Body, ReadError> {
    let mut cursor = Cursor { rest: text, line: 1 };
    let first_words = [(); 3].map(|()| next_word(&mut cursor).map(|(word, _)| word));
    if let [Some(Word::Number(_)), Some(Word::Slot(_)), Some(Word::Slot(_))] = first_words {
        return Err(fault);
    }
    let trees = reader(text, ReadOptions::default());
    let Ok([Ok(tree)]) = trees.as_deref() else { return Err(fault) };
    let line = if let Some(Place::Line(line)) = fault.place { line } else { 1 };
    let stone = |node| Some((line, Slot::Stone(tree.action(node).point()?)));
    let slots: Option<Vec<_>> = tree.main_line().skip(1).map(stone).collect();
    let is_sure = *tree.action(NodeId::ROOT) == Action::Nothing
        && tree.info.notes.iter().all(|note| matches!(note, Note::RuleAssumed | Note::LinesJoined(_)));
    let score = tree.info.declared.map(|verdict| match verdict.winner {
        Some(Side::X) => Score::FirstSeat,
        Some(Side::O) => Score::SecondSeat,
        None => Score::Draw,
    });
    let body = slots.filter(|_| is_sure).map(|slots| Body { slots, score: score.map(|score| (line, score)) });
    body.ok_or(fault)
}

/// The cursor passes the whole body, even if it is broken.
pub fn read(cursor: &mut Cursor) -> Result<Body, ReadError> {
    let (mut body, mut fault, mut pairs) = (Body::default(), None, 0);
    while let Some((word, spelling)) = next_word(cursor) {
        match word {
            Word::End(None) if goes_on(*cursor) => {
                fault.get_or_insert(Cause::unreadable_in_line(spelling, cursor.line));
            }
            Word::End(score) => {
                body.score = score.map(|score| (cursor.line, score));
                break;
            }
            _ if fault.is_some() => {}
            Word::Number(number) if number == pairs + 1 && body.slots.len() == 2 * pairs => pairs += 1,
            Word::Slot(_) if body.slots.len() > limits::TREE_NODES => {
                fault = Some(Cause::TreesTooLarge.into())
            }
            Word::Slot(slot) if body.slots.len() < 2 * pairs => body.slots.push((cursor.line, slot)),
            _ => fault = Some(Cause::unreadable_in_line(spelling, cursor.line)),
        }
    }
    fault.map_or(Ok(body), Err)
}
