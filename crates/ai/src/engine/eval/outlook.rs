//! What a vacant cell sees along its four lines: the network's input.
//!
//! Each half of a line is the four nearest cells, or fewer at an edge. Where overlines do not
//! win, a half also notes a stone on the fifth cell, as long as the four are open to its side.

use board_core::{Rules, Side};
use bytemuck::Zeroable;

use crate::engine::{
    cell::{Cell, Grid, all_cells},
    winning::overline_wins,
};

/// The cells of a half that are always seen.
pub const REACH: usize = 4;
/// The first number of the halves of each length, and the end of the last. A half's number is its
/// base plus its cells in base 3.
const HALF_BASES: [usize; REACH + 2] = [0, 1, 4, 13, 40, 121];
/// After these come the halves with a fifth stone: X's and then O's, with their cells in base 2.
pub const SHORT_HALVES: usize = HALF_BASES[REACH + 1];
pub const HALVES: usize = SHORT_HALVES + (2 << REACH);
/// A line and its reverse are one.
pub const LINES: usize = HALVES * (HALVES + 1) / 2;
/// Straight lines have a row each in the book, and then diagonal ones do.
pub const ROWS: usize = 2 * LINES;

/// Half of a line, from the cell outwards.
#[derive(Clone, Copy)]
pub struct Half {
    /// 0 is vacant, 1 is X and 2 is O.
    pub cells: [usize; REACH + 1],
    /// The cells that are on the board and seen.
    pub length: usize,
}

impl Half {
    pub const fn from_number(number: usize) -> Half {
        let mut half = Half { cells: [0; REACH + 1], length: 0 };
        let (mut digits, base, colour);
        if number < SHORT_HALVES {
            while HALF_BASES[half.length + 1] <= number {
                half.length += 1;
            }
            (digits, base, colour) = (number - HALF_BASES[half.length], 3, 1);
        } else {
            (digits, base, colour) = (number - SHORT_HALVES, 2, 1 + ((number - SHORT_HALVES) >> REACH));
            half.length = REACH + 1;
            half.cells[REACH] = colour;
        }
        let mut place = 0;
        while place < REACH {
            half.cells[place] = digits % base * colour;
            digits /= base;
            place += 1;
        }
        half
    }

    const fn number(self) -> usize {
        let fifth = self.cells[REACH];
        let (mut in_base_three, mut in_base_two, mut is_open) = (0, 0, fifth != 0);
        let mut place = REACH;
        while place > 0 {
            place -= 1;
            let cell = self.cells[place];
            in_base_three = in_base_three * 3 + cell;
            in_base_two = in_base_two * 2 + (cell != 0) as usize;
            is_open &= cell == 0 || cell == fifth;
        }
        if is_open {
            return SHORT_HALVES + ((fifth - 1) << REACH) + in_base_two;
        }
        HALF_BASES[if self.length < REACH { self.length } else { REACH }] + in_base_three
    }
}

/// By side, place and half: the half with that stone added.
static WITH_STONE: [[[u8; 256]; REACH + 1]; 2] = {
    let mut table = [[[0; 256]; REACH + 1]; 2];
    let mut index = 0;
    while index < 2 * (REACH + 1) * HALVES {
        let (side, place, number) = (index % 2, index / 2 % (REACH + 1), index / 2 / (REACH + 1));
        let mut half = Half::from_number(number);
        half.cells[place] = side + 1;
        table[side][place][number] = half.number() as u8;
        index += 1;
    }
    table
};

/// The row of the line with these halves.
#[inline(always)]
pub fn row_of([first, second]: [u8; 2], is_diagonal: bool) -> u16 {
    let (high, low) = (u16::from(first.max(second)), u16::from(first.min(second)));
    high * (high + 1) / 2 + low + u16::from(is_diagonal) * LINES as u16
}

/// A new stone, as one of the cells on its lines sees it.
#[derive(Clone, Copy, Default)]
#[repr(align(4))]
pub struct Sighting {
    pub cell: Cell,
    /// Twice the direction, plus 1 if the stone is ahead.
    half: u8,
    /// The distance, less 1.
    place: u8,
}

/// The cells that see a new stone.
pub struct Sightings {
    list: [Sighting; 64],
    count: usize,
}

impl Sightings {
    /// `reach` is from [`reach`].
    #[inline(always)]
    pub fn of(stone: Cell, reach: usize, vacant: &Grid<bool>) -> Sightings {
        let mut sightings = Sightings { list: [Sighting::default(); 64], count: 0 };
        for place in 0..REACH {
            sightings.add_ring(stone, place, vacant);
        }
        if reach > REACH {
            sightings.add_ring(stone, REACH, vacant);
        }
        sightings
    }

    #[inline(always)]
    fn add_ring(&mut self, stone: Cell, place: usize, vacant: &Grid<bool>) {
        for half in 0..8 {
            let sign = if half % 2 == 0 { 1 } else { -1 };
            let cell = stone.step(half / 2, sign * (place as i32 + 1));
            // Writing before counting avoids a branch that cannot be predicted.
            self.list[self.count % self.list.len()] = Sighting { cell, half: half as u8, place: place as u8 };
            self.count += usize::from(vacant[cell]);
        }
    }

    #[inline(always)]
    pub fn all(&self) -> &[Sighting] {
        &self.list[..self.count]
    }
}

/// How far a stone of `side` is seen.
pub fn reach(rules: Rules, side: Side) -> usize {
    if overline_wins(rules.rule(), side) { REACH } else { REACH + 1 }
}

/// The four lines of a vacant cell, in the order of `Direction::ALL`.
#[derive(Clone, Copy, Default, PartialEq, Eq, Zeroable)]
#[repr(C, align(16))]
pub struct Outlook {
    /// Behind and then ahead.
    halves: [[u8; 2]; 4],
    /// Each line's row in the book.
    pub rows: [u16; 4],
}

impl Outlook {
    /// Each cell's outlook on the empty board.
    pub fn of_empty_board(rules: Rules) -> Grid<Outlook> {
        let mut outlooks = Grid::filled(Outlook::default());
        for cell in all_cells(rules) {
            let (left, up) = (cell.x(), cell.y());
            let right = usize::from(rules.width()) - 1 - left;
            let down = usize::from(rules.height()) - 1 - up;
            let room =
                [[left, right], [up, down], [left.min(up), right.min(down)], [left.min(down), right.min(up)]];
            let half = |cells: usize| HALF_BASES[cells.min(REACH)] as u8;
            let outlook = &mut outlooks[cell];
            for (direction, [behind, ahead]) in room.into_iter().enumerate() {
                outlook.halves[direction] = [half(behind), half(ahead)];
                outlook.rows[direction] = row_of(outlook.halves[direction], direction >= 2);
            }
        }
        outlooks
    }

    #[inline(always)]
    pub fn see(&mut self, sighting: Sighting, side: Side) {
        let (direction, end) = (usize::from(sighting.half) / 2 % 4, usize::from(sighting.half) % 2);
        let halves = &mut self.halves[direction];
        let changed = WITH_STONE[side.index()][usize::from(sighting.place)][usize::from(halves[end])];
        self.rows[direction] = row_of([changed, halves[1 - end]], direction >= 2);
        halves[end] = changed;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_half_has_a_number_of_its_own() {
        for number in 0..HALVES {
            assert_eq!(Half::from_number(number).number(), number);
        }
    }

    #[test]
    fn a_fifth_stone_is_seen_only_while_the_line_is_open_to_it() {
        let add = |half: u8, side: Side, place: usize| WITH_STONE[side.index()][place][usize::from(half)];
        let cells = |half: u8| Half::from_number(half.into()).cells;
        let with_fifth = add(add(HALF_BASES[REACH] as u8, Side::X, 1), Side::X, REACH);
        assert_eq!(cells(with_fifth), [0, 1, 0, 0, 1]);
        assert_eq!(cells(add(with_fifth, Side::O, 2)), [0, 1, 2, 0, 0]);
    }
}
