//! Board coordinates as the search uses them.

use std::ops::{Index, IndexMut};

use board_core::Point;
use bytemuck::Zeroable;

pub const STRIDE: usize = 32;
pub const CELLS: usize = STRIDE * STRIDE;

/// The index step of each direction, in the order of `Direction::ALL`.
pub const STEPS: [i32; 4] = [1, STRIDE as i32, STRIDE as i32 + 1, 1 - STRIDE as i32];

/// A point as `y * 32 + x`, from 0. Boards are at most 26 wide and high, so up to six steps
/// past an edge land on a cell that is on no board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Zeroable)]
pub struct Cell(u16);

impl Cell {
    #[inline(always)]
    pub const fn new(x: usize, y: usize) -> Cell {
        Cell::from_index(y * STRIDE + x)
    }

    /// Keeps the low ten bits.
    #[inline(always)]
    pub const fn from_index(index: usize) -> Cell {
        Cell((index % CELLS) as u16)
    }

    #[inline(always)]
    pub const fn index(self) -> usize {
        self.0 as usize % CELLS
    }

    #[inline(always)]
    pub const fn x(self) -> usize {
        self.index() % STRIDE
    }

    #[inline(always)]
    pub const fn y(self) -> usize {
        self.index() / STRIDE
    }

    #[inline(always)]
    pub const fn step(self, direction: usize, steps: i32) -> Cell {
        Cell::from_index((self.0 as i32 + STEPS[direction] * steps) as usize)
    }

    /// The direction and the distance to another cell on one of this cell's lines.
    #[inline]
    pub fn line_to(self, other: Cell) -> Option<(usize, usize)> {
        let (across, down) = (other.x() as i32 - self.x() as i32, other.y() as i32 - self.y() as i32);
        let direction =
            [down, across, across - down, across + down].iter().position(|&offset| offset == 0)?;
        Some((direction, across.abs().max(down.abs()) as usize))
    }

    pub fn of(point: Point) -> Cell {
        Cell::new(usize::from(point.column() - 1), usize::from(point.row() - 1))
    }

    pub fn point(self) -> Point {
        Point::new(self.x() as u8 + 1, self.y() as u8 + 1)
    }
}

/// A value for every cell, indexed with no bounds check.
#[derive(Clone)]
pub struct Grid<T>(Box<[T; CELLS]>);

impl<T: Clone> Grid<T> {
    pub fn filled(value: T) -> Grid<T> {
        Grid(vec![value; CELLS].try_into().unwrap_or_else(|_| unreachable!("the length is CELLS")))
    }

    pub fn row(&self, y: usize) -> &[T] {
        &self.0[y * STRIDE..][..STRIDE]
    }
}

impl<T> Index<Cell> for Grid<T> {
    type Output = T;

    #[inline(always)]
    fn index(&self, cell: Cell) -> &T {
        &self.0[cell.index()]
    }
}

impl<T> IndexMut<Cell> for Grid<T> {
    #[inline(always)]
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        &mut self.0[cell.index()]
    }
}

/// Every cell of a board, row by row.
pub fn all_cells(rules: board_core::Rules) -> impl Iterator<Item = Cell> {
    let width = usize::from(rules.width());
    (0..usize::from(rules.height())).flat_map(move |y| (0..width).map(move |x| Cell::new(x, y)))
}

/// The positions of the set bits, lowest first.
#[inline(always)]
pub fn bits(mut word: u64) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        (word != 0).then(|| {
            let lowest = word.trailing_zeros();
            word &= word - 1;
            lowest
        })
    })
}
