//! Where a move lies from a recent one, which tells the policy where the fight is.

use crate::engine::cell::Cell;

/// The number of ways in which a move can lie from a recent one.
pub const OFFSETS: usize = 16;

/// How `cell` lies from `recent`, up to symmetry. 0 is more than four steps away.
#[inline(always)]
pub fn offset_class(cell: Cell, recent: Option<Cell>) -> usize {
    static CLASSES: [u8; 1024] = {
        let mut classes = [0; 1024];
        let mut index = 0;
        while index < 81 {
            let (across, down) = (index % 9 - 4i32, index / 9 - 4i32);
            let (a, b) = (across.abs(), down.abs());
            let (far, near) = if a > b { (a, b) } else { (b, a) };
            classes[((down * 32 + across) & 1023) as usize] = (far * (far + 1) / 2 + near) as u8;
            index += 1;
        }
        classes
    };
    recent
        .map_or(0, |recent| usize::from(CLASSES[cell.index().wrapping_sub(recent.index()) % 1024]) % OFFSETS)
}
