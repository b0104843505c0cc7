//! Connect6, where a turn is two moves by the same side. It gives `State` all four of its options.
//!
//! `cargo run --release -p ai --example connect6`

mod common;
#[path = "common/grid.rs"]
mod grid;

use std::{fmt, process::ExitCode};

use ai::any_game::{Ending, State};
use board_core::{Point, Side};
use clap::Parser;

use self::{
    common::{Example, Options, Search},
    grid::Grid,
};

#[derive(Clone, Debug, Default, PartialEq)]
struct Connect6 {
    grid: Grid<6>,
    winner: Option<Side>,
}

impl State for Connect6 {
    type Move = Point;

    const UNDO: Option<fn(&mut Connect6, Point)> = Some(|game, point| {
        game.grid.remove(point);
        game.winner = None;
    });

    /// The stones go X, O, O, X, X, O, O and so on.
    fn to_move(&self) -> Side {
        [Side::X, Side::O, Side::O, Side::X][self.grid.board().stone_count() % 4]
    }

    fn moves(&self, out: &mut Vec<Point>) {
        out.extend(self.grid.board().vacant_points());
    }

    fn play(&mut self, point: Point) {
        let mover = self.to_move();
        self.winner = self.grid.place(point, mover).then_some(mover);
    }

    fn result(&self) -> Option<Ending> {
        self.winner.map(Ending::Win).or(self.grid.board().is_full().then_some(Ending::Draw))
    }

    fn estimate(&self) -> i32 {
        self.grid.lead(self.to_move())
    }

    fn key(&self) -> Option<u64> {
        Some(self.grid.board().hash_key())
    }

    fn priority(&self, point: Point) -> Option<i32> {
        Some(self.grid.promise(point, self.to_move()))
    }
}

impl fmt::Display for Connect6 {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.grid.fmt(f)
    }
}

impl Example for Connect6 {
    const HELP: &str = "Connect6: X places one stone, and then each turn is two. Six or more in a row win.\n\
                        Type a point, such as j10, or both points of a turn.";
    const SEARCH: Search = Search::Minimax;
}

fn main() -> ExitCode {
    common::exit(Options::parse().run::<Connect6>())
}

#[cfg(test)]
mod tests {
    use board_core::MoveList;

    use super::*;
    use crate::common::{contest, dialogue::transcript};

    #[test]
    fn five_do_not_win_but_six_do_and_undo_restores_everything() {
        let mut game = Connect6::default();
        let mut history = Vec::new();
        for point in "j10 a1 a2 k10 l10 a3 a4 m10 n10 a5 s19 o10".parse::<MoveList>().unwrap() {
            assert_eq!(game.result(), None);
            history.push((game.clone(), point));
            game.play(point);
        }
        assert_eq!(game.result(), Some(Ending::Win(Side::X)));
        for (earlier, point) in history.into_iter().rev() {
            Connect6::UNDO.unwrap()(&mut game, point);
            assert_eq!(game, earlier);
        }
    }

    #[test]
    fn a_turn_can_be_typed_on_one_line_or_two() {
        let printed = transcript::<Connect6>("a1 a2\nA1\ns1, s19\na19\na19\n1 10\n");
        assert!(printed.contains("Your turn would be over before \"a2\"."), "{printed}");
        assert!(printed.contains("\"a19\" is not a legal move."), "{printed}");
        assert_eq!(printed.matches("O plays").count(), 6, "{printed}");
    }

    #[test]
    fn the_rules_pass_the_check() {
        ai::any_game::check(&Connect6::default(), 100).unwrap();
    }

    #[test]
    fn the_computer_beats_win_block() {
        assert!(contest::wins_in_100::<Connect6>(1_000) >= 95);
    }
}
