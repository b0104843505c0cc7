//! The time that moves earn, and lose again when they are undone.

use std::time::Duration;

use board_core::Side;
use records::Record;

use crate::available::player_of_move;

/// Taking increments back leaves a clock this much, so that an undo never decides a game.
const GRACE: Duration = Duration::from_secs(5);

pub fn add(record: &mut Record, player: Side) {
    if let Some(clocks) = &mut record.clocks {
        let left = &mut clocks.left[player.index()];
        *left = left.saturating_add(clocks.control.increment);
    }
}

/// The move at `index` has just been played, perhaps in place of one from before the clocks started.
pub fn earn(record: &mut Record, index: usize) {
    if let Some(clocks) = &mut record.clocks {
        clocks.untimed_moves = clocks.untimed_moves.min(index);
    }
    add(record, player_of_move(record, index));
}

/// The move at `index` has been redone.
pub fn give_back(record: &mut Record, index: usize) {
    if record.clocks.is_some_and(|clocks| index >= clocks.untimed_moves) {
        add(record, player_of_move(record, index));
    }
}

/// The move at `index` has been undone.
pub fn take_back(record: &mut Record, index: usize) {
    let player = player_of_move(record, index);
    if let Some(clocks) = record.clocks.as_mut().filter(|clocks| index >= clocks.untimed_moves) {
        let left = &mut clocks.left[player.index()];
        let least = GRACE.min(clocks.control.base).min(*left);
        *left = left.saturating_sub(clocks.control.increment).max(least);
    }
}
