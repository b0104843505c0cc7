//! Pente, where stones are captured, so that a position is more than its board.
//!
//! `cargo run --release -p ai --example pente`

mod common;
#[path = "common/grid.rs"]
mod grid;

use std::{fmt, process::ExitCode};

use ai::any_game::{Ending, State};
use board_core::{BySide, Direction, Point, Side};
use clap::Parser;

use self::{
    common::{Example, Options, Search},
    grid::{CENTRE, Grid},
};

const PAIRS_TO_WIN: usize = 5;
/// What it is worth to have captured this many pairs.
const PAIRS_WORTH: [i32; PAIRS_TO_WIN] = [0, 150, 330, 580, 1_000];

#[derive(Clone, PartialEq)]
struct Pente {
    grid: Grid<5>,
    to_move: Side,
    pairs: BySide<usize>,
    winner: Option<Side>,
}

impl Default for Pente {
    fn default() -> Pente {
        Pente { grid: Grid::default(), to_move: Side::X, pairs: BySide::default(), winner: None }
    }
}

impl Pente {
    /// The pairs that the side to move would capture from `point`.
    fn captures(&self, point: Point) -> impl Iterator<Item = [Point; 2]> {
        let board = self.grid.board();
        let ways = Direction::ALL.into_iter().flat_map(|direction| [(direction, 1), (direction, -1)]);
        ways.filter_map(move |(direction, sign)| {
            let held_by = |side, steps: i8| {
                board.step(point, direction, sign * steps).filter(|&at| board.get(at) == Some(side))
            };
            let pair = [held_by(self.to_move.opponent(), 1)?, held_by(self.to_move.opponent(), 2)?];
            held_by(self.to_move, 3).map(|_| pair)
        })
    }
}

impl State for Pente {
    type Move = Point;

    fn to_move(&self) -> Side {
        self.to_move
    }

    fn moves(&self, out: &mut Vec<Point>) {
        if self.grid.board().stone_count() == 0 {
            out.push(CENTRE);
        } else {
            out.extend(self.grid.board().vacant_points());
        }
    }

    fn play(&mut self, point: Point) {
        let mover = self.to_move;
        for pair in self.captures(point).collect::<Vec<_>>() {
            pair.into_iter().for_each(|stone| self.grid.remove(stone));
            self.pairs[mover] += 1;
        }
        let makes_five = self.grid.place(point, mover);
        self.winner = (makes_five || self.pairs[mover] >= PAIRS_TO_WIN).then_some(mover);
        self.to_move = mover.opponent();
    }

    fn result(&self) -> Option<Ending> {
        self.winner.map(Ending::Win).or(self.grid.board().is_full().then_some(Ending::Draw))
    }

    fn estimate(&self) -> i32 {
        let captured = self.pairs.map(|pairs| PAIRS_WORTH[pairs]);
        self.grid.lead(self.to_move) + captured[self.to_move] - captured[self.to_move.opponent()]
    }

    fn key(&self) -> Option<u64> {
        Some(self.grid.board().hash_key() ^ (self.pairs.x * PAIRS_TO_WIN + self.pairs.o) as u64)
    }

    fn priority(&self, point: Point) -> Option<i32> {
        Some(self.grid.promise(point, self.to_move) + PAIRS_WORTH[2] * self.captures(point).count() as i32)
    }
}

impl fmt::Display for Pente {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}\nPairs captured: {} by X, {} by O", self.grid, self.pairs.x, self.pairs.o)
    }
}

impl Example for Pente {
    const HELP: &str = "Pente: close both ends of exactly two stones to capture them. Five in a row or five captures win.\n\
                        Type a point. X starts in the centre, j10.";
    const SEARCH: Search = Search::Minimax;
}

fn main() -> ExitCode {
    common::exit(Options::parse().run::<Pente>())
}

#[cfg(test)]
mod tests {
    use board_core::MoveList;

    use super::*;
    use crate::common::{contest, dialogue::transcript};

    fn after(moves: &str) -> Pente {
        let mut game = Pente::default();
        moves.parse::<MoveList>().unwrap().into_iter().for_each(|point| game.play(point));
        game
    }

    #[test]
    fn only_closing_exactly_two_captures() {
        let two_pairs = after("j10 k10 m13 l10 a1 m11 a3 m12 m10");
        assert_eq!((two_pairs.pairs, two_pairs.grid.board().stones(Side::O).count()), (BySide::new(2, 0), 0));
        let three_stones = after("j10 k10 a1 l10 a3 m10 n10");
        let moved_in_between = after("j10 k10 m10 l10");
        assert_eq!([three_stones.pairs, moved_in_between.pairs], [BySide::new(0, 0); 2]);
    }

    #[test]
    fn the_fifth_pair_wins_and_pairs_are_part_of_the_key() {
        let start = after("j10 k10 a1 l10");
        let mut ahead = Pente { pairs: BySide::new(4, 0), ..start.clone() };
        assert_ne!(ahead.key(), start.key());
        ahead.play("m10".parse().unwrap());
        assert_eq!(ahead.result(), Some(Ending::Win(Side::X)));
    }

    #[test]
    fn an_idle_person_loses() {
        let printed = transcript::<Pente>("a1\nj10\na1\na19\ns1\ns19\na10\ns10\n");
        assert!(printed.contains("\"a1\" is not a legal move. You can play: j10"), "{printed}");
        assert!(printed.ends_with("O wins\n"), "{printed}");
    }

    #[test]
    fn the_rules_pass_the_check() {
        ai::any_game::check(&Pente::default(), 100).unwrap();
    }

    #[test]
    fn the_computer_beats_win_block() {
        assert!(contest::wins_in_100::<Pente>(1_000) >= 95);
    }
}
