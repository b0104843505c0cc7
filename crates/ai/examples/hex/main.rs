//! Hex, which the tree search plays with no estimate at all. `game.rs` holds the rules.
//!
//! `cargo run --release -p ai --example hex -- --threads 2`

#[path = "../common/mod.rs"]
mod common;
mod game;

use std::process::ExitCode;

use ai::any_game::TreeThinker;
use clap::Parser;

use self::{
    common::{Example, Options, Search},
    game::{FillAtRandom, Hex},
};

impl Example for Hex {
    const HELP: &str = "Hex: X joins the top to the bottom with a chain of stones, and O the left to the right.\n\
                        Each cell touches six others. Type a cell, such as f6.";
    const SEARCH: Search = Search::Tree;

    fn guided(search: TreeThinker<Hex>) -> TreeThinker<Hex> {
        search.with_guide(FillAtRandom)
    }
}

fn main() -> ExitCode {
    common::exit(Options::parse().run::<Hex>())
}

#[cfg(test)]
mod tests {
    use ai::any_game::{self, Dice, Ending, Guide, Player, Random, Request, State};
    use board_core::{MoveList, Side};

    use super::*;
    use crate::common::{contest, dialogue::transcript};

    fn after(moves: &str) -> Hex {
        let mut game = Hex::default();
        for point in moves.parse::<MoveList>().unwrap() {
            assert_eq!(game.result(), None);
            game.play(point);
        }
        game
    }

    #[test]
    fn only_one_diagonal_is_a_chain() {
        let x_from = |columns: [char; 11]| {
            let o = ["a2", "a3", "a4", "a5", "a6", "k5", "k6", "k7", "k8", "k9", ""];
            after(&(0..11).map(|row| format!("{}{} {} ", columns[row], row + 1, o[row])).collect::<String>())
                .result()
        };
        let mut columns = ['a', 'b', 'c', 'd', 'e', 'f', 'g', 'h', 'i', 'j', 'k'];
        assert_eq!(x_from(columns), None);
        columns.reverse();
        assert_eq!(x_from(columns), Some(Ending::Win(Side::X)));
    }

    #[test]
    fn filling_the_board_gives_the_odds_of_a_random_game() {
        let start = after("f6 a1 f5 b1 f7 c1 f4");
        let mut dice = Dice::new(0);
        let filled: f32 = (0..4_000).map(|_| FillAtRandom.play_out(&start, &mut dice).unwrap()).sum();
        let mut random = Random::new(0);
        let mut is_won_by_o = || {
            let mut game = start.clone();
            while let Ok(choice) = random.choose(&Request::new(&game)) {
                game.play(choice.chosen);
            }
            game.result() == Some(Ending::Win(Side::O))
        };
        let played = (0..4_000).filter(|_| is_won_by_o()).count() as f32;
        assert!(played < 1_600.0 && (filled - played).abs() < 150.0, "{filled} {played}");
    }

    #[test]
    fn a_cell_off_the_board_is_refused() {
        let printed = transcript::<Hex>("l1\nF6\n");
        assert!(printed.contains("\"l1\" is not a legal move.") && printed.contains("O plays"), "{printed}");
    }

    #[test]
    fn the_rules_pass_the_check() {
        any_game::check(&Hex::default(), 100).unwrap();
    }

    #[test]
    fn the_computer_beats_win_block() {
        assert!(contest::wins_in_100::<Hex>(50_000) >= 95);
    }
}
