//! Published renju problems, in each of which the side to move wins.

use std::{fs, path::Path};

use ai::Score;
use board_core::{Game, MoveList, Position, Rules, Side};

use crate::{ask, duel, minimax};

/// The problems whose source or kind is `label`.
fn problems(label: &str) -> Vec<Game> {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/games/renju-problems.tsv");
    let text = fs::read_to_string(path).expect("../shared/games beside the checkout");
    text.lines().filter(|line| line.split(['\t', ' ']).any(|word| word == label)).map(problem).collect()
}

fn problem(line: &str) -> Game {
    let fields: Vec<&str> = line.split('\t').collect();
    let stones = [(fields[1], Side::X), (fields[2], Side::O)].into_iter().flat_map(|(points, side)| {
        points.parse::<MoveList>().unwrap().into_iter().map(move |point| (point, side))
    });
    let to_move = if fields[3] == "black" { Side::X } else { Side::O };
    Game::from_position(Position::set_up(Rules::RENJU, stones, to_move).unwrap())
}

#[test]
#[ignore = "needs ../shared/games"]
fn it_finds_every_win_by_fours() {
    let games = problems("vcf");
    assert_eq!(games.len(), 36);
    for game in games {
        let choice = ask(&mut minimax(0), &game, 100_000);
        assert!(matches!(choice.score, Some(Score::Win(_))), "{choice:?} in {:?}", game.position());
    }
}

#[test]
#[ignore = "needs ../shared/games"]
fn it_finds_and_plays_a_win_by_fours_that_fills_the_board() {
    let game = problems("test_vcf_long").remove(0);
    let mut attacker = minimax(0);
    let choice = ask(&mut attacker, &game, 1_000_000);
    assert!(matches!(choice.score, Some(Score::Win(100..))), "{choice:?}");
    assert_eq!(duel(game.clone(), game.to_move(), (&mut attacker, 100_000), (&mut minimax(1), 100)), 1);
}
