//! Outside engines as players.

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

#[cfg(unix)]
mod scripted {
    use std::{fs, os::unix::fs::PermissionsExt, time::Duration};

    use ai::Stop;
    use board_core::{MoveError, MoveList, Point};

    use super::*;

    /// Logs its input, and runs `on_move` when asked for a move.
    fn engine(folder: &Path, on_move: &str) -> OutsideEngine {
        let script = format!(
            "#!/bin/sh\nwhile read line; do echo \"$line\" >> log; case $line in *START*) echo OK;; BEGIN*|TURN*|DONE*) {on_move};; esac; done"
        );
        let path = folder.join("pbrain-script");
        fs::write(&path, script).unwrap();
        fs::set_permissions(&path, fs::Permissions::from_mode(0o755)).unwrap();
        OutsideEngine::start(&path).unwrap()
    }

    fn game(moves: &str) -> Game {
        Game::from_moves(Rules::RENJU, moves.parse::<MoveList>().unwrap()).unwrap()
    }

    /// One test, because a script cannot be run while another thread's child still has it open.
    #[test]
    fn what_is_sent_and_how_faults_are_reported() {
        let folder = tempfile::tempdir().unwrap();
        let mut polite = engine(folder.path(), "echo MESSAGE hi; echo $((n+=1)),0");
        for (moves, reply) in [("i9", "b15"), ("i9 b15 h8", "c15"), ("i9 h8", "d15")] {
            assert_eq!(choose(&mut polite, &game(moves)).unwrap().point.to_string(), reply);
        }
        let log = fs::read_to_string(folder.path().join("log")).unwrap();
        let commands: Vec<_> =
            log.lines().filter(|line| !line.starts_with("INFO") || line.contains("rule")).collect();
        assert_eq!(
            commands.join("|"),
            "START 15|INFO rule 4|BOARD|8,6,2|DONE|TURN 7,7|RESTART|INFO rule 4|BOARD|8,6,1|7,7,2|DONE"
        );
        drop(polite);

        let position = game("h8");
        let in_a_hurry = Request::new(&position).with_limits(Limits::NONE.with_time(Duration::ZERO));
        for (on_move, error) in [
            ("exit 3", PlayerError::Exited),
            ("echo 7,7", MoveError::Occupied(Point::new(8, 8)).into()),
            ("echo 20,0", MoveError::OutOfBounds(Point::new(21, 15)).into()),
            ("printf 'ERROR \\033[2J\\n'", PlayerError::Failed("\"ERROR \\u{1b}[2J\"".to_owned())),
            ("yes MESSAGE still thinking", PlayerError::Timeout),
        ] {
            assert_eq!(engine(folder.path(), on_move).choose(&in_a_hurry), Err(error));
        }

        let stop = Stop::new();
        stop.raise();
        let unlimited = Request::new(&position).with_limits(Limits::NONE).with_stop(stop);
        assert_eq!(engine(folder.path(), "sleep 600").choose(&unlimited), Err(PlayerError::Timeout));
    }
}
