//! How far the evaluation has been from this search's scores, by the moves that led to a position.

use board_core::Side;

use crate::engine::{
    cell::{CELLS, Cell},
    params::{PLY, Params},
};

/// A larger error counts as this much, so that one surprise does not colour the rest.
const MOST_ERROR: i32 = 256;
/// Means are kept in these parts of a point.
const PARTS: i32 = 32;
/// A score from a deeper search counts for more, up to this many plies.
const MOST_PLIES: i32 = 8;
/// How many of the latest moves each have a mean.
const RECENT: usize = 2;

/// A running mean of the errors for each recent move: by how long ago it was, the side to move, and its point.
pub struct Corrections(Vec<i16>);

/// Where a position's means are.
#[derive(Clone, Copy)]
pub struct Context([usize; RECENT]);

impl Context {
    #[inline(always)]
    pub fn new(to_move: Side, moves: &[Cell]) -> Context {
        Context(std::array::from_fn(|ago| {
            // The last cell is on no board, so it stands for a move from before the root.
            let point = moves.iter().nth_back(ago).map_or(CELLS - 1, |cell| cell.index());
            (2 * ago + to_move.index()) * CELLS + point
        }))
    }
}

impl Corrections {
    pub fn new() -> Corrections {
        Corrections(vec![0; 2 * RECENT * CELLS])
    }

    /// What to add to the evaluation.
    #[inline(always)]
    pub fn of(&self, context: Context, params: &Params) -> i32 {
        let sum: i32 = context.0.iter().map(|&index| i32::from(self.0[index])).sum();
        sum * params.correction_percent / (100 * PARTS * RECENT as i32)
    }

    /// Notes that a search to `depth` scored `error` more than the evaluation.
    #[inline(always)]
    pub fn note(&mut self, context: Context, error: i32, depth: i32, params: &Params) {
        let target = error.clamp(-MOST_ERROR, MOST_ERROR) * PARTS;
        let weight = (depth / PLY + 1).min(MOST_PLIES) * params.correction_rate;
        for index in context.0 {
            let mean = i32::from(self.0[index]);
            self.0[index] = (mean + (target - mean) * weight / 1024) as i16;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const PARAMS: &Params = &Params { correction_percent: 100, ..Params::DEFAULT };
    const MOVES: [Cell; 3] = [Cell::new(7, 7), Cell::new(8, 7), Cell::new(9, 9)];

    fn after_many_errors_of(error: i32) -> Corrections {
        let mut corrections = Corrections::new();
        for _ in 0..1000 {
            corrections.note(Context::new(Side::X, &MOVES), error, 20 * PLY, PARAMS);
        }
        corrections
    }

    #[test]
    fn a_steady_error_is_learned_up_to_the_limit() {
        for (error, learned) in [(100, 100), (-100, -100), (5000, MOST_ERROR)] {
            let correction = after_many_errors_of(error).of(Context::new(Side::X, &MOVES), PARAMS);
            assert!((correction - learned).abs() <= 1, "{correction} for {error}");
        }
    }

    #[test]
    fn it_carries_over_as_far_as_the_last_two_moves_are_the_same() {
        let corrections = after_many_errors_of(101);
        let of = |side, moves: &[Cell]| corrections.of(Context::new(side, moves), PARAMS);
        assert_eq!(of(Side::X, &MOVES[1..]), 100);
        assert_eq!(of(Side::X, &MOVES[2..]), 50);
        assert_eq!(of(Side::X, &MOVES[..2]), 0);
        assert_eq!(of(Side::O, &MOVES), 0);
    }
}
