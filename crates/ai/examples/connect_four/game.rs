//! The rules, on bitboards: each column is seven bits, six rows from the bottom up and a spare one.

use std::fmt;

use ai::any_game::{Ending, State};
use board_core::Side;

pub const COLUMNS: u8 = 7;
pub const ROWS: u8 = 6;
const STRIDE: u8 = ROWS + 1;
const FIRST_COLUMN: u64 = (1 << ROWS) - 1;
const BOTTOM_ROW: u64 = ((1 << (COLUMNS * STRIDE)) - 1) / ((1 << STRIDE) - 1);
const BOARD: u64 = BOTTOM_ROW * FIRST_COLUMN;
/// Rows 1, 3 and 5. As a board fills up, X tends to get these and O the others.
const ODD_ROWS: u64 = BOTTOM_ROW * 0b01_0101;

/// One side's stones, and the cells that would give it four in a row.
#[derive(Clone, Copy, Default, PartialEq)]
struct Army {
    stones: u64,
    threats: u64,
}

#[derive(Clone, Default, PartialEq)]
pub struct ConnectFour {
    mover: Army,
    waiter: Army,
    pub stone_count: u8,
    is_won: bool,
}

impl ConnectFour {
    fn occupied(&self) -> u64 {
        self.mover.stones | self.waiter.stones
    }

    /// The lowest empty cell of each column.
    fn landings(&self) -> u64 {
        (self.occupied() + BOTTOM_ROW) & BOARD
    }

    fn landing(&self, column: u8) -> u64 {
        self.landings() & cells_of(column)
    }

    /// The landings that can matter: a win, else a block, else any that is not under a threat.
    fn sensible_landings(&self) -> u64 {
        let wins = self.landings() & self.mover.threats;
        let blocks = self.landings() & self.waiter.threats;
        if wins != 0 {
            wins
        } else if blocks != 0 {
            blocks
        } else {
            self.landings() & !(self.waiter.threats >> 1)
        }
    }

    /// What `army` has towards a win.
    fn worth(&self, army: Army, enemy: Army, side: Side) -> i32 {
        let empty = !self.occupied();
        // A threat just above one of the enemy's is never reached.
        let threats = army.threats & empty & !((enemy.threats & empty) << 1);
        let has_stacked_threats = threats & threats >> 1 != 0;
        let own_rows = if side == Side::X { ODD_ROWS } else { !ODD_ROWS };
        let middle = cells_of(3) | cells_of(4) | cells_of(5);
        4 * count(threats)
            + 20 * count(threats & own_rows)
            + 30 * i32::from(has_stacked_threats)
            + 3 * count(army.stones & own_rows & middle)
            + 2 * fours_within(BOARD & !enemy.stones)
    }
}

impl State for ConnectFour {
    /// A column, from 1.
    type Move = u8;

    fn to_move(&self) -> Side {
        Side::ALL[usize::from(self.stone_count % 2)]
    }

    #[inline]
    fn moves(&self, out: &mut Vec<u8>) {
        let mut landings = self.landings();
        while landings != 0 {
            out.push(landings.trailing_zeros() as u8 / STRIDE + 1);
            landings &= landings - 1;
        }
    }

    #[inline]
    fn play(&mut self, column: u8) {
        let cell = self.landing(column);
        let stones = self.mover.stones | cell;
        self.is_won = self.mover.threats & cell != 0;
        self.mover = self.waiter;
        self.waiter = Army { stones, threats: threats_of(stones) };
        self.stone_count += 1;
    }

    fn result(&self) -> Option<Ending> {
        if self.is_won {
            Some(Ending::Win(self.to_move().opponent()))
        } else {
            (self.stone_count == COLUMNS * ROWS).then_some(Ending::Draw)
        }
    }

    fn estimate(&self) -> i32 {
        let own = self.worth(self.mover, self.waiter, self.to_move());
        let other = self.worth(self.waiter, self.mover, self.to_move().opponent());
        own - other
    }

    /// The mover's stones, under a bit that marks the height of each column.
    fn key(&self) -> Option<u64> {
        Some(self.mover.stones | (self.occupied() + BOTTOM_ROW))
    }

    /// The more threats a move leaves, the better, and then the nearer the centre.
    #[inline]
    fn priority(&self, column: u8) -> Option<i32> {
        let cell = self.sensible_landings() & cells_of(column);
        if cell == 0 {
            return None;
        }
        let threats = threats_of(self.mover.stones | cell) & !self.occupied();
        Some(4 * count(threats) - i32::from(column.abs_diff(4)))
    }
}

fn cells_of(column: u8) -> u64 {
    FIRST_COLUMN << ((column - 1) * STRIDE)
}

fn count(cells: u64) -> i32 {
    cells.count_ones() as i32
}

/// The number of ways to lay four in a row on `cells`.
fn fours_within(cells: u64) -> i32 {
    let along = |step: u8| {
        let pairs = cells & cells >> step;
        count(pairs & pairs >> (2 * step))
    };
    [1, STRIDE - 1, STRIDE, STRIDE + 1].map(along).iter().sum()
}

/// The cells, empty or not, that make four in a row with three of `stones`.
#[inline]
fn threats_of(stones: u64) -> u64 {
    let mut threats = stones << 1 & stones << 2 & stones << 3;
    for step in [STRIDE - 1, STRIDE, STRIDE + 1] {
        let two_behind = stones << step & stones << (2 * step);
        let two_ahead = stones >> step & stones >> (2 * step);
        threats |= two_behind & (stones << (3 * step) | stones >> step);
        threats |= two_ahead & (stones >> (3 * step) | stones << step);
    }
    threats & BOARD
}

impl fmt::Display for ConnectFour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for row in (0..ROWS).rev() {
            for column in 1..=COLUMNS {
                let cell = cells_of(column) & BOTTOM_ROW << row;
                if self.mover.stones & cell != 0 {
                    write!(f, " {}", self.to_move())?;
                } else if self.waiter.stones & cell != 0 {
                    write!(f, " {}", self.to_move().opponent())?;
                } else {
                    write!(f, " .")?;
                }
            }
            writeln!(f)?;
        }
        write!(f, " 1 2 3 4 5 6 7")
    }
}
