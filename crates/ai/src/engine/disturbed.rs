//! Which cells on a new stone's line may get another shape, so that a move looks up only those.
//!
//! A shape depends only on the windows that lack at most three stones. Most stones touch few such
//! windows.

use board_core::{Rule, Rules, Side};

use super::{
    lines::{EMPTY, stone},
    winning::can_be_closed,
};

/// The cells on either side of the stone that make a line's key.
const KEYED: i32 = 4;
/// The bit of a mask that stands for the stone itself, and so the furthest that a mask reaches.
pub const CENTRE: i32 = 5;
/// Marks a filled entry.
const KNOWN: u16 = 0x8000;

/// Masks by line content and side, each worked out when first asked for.
pub struct Disturbed {
    rules: Rules,
    masks: Vec<[u16; 2]>,
}

impl Disturbed {
    /// Shapes under `rules` must reach no further than `CENTRE`.
    pub fn new(rules: Rules) -> Disturbed {
        Disturbed { rules, masks: vec![[0; 2]; 1 << (4 * KEYED)] }
    }

    /// A bit for each cell that `side`'s stone on the view's lowest cell may disturb. The furthest
    /// may not be vacant.
    #[inline(always)]
    pub fn get(&mut self, view: u64, side: Side) -> u16 {
        let key = usize::from((view >> 2) as u8) << 8 | (view >> 56) as usize;
        let mask = &mut self.masks[key][side.index()];
        if *mask == 0 {
            *mask = KNOWN | work_out(self.rules, view, side);
        }
        *mask & !KNOWN
    }
}

#[cold]
fn work_out(rules: Rules, view: u64, mover: Side) -> u16 {
    let k = i32::from(rules.k());
    let content = |offset: i32| view.rotate_right((2 * offset).rem_euclid(64) as u32) & 3;
    let mut mask = 0;
    for side in Side::ALL {
        // A stone beside a window can spoil it by an overline or, in caro, by closing it.
        let spoils = can_be_closed(rules.rule()) || (rules.rule() != Rule::Freestyle && side == mover);
        let beside = i32::from(spoils);
        for first in 1 - k - beside..=beside {
            let (mut stones, mut vacant, mut is_open) = (0, 0, true);
            for offset in first..first + k {
                let bit = 1 << (CENTRE + offset);
                match offset.abs() {
                    0 => stones += i32::from(side == mover),
                    // A cell outside the key may be anything.
                    distance if distance > KEYED => (stones, vacant) = (stones + 1, vacant | bit),
                    _ if content(offset) == EMPTY => vacant |= bit,
                    _ if content(offset) == stone(side) => stones += 1,
                    _ => is_open = false,
                }
            }
            if is_open && stones + 3 >= k {
                mask |= vacant;
            }
        }
    }
    mask
}
