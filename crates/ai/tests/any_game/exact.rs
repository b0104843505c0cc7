//! Both searches against brute force.

use ai::{
    Limits, PlayerError, Score, Value,
    any_game::{Choice, Player, Random, Request, State, TreeSearch},
};
use board_core::{Position, Rule, Rules};
use proptest::prelude::*;

use crate::{
    ask,
    graph::{Graph, WIN, any_graph},
    minimax, nodes, searchers, seeded,
};

fn value_of(value: i32) -> Value {
    [Value::Loss, Value::Draw, Value::Win][(value.signum() + 1) as usize]
}

pub fn score_of(value: i32) -> Score {
    let plies = (WIN - value.abs()) as u16;
    match value {
        _ if value > WIN / 2 => Score::Win(plies),
        _ if value < -WIN / 2 => Score::Loss(plies),
        _ => Score::Estimate(value),
    }
}

/// Whatever a choice claims is true, and its line can be played. Every step of an exact one keeps the value.
pub fn check_claims<const UNDOES: bool>(graph: &Graph<UNDOES>, choice: &Choice<usize>) {
    let of_move = graph.value_of(choice.chosen);
    match choice.score {
        Some(Score::Win(plies)) => assert!(of_move >= WIN - i32::from(plies), "{choice:?}"),
        Some(Score::Loss(plies)) => assert!(graph.value() <= i32::from(plies) - WIN, "{choice:?}"),
        _ => {}
    }
    if choice.is_exact {
        assert_eq!(choice.score, Some(score_of(graph.value())));
        assert_eq!(of_move, graph.value());
    }
    assert!(choice.line.first().is_none_or(|&first| first == choice.chosen));
    let mut end = graph.clone();
    for &target in &choice.line {
        assert!(!choice.is_exact || end.value_of(target) == end.value(), "{choice:?}");
        end.play(target);
    }
}

/// Checks each position of a random game. One player sees them all, so its table is put to the test.
pub fn along_a_game<const UNDOES: bool>(
    mut graph: Graph<UNDOES>,
    seed: u64,
    mut check: impl FnMut(&Graph<UNDOES>),
) {
    let mut random = Random::new(seed);
    while graph.result().is_none() {
        check(&graph);
        graph.play(ask(&mut random, &graph, Limits::NONE).chosen);
    }
}

fn check_minimax_is_exact<const UNDOES: bool>(graph: Graph<UNDOES>, seed: u64) {
    let mut player = minimax(seed).with_hash_bytes(0);
    let mut solver = minimax(seed).with_hash_bytes(0);
    along_a_game(graph, seed, |graph| {
        let request = Request::new(graph).with_limits(Limits::NONE);
        for choice in [player.choose(&request).unwrap(), solver.solve(&request).unwrap()] {
            assert!(choice.is_exact);
            check_claims(graph, &choice);
            let mut end = graph.clone();
            choice.line.iter().for_each(|&target| end.play(target));
            assert!(end.result().is_some(), "{choice:?}");
        }
    });
}

proptest! {
    #![proptest_config(seeded(2_000))]

    #[test]
    fn minimax_finds_the_fastest_win_and_the_slowest_loss(graph in any_graph::<false>(), seed: u64) {
        check_minimax_is_exact(graph, seed);
    }

    #[test]
    fn minimax_finds_the_same_with_undo(graph in any_graph::<true>(), seed: u64) {
        check_minimax_is_exact(graph, seed);
    }

    #[test]
    fn tree_search_proves_the_value_and_keeps_it(graph in any_graph::<true>(), seed: u64) {
        along_a_game(graph, seed, |graph| {
            let choice = ask(&mut TreeSearch::new(seed), graph, Limits::NONE);
            let sign = graph.value().signum();
            assert_eq!(choice.value(), Some(value_of(sign)));
            assert_eq!(graph.value_of(choice.chosen).signum(), sign);
            check_claims(graph, &choice);
        });
    }

    #[test]
    fn a_search_that_is_cut_short_claims_nothing_false(graph in any_graph::<true>(), seed: u64, limit in 0..200u64) {
        for mut player in searchers(seed) {
            along_a_game(graph.clone(), seed, |graph| {
                let progress = |choice: &Choice<usize>| check_claims(graph, choice);
                let choice = player.choose(&Request::new(graph).with_limits(nodes(limit)).with_progress(&progress)).unwrap();
                assert!(choice.nodes.unwrap() <= limit);
                check_claims(graph, &choice);
            });
        }
    }

    #[test]
    fn the_best_moves_come_in_order_each_with_its_own_value(graph in any_graph::<true>(), seed: u64, count in 2..4usize) {
        let mut player = minimax(seed);
        along_a_game(graph, seed, |graph| {
            let request = Request::new(graph).with_limits(Limits::NONE);
            let mut values: Vec<i32> = request.moves().unwrap().iter().map(|&target| graph.value_of(target)).collect();
            values.sort_by_key(|&value| -value);
            values.truncate(count);
            let best = player.analyse(&request, count).unwrap();
            assert_eq!(best.iter().map(|choice| graph.value_of(choice.chosen)).collect::<Vec<_>>(), values);
            assert!(best.iter().zip(&values).all(|(choice, &value)| choice.is_exact && choice.score == Some(score_of(value))));
            let best = TreeSearch::new(seed).analyse(&request, count).unwrap();
            let proven: Vec<_> = best.iter().map(|choice| (choice.value(), graph.value_of(choice.chosen).signum())).collect();
            assert_eq!(proven, values.iter().map(|value| (Some(value_of(*value)), value.signum())).collect::<Vec<_>>());
        });
    }

    #[test]
    fn among_candidates_the_best_one_is_found(graph in any_graph::<false>(), seed: u64) {
        for mut player in searchers(seed) {
            along_a_game(graph.clone(), seed, |graph| {
                let mut candidates = Request::new(graph).moves().unwrap();
                candidates.sort_by_key(|&target| graph.value_of(target));
                candidates.truncate(2);
                let best = graph.value_of(*candidates.last().unwrap());
                candidates.push(1_000);
                let request = Request::new(graph).with_limits(Limits::NONE).with_candidates(candidates.clone());
                let choice = player.choose(&request).unwrap();
                assert!(candidates.contains(&choice.chosen));
                assert_eq!((choice.value(), graph.value_of(choice.chosen).signum()), (Some(value_of(best)), best.signum()));
                assert_eq!(player.choose(&request.with_candidates([1_000])), Err(PlayerError::NoCandidate));
            });
        }
    }

    #[test]
    fn the_best_moves_at_a_depth_have_the_scores_of_plain_minimax(graph in any_graph::<false>(), seed: u64, depth in 1..5u32) {
        let mut graph = graph.without_dropping();
        graph.options.has_key = false;
        let request = Request::new(&graph).with_limits(Limits::NONE.with_depth(depth));
        for choice in minimax(seed).analyse(&request, 3).unwrap() {
            // A proven draw replaces an estimate.
            if choice.score != Some(Score::Estimate(0)) {
                prop_assert_eq!(choice.score, Some(score_of(graph.value_of_at_depth(choice.chosen, depth))));
            }
        }
    }

    #[test]
    fn a_depth_gives_plain_minimax_unless_more_is_proven(graph in any_graph::<false>(), seed: u64, depth in 1..7u32) {
        let graph = graph.without_dropping();
        let choice = ask(&mut minimax(seed), &graph, Limits::NONE.with_depth(depth));
        check_claims(&graph, &choice);
        let plain = score_of(graph.value_at_depth(depth));
        if !matches!(plain, Score::Estimate(_)) {
            prop_assert!(choice.is_exact);
        } else if !graph.options.has_key && choice.score != Some(Score::Estimate(0)) {
            // With a key, a position may be known from a deeper search. A proven draw replaces an estimate.
            prop_assert_eq!(choice.score, Some(plain));
        }
    }
}

#[test]
fn k_in_a_row_has_its_known_values() {
    for (width, height, k, value) in [(3, 3, 3, Value::Draw), (4, 3, 3, Value::Win), (3, 3, 2, Value::Win)] {
        let start = Position::new(Rules::new(width, height, k, Rule::Freestyle).unwrap());
        for mut player in searchers(0) {
            assert_eq!(ask(&mut player, &start, Limits::NONE).value(), Some(value), "{width}x{height}");
        }
    }
    let four_by_four = Position::new(Rules::new(4, 4, 4, Rule::Freestyle).unwrap());
    assert_eq!(ask(&mut minimax(0), &four_by_four, Limits::NONE).value(), Some(Value::Draw));
}
