//! Both searches against brute force.

use ai::{
    Limits, Score, Value,
    any_game::{Choice, Player, Random, Request, State, TreeSearch},
};
use board_core::{Position, Rule, Rules};
use proptest::{prelude::*, test_runner::RngSeed};

use crate::{
    ask,
    graph::{Graph, WIN, any_graph},
    minimax, nodes, searchers,
};

fn score_of(value: i32) -> Score {
    let plies = (WIN - value.abs()) as u16;
    match value {
        _ if value > WIN / 2 => Score::Win(plies),
        _ if value < -WIN / 2 => Score::Loss(plies),
        _ => Score::Estimate(value),
    }
}

/// Whatever a choice claims is true, and its line can be played.
fn check_claims<const UNDOES: bool>(graph: &Graph<UNDOES>, choice: &Choice<usize>) {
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
    choice.line.iter().for_each(|&target| end.play(target));
}

/// Checks each position of a random game. One player sees them all, so its table is put to the test.
fn along_a_game<const UNDOES: bool>(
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
        }
    });
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 2_000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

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
            assert_eq!(choice.value(), Some([Value::Loss, Value::Draw, Value::Win][(sign + 1) as usize]));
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
