//! Comparing lines that come from different searches.

use ai::{Choice, Score};
use board_core::Point;

/// Above every estimate.
const WIN: i32 = 30_000;

/// A number that is higher for a better score.
pub fn number(score: Score) -> i32 {
    match score {
        Score::Win(plies) => WIN - i32::from(plies),
        Score::Loss(plies) => i32::from(plies) - WIN,
        Score::Estimate(value) => value,
        _ => 0,
    }
}

/// The line of the move at `point`, to which the opponent has `reply`.
pub fn answered_by(point: Point, mut reply: Choice) -> Choice {
    reply.point = point;
    reply.line.insert(0, point);
    reply.score = reply.score.map(|score| match score {
        Score::Win(plies) => Score::Loss(plies + 1),
        Score::Loss(plies) => Score::Win(plies + 1),
        estimate => Score::Estimate(-number(estimate)),
    });
    reply
}
