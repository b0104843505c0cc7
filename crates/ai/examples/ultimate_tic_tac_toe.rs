//! Ultimate tic-tac-toe. It gives `State` nothing but the rules, and the tree search needs no more.
//!
//! `cargo run --release -p ai --example ultimate_tic_tac_toe`

mod common;

use std::{fmt, process::ExitCode};

use ai::any_game::{Ending, State};
use board_core::{BySide, Point, Side};
use clap::Parser;

use self::common::{Example, Options, Search};

/// A set of a 3×3 grid's places, one bit for each, row by row.
type Places = u16;

const ALL: Places = 0o777;
const LINES: [Places; 8] = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124];

#[derive(Clone, PartialEq)]
struct Ultimate {
    /// The marks on each small board.
    marks: BySide<[Places; 9]>,
    won: BySide<Places>,
    /// The small boards that are won or full.
    closed: Places,
    /// The small boards that the side to move may play on.
    open: Places,
    to_move: Side,
}

impl Default for Ultimate {
    fn default() -> Ultimate {
        Ultimate { marks: BySide::default(), won: BySide::default(), closed: 0, open: ALL, to_move: Side::X }
    }
}

impl State for Ultimate {
    /// A point of the whole 9×9 grid.
    type Move = Point;

    fn to_move(&self) -> Side {
        self.to_move
    }

    fn moves(&self, out: &mut Vec<Point>) {
        for board in places(self.open) {
            let taken = self.marks.x[board] | self.marks.o[board];
            out.extend(places(!taken).map(|place| point_at(board, place)));
        }
    }

    fn play(&mut self, point: Point) {
        let (board, place) = locate(point);
        self.marks[self.to_move][board] |= 1 << place;
        if has_line(self.marks[self.to_move][board]) {
            self.won[self.to_move] |= 1 << board;
            self.closed |= 1 << board;
        } else if self.marks.x[board] | self.marks.o[board] == ALL {
            self.closed |= 1 << board;
        }
        self.open = if self.closed & 1 << place == 0 { 1 << place } else { ALL & !self.closed };
        self.to_move = self.to_move.opponent();
    }

    fn result(&self) -> Option<Ending> {
        let last = self.to_move.opponent();
        if has_line(self.won[last]) {
            Some(Ending::Win(last))
        } else {
            (self.closed == ALL).then_some(Ending::Draw)
        }
    }
}

fn places(set: Places) -> impl Iterator<Item = usize> {
    (0..9).filter(move |place| set >> place & 1 == 1)
}

fn has_line(set: Places) -> bool {
    LINES.iter().any(|&line| line & !set == 0)
}

fn point_at(board: usize, place: usize) -> Point {
    Point::new((board % 3 * 3 + place % 3 + 1) as u8, (board / 3 * 3 + place / 3 + 1) as u8)
}

/// The small board that `point` lies on, and its place there.
fn locate(point: Point) -> (usize, usize) {
    let column = usize::from(point.column() - 1);
    let row = usize::from(point.row() - 1);
    (row / 3 * 3 + column / 3, row % 3 * 3 + column % 3)
}

impl Ultimate {
    /// A won board is filled with its winner's mark.
    fn symbol(&self, point: Point) -> String {
        let (board, place) = locate(point);
        let winner = Side::ALL.into_iter().find(|&side| self.won[side] >> board & 1 == 1);
        let owner = Side::ALL.into_iter().find(|&side| self.marks[side][board] >> place & 1 == 1);
        match winner.or(owner) {
            Some(side) => side.to_string(),
            None if self.open >> board & 1 == 1 && self.result().is_none() => "*".to_owned(),
            None => ".".to_owned(),
        }
    }
}

impl fmt::Display for Ultimate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for row in 1..=9 {
            let third =
                |first: u8| [0, 1, 2].map(|step| self.symbol(Point::new(first + step, row))).join(" ");
            writeln!(f, "{row}  {}", [1, 4, 7].map(third).join(" | "))?;
            if row == 3 || row == 6 {
                writeln!(f, "   ------+-------+------")?;
            }
        }
        write!(f, "   a b c   d e f   g h i")
    }
}

impl Example for Ultimate {
    const HELP: &str = "Ultimate tic-tac-toe: win three small boards in a row. Your place on a small board sends the other\n\
                        side to the board in that place, or to any if that one is finished. Type a point marked *, such as e5.";
    const SEARCH: Search = Search::Tree;
}

fn main() -> ExitCode {
    common::exit(Options::parse().run::<Ultimate>())
}

#[cfg(test)]
mod tests {
    use board_core::MoveList;

    use super::*;
    use crate::common::{contest, dialogue::transcript};

    /// The number of ways to play `plies` more moves.
    fn sequences(game: &Ultimate, plies: u32) -> usize {
        let mut moves = Vec::new();
        game.moves(&mut moves);
        let count = |&point: &Point| {
            let mut next = game.clone();
            next.play(point);
            sequences(&next, plies - 1)
        };
        if plies == 1 { moves.len() } else { moves.iter().map(count).sum() }
    }

    #[test]
    fn a_move_sends_the_opponent_to_one_board_or_to_any_if_that_is_won() {
        // Nine of the first moves send O to the board that X has just marked.
        assert_eq!(sequences(&Ultimate::default(), 2), 72 * 9 + 9 * 8);
        let mut game = Ultimate::default();
        for point in "b1 d1 c1 g1 a1".parse::<MoveList>().unwrap() {
            game.play(point);
        }
        assert_eq!(game.won, BySide::new(1, 0));
        assert_eq!(sequences(&game, 1), 8 * 9 - 2);
    }

    #[test]
    fn the_computer_answers_on_the_board_that_it_is_sent_to() {
        let printed = transcript::<Ultimate>("j1\nI9\n");
        assert!(printed.contains("\"j1\" is not a legal move."), "{printed}");
        let answer = printed.split("O plays ").nth(1).unwrap()[..2].parse().unwrap();
        assert_eq!(locate(answer).0, 8);
    }

    #[test]
    fn the_rules_pass_the_check() {
        ai::any_game::check(&Ultimate::default(), 100).unwrap();
    }

    #[test]
    fn the_computer_beats_win_block() {
        assert!(contest::wins_in_100::<Ultimate>(20_000) >= 95);
    }
}
