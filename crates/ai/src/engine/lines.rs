//! Every line of the board as one word of two bits a cell.

use board_core::{Rules, Side};

use super::cell::{Cell, all_cells};

pub const EMPTY: u64 = 0;
pub const WALL: u64 = 3;
/// The low bit of every cell.
pub const LOW_BITS: u64 = 0x5555_5555_5555_5555;

#[inline(always)]
pub const fn stone(side: Side) -> u64 {
    side.index() as u64 + 1
}

pub struct Lines([[u64; 64]; 4]);

/// The line's word, and the cell's place in it.
#[inline(always)]
fn locate(cell: Cell, direction: usize) -> (usize, u32) {
    let (x, y) = (cell.x(), cell.y());
    let (word, place) = [(y, x), (x, y), (x + 31 - y, x), (x + y, x)][direction];
    (word % 64, place as u32)
}

impl Lines {
    pub fn new(rules: Rules) -> Lines {
        let mut lines = Lines([[u64::MAX; 64]; 4]);
        all_cells(rules).for_each(|cell| lines.toggle(cell, WALL));
        lines
    }

    /// Puts `content` on an empty cell, or takes it off again.
    #[inline(always)]
    pub fn toggle(&mut self, cell: Cell, content: u64) {
        for direction in 0..4 {
            let (word, place) = locate(cell, direction);
            self.0[direction][word] ^= content << (2 * place);
        }
    }

    /// The line through `cell`, and the cell's place in it.
    #[inline(always)]
    pub fn line(&self, cell: Cell, direction: usize) -> (u64, u32) {
        let (word, place) = locate(cell, direction);
        (self.0[direction][word], place)
    }

    /// The line through `cell`, rotated to put the cell lowest and the cells behind it highest.
    #[inline(always)]
    pub fn view(&self, cell: Cell, direction: usize) -> u64 {
        let (line, place) = self.line(cell, direction);
        line.rotate_right(2 * place)
    }

    #[inline(always)]
    pub fn is_vacant(&self, cell: Cell) -> bool {
        self.view(cell, 0) & 3 == EMPTY
    }
}
