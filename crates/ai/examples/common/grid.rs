//! A 19×19 board that keeps count of the windows where each side could still make its line.

use std::fmt;

use board_core::{Board, BySide, Point, Side};

pub const CENTRE: Point = Point::new(10, 10);
/// What a window is worth to the only side with stones in it, by the number that it still lacks.
const WORTH: [i32; 5] = [2_000, 300, 60, 12, 3];

/// `K` in a row wins.
#[derive(Clone, Debug, PartialEq)]
pub struct Grid<const K: u8> {
    board: Board,
    worth: BySide<i32>,
}

impl<const K: u8> Default for Grid<K> {
    fn default() -> Self {
        Grid { board: Board::new(19, 19).expect("19 is a valid side"), worth: BySide::default() }
    }
}

impl<const K: u8> Grid<K> {
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Returns whether the stone makes K or more in a row.
    pub fn place(&mut self, point: Point, side: Side) -> bool {
        self.tally(point, side, 1);
        self.board.place(point, side).expect("a legal move is on a vacant point");
        self.board.longest_run(point).is_some_and(|run| run.length() >= K)
    }

    pub fn remove(&mut self, point: Point) {
        if let Some(side) = self.board.remove(point) {
            self.tally(point, side, -1);
        }
    }

    /// How far `mover` is ahead. Its windows count for more, since it can use them first.
    pub fn lead(&self, mover: Side) -> i32 {
        self.worth[mover] * 3 / 2 - self.worth[mover.opponent()]
    }

    /// What a stone on `point` would make and spoil. Away from all stones, the centre is best.
    pub fn promise(&self, point: Point, side: Side) -> i32 {
        if self.board.neighbours(point).all(|near| self.board.is_vacant(near)) {
            return -i32::from(point.column().abs_diff(CENTRE.column()) + point.row().abs_diff(CENTRE.row()));
        }
        let change = self.change(point, side);
        change[side] - 3 * change[side.opponent()]
    }

    fn tally(&mut self, vacant: Point, side: Side, sign: i32) {
        for (side, change) in self.change(vacant, side).iter() {
            self.worth[side] += sign * change;
        }
    }

    /// How a stone of `side` on a vacant point would change each side's worth.
    fn change(&self, vacant: Point, side: Side) -> BySide<i32> {
        // Were a lone stone worth anything, the best place for one would be far from the fight.
        let worth = |stones: usize| if stones < 2 { 0 } else { WORTH[usize::from(K) - stones] };
        let mut change = BySide::default();
        for window in self.board.windows_through(vacant, K) {
            let stones = self.board.count_in(window);
            if stones[side.opponent()] == 0 {
                change[side] += worth(stones[side] + 1) - worth(stones[side]);
            } else if stones[side] == 0 {
                change[side.opponent()] -= worth(stones[side.opponent()]);
            }
        }
        change
    }
}

impl<const K: u8> fmt::Display for Grid<K> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letters = "   a b c d e f g h i j k l m n o p q r s";
        writeln!(f, "{letters}")?;
        for row in (1..=self.board.height()).rev() {
            write!(f, "{row:2}")?;
            for column in 1..=self.board.width() {
                match self.board.get(Point::new(column, row)) {
                    Some(side) => write!(f, " {side}")?,
                    None => write!(f, " .")?,
                }
            }
            writeln!(f, " {row}")?;
        }
        write!(f, "{letters}")
    }
}
