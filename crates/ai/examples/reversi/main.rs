//! Reversi, which is won by a margin of discs. `game.rs` holds the rules.
//!
//! `cargo run --release -p ai --example reversi`
//!
//! `cargo run --release -p ai --example reversi -- --solve < endings.obf`

#[path = "../common/mod.rs"]
mod common;
mod game;
#[path = "../common/problems.rs"]
mod problems;
mod solve;
#[path = "../common/squares.rs"]
mod squares;

use std::{io, process::ExitCode};

use clap::Parser;

use self::{
    common::{Example, Options, Search},
    game::Reversi,
};

/// Play Reversi against the computer, typing one move a line, or solve endings.
#[derive(Parser)]
struct Arguments {
    /// Read one position a line from stdin, as 64 squares and the side to move, and print its exact margin
    #[arg(long, exclusive = true)]
    solve: bool,
    #[command(flatten)]
    options: Options,
}

impl Example for Reversi {
    const HELP: &str = "Reversi: place a disc so that it and another of yours enclose a line of the other side's, which turn over.\n\
                        A side that cannot move passes. Whoever has more discs at the end wins. Type a square marked *, such as d3.";
    const SEARCH: Search = Search::Minimax;
}

fn main() -> ExitCode {
    let arguments = Arguments::parse();
    if arguments.solve {
        common::exit(solve::run(io::stdin().lock(), io::stdout(), io::stderr()))
    } else {
        common::exit(arguments.options.run::<Reversi>())
    }
}

#[cfg(test)]
mod tests {
    use ai::{
        Limits,
        any_game::{self, Minimax, Player, Random, Request, State},
    };

    use super::*;
    use crate::common::{contest, dialogue::transcript};

    /// The mover's final lead, by trying everything.
    fn margin(game: &Reversi) -> i32 {
        let Ok(moves) = Request::new(game).moves() else { return game.lead() };
        let after = |point| {
            let mut next = game.clone();
            next.play(point);
            if next.to_move() == game.to_move() { margin(&next) } else { -margin(&next) }
        };
        moves.into_iter().map(after).max().unwrap()
    }

    #[test]
    fn perft_gives_the_published_counts() {
        let counts = [1, 2, 3, 4, 5, 6, 7, 8].map(|depth| any_game::perft(&Reversi::default(), depth));
        assert_eq!(counts, [4, 12, 56, 244, 1_396, 8_200, 55_092, 390_216]);
    }

    #[test]
    fn every_move_of_an_exact_line_keeps_the_margin() {
        for seed in 0..200 {
            let mut game = Reversi::default();
            let mut random = Random::new(seed);
            for _ in 0..51 {
                let Ok(choice) = random.choose(&Request::new(&game)) else { break };
                game.play(choice.chosen);
            }
            let request = Request::new(&game).with_limits(Limits::NONE);
            let Ok(choice) = Minimax::new(seed).with_hash_bytes(0).choose(&request) else { continue };
            let (side, exact) = (game.to_move(), margin(&game));
            assert_eq!(choice.margin(), Some(exact));
            for point in choice.line {
                game.play(point);
                assert_eq!(margin(&game), if game.to_move() == side { exact } else { -exact });
            }
            assert!(game.result().is_some());
        }
    }

    #[test]
    fn a_depth_limit_keeps_the_search_from_solving_the_whole_game() {
        let (start, limits) = (Reversi::default(), Limits::NONE.with_depth(4).with_nodes(100_000));
        let request = Request::new(&start).with_limits(limits);
        for choice in [Minimax::new(0).choose(&request), Minimax::new(0).solve(&request)] {
            assert!(choice.unwrap().nodes < Some(1_000));
        }
    }

    #[test]
    fn a_refusal_lists_the_moves() {
        let printed = transcript::<Reversi>("a1\nD3\n");
        assert!(printed.contains("\"a1\" is not a legal move. You can play: d3 c4 f5 e6"), "{printed}");
        assert!(printed.contains("X has 3 discs and O has 3."), "{printed}");
    }

    #[test]
    fn the_rules_pass_the_check() {
        any_game::check(&Reversi::default(), 200).unwrap();
    }

    #[test]
    fn the_computer_beats_win_block() {
        assert!(contest::wins_in_100::<Reversi>(2_000) >= 95);
    }
}
