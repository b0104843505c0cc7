//! What a hunt can leave out when the win must come within a number of moves.

use board_core::{Rule, Side};

use super::Prover;
use crate::engine::{cell::Cell, moves::Pressure, threat::FOUR};

impl<const N: usize> Prover<'_, N> {
    /// How many more stones the attacker may place.
    pub(super) fn moves_left(&self, attacker: Side) -> usize {
        let Some(horizon) = self.horizon else { return usize::MAX };
        let played = self.state.moves().len();
        let is_attacking = self.state.to_move() == attacker;
        let placed = if is_attacking { played / 2 } else { played.div_ceil(2) };
        horizon.saturating_sub(placed)
    }

    /// Whether the attacker has too few stones left for any win that is not plain already.
    pub(super) fn is_too_late(&mut self, attacker: Side) -> bool {
        match self.moves_left(attacker) {
            0 => true,
            1 => self.state.to_move() == attacker || self.state.pressure() != Pressure::Four,
            _ => false,
        }
    }

    /// Whether the attacker, to move and with no plain win, might still win in time by `cell`.
    pub(super) fn may_win_in_time(&self, cell: Cell, pressure: Pressure) -> bool {
        let attacker = self.state.to_move();
        // In renju any stone may change which points are forbidden.
        let must_build = pressure != Pressure::Four && self.state.rules().rule() != Rule::Renju;
        match self.moves_left(attacker) {
            2 if pressure != Pressure::Four => self.state.threats(cell, attacker) & FOUR != 0,
            3 if must_build => (0..4).any(|direction| self.state.shape(cell, direction, attacker) != 0),
            _ => true,
        }
    }
}
