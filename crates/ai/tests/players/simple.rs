use std::collections::BTreeMap;

use ai::{Player, PlayerError, Random, Request, WinBlock};
use board_core::{Rule, Rules};

use crate::{ask, game, minimax, square};

#[test]
fn random_is_uniform_over_legal_moves() {
    // c3 is a double three.
    let position = game(square(7, 5, Rule::Renju), "d3 a7 e3 c7 c4 e7 c5 g7");
    let (mut player, mut counts) = (Random::new(1), BTreeMap::new());
    for _ in 0..40_000 {
        *counts.entry(ask(&mut player, &position, 0).point).or_insert(0) += 1;
    }
    assert_eq!(counts.len(), 40);
    assert!(
        counts
            .iter()
            .all(|(&point, count)| position.position().check(point).is_ok() && (870..1130).contains(count)),
        "{counts:?}"
    );
}

#[test]
fn win_block_wins_before_it_blocks() {
    for seed in 0..20 {
        let reply =
            |moves| ask(&mut WinBlock::new(seed), &game(Rules::TIC_TAC_TOE, moves), 0).point.to_string();
        assert_eq!([reply("a1 a2 b1 b2"), reply("a1 a2 b1")], ["c1", "c1"]);
    }
}

#[test]
fn no_player_moves_in_a_finished_game() {
    let players: [Box<dyn Player>; 3] =
        [Box::new(Random::new(0)), Box::new(WinBlock::new(0)), Box::new(minimax(0))];
    for mut player in players {
        for moves in ["a1a2b1b2c1", "a1b1c1b2a2a3b3c2c3"] {
            assert_eq!(
                player.choose(&Request::new(&game(Rules::TIC_TAC_TOE, moves))),
                Err(PlayerError::GameOver)
            );
        }
    }
}
