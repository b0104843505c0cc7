//! Connect Four, to play or to solve. `game.rs` holds the rules, and all searching is the library's.
//!
//! `cargo run --release -p ai --example connect_four`
//!
//! `echo 4453 | cargo run --release -p ai --example connect_four -- --solve`

#[path = "../common/mod.rs"]
mod common;
mod game;
#[path = "../common/problems.rs"]
mod problems;
mod solve;

use std::{io, process::ExitCode};

use clap::Parser;

use self::{
    common::{Example, Options, Search},
    game::ConnectFour,
};

/// Play Connect Four against the computer, typing one move a line, or solve positions.
#[derive(Parser)]
struct Arguments {
    /// Read one position a line from stdin, as the columns played, and print it with its exact score
    #[arg(long, exclusive = true)]
    solve: bool,
    #[command(flatten)]
    options: Options,
}

impl Example for ConnectFour {
    const HELP: &str =
        "Connect Four: stones fall to the bottom, and four in a row win. Type a column, 1 to 7.";
    const SEARCH: Search = Search::Minimax;
}

fn main() -> ExitCode {
    let arguments = Arguments::parse();
    if arguments.solve {
        common::exit(solve::run(io::stdin().lock(), io::stdout(), io::stderr()))
    } else {
        common::exit(arguments.options.run::<ConnectFour>())
    }
}

#[cfg(test)]
mod tests {
    use ai::any_game::{Ending, Player, Random, Request, State};
    use board_core::{Board, Point};

    use super::*;
    use crate::common::{contest, dialogue::transcript};

    #[test]
    fn the_bitboards_agree_with_a_plain_board() {
        for seed in 0..500 {
            let mut game = ConnectFour::default();
            let mut board = Board::new(7, 6).unwrap();
            let mut player = Random::new(seed);
            while game.result().is_none() {
                let request = Request::new(&game);
                let open: Vec<u8> =
                    (1..=7).filter(|&column| board.is_vacant(Point::new(column, 6))).collect();
                assert_eq!(request.moves().unwrap(), open);
                let (mover, column) = (game.to_move(), player.choose(&request).unwrap().chosen);
                let point = board.vacant_points().find(|point| point.column() == column).unwrap();
                board.place(point, mover).unwrap();
                game.play(column);
                let win = (board.longest_run(point).unwrap().length() >= 4).then_some(Ending::Win(mover));
                assert_eq!(game.result(), win.or(board.is_full().then_some(Ending::Draw)));
            }
        }
    }

    #[test]
    fn slips_cost_nothing_and_quit_leaves() {
        let printed = transcript::<ConnectFour>("\r\n8\r\n\u{1b}[2J\r\n 4 \r\nQuit\r\n4\r\n");
        assert!(printed.contains("\"8\" is not a legal move. You can play: 1 2 3 4 5 6 7"), "{printed}");
        assert!(!printed.contains('\u{1b}'));
        assert_eq!(printed.matches("O plays").count(), 1, "{printed}");
    }

    #[test]
    fn the_rules_pass_the_check() {
        ai::any_game::check(&ConnectFour::default(), 100).unwrap();
    }

    #[test]
    fn the_computer_beats_win_block() {
        assert!(contest::wins_in_100::<ConnectFour>(5_000) >= 95);
    }
}
