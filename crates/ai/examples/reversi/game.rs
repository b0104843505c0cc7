//! The rules, on bitboards: bit 0 is a1, bit 1 is b1, and so on to h8.

use std::fmt;

use ai::any_game::{Ending, Extras, State};
use board_core::{Point, Side};

use crate::squares;

const CORNERS: u64 = 0x8100_0000_0000_0081;
/// Without the columns a and h, where a line would wrap round.
const INNER_COLUMNS: u64 = 0x7e7e_7e7e_7e7e_7e7e;
const TOP_LEFT_QUARTER: u64 = 0x0f0f_0f0f;
/// With this few empty squares left, the table and a careful order cost more than they save.
const LAST_SQUARES: u32 = 5;

/// A side that has no move passes by itself, so the other moves twice.
#[derive(Clone, PartialEq)]
pub struct Reversi {
    mover: u64,
    waiter: u64,
    /// The mover's moves. With none the game is over.
    legal: u64,
    to_move: Side,
    empty_count: u32,
}

impl Default for Reversi {
    fn default() -> Reversi {
        let discs = |one: Point, other: Point| bit(one) | bit(other);
        Reversi::new(
            discs(Point::new(5, 4), Point::new(4, 5)),
            discs(Point::new(4, 4), Point::new(5, 5)),
            Side::X,
        )
    }
}

impl Reversi {
    /// If `side`, which has the discs `own`, has no move, the turn goes to the other.
    pub fn new(own: u64, other: u64, side: Side) -> Reversi {
        Reversi::with_turn(own, other, side, (own | other).count_zeros())
    }

    #[inline]
    fn with_turn(own: u64, other: u64, side: Side, empty_count: u32) -> Reversi {
        match moves_of(own, other) {
            0 => Reversi {
                mover: other,
                waiter: own,
                legal: moves_of(other, own),
                to_move: side.opponent(),
                empty_count,
            },
            legal => Reversi { mover: own, waiter: other, legal, to_move: side, empty_count },
        }
    }

    /// The mover's lead if the game ended now. Empty squares count for the winner.
    pub fn lead(&self) -> i32 {
        let lead = count(self.mover) - count(self.waiter);
        lead + lead.signum() * self.empty_count as i32
    }

    /// The mover's and the waiter's discs after a move.
    #[inline]
    fn discs_after(&self, point: Point) -> (u64, u64) {
        let flipped = flips(bit(point), self.mover, self.waiter);
        (self.mover | flipped | bit(point), self.waiter ^ flipped)
    }
}

impl State for Reversi {
    type Move = Point;

    const EXTRAS: Extras<Reversi> =
        Extras::NONE.with_margin(|game: &Reversi| game.lead().unsigned_abs() as u16);

    fn to_move(&self) -> Side {
        self.to_move
    }

    #[inline]
    fn moves(&self, out: &mut Vec<Point>) {
        let mut left = self.legal;
        while left != 0 {
            let square = left.trailing_zeros() as u8;
            out.push(Point::new(square % 8 + 1, square / 8 + 1));
            left &= left - 1;
        }
    }

    #[inline]
    fn play(&mut self, point: Point) {
        let (own, other) = self.discs_after(point);
        *self = Reversi::with_turn(other, own, self.to_move.opponent(), self.empty_count - 1);
    }

    #[inline]
    fn result(&self) -> Option<Ending> {
        (self.legal == 0).then(|| match self.lead() {
            1.. => Ending::Win(self.to_move),
            0 => Ending::Draw,
            _ => Ending::Win(self.to_move.opponent()),
        })
    }

    /// Corners and free moves are good. Discs next to empty squares are bad, above all next to a corner.
    fn estimate(&self) -> i32 {
        let empty = !(self.mover | self.waiter);
        let (frontier, by_corner) = (around(empty), around(empty & CORNERS));
        let worth = |discs: u64, moves: u64| {
            80 * count(discs & CORNERS) + 10 * count(moves)
                - 4 * count(discs & frontier)
                - 25 * count(discs & by_corner)
        };
        worth(self.mover, self.legal) - worth(self.waiter, moves_of(self.waiter, self.mover))
    }

    #[inline]
    fn key(&self) -> Option<u64> {
        (self.empty_count > LAST_SQUARES).then(|| mix(mix(self.mover) ^ self.waiter))
    }

    /// The fewer replies a move leaves, the better. At the very end, it is best to move where an odd number
    /// of squares is left.
    #[inline]
    fn priority(&self, point: Point) -> Option<i32> {
        let is_corner = bit(point) & CORNERS != 0;
        if self.empty_count <= LAST_SQUARES {
            let quarter = TOP_LEFT_QUARTER << (bit(point).trailing_zeros() & 0b10_0100);
            return Some(2 * (count(quarter & !(self.mover | self.waiter)) % 2) + i32::from(is_corner));
        }
        let (own, other) = self.discs_after(point);
        let replies = moves_of(other, own);
        let future_replies = around(own) & !(own | other);
        Some(
            4 * i32::from(is_corner)
                - 4 * count(replies)
                - 4 * count(replies & CORNERS)
                - count(future_replies),
        )
    }
}

#[inline]
pub fn bit(point: Point) -> u64 {
    1 << (8 * (point.row() - 1) + point.column() - 1)
}

#[inline]
fn count(squares: u64) -> i32 {
    squares.count_ones() as i32
}

fn mix(bits: u64) -> u64 {
    let product = u128::from(bits ^ 0x243f_6a88_85a3_08d3) * 0x9e37_79b9_7f4a_7c15;
    (product >> 64) as u64 ^ product as u64
}

/// `squares` and all that touch them.
#[inline]
fn around(squares: u64) -> u64 {
    let row = squares | (squares << 1 & 0xfefe_fefe_fefe_fefe) | (squares >> 1 & 0x7f7f_7f7f_7f7f_7f7f);
    row | row << 8 | row >> 8
}

/// For each of the four lines, the step between its squares and the discs that a run can pass over.
#[inline]
fn lines(other: u64) -> [(u32, u64); 4] {
    let inner = other & INNER_COLUMNS;
    [(1, inner), (7, inner), (8, other), (9, inner)]
}

/// The unbroken runs of `over` that begin next to `from`. `shift` takes one step, or two.
#[inline]
fn runs(from: u64, over: u64, shift: impl Fn(u64, u32) -> u64) -> u64 {
    let pairs = over & shift(over, 1);
    let mut runs = over & shift(from, 1);
    runs |= over & shift(runs, 1);
    runs |= pairs & shift(runs, 2);
    runs | pairs & shift(runs, 2)
}

#[inline]
fn moves_of(own: u64, other: u64) -> u64 {
    if own | other == u64::MAX {
        return 0;
    }
    let mut ends = 0;
    for (step, over) in lines(other) {
        ends |= runs(own, over, |bits, steps| bits << (steps * step)) << step;
        ends |= runs(own, over, |bits, steps| bits >> (steps * step)) >> step;
    }
    ends & !(own | other)
}

#[inline]
fn flips(placed: u64, own: u64, other: u64) -> u64 {
    let mut flips = 0;
    for (step, over) in lines(other) {
        let up = runs(placed, over, |bits, steps| bits << (steps * step));
        let down = runs(placed, over, |bits, steps| bits >> (steps * step));
        flips |= if up << step & own != 0 { up } else { 0 };
        flips |= if down >> step & own != 0 { down } else { 0 };
    }
    flips
}

impl fmt::Display for Reversi {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (mover, waiter) = (self.to_move, self.to_move.opponent());
        squares::draw(f, 8, 1, |point| match bit(point) {
            square if self.mover & square != 0 => mover.to_string(),
            square if self.waiter & square != 0 => waiter.to_string(),
            square if self.legal & square != 0 => "*".to_owned(),
            _ => ".".to_owned(),
        })?;
        write!(f, "\n{mover} has {} discs and {waiter} has {}.", count(self.mover), count(self.waiter))
    }
}
