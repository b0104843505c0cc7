//! Outside engines as players.

#[cfg(unix)]
mod faults;
#[cfg(unix)]
mod mock;
#[cfg(unix)]
mod requests;
#[cfg(unix)]
mod swap2;
#[cfg(windows)]
mod windows;

use std::path::Path;

use ai::{Limits, Player, PlayerError, Request};
use board_core::{Game, Rule, Rules};
use pbrain::OutsideEngine;

fn choose(engine: &mut OutsideEngine, game: &Game) -> Result<ai::Choice, PlayerError> {
    engine.choose(&Request::new(game).with_limits(Limits::NONE.with_nodes(300)))
}

#[test]
fn a_real_engine_plays_whole_games_across_rules_and_undo() {
    let start = || OutsideEngine::start(Path::new(env!("CARGO_BIN_EXE_pbrain-inarow"))).unwrap();
    let mut engines = [start(), start()];
    for rules in [Rules::RENJU, Rules::RENJU, Rules::new(12, 7, 5, Rule::Caro).unwrap()] {
        let mut game = Game::new(rules);
        for turn in 0.. {
            let choice = choose(&mut engines[game.to_move().index()], &game).unwrap();
            assert!(choice.nodes <= Some(300) && choice.nodes.is_some());
            if game.play(choice.point).unwrap().is_some() {
                break;
            }
            if turn == 6 {
                game.seek(2);
            }
        }
    }
    assert!(matches!(choose(&mut engines[0], &Game::new(Rules::TIC_TAC_TOE)), Err(PlayerError::Failed(_))));
}

#[test]
fn an_engine_refuses_candidates_instead_of_ignoring_them() {
    let mut engine = OutsideEngine::start(Path::new(env!("CARGO_BIN_EXE_pbrain-inarow"))).unwrap();
    let game = Game::new(Rules::GOMOKU);
    let request = Request::new(&game).with_candidates(["a1".parse().unwrap()]);
    assert!(matches!(engine.choose(&request), Err(PlayerError::Failed(_))));
}
