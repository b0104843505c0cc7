//! Which moves have refuted others in this search. The policy cannot see that.

use board_core::Side;

use crate::engine::{
    cell::{CELLS, Cell},
    moves::Pressure,
    params::{PLY, Params},
};

/// No merit gets further from 0 than this.
const MOST_MERIT: i32 = 4096;
/// The most that one cutoff changes a merit by.
const MOST_REWARD: i32 = 1500;

/// A merit for each point, by the side to move and by whether it has a threat to answer.
pub struct History(Vec<Merits>);

#[derive(Clone)]
pub struct Merits([i16; CELLS]);

impl History {
    pub fn new() -> History {
        History(vec![Merits([0; CELLS]); 4])
    }

    #[inline(always)]
    pub fn merits(&mut self, side: Side, pressure: Pressure) -> &mut Merits {
        &mut self.0[2 * side.index() + usize::from(pressure != Pressure::None)]
    }
}

impl Merits {
    /// What to add to the policy's value for a move.
    #[inline(always)]
    pub fn bonus(&self, cell: Cell, params: &Params) -> i32 {
        i32::from(self.0[cell.index()]) * params.history_bonus / MOST_MERIT
    }

    /// Notes that `refutation` caused a cutoff at `depth`, after `failures` had not.
    #[inline(always)]
    pub fn note_cutoff(&mut self, refutation: Cell, failures: &[Cell], depth: i32, params: &Params) {
        let reward = ((depth + PLY) * params.history_reward_per_ply / PLY).clamp(0, MOST_REWARD);
        self.add(refutation, reward);
        for &failure in failures {
            self.add(failure, -reward);
        }
    }

    /// The old merit fades in step with the change, which keeps it within bounds.
    #[inline(always)]
    fn add(&mut self, cell: Cell, change: i32) {
        let merit = i32::from(self.0[cell.index()]);
        let faded = merit - merit * change.abs() / MOST_MERIT;
        self.0[cell.index()] = (faded + change) as i16;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const PARAMS: &Params = &Params::DEFAULT;
    const GOOD: Cell = Cell::new(7, 7);
    const BAD: Cell = Cell::new(8, 7);

    #[test]
    fn a_cutoff_counts_only_for_that_side_under_that_pressure() {
        let mut history = History::new();
        history.merits(Side::X, Pressure::None).note_cutoff(GOOD, &[BAD], 4 * PLY, PARAMS);
        assert!(history.merits(Side::X, Pressure::None).bonus(GOOD, PARAMS) > 0);
        assert!(history.merits(Side::X, Pressure::None).bonus(BAD, PARAMS) < 0);
        assert_eq!(history.merits(Side::O, Pressure::None).bonus(GOOD, PARAMS), 0);
        assert_eq!(history.merits(Side::X, Pressure::Three).bonus(GOOD, PARAMS), 0);
    }

    #[test]
    fn a_bonus_stops_at_its_limit() {
        let mut merits = Merits([0; CELLS]);
        for _ in 0..1000 {
            merits.note_cutoff(GOOD, &[BAD], 200 * PLY, PARAMS);
        }
        assert_eq!(merits.bonus(GOOD, PARAMS), PARAMS.history_bonus);
        assert_eq!(merits.bonus(BAD, PARAMS), -PARAMS.history_bonus);
    }
}
