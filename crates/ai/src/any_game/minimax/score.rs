//! Scores inside the search: estimates near 0, and forced results beyond them.
//!
//! A forced result is ranked by its length, counted from the root, or in a game with a margin by that.

use board_core::Side;

use crate::{
    Score,
    any_game::{Ending, dice_state::CERTAIN, playable::Playable},
};

/// The least that any win scores.
pub const BARE_WIN: i32 = CERTAIN + 1;
const WIN: i32 = BARE_WIN + u16::MAX as i32;
pub const INFINITE: i32 = WIN + 1;

/// The score of a win whose last move is the `ply`-th from the root.
#[inline]
pub const fn win_at(ply: usize) -> i32 {
    WIN - ply as i32
}

/// The most that an unfinished position `ply` moves from the root can score.
#[inline]
pub const fn utmost<S: Playable>(ply: usize) -> i32 {
    if S::HAS_MARGIN { WIN } else { win_at(ply + 1) }
}

/// The score for `side` if the game is over, after the `ply`-th move from the root.
#[inline]
pub fn of_result<S: Playable>(state: &S, side: Side, ply: usize) -> Option<i32> {
    let Ending::Win(winner) = state.result()? else { return Some(0) };
    let win = if S::HAS_MARGIN { BARE_WIN + i32::from(state.margin()) } else { win_at(ply) };
    Some(if winner == side { win } else { -win })
}

#[inline]
pub fn of_estimate<S: Playable>(state: &S) -> i32 {
    state.estimate().clamp(-S::MAX_ESTIMATE, S::MAX_ESTIMATE)
}

#[inline]
pub const fn is_win(score: i32) -> bool {
    score >= BARE_WIN
}

#[inline]
pub const fn is_loss(score: i32) -> bool {
    is_win(-score)
}

#[inline]
pub const fn is_forced(score: i32) -> bool {
    is_win(score.abs())
}

/// The length of a forced result. For any other score it is longer than any search.
#[inline]
pub const fn plies(score: i32) -> usize {
    (WIN - score.abs()) as usize
}

/// The score as seen from `plies` moves further down the tree.
#[inline]
pub const fn seen_from<S: Playable>(score: i32, plies: i32) -> i32 {
    if !S::HAS_MARGIN && is_forced(score) { score + score.signum() * plies } else { score }
}

pub fn public<S: Playable>(score: i32) -> Score {
    let margin = (score.abs() - BARE_WIN) as u16;
    match score {
        _ if is_win(score) && S::HAS_MARGIN => Score::WinBy(margin),
        _ if is_loss(score) && S::HAS_MARGIN => Score::LossBy(margin),
        _ if is_win(score) => Score::Win(plies(score) as u16),
        _ if is_loss(score) => Score::Loss(plies(score) as u16),
        _ if S::HAS_DICE => Score::of_chance(f64::from(score + CERTAIN) / f64::from(2 * CERTAIN)),
        _ => Score::Estimate(score),
    }
}
