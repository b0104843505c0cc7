//! Numbers for the content of a line within four steps of a vacant cell: the network's input.
//!
//! Each half of the line is up to four cells, fewer at an edge. Its number is a base for its
//! length plus its cells in base 3, so that a new stone adds a constant.

use board_core::{Rules, Side};

use crate::engine::cell::{Cell, Grid, all_cells};

pub const REACH: usize = 4;
/// The first number of the halves of each length, and the end of the last.
pub const HALF_BASES: [usize; REACH + 2] = [0, 1, 4, 13, 40, 121];
pub const HALVES: usize = HALF_BASES[REACH + 1];
/// A line's code is the half ahead times `HALVES`, plus the half behind.
pub const CODES: usize = HALVES * HALVES;

/// Each neighbour's distance, and what an X there adds to its code. An O adds twice that.
pub const NEIGHBOURS: [(i32, u16); 2 * REACH] = {
    let ahead = HALVES as u16;
    [(1, 1), (2, 3), (3, 9), (4, 27), (-1, ahead), (-2, 3 * ahead), (-3, 9 * ahead), (-4, 27 * ahead)]
};

#[inline(always)]
pub fn digit(side: Side) -> u16 {
    side.index() as u16 + 1
}

/// The four codes of each cell of an empty board.
pub fn empty_board(rules: Rules) -> Grid<[u16; 4]> {
    let mut codes = Grid::filled([0; 4]);
    let on_board =
        |cell: &Cell| cell.x() < usize::from(rules.width()) && cell.y() < usize::from(rules.height());
    for cell in all_cells(rules) {
        codes[cell] = [0, 1, 2, 3].map(|direction| {
            let half = |sign: i32| {
                HALF_BASES[(1..=REACH as i32)
                    .map(|steps| cell.step(direction, sign * steps))
                    .take_while(on_board)
                    .count()]
            };
            (half(1) * HALVES + half(-1)) as u16
        });
    }
    codes
}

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
