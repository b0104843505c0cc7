//! The rules, on bitboards: bit 0 is a1, bit 1 is b1, and so on to k11.

use std::fmt;

use ai::any_game::{Dice, Ending, Guide, State};
use board_core::{BySide, Point, Side};

const SIZE: u8 = 11;
const CELLS: u8 = SIZE * SIZE;
const BOARD: u128 = (1 << CELLS) - 1;
const TOP: u128 = (1 << SIZE) - 1;
const LEFT: u128 = BOARD / TOP;
const RIGHT: u128 = LEFT << (SIZE - 1);
/// The two edges that each side must join.
const EDGES: BySide<[u128; 2]> = BySide::new([TOP, TOP << (CELLS - SIZE)], [LEFT, RIGHT]);

#[derive(Clone, Default, PartialEq)]
pub struct Hex {
    stones: BySide<u128>,
    /// Each side's stones that are joined to its first edge.
    anchored: BySide<u128>,
    stone_count: u8,
}

impl Hex {
    fn empty(&self) -> u128 {
        BOARD & !(self.stones.x | self.stones.o)
    }
}

impl State for Hex {
    type Move = Point;

    fn to_move(&self) -> Side {
        Side::ALL[usize::from(self.stone_count % 2)]
    }

    fn moves(&self, out: &mut Vec<Point>) {
        let mut empty = self.empty();
        while empty != 0 {
            let cell = empty.trailing_zeros() as u8;
            out.push(Point::new(cell % SIZE + 1, cell / SIZE + 1));
            empty &= empty - 1;
        }
    }

    #[inline]
    fn play(&mut self, point: Point) {
        let side = self.to_move();
        self.stones[side] |= bit(point);
        self.anchored[side] = spread(self.anchored[side] | bit(point) & EDGES[side][0], self.stones[side]);
        self.stone_count += 1;
    }

    #[inline]
    fn result(&self) -> Option<Ending> {
        let last = self.to_move().opponent();
        (self.anchored[last] & EDGES[last][1] != 0).then_some(Ending::Win(last))
    }
}

/// Plays a random game all at once. A chain stays a chain and a full board has just one, so filling the
/// board at random gives the same winner as playing move by move.
pub struct FillAtRandom;

impl Guide<Hex> for FillAtRandom {
    fn play_out(&self, game: &Hex, dice: &mut Dice) -> Option<f32> {
        let mover = game.to_move();
        let stones = game.stones[mover] | random_half(game.empty(), dice);
        let [from, to] = EDGES[mover];
        Some(f32::from(spread(stones & from, stones) & to != 0))
    }
}

/// Half of `cells`, rounded up. It tosses a coin for each, and then puts the count right.
fn random_half(cells: u128, dice: &mut Dice) -> u128 {
    let mut half = cells & (u128::from(dice.bits()) << 64 | u128::from(dice.bits()));
    let wanted = cells.count_ones().div_ceil(2);
    let mut wrong = half.count_ones().abs_diff(wanted);
    let mut spare = if half.count_ones() > wanted { half } else { cells ^ half };
    while wrong > 0 {
        let cell = spare & 1 << dice.below(CELLS.into());
        half ^= cell;
        spare ^= cell;
        wrong -= u32::from(cell != 0);
    }
    half
}

/// All of `stones` that are joined to `group`.
#[inline]
fn spread(mut group: u128, stones: u128) -> u128 {
    loop {
        let with_left = group | (group & !LEFT) >> 1;
        let with_right = group | (group & !RIGHT) << 1;
        let grown = (with_left | with_right | with_left << SIZE | with_right >> SIZE) & stones;
        if grown == group {
            return group;
        }
        group = grown;
    }
}

#[inline]
fn bit(point: Point) -> u128 {
    1 << (SIZE * (point.row() - 1) + point.column() - 1)
}

impl fmt::Display for Hex {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letters = "a b c d e f g h i j k";
        writeln!(f, "   {letters}")?;
        for row in 1..=SIZE {
            write!(f, "{row:indent$}", indent = usize::from(row) + 2)?;
            for column in 1..=SIZE {
                match Side::ALL
                    .into_iter()
                    .find(|&side| self.stones[side] & bit(Point::new(column, row)) != 0)
                {
                    Some(side) => write!(f, " {side}")?,
                    None => write!(f, " .")?,
                }
            }
            writeln!(f, " {row}")?;
        }
        write!(f, "{:15}{letters}", "")
    }
}
