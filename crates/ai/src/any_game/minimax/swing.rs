//! How far a game's estimate typically moves in two plies. Every game has its own scale, so it is measured.

use board_core::Side;

use crate::any_game::walk::MAX_PLIES;

/// Each change pulls the typical one this far towards it, which leads to their median.
const PULL: f32 = 1.01;
/// However lopsided a position looks, a search that is this much deeper looks into it.
const MAX_SPARED_PLIES: usize = 10;

pub struct Swing {
    /// By ply: X's estimate of the position there.
    estimates: Vec<Option<i32>>,
    /// `None` for as long as the estimate has never changed.
    typical: Option<f32>,
}

impl Swing {
    pub fn new() -> Swing {
        Swing { estimates: vec![None; MAX_PLIES], typical: None }
    }

    #[inline]
    pub fn note(&mut self, ply: usize, mover: Side, estimate: i32) {
        let estimate = if mover == Side::X { estimate } else { -estimate };
        self.estimates[ply] = Some(estimate);
        let earlier = ply.checked_sub(2).and_then(|ply| self.estimates[ply]);
        let Some(earlier) = earlier.filter(|&earlier| earlier != estimate) else { return };
        let change = earlier.abs_diff(estimate) as f32;
        let typical = self.typical.get_or_insert(change);
        *typical *= if change > *typical { PULL } else { 1.0 / PULL };
    }

    /// How much of `depth` can be spared where the estimate is `gap` away from mattering. Like a random
    /// walk, an estimate drifts by the square root of the moves.
    #[inline]
    pub fn spared_plies(&self, gap: u32, depth: usize) -> usize {
        let Some(typical) = self.typical else { return 0 };
        let drift = typical * (depth as f32).sqrt();
        ((gap as f32 / drift) as usize).min(MAX_SPARED_PLIES)
    }
}
