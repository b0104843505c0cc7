//! Scores inside the search: estimates near 0, and forced results counted from the root.

use crate::Score;

/// The score difference that multiplies the odds of winning by e.
pub const PER_LOGIT: f32 = 200.0;
pub const MAX_ESTIMATE: i32 = 6_000;
pub const INFINITE: i32 = 31_000;
const WIN: i32 = 30_000;
/// Scores of this size or more are forced results.
pub const FORCED: i32 = 20_000;

/// The score of a win whose last move is the `ply`-th from the root.
#[inline(always)]
pub const fn win_at(ply: usize) -> i32 {
    WIN - ply as i32
}

#[inline(always)]
pub const fn is_forced(score: i32) -> bool {
    score.abs() >= FORCED
}

/// The length of a forced result.
pub const fn plies(score: i32) -> u16 {
    (WIN - score.abs()) as u16
}

/// The score as seen from `plies` moves further down the tree.
#[inline(always)]
pub const fn seen_from(score: i32, plies: i32) -> i32 {
    if is_forced(score) { score + score.signum() * plies } else { score }
}

/// Adds to an estimate and leaves a forced result alone.
#[inline(always)]
pub const fn shifted(score: i32, by: i32) -> i32 {
    if is_forced(score) { score } else { score + by }
}

pub const fn public(score: i32) -> Score {
    match score {
        FORCED.. => Score::Win(plies(score)),
        _ if is_forced(score) => Score::Loss(plies(score)),
        _ => Score::Estimate(score),
    }
}
