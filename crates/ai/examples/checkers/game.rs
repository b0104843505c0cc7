//! The rules of English draughts, on bitboards: bit 0 is a1, bit 1 is b1, and so on to h8.
//!
//! Pieces stand on dark squares only. A step off the side of the board wraps round to a light one.

use std::fmt;

use ai::any_game::{Ending, Extras, Repeats, State};
use board_core::{BySide, Side};

use crate::{
    route::{Route, STEPS, square_of},
    squares,
};

const DARK: u64 = 0x55aa_55aa_55aa_55aa;
const CENTRE: u64 = 0x0000_3c3c_3c3c_0000;
const HOME_ROWS: BySide<u64> = BySide::new(0xff << 56, 0xff);
const HOME_HALVES: BySide<u64> = BySide::new(0xffff_ffff << 32, 0xffff_ffff);

#[derive(Clone, PartialEq)]
pub struct Checkers {
    pub pieces: BySide<u64>,
    pub kings: u64,
    pub to_move: Side,
}

impl Default for Checkers {
    fn default() -> Checkers {
        Checkers { pieces: BySide::new(DARK & !0 << 40, DARK & !0 >> 40), kings: 0, to_move: Side::X }
    }
}

impl Checkers {
    fn empty(&self) -> u64 {
        DARK & !(self.pieces.x | self.pieces.o)
    }

    /// The mover's pieces that may go this way. X's men go up the screen, and O's down.
    #[inline]
    fn goers(&self, step: i8) -> u64 {
        let is_forward = (step < 0) == (self.to_move == Side::X);
        self.pieces[self.to_move] & if is_forward { !0 } else { self.kings }
    }

    #[inline]
    fn steppers(&self, step: i8) -> u64 {
        self.goers(step) & shift(self.empty(), -step)
    }

    #[inline]
    fn jumpers(&self, step: i8) -> u64 {
        self.goers(step) & shift(self.pieces[self.to_move.opponent()] & shift(self.empty(), -step), -step)
    }

    #[inline]
    fn all_jumpers(&self) -> u64 {
        STEPS.iter().fold(0, |jumpers, &step| jumpers | self.jumpers(step))
    }

    #[inline]
    fn captures(&self, out: &mut Vec<Route>) {
        for from in each(self.all_jumpers()) {
            self.jump_on(Route::jump_from(from), 1 << from, self.pieces[self.to_move.opponent()], out);
        }
    }

    /// A capture goes on for as long as it can. A man that is crowned on the way has no jump left.
    fn jump_on(&self, route: Route, here: u64, prey: u64, out: &mut Vec<Route>) {
        let origin = 1 << route.from;
        let listed = out.len();
        for (way, &step) in STEPS.iter().enumerate() {
            let over = shift(here, step) & prey;
            let landing = shift(over, step) & (self.empty() | origin);
            if landing != 0 && self.goers(step) & origin != 0 {
                self.jump_on(route.then(way), landing, prey ^ over, out);
            }
        }
        if out.len() == listed {
            out.push(route);
        }
    }
}

impl State for Checkers {
    type Move = Route;

    const EXTRAS: Extras<Checkers> = Extras::NONE.with_captures(Checkers::captures);

    fn to_move(&self) -> Side {
        self.to_move
    }

    #[inline]
    fn moves(&self, out: &mut Vec<Route>) {
        self.captures(out);
        if out.is_empty() {
            for (way, &step) in STEPS.iter().enumerate() {
                out.extend(each(self.steppers(step)).map(|from| Route::step_from(from).then(way)));
            }
        }
    }

    #[inline]
    fn play(&mut self, route: Route) {
        let (mover, waiter) = (self.to_move, self.to_move.opponent());
        let (to, captured) = route.end_and_captured();
        let from = 1 << route.from;
        let is_king = self.kings & from != 0 || HOME_ROWS[waiter] & to != 0;
        self.pieces[mover] ^= from ^ to;
        self.pieces[waiter] ^= captured;
        self.kings = self.kings & !(from | captured) | if is_king { to } else { 0 };
        self.to_move = waiter;
    }

    #[inline]
    fn result(&self) -> Option<Ending> {
        let can_move = STEPS.iter().any(|&step| self.steppers(step) | self.jumpers(step) != 0);
        (!can_move).then_some(Ending::Win(self.to_move.opponent()))
    }

    /// A lead in pieces counts for more the fewer are left, so that the stronger side exchanges.
    fn estimate(&self) -> i32 {
        let (mover, waiter) = (self.to_move, self.to_move.opponent());
        let material =
            |side: Side| 100 * count(self.pieces[side]) + 35 * count(self.pieces[side] & self.kings);
        let placing = |side: Side| {
            let men = self.pieces[side] & !self.kings;
            8 * count(men & HOME_ROWS[side])
                + 3 * count(men & !HOME_HALVES[side])
                + 4 * count(self.pieces[side] & CENTRE)
        };
        let lead = material(mover) - material(waiter);
        lead + 300 * lead / (material(mover) + material(waiter)) + placing(mover) - placing(waiter)
    }

    /// Long captures come first, and moves that offer a piece last. Otherwise it is best to be crowned, to
    /// go to the centre, and to leave the home row guarded.
    #[inline]
    fn priority(&self, route: Route) -> Option<i32> {
        let (to, captured) = route.end_and_captured();
        let from = 1 << route.from;
        let mut next = self.clone();
        next.play(route);
        let has = |squares: u64| i32::from(squares != 0);
        let is_crowned = has(next.kings & to) - has(self.kings & from);
        let leaves_home = has(HOME_ROWS[self.to_move] & !self.kings & from);
        let placing = 4 * is_crowned + has(to & CENTRE) - has(from & CENTRE) - 2 * leaves_home;
        Some(16 * count(captured) - 8 * has(next.all_jumpers()) + placing)
    }
}

impl Repeats for Checkers {
    const REPETITIONS: Option<u32> = Some(3);
    const QUIET_MOVES: Option<u32> = Some(80);

    /// Each light square holds what does not fit on its dark neighbour. That leaves the kings to hash.
    #[inline]
    fn identity(&self) -> u64 {
        let kings = u128::from(self.kings) * 0x9e37_79b9_7f4a_7c15;
        self.pieces.x ^ self.pieces.o.rotate_left(8) ^ kings as u64 ^ (kings >> 64) as u64
    }

    /// Only a king's plain move can be taken back by a later one.
    #[inline]
    fn is_quiet(&self, route: Route) -> bool {
        !route.is_jump && self.kings & 1 << route.from != 0
    }
}

#[inline]
fn shift(squares: u64, step: i8) -> u64 {
    if step > 0 { squares << step } else { squares >> -step }
}

#[inline]
fn each(mut squares: u64) -> impl Iterator<Item = u8> {
    std::iter::from_fn(move || {
        let square = squares.trailing_zeros() as u8;
        squares &= squares.checked_sub(1)?;
        Some(square)
    })
}

#[inline]
fn count(squares: u64) -> i32 {
    squares.count_ones() as i32
}

impl fmt::Display for Checkers {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        squares::draw(f, 8, 1, |point| {
            let square = square_of(point).map_or(0, |square| 1 << square);
            match Side::ALL.into_iter().find(|&side| self.pieces[side] & square != 0) {
                Some(side) if self.kings & square != 0 => side.to_string(),
                Some(side) => side.to_string().to_lowercase(),
                None => if DARK & square != 0 { "." } else { " " }.to_owned(),
            }
        })
    }
}
