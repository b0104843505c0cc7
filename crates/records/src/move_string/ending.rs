//! The result that follows a game's moves.

use board_core::Side;

use super::tokens::is_separator;
use crate::{Reason, Verdict, text, words};

/// A heading that names a result is not the end of the game above it.
const HEADINGS: [&str; 4] = ["game", "round", "board", "第"];
/// These stand in place of the loser's move.
const LOSSES: [&str; 12] = [
    "resign",
    "resigns",
    "resigned",
    "resignation",
    "认输",
    "認輸",
    "投了",
    "投子",
    "timeout",
    "time out",
    "超时",
    "超時",
];
/// No result takes more bytes than this to write.
const LONGEST: usize = 100;
/// What SGF has after `B+` or `W+`.
const MARGINS: [&str; 9] = ["", "r", "t", "f", "1", "1.0", "resign", "time", "forfeit"];

#[derive(Clone, Copy, PartialEq)]
pub enum Ending {
    Stated(Verdict),
    /// A word such as `resign` in place of a move.
    OfSideToMove(Reason),
}

impl Ending {
    /// The ending that `text` consists of, and where its first word is that was not understood.
    pub fn of(text: &str) -> Option<(Ending, Option<usize>)> {
        let could_be_one = text.len() <= LONGEST
            && text::is_title(text)
            && !HEADINGS.iter().any(|heading| text.starts_with(heading));
        let whole = Some(text.trim_end_matches(|c| is_separator(c) && c != '+')).filter(|_| could_be_one)?;
        let unknown = first_unknown_word(whole);
        let is_part_of_move = |word: &str| {
            word.contains(|c: char| c.is_ascii_digit()) || word.trim_matches(is_separator).len() == 1
        };
        if unknown == Some(0) && whole.split_whitespace().next().is_some_and(is_part_of_move) {
            return None;
        }
        let reason = words::reason(whole);
        let by_score = || {
            let verdict = whole.split_whitespace().find_map(score)?;
            Some(Verdict::new(
                verdict.winner,
                reason.filter(|_| verdict.winner.is_some()).unwrap_or(verdict.reason),
            ))
        };
        // SGF's bare 0 for a draw is more likely a slip here.
        let stated = words::result(whole).filter(|_| whole != "0").or_else(by_score).map(Ending::Stated);
        let is_a_loss =
            unknown.is_none() && words::first_place(whole, &LOSSES).is_some() && !words::names_win(whole);
        Some((stated.or(reason.filter(|_| is_a_loss).map(Ending::OfSideToMove))?, unknown))
    }

    /// A table may say both that someone resigned and what the score is.
    pub fn followed_by(self, next: Ending) -> Option<Ending> {
        match (self, next) {
            (Ending::OfSideToMove(reason), Ending::Stated(Verdict { winner: Some(side), .. })) => {
                Some(Ending::Stated(Verdict::new(Some(side), reason)))
            }
            _ => None,
        }
    }

    pub fn verdict(self, to_move: Side) -> Verdict {
        match self {
            Ending::Stated(verdict) => verdict,
            Ending::OfSideToMove(reason) => Verdict::new(Some(to_move.opponent()), reason),
        }
    }
}

fn score(word: &str) -> Option<Verdict> {
    let bare = word.trim_matches(is_separator);
    let is_score = bare.len() > 2 && bare.starts_with(['0', '1']) && !bare.contains(char::is_alphabetic);
    is_score.then(|| words::result(bare)).flatten()
}

fn first_unknown_word(text: &str) -> Option<usize> {
    let is_known = |word: &str| {
        let margin = word.strip_prefix("b+").or(word.strip_prefix("w+"));
        let (label, rest) = word.split_at(word.find(|c: char| c.is_ascii_digit()).unwrap_or(word.len()));
        margin.is_some_and(|margin| MARGINS.contains(&margin))
            || words::is_of_results(label) && (rest.is_empty() || score(rest).is_some())
    };
    // A score may have spaces in it.
    if score(text).is_some() {
        return None;
    }
    let mut words = text.split_inclusive(char::is_whitespace);
    let unknown = words.by_ref().find(|word| !is_known(word.trim_end()))?;
    Some(text.len() - words.map(str::len).sum::<usize>() - unknown.len())
}
