//! The generated evaluation, for any K: it weighs every window of K cells that only one side
//! has stones in.

use board_core::{Rules, Side};

use super::{Model, POLICY_PER_LOGIT, Recent};
use crate::engine::{
    cell::{Cell, Grid, all_cells},
    state::State,
    threat::{DOUBLE_THREE, FOUR, FOUR_THREE, OPEN_FOUR, THREE, Threats},
};

/// A window's worth by the number of stones that it lacks. Beyond these it is 1.
const WORTH_BY_MISSING: [i32; 6] = [160, 80, 34, 12, 4, 2];

/// For a threat: what being able to make it is worth to the side to move and to its opponent,
/// and how many times likelier it makes a move, in quarters.
const THREAT_WEIGHTS: [(Threats, [i32; 2], i32); 5] = [
    (OPEN_FOUR, [0, 20], 12),
    (FOUR_THREE, [300, 80], 10),
    (DOUBLE_THREE, [200, 60], 8),
    (THREE, [40, 10], 2),
    (FOUR, [30, 10], 0),
];

pub struct Windows {
    k: usize,
    /// By direction and first cell: each side's stones, or `None` if the window leaves the board.
    stones: [Grid<Option<[u8; 2]>>; 4],
    totals: [i32; 2],
    /// By side: how much a stone there would shift the totals its way.
    gains: Grid<[i32; 2]>,
}

impl Windows {
    pub fn new(rules: Rules) -> Windows {
        let k = usize::from(rules.k());
        let mut windows = Windows {
            k,
            stones: [(); 4].map(|()| Grid::filled(None)),
            totals: [0; 2],
            gains: Grid::filled([0; 2]),
        };
        let (width, height) = (usize::from(rules.width()), usize::from(rules.height()));
        for first in all_cells(rules) {
            let (right, down) = (first.x() + k <= width, first.y() + k <= height);
            let fits = [right, down, right && down, right && first.y() + 1 >= k];
            for direction in (0..4).filter(|&direction| fits[direction]) {
                windows.stones[direction][first] = Some([0; 2]);
                windows.add_gains(first, direction, windows.gains_of([0; 2]));
            }
        }
        windows
    }

    fn worth(&self, stones: [u8; 2], side: usize) -> i32 {
        if stones[side] == 0 || stones[1 - side] > 0 {
            return 0;
        }
        *WORTH_BY_MISSING.get(self.k.saturating_sub(usize::from(stones[side]))).unwrap_or(&1)
    }

    fn gains_of(&self, stones: [u8; 2]) -> [i32; 2] {
        [0, 1].map(|side| {
            let mut after = stones;
            after[side] += 1;
            self.worth(after, side) - self.worth(stones, side) + self.worth(stones, 1 - side)
        })
    }

    fn add_gains(&mut self, first: Cell, direction: usize, gains: [i32; 2]) {
        for cell in (0..self.k as i32).map(|steps| first.step(direction, steps)) {
            self.gains[cell] = [0, 1].map(|side| self.gains[cell][side] + gains[side]);
        }
    }

    fn change(&mut self, cell: Cell, side: Side, by: i8) {
        for direction in 0..4 {
            // Stop at the edge: further steps would wrap round to other windows.
            let firsts = (0..self.k as i32).map(|steps| cell.step(direction, -steps));
            let limit = usize::from(Rules::MAX_SIDE);
            for first in firsts.take_while(|first| first.x() < limit && first.y() < limit) {
                let Some(before) = self.stones[direction][first] else { continue };
                let mut after = before;
                after[side.index()] = before[side.index()].wrapping_add_signed(by);
                self.stones[direction][first] = Some(after);
                self.totals =
                    [0, 1].map(|side| self.totals[side] + self.worth(after, side) - self.worth(before, side));
                let (old, new) = (self.gains_of(before), self.gains_of(after));
                if old != new {
                    self.add_gains(first, direction, [new[0] - old[0], new[1] - old[1]]);
                }
            }
        }
    }
}

impl Model for Windows {
    fn add(&mut self, cell: Cell, side: Side) {
        self.change(cell, side, 1);
    }

    fn remove(&mut self, cell: Cell, side: Side) {
        self.change(cell, side, -1);
    }

    fn value(&mut self, state: &State) -> i32 {
        let (own, other) = (state.to_move(), state.to_move().opponent());
        let can_make = |side: Side, flag: Threats| i32::from(state.count(side, flag) > 0);
        let threats = THREAT_WEIGHTS.iter().map(|&(flag, [to_mover, to_other], _)| {
            can_make(own, flag) * to_mover - can_make(other, flag) * to_other
        });
        self.totals[own.index()] * 5 / 4 - self.totals[other.index()] + threats.sum::<i32>()
    }

    fn policy(&mut self, state: &State, _recent: Recent, moves: &[Cell], policy: &mut [i32]) {
        let own = state.to_move();
        for (&cell, policy) in moves.iter().zip(policy) {
            let threats = state.threats(cell, own) | state.threats(cell, own.opponent());
            let bonus =
                THREAT_WEIGHTS.iter().find(|weights| threats & weights.0 != 0).map_or(0, |weights| weights.2);
            // Likelihood grows as about the cube of the gain.
            *policy =
                log2_in_64ths((self.gains[cell][own.index()] + 4) * (4 + bonus)) * 2 * POLICY_PER_LOGIT / 64;
        }
    }
}

/// Exact at powers of two, and straight in between.
fn log2_in_64ths(number: i32) -> i32 {
    let whole = number.ilog2() as i32;
    whole * 64 + (number << 6 >> whole) - 64
}
