//! Requests that restrict the answer to some points.

use std::collections::HashMap;

use ai::{Level, Limits, Player, PlayerError, Random, Request, Score, Solver, Value, WinBlock};
use board_core::{Act, Game, MoveList, Opening, OpeningRule, Point, Rule, Rules};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};

use crate::{
    brute::{WIN, move_value, unfinished},
    game, minimax, square,
};

fn points(text: &str) -> Vec<Point> {
    text.parse::<MoveList>().unwrap().into_iter().collect()
}

fn among<'a>(game: &'a Game, candidates: &[Point], nodes: u64) -> Request<'a> {
    Request::new(game).with_limits(Limits::NONE.with_nodes(nodes)).with_candidates(candidates.to_vec())
}

fn some_moves(game: &Game, seed: u64) -> Vec<Point> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let legal: Vec<Point> = game.position().legal_moves().collect();
    let count = rng.random_range(1..=legal.len().div_ceil(2));
    legal.sample(&mut rng, count).copied().collect()
}

fn players(seed: u64) -> [Box<dyn Player>; 5] {
    [
        Box::new(Random::new(seed)),
        Box::new(WinBlock::new(seed)),
        Box::new(minimax(seed)),
        Box::new(minimax(seed).with_threads(2)),
        Box::new(minimax(seed).with_level(Level::ALL[0])),
    ]
}

#[test]
fn every_player_answers_with_a_candidate() {
    for rules in [Rules::TIC_TAC_TOE, square(6, 4, Rule::Caro), Rules::GOMOKU_9, Rules::RENJU] {
        for seed in 0..30 {
            let game = unfinished(rules, seed as usize * 3 % (rules.area() - 2), seed);
            let candidates = some_moves(&game, seed);
            for (mut player, nodes) in players(seed).into_iter().zip([0, 0, seed * 300, 3_000, 100]) {
                let point = player.choose(&among(&game, &candidates, nodes)).unwrap().point;
                assert!(candidates.contains(&point), "{rules} {:?}: {point}", game.moves());
            }
        }
    }
}

#[test]
fn an_empty_or_wholly_illegal_list_is_an_error() {
    // c3 is a double three.
    let game = game(square(7, 5, Rule::Renju), "d3 a7 e3 c7 c4 e7 c5 g7");
    for candidates in [vec![], points("c3 d3 h1")] {
        let request = among(&game, &candidates, 100);
        for mut player in players(0) {
            assert_eq!(player.choose(&request), Err(PlayerError::NoCandidate));
            assert_eq!(
                player.open(&request, &Opening::new(OpeningRule::Swap2)),
                Err(PlayerError::NoCandidate)
            );
        }
        assert_eq!(minimax(0).analyse(&request, 2, &|_| {}), Err(PlayerError::NoCandidate));
        let solution = Solver::new().solve(&request);
        assert_eq!((solution.value, solution.best), (None, None));
    }
}

#[test]
fn the_search_and_the_solver_find_the_best_candidate() {
    let mut values_seen = HashMap::<_, usize>::new();
    for (side, k) in [(3, 3), (4, 3), (5, 4), (6, 5)] {
        for rules in Rule::ALL.iter().filter_map(|&rule| Rules::new(side, side, k, rule).ok()) {
            let known = &mut HashMap::new();
            for seed in 0..30 {
                let game = unfinished(rules, rules.area() - 9 + seed as usize % 4, seed);
                if game.position().board().vacant_points().count() > 10 {
                    continue;
                }
                let candidates = some_moves(&game, seed);
                let mut value_of = |point| move_value(game.position(), point, known);
                let best = candidates.iter().map(|&point| value_of(point)).max().unwrap();
                let context = format!("{rules} {:?} among {candidates:?}", game.moves());
                let request = among(&game, &candidates, 1_000_000);

                let choice = minimax(seed).choose(&request).unwrap();
                assert_eq!(value_of(choice.point).signum(), best.signum(), "{context}");
                if best > 0 {
                    assert_eq!(choice.score, Some(Score::Win((WIN - best) as u16)), "{context}");
                }

                let solution = Solver::new().with_hash_bytes(0).solve(&request);
                let value = [Value::Loss, Value::Draw, Value::Win][(best.signum() + 1) as usize];
                assert_eq!(solution.value, Some(value), "{context}");
                assert!(candidates.contains(&solution.best.unwrap()), "{context}");
                assert_eq!(value_of(solution.best.unwrap()).signum(), best.signum(), "{context}");
                *values_seen.entry(value).or_default() += 1;
            }
        }
    }
    assert!(values_seen.len() == 3 && values_seen.values().all(|&count| count > 20), "{values_seen:?}");
}

#[test]
fn a_barred_win_is_not_played_or_claimed() {
    let mut barred = 0;
    for row in include_str!("../data/forced-wins.tsv").lines().skip(1).take(30) {
        let columns: Vec<&str> = row.split('\t').collect();
        let game = game(square(15, 5, columns[0].parse().unwrap()), columns[1]);
        let mut player = minimax(0);
        let free = crate::ask(&mut player, &game, 30_000);
        barred += usize::from(free.score.is_some_and(Score::is_win));
        let others: Vec<Point> = game.position().legal_moves().filter(|&point| point != free.point).collect();
        assert_ne!(player.choose(&among(&game, &others, 30_000)).unwrap().point, free.point);
    }
    assert!(barred > 10, "{barred}");

    let both_have_a_four = game(Rules::GOMOKU, "h8 a1 i8 a2 j8 a3 k8 a4");
    let choice = minimax(0).choose(&among(&both_have_a_four, &points("o15 o1"), 10_000)).unwrap();
    assert_eq!(choice.score, Some(Score::Loss(2)));
}

#[test]
fn analysis_lists_only_candidates() {
    let game = game(Rules::GOMOKU, "h8 i9");
    let candidates = points("a1 h9 o15");
    let lines = minimax(0).analyse(&among(&game, &candidates, 50_000), 5, &|_| {}).unwrap();
    let mut listed: Vec<Point> = lines.iter().map(|line| line.point).collect();
    assert_eq!(listed[0], candidates[1]);
    listed.sort();
    assert_eq!(listed, candidates);
}

#[test]
fn opening_stones_are_candidates_too() {
    let game = Game::new(Rules::GOMOKU);
    let candidates = points("a1 h8 h9 o15");
    let swap2 = Opening::new(OpeningRule::Swap2);
    for mut player in players(0) {
        let mut open = |among_these| player.open(&among(&game, among_these, 3_000), &swap2);
        let acts = open(&candidates).unwrap();
        let is_candidate = |act: &Act| matches!(act, Act::Place(stone) if candidates.contains(stone));
        assert!(acts.len() == 3 && acts.iter().all(is_candidate), "{acts:?}");
        assert_eq!(open(&candidates[..2]), Err(PlayerError::NoCandidate));
    }
}
