//! A move: one step, or a chain of jumps.

use std::{fmt, str::FromStr};

use board_core::{MoveList, Point};

/// The four diagonals, as the change in a square's number.
pub const STEPS: [i8; 4] = [-9, -7, 7, 9];
/// No capture has more jumps.
const MAX_LEGS: u8 = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Route {
    pub from: u8,
    pub is_jump: bool,
    legs: u8,
    /// Two bits for each leg, which pick one of `STEPS`.
    ways: u32,
}

impl Route {
    pub fn step_from(from: u8) -> Route {
        Route { from, is_jump: false, legs: 0, ways: 0 }
    }

    pub fn jump_from(from: u8) -> Route {
        Route { is_jump: true, ..Route::step_from(from) }
    }

    pub fn then(self, way: usize) -> Route {
        Route { legs: self.legs + 1, ways: self.ways | (way as u32) << (2 * self.legs), ..self }
    }

    /// The squares that it lands on.
    #[inline]
    fn landings(self) -> impl Iterator<Item = u8> {
        (0..self.legs).scan(self.from, move |square, leg| {
            let step = STEPS[(self.ways >> (2 * leg)) as usize % 4];
            *square = square.wrapping_add_signed(if self.is_jump { 2 * step } else { step });
            Some(*square)
        })
    }

    /// Both as bitboards.
    #[inline]
    pub fn end_and_captured(self) -> (u64, u64) {
        let mut square = self.from;
        let mut captured = 0;
        for landing in self.landings() {
            captured |= u64::from(self.is_jump) << square.midpoint(landing);
            square = landing;
        }
        (1 << square, captured)
    }
}

pub fn square_of(point: Point) -> Option<u8> {
    let is_on_board = (1..=8).contains(&point.column()) && (1..=8).contains(&point.row());
    is_on_board.then(|| 8 * (point.row() - 1) + point.column() - 1)
}

/// `c6-d5`, or `c6xe4xg2`.
impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let squares = std::iter::once(self.from).chain(self.landings());
        let names: Vec<String> =
            squares.map(|square| Point::new(square % 8 + 1, square / 8 + 1).to_string()).collect();
        f.write_str(&names.join(if self.is_jump { "x" } else { "-" }))
    }
}

/// The squares are enough, with or without anything between them.
impl FromStr for Route {
    type Err = ();

    fn from_str(text: &str) -> Result<Route, ()> {
        let points: MoveList = text.replace(['-', 'x', 'X', ':'], " ").parse().map_err(drop)?;
        let squares: Vec<u8> = points.into_iter().map(square_of).collect::<Option<_>>().ok_or(())?;
        let [from, next, ..] = squares[..] else { return Err(()) };
        let mut route = if from.abs_diff(next) > 9 { Route::jump_from(from) } else { Route::step_from(from) };
        for &square in &squares[1..] {
            let mut longer = (0..STEPS.len()).filter(|_| route.legs < MAX_LEGS).map(|way| route.then(way));
            route = longer.find(|longer| longer.landings().last() == Some(square)).ok_or(())?;
        }
        Ok(route)
    }
}
