//! Thinking in slices, the kept tree, guides and threads.

use std::time::Duration;

use ai::{
    Level, Limits, Value,
    any_game::{Dice, Guide, Player, Request, TreeSearch},
};
use board_core::{Point, Position, Rule, Rules};
use proptest::prelude::*;

use crate::{
    ask,
    exact::{along_a_game, check_claims},
    graph::any_graph,
    minimax, nodes, position, seeded,
};

fn six_by_six(moves: &str) -> Position {
    position(Rules::new(6, 6, 4, Rule::Freestyle).unwrap(), moves)
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn slices_of_any_size_end_in_the_exact_result(graph in any_graph::<true>(), seed: u64, slice in 1..12u64) {
        let mut thinker = minimax(seed).thinker();
        let mut tree = TreeSearch::new(seed).thinker();
        along_a_game(graph, seed, |graph| {
            let mut choice = ask(&mut thinker, graph, nodes(slice));
            while !thinker.is_done() {
                let before = choice.nodes.unwrap();
                choice = ask(&mut thinker, graph, nodes(slice));
                assert!(choice.nodes.unwrap() <= before + slice);
                check_claims(graph, &choice);
            }
            assert!(choice.is_exact);
            let mut choice = ask(&mut tree, graph, nodes(slice));
            while !tree.is_done() {
                choice = ask(&mut tree, graph, nodes(slice));
            }
            check_claims(graph, &choice);
            assert!(choice.value().is_some());
        });
    }

    #[test]
    fn threads_prove_only_what_is_true(graph in any_graph::<true>(), seed: u64, limit in 0..400u64) {
        let mut tree = TreeSearch::new(seed).thinker().with_threads(3);
        along_a_game(graph, seed, |graph| {
            check_claims(graph, &ask(&mut tree, graph, nodes(limit)));
            let choice = ask(&mut tree, graph, Limits::NONE);
            check_claims(graph, &choice);
            assert!(choice.value().is_some() && tree.is_done());
        });
    }
}

#[test]
fn slices_get_as_deep_as_one_search() {
    let game = position(Rules::GOMOKU_9, "e5 d4");
    let whole = ask(&mut minimax(0), &game, nodes(100_000));
    for slice in [10, 1_000] {
        let mut thinker = minimax(0).thinker();
        let last = (0..100_000 / slice).map(|_| ask(&mut thinker, &game, nodes(slice))).last().unwrap();
        assert_eq!((last.depth, last.nodes), (whole.depth, whole.nodes));
    }
}

#[test]
fn slices_too_short_to_measure_still_get_on() {
    let game = position(Rules::TIC_TAC_TOE, "a1");
    let instant = Limits::NONE.with_time(Duration::ZERO);
    let thinkers: [Box<dyn Player<Position>>; 2] =
        [Box::new(minimax(0).thinker()), Box::new(TreeSearch::new(0).thinker())];
    for mut thinker in thinkers {
        assert!((0..100_000).any(|_| ask(&mut thinker, &game, instant).value() == Some(Value::Draw)));
    }
}

#[test]
fn a_level_holds_for_all_slices_together() {
    let game = position(Rules::GOMOKU_9, "e5 d4");
    let mut thinker = minimax(0).with_level(Level::ALL[5]).thinker();
    let mut tree = TreeSearch::new(0).with_level(Level::ALL[5]).thinker();
    let last = (0..1_000)
        .map(|_| (ask(&mut thinker, &game, nodes(999)), ask(&mut tree, &game, nodes(999))))
        .last()
        .unwrap();
    assert_eq!((last.0.nodes, last.1.playouts), (Some(40_000), Some(79 * 150)));
    assert!(thinker.is_done() && tree.is_done());
}

#[test]
fn the_tree_is_kept_between_moves_until_it_is_forgotten() {
    let mut game = position(Rules::TIC_TAC_TOE, "b2 b1");
    let mut tree = TreeSearch::new(0).thinker();
    let line = ask(&mut tree, &game, Limits::NONE).line;
    for point in &line[..2] {
        game.play(*point).unwrap();
    }
    let kept = ask(&mut tree, &game, Limits::NONE);
    assert_eq!((kept.value(), kept.playouts), (Some(Value::Win), Some(0)));
    tree.forget();
    assert!(ask(&mut tree, &game, Limits::NONE).playouts > Some(0));
}

#[test]
fn threads_share_the_nodes_and_pool_their_games() {
    let game = position(Rules::GOMOKU_9, "e5 d4");
    let one = ask(&mut TreeSearch::new(0).thinker(), &game, nodes(200_000));
    let four = ask(&mut TreeSearch::new(0).thinker().with_threads(4), &game, nodes(200_000));
    assert_eq!(four.nodes, Some(200_000));
    assert!(four.playouts.unwrap().abs_diff(one.playouts.unwrap()) < one.playouts.unwrap() / 4);
}

/// Believes that whoever has the corner wins.
struct Corner;

impl Guide<Position> for Corner {
    fn play_out(&self, game: &Position, _: &mut Dice) -> Option<f32> {
        Some(game.board().get(Point::new(1, 1)).map_or(0.5, |side| f32::from(side == game.to_move())))
    }
}

/// Gives answers that make no sense.
struct Broken(f32);

impl Guide<Position> for Broken {
    fn play_out(&self, _: &Position, _: &mut Dice) -> Option<f32> {
        Some(self.0)
    }

    fn priors(&self, _: &Position, _: &[Point]) -> Option<Vec<f32>> {
        Some(vec![self.0; 3])
    }
}

#[test]
fn a_guide_decides_what_looks_good_but_not_what_is_proven() {
    let mut guided = TreeSearch::new(0).thinker().with_guide(Corner);
    assert_eq!(ask(&mut guided, &six_by_six("c3"), nodes(20_000)).chosen, Point::new(1, 1));
    for nonsense in [f32::NAN, f32::INFINITY, -1.0, 0.0] {
        let mut misled = TreeSearch::new(0).thinker().with_guide(Broken(nonsense));
        let game = position(Rules::TIC_TAC_TOE, "a1");
        let choice = misled.choose(&Request::new(&game).with_limits(Limits::NONE)).unwrap();
        assert_eq!((choice.chosen, choice.value()), (Point::new(2, 2), Some(Value::Draw)));
    }
}
