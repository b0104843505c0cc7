//! What the caption of a position says: who moves, and what is asked. Each function takes folded text.

use board_core::Side;

use crate::{Goal, words};

/// After a side's name. A longer phrase comes before its own beginning.
const MOVES_NEXT: [&str; 11] = [
    "to move and win",
    "to play and win",
    "to move",
    "to play",
    "to win",
    "moves first",
    "先行",
    "先胜",
    "先勝",
    "先",
    "番",
];
/// Before a side's name.
const TURN_OF: [&str; 4] = ["轮到", "輪到", "to move:", "to play:"];
/// The first that has one of its words in a caption is meant.
const GOALS: [(Goal, &[&str]); 3] = [
    (Goal::Fours, &["vcf", "冲四胜", "衝四勝", "四追"]),
    (Goal::Threats, &["vct", "追诘", "追詰"]),
    (Goal::Win, &["先胜", "先勝", "and win", "to win"]),
];

/// The side that `text` begins with, and what follows its name.
fn side_named(text: &str) -> Option<(Side, &str)> {
    words::SIDE_WORDS.iter().find_map(|&(side, names)| {
        let after = names.iter().find_map(|name| text.strip_prefix(name))?;
        let is_whole = !text.starts_with(|c: char| c.is_ascii())
            || !after.starts_with(|c: char| c.is_ascii_alphanumeric());
        is_whole.then_some((side, after.trim_start_matches(['棋', '方', '子']).trim_start()))
    })
}

/// The side of a phrase such as `white to move` that `text` begins with, and what follows the phrase.
pub fn leading_turn(text: &str) -> Option<(Side, &str)> {
    if let Some(after) = TURN_OF.iter().find_map(|phrase| text.strip_prefix(phrase)) {
        return side_named(after.trim_start());
    }
    let (side, after) = side_named(text)?;
    Some((side, MOVES_NEXT.iter().find_map(|phrase| after.strip_prefix(phrase))?))
}

/// The side of the first such phrase anywhere in `text`.
pub fn side_to_move(text: &str) -> Option<Side> {
    let is_inside_word =
        |at: usize| text.as_bytes()[at.saturating_sub(1)..=at].iter().all(u8::is_ascii_alphabetic);
    let mut starts = text.char_indices().map(|(at, _)| at).filter(|&at| at == 0 || !is_inside_word(at));
    starts.find_map(|at| leading_turn(&text[at..])).map(|(side, _)| side)
}

pub fn goal(text: &str) -> Option<Goal> {
    GOALS.iter().find(|(_, names)| words::first_place(text, names).is_some()).map(|&(goal, _)| goal)
}
