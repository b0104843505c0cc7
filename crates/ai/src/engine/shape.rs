//! What a stone would make on one line, worked out from the rules for any K.
//!
//! The names are gomoku's whatever K is: a five wins, a four is one stone from winning, and a
//! three is one stone from a four.

use std::collections::BTreeMap;

use board_core::{Rule, Rules, Side};

use super::{
    cell::bits,
    disturbed::Disturbed,
    lines::{EMPTY, LOW_BITS, WALL, stone},
    winning::{can_be_closed, overline_wins},
};

/// One of the constants below, or 0 for anything weaker.
pub type Shape = u8;

pub const THREE: Shape = 1;
/// One more stone makes an open four.
pub const OPEN_THREE: Shape = 2;
pub const FOUR: Shape = 4;
/// A four that no single reply stops.
pub const OPEN_FOUR: Shape = 8;
pub const FIVE: Shape = 16;
/// X's overline, or two fours on one line, in renju.
pub const FOUL: Shape = 32;

/// X's shape in the low byte and O's in the high.
pub type Shapes = u16;

/// The shapes of all four directions, 16 bits each.
#[derive(Clone, Copy, Default)]
pub struct CellShapes(pub u64);

impl CellShapes {
    #[inline(always)]
    pub fn along(self, direction: usize) -> Shapes {
        (self.0 >> (16 * direction)) as Shapes
    }

    #[inline(always)]
    pub fn with(self, direction: usize, along: Shapes) -> CellShapes {
        let shift = 16 * direction;
        CellShapes(self.0 & !(0xFFFF << shift) | u64::from(along) << shift)
    }

    #[inline(always)]
    pub fn of(self, direction: usize, side: Side) -> Shape {
        (self.along(direction) >> (8 * side.index())) as Shape
    }
}

/// Marks a filled entry of the direct table.
const KNOWN: u16 = 0x8000;
/// The widest view whose every key gets a slot of its own.
pub const DIRECT_REACH: u32 = 5;
/// Wider views are remembered until there are this many.
const SPARSE_LIMIT: usize = 1 << 16;

/// Shapes by line content, each worked out when first asked for.
pub struct ShapeTable {
    rules: Rules,
    reach: u32,
    direct: Vec<u16>,
    sparse: BTreeMap<u64, u16>,
    /// Of use only up to `DIRECT_REACH`.
    pub disturbed: Disturbed,
}

impl ShapeTable {
    pub fn new(rules: Rules) -> ShapeTable {
        // Where overlines or blocked ends matter, so does the cell beyond a line of K.
        let reach = u32::from(rules.k()) - u32::from(rules.rule() == Rule::Freestyle);
        let direct = if reach <= DIRECT_REACH { vec![0; 1 << (4 * reach)] } else { Vec::new() };
        ShapeTable { rules, reach, direct, sparse: BTreeMap::new(), disturbed: Disturbed::new(rules) }
    }

    /// How far along a line a stone can change shapes.
    #[inline(always)]
    pub fn reach(&self) -> u32 {
        self.reach
    }

    /// The shapes at the lowest cell of a view from `Lines::view`. `reach` must be the table's
    /// own; a caller that makes it a constant gets faster code.
    #[inline(always)]
    pub fn get(&mut self, view: u64, reach: u32) -> Shapes {
        let width = 2 * reach.min(DIRECT_REACH);
        let key = ((view >> 2 & ((1 << width) - 1)) << width | view >> (64 - width)) as usize;
        let entry = match self.direct.get(key) {
            Some(&entry) if entry != 0 => entry,
            _ => self.fill(view, key),
        };
        entry & !KNOWN
    }

    #[cold]
    fn fill(&mut self, view: u64, key: usize) -> u16 {
        let (rules, reach) = (self.rules, self.reach);
        let shape = |side| Strip::read(view, reach, rules, side).shape();
        let classify = || KNOWN | u16::from_le_bytes(Side::ALL.map(shape));
        if let Some(slot) = self.direct.get_mut(key) {
            *slot = classify();
            return *slot;
        }
        let width = 2 * reach.min(16);
        let near = view & (((1 << width) - 1) << 2 | u64::MAX << (64 - width));
        // Most wide views hold too few stones for any shape, and are not worth remembering.
        let stones = (near ^ near >> 1) & LOW_BITS;
        if stones.count_ones() + 3 < u32::from(rules.k()) {
            return KNOWN;
        }
        if self.sparse.len() >= SPARSE_LIMIT {
            self.sparse.clear();
        }
        *self.sparse.entry(near).or_insert_with(classify)
    }
}

/// One side's view of a line, one bit a cell, with its new stone at `CENTRE`.
#[derive(Clone, Copy)]
struct Strip {
    own: u64,
    enemy: u64,
    empty: u64,
    k: u32,
    /// Freestyle for O in renju, so that renju here always means X.
    rule: Rule,
    overline_wins: bool,
}

const CENTRE: u32 = 32;

impl Strip {
    fn read(view: u64, reach: u32, rules: Rules, side: Side) -> Strip {
        let rule =
            if (rules.rule(), side) == (Rule::Renju, Side::O) { Rule::Freestyle } else { rules.rule() };
        let mut strip = Strip {
            own: 1 << CENTRE,
            enemy: 0,
            empty: 0,
            k: u32::from(rules.k()),
            rule,
            overline_wins: overline_wins(rule, side),
        };
        for sign in [1, -1] {
            for offset in (1..=reach as i32).map(|distance| distance * sign) {
                let bit = 1 << CENTRE.wrapping_add_signed(offset);
                match view.rotate_right((2 * offset).rem_euclid(64) as u32) & 3 {
                    WALL => break,
                    EMPTY => strip.empty |= bit,
                    content if content == stone(side) => strip.own |= bit,
                    _ => strip.enemy |= bit,
                }
            }
        }
        strip
    }

    fn shape(self) -> Shape {
        self.four_or_better().unwrap_or_else(|| {
            let fours = bits(self.gaps(2).unwrap_or(0)).map(|gap| self.with_own(gap).four_or_better());
            let promoted = |four: Option<Shape>| match four {
                Some(OPEN_FOUR) => OPEN_THREE,
                Some(FOUR) => THREE,
                _ => 0,
            };
            fours.map(promoted).max().unwrap_or(0)
        })
    }

    fn four_or_better(self) -> Option<Shape> {
        if self.gaps(0).is_some() {
            return Some(FIVE);
        }
        let run = (self.own >> CENTRE).trailing_ones() + (self.own << (63 - CENTRE)).leading_ones() - 1;
        if self.rule == Rule::Renju && run > self.k {
            return Some(FOUL);
        }
        let stops_it = |reply: u32| self.with_enemy(reply).gaps(1).is_none();
        Some(match (self.gaps(1)?.count_ones(), self.rule) {
            (1, _) => FOUR,
            (_, Rule::Renju) if run != self.k - 1 => FOUL,
            (_, rule) if can_be_closed(rule) && bits(self.empty).any(stops_it) => FOUR,
            _ => OPEN_FOUR,
        })
    }

    /// The empty cells of every window of K through the centre that lacks exactly `missing`
    /// stones and would win if filled, or `None` if there is no such window.
    fn gaps(self, missing: u32) -> Option<u64> {
        let windows = (0..self.k).map(|behind| ((1u64 << self.k) - 1) << (CENTRE - behind));
        let can_win = |&window: &u64| {
            let flanks = (window << 1 | window >> 1) & !window;
            window & !(self.own | self.empty) == 0
                && (window & self.empty).count_ones() == missing
                && (self.overline_wins || flanks & self.own == 0)
                && (!can_be_closed(self.rule) || flanks & self.enemy != flanks)
        };
        windows.filter(can_win).map(|window| window & self.empty).reduce(|all, gaps| all | gaps)
    }

    fn with_own(self, place: u32) -> Strip {
        Strip { own: self.own | 1 << place, empty: self.empty & !(1 << place), ..self }
    }

    fn with_enemy(self, place: u32) -> Strip {
        Strip { enemy: self.enemy | 1 << place, empty: self.empty & !(1 << place), ..self }
    }
}
