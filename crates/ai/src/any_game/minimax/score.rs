//! Scores inside the search: estimates near 0, and forced results counted from the root.

use board_core::Side;

use crate::{Score, any_game::Ending};

pub const MAX_ESTIMATE: i32 = 30_000;
const WIN: i32 = 32_000;
pub const INFINITE: i32 = WIN + 1;

/// The score of a win whose last move is the `ply`-th from the root.
#[inline]
pub const fn win_at(ply: usize) -> i32 {
    WIN - ply as i32
}

/// The score for `side` of a game that ends with the `ply`-th move from the root.
#[inline]
pub fn of_ending(ending: Ending, side: Side, ply: usize) -> i32 {
    match ending {
        Ending::Win(winner) if winner == side => win_at(ply),
        Ending::Win(_) => -win_at(ply),
        Ending::Draw => 0,
    }
}

#[inline]
pub const fn is_win(score: i32) -> bool {
    score > MAX_ESTIMATE
}

#[inline]
pub const fn is_loss(score: i32) -> bool {
    is_win(-score)
}

/// The length of a forced result.
#[inline]
pub const fn plies(score: i32) -> usize {
    (WIN - score.abs()) as usize
}

/// Whether this is a forced result that takes more than `limit` plies.
#[inline]
pub const fn is_beyond(score: i32, limit: usize) -> bool {
    is_win(score.abs()) && plies(score) > limit
}

/// The score as seen from `plies` moves further down the tree.
#[inline]
pub const fn seen_from(score: i32, plies: i32) -> i32 {
    if is_win(score.abs()) { score + score.signum() * plies } else { score }
}

pub const fn public(score: i32) -> Score {
    if is_win(score) {
        Score::Win(plies(score) as u16)
    } else if is_loss(score) {
        Score::Loss(plies(score) as u16)
    } else {
        Score::Estimate(score)
    }
}
