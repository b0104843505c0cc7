//! Checkers, which has exchanges of captures and is drawn by repetition. `game.rs` holds the rules.
//!
//! `cargo run --release -p ai --example checkers`

#[path = "../common/mod.rs"]
mod common;
mod game;
mod route;
#[path = "../common/squares.rs"]
mod squares;

use std::process::ExitCode;

use ai::any_game::WithHistory;
use clap::Parser;

use self::{
    common::{Example, Options, Search},
    game::Checkers,
};

impl Example for WithHistory<Checkers> {
    const HELP: &str = "Checkers: men go forwards on the diagonals, x up the screen and o down. Kings, in capitals, go both ways.\n\
                        You must jump if you can, and go on jumping. A side that cannot move loses. The game is drawn when a\n\
                        position comes a third time, or after 40 plain moves of kings each. Type the squares: c6-d5, or c6xe4xg2.";
    const SEARCH: Search = Search::Minimax;
}

fn main() -> ExitCode {
    common::exit(Options::parse().run::<WithHistory<Checkers>>())
}

#[cfg(test)]
mod tests {
    use ai::{
        Limits, Score,
        any_game::{self, Ending, Minimax, Player, Request, State},
    };
    use board_core::{BySide, MoveList, Side};

    use super::*;
    use crate::common::{contest, dialogue::transcript};

    fn position(x: &str, o: &str, kings: &str) -> WithHistory<Checkers> {
        let bits = |text: &str| {
            text.parse::<MoveList>()
                .unwrap()
                .into_iter()
                .map(|point| 1 << route::square_of(point).unwrap())
                .sum()
        };
        WithHistory::new(Checkers {
            pieces: BySide::new(bits(x), bits(o)),
            kings: bits(kings),
            to_move: Side::X,
        })
    }

    fn legal(game: &WithHistory<Checkers>) -> Vec<String> {
        Request::new(game).moves().unwrap().iter().map(ToString::to_string).collect()
    }

    #[test]
    fn perft_gives_the_published_counts() {
        let counts = [1, 2, 3, 4, 5, 6, 7, 8, 9].map(|depth| any_game::perft(&Checkers::default(), depth));
        assert_eq!(counts, [7, 49, 302, 1_469, 7_361, 36_768, 179_740, 845_931, 3_963_680]);
    }

    #[test]
    fn a_king_may_jump_in_a_circle_and_a_crowned_man_stops() {
        assert_eq!(legal(&position("d7", "c6 c4 e4 e6", "d7")), ["d7xb5xd3xf5xd7", "d7xf5xd3xb5xd7"]);
        assert_eq!(legal(&position("b3", "c2 e2", "")), ["b3xd1"]);
    }

    #[test]
    fn a_third_occurrence_draws() {
        let mut game = position("a8", "h1", "a8 h1");
        for route in ["a8-b7", "h1-g2", "b7-a8", "g2-h1"].repeat(2) {
            assert_eq!(game.result(), None);
            game.play(route.parse().unwrap());
        }
        assert_eq!(game.result(), Some(Ending::Draw));
    }

    #[test]
    fn a_search_of_one_move_sees_a_whole_exchange() {
        // O must take after either move, but after d5-e4 X takes back.
        let game = position("d5 e6 f7 h5 g6", "f3 g2 c2 b1 h1", "");
        let score_of = |route: &str| {
            let request = Request::new(&game).with_limits(Limits::NONE.with_depth(1));
            Minimax::new(0).choose(&request.with_candidates(route.parse())).unwrap().score.unwrap()
        };
        assert!(matches!(score_of("h5-g4"), Score::Estimate(..-50)), "{}", score_of("h5-g4"));
        assert!(matches!(score_of("d5-e4"), Score::Estimate(-50..)), "{}", score_of("d5-e4"));
    }

    #[test]
    fn a_move_may_be_typed_in_several_ways() {
        for typed in ["c6-d5\n", "C6 D5\n", "c6d5\n"] {
            assert!(transcript::<WithHistory<Checkers>>(typed).contains("O plays"), "{typed}");
        }
        assert!(transcript::<WithHistory<Checkers>>("c6-c5\n").contains("You can play: c6-b5"));
    }

    #[test]
    fn the_rules_pass_the_check() {
        any_game::check(&WithHistory::new(Checkers::default()), 200).unwrap();
    }

    #[test]
    fn the_computer_beats_win_block() {
        assert!(contest::wins_in_100::<WithHistory<Checkers>>(2_000) >= 95);
    }
}
