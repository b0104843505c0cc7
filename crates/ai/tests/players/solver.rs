//! The solver against brute force and the literature.

use std::collections::{HashMap, HashSet};

use ai::{Limits, Request, Solution, Solver, Stop, Value};
use board_core::{Game, Point, Rule, Rules};

use crate::{
    brute::{WIN, move_value, unfinished, value},
    game, square,
};

pub fn solve(game: &Game) -> Solution {
    Solver::new().with_hash_bytes(4 << 20).solve(&Request::new(game).with_limits(Limits::NONE))
}

pub fn value_of_move(game: &Game, point: Point) -> Option<Value> {
    solve(&game.clone().with_moves([point]).unwrap()).value.map(|value| match value {
        Value::Win => Value::Loss,
        Value::Draw => Value::Draw,
        Value::Loss => Value::Win,
    })
}

/// Games with few enough vacant points for brute force.
fn endgames(rules: Rules) -> impl Iterator<Item = Game> {
    (0..24)
        .map(move |seed| unfinished(rules, rules.area().saturating_sub(11 - seed as usize % 6), seed))
        .filter(|game| game.position().board().vacant_points().count() <= 11)
}

#[test]
fn it_agrees_with_brute_force_under_every_rule() {
    let boards = [
        (3, 3, 2),
        (3, 3, 3),
        (4, 3, 3),
        (4, 4, 3),
        (5, 3, 3),
        (4, 4, 4),
        (7, 3, 4),
        (5, 5, 4),
        (6, 6, 5),
        (7, 7, 5),
    ];
    let mut seen = HashMap::<_, usize>::new();
    for (width, height, k) in boards {
        for rules in Rule::ALL.iter().filter_map(|&rule| Rules::new(width, height, k, rule).ok()) {
            let known = &mut HashMap::new();
            for game in endgames(rules) {
                let (solution, exact) = (solve(&game), value(game.position(), known).signum());
                let expected = [Value::Loss, Value::Draw, Value::Win][(exact + 1) as usize];
                assert_eq!(solution.value, Some(expected), "{rules} {:?}", game.moves());
                assert_eq!(
                    move_value(game.position(), solution.best.unwrap(), known).signum(),
                    exact,
                    "{rules} {:?}",
                    game.moves()
                );
                *seen.entry((rules.rule(), expected)).or_default() += 1;
            }
        }
    }
    assert!(seen.len() >= 11, "{seen:?}");
}

#[test]
fn a_value_is_that_of_the_best_move() {
    // Too large for brute force, so zones, pairings and symmetry have room to go wrong.
    for (rules, stones) in [
        (square(5, 4, Rule::Freestyle), 2..7),
        (square(5, 4, Rule::Caro), 6..9),
        (square(6, 4, Rule::CaroOverline), 10..14),
        (square(6, 5, Rule::Standard), 4..12),
    ] {
        for (seed, stones) in (0..8).zip(stones.cycle()) {
            let game = unfinished(rules, stones, seed);
            let values: Vec<_> =
                game.position().legal_moves().map(|point| value_of_move(&game, point)).collect();
            let best = [Value::Win, Value::Draw, Value::Loss]
                .into_iter()
                .find(|&value| values.contains(&Some(value)));
            assert_eq!(solve(&game).value, best, "{rules} {:?}", game.moves());
        }
    }
}

#[test]
fn empty_boards_have_their_published_values() {
    let draws = [
        (3, 3, 3),
        (4, 4, 4),
        (5, 5, 4),
        (6, 4, 4),
        (6, 6, 5),
        (7, 7, 5),
        (7, 7, 6),
        (12, 12, 10),
        (26, 26, 20),
    ];
    let wins = [(4, 3, 3), (4, 4, 3), (6, 5, 4), (6, 6, 4), (9, 4, 4), (9, 9, 4), (26, 26, 3)];
    for (boards, value) in [(&draws[..], Value::Draw), (&wins, Value::Win)] {
        for &(width, height, k) in boards {
            let game = Game::new(Rules::new(width, height, k, Rule::Freestyle).unwrap());
            assert_eq!(solve(&game).value, Some(value), "{}", game.rules());
        }
    }
}

#[test]
fn several_threads_prove_what_one_does() {
    let solver = Solver::new().with_hash_bytes(4 << 20).with_threads(3);
    let mut values = HashSet::new();
    for (rules, stones) in [(square(5, 4, Rule::Standard), 1..5), (square(7, 5, Rule::Freestyle), 0..8)] {
        for (seed, stones) in (0..8).zip(stones.cycle()) {
            let game = unfinished(rules, stones, seed);
            let solution = solver.solve(&Request::new(&game).with_limits(Limits::NONE));
            assert_eq!(solution.value, solve(&game).value, "{rules} {:?}", game.moves());
            assert_eq!(
                solution.value,
                value_of_move(&game, solution.best.unwrap()),
                "{rules} {:?}",
                game.moves()
            );
            values.insert(solution.value);
        }
    }
    assert!(values.len() > 1);
}

#[test]
fn it_proves_forcing_wins_on_a_full_size_board() {
    for rules in
        [Rules::GOMOKU, Rules::STANDARD, Rules::RENJU, Rules::CARO, square(15, 5, Rule::CaroOverline)]
    {
        let game = game(rules, "a1 h8 a5 i8 a9 h9 o1 i10 o5");
        assert_eq!(value_of_move(&game, solve(&game).best.unwrap()), Some(Value::Win), "{rules}");
    }
}

#[test]
fn a_limit_or_a_stop_leaves_the_value_unknown_but_gives_a_move() {
    let (game, stop) = (Game::new(Rules::GOMOKU), Stop::new());
    stop.raise();
    let request = Request::new(&game).with_limits(Limits::NONE);
    for request in [request.clone().with_limits(Limits::NONE.with_nodes(20_000)), request.with_stop(stop)] {
        let solution = Solver::new().with_hash_bytes(0).solve(&request);
        assert!(solution.value.is_none() && solution.best.is_some() && solution.nodes < 21_000);
    }
    let small = Game::new(square(8, 5, Rule::Freestyle));
    let request = Request::new(&small).with_limits(Limits::NONE.with_nodes(20_000));
    let solution = Solver::new().with_threads(4).solve(&request);
    assert!(solution.value.is_none() && solution.best.is_some() && solution.nodes < 21_000);
}

#[test]
fn a_finished_game_has_a_value_and_no_move() {
    let solution = solve(&game(Rules::TIC_TAC_TOE, "a1 a2 b1 b2 c1"));
    assert_eq!((solution.value, solution.best), (Some(Value::Loss), None));
}

#[test]
fn renju_is_drawn_on_5x5_although_x_may_not_block_everywhere() {
    assert_eq!(solve(&Game::new(square(5, 5, Rule::Renju))).value, Some(Value::Draw));
}

#[test]
fn a_win_within_some_moves_agrees_with_brute_force_under_every_rule() {
    let mut lengths = HashSet::new();
    for (width, height, k) in [(3, 3, 3), (4, 3, 3), (4, 4, 3), (5, 3, 3), (7, 3, 4), (5, 5, 4), (7, 7, 5)] {
        for rules in Rule::ALL.iter().filter_map(|&rule| Rules::new(width, height, k, rule).ok()) {
            let known = &mut HashMap::new();
            for game in endgames(rules) {
                let request = Request::new(&game).with_limits(Limits::NONE);
                for (side, sign) in [(game.to_move(), 1), (game.to_move().opponent(), -1)] {
                    let length = |value: i32| (sign * value > 0).then(|| (WIN - sign * value + 1) / 2);
                    let exact = length(value(game.position(), known));
                    lengths.insert(exact);
                    for moves in 0..=5 {
                        let found =
                            Solver::new().with_hash_bytes(0).win_within(&request, side, moves as usize);
                        let wins = exact.is_some_and(|exact| exact <= moves);
                        assert_eq!(found.wins, Some(wins), "{rules} {:?} {side} {moves}", game.moves());
                        let after_best = length(move_value(game.position(), found.best.unwrap(), known));
                        assert_eq!(
                            after_best.is_some_and(|length| length <= moves),
                            wins,
                            "{:?}",
                            game.moves()
                        );
                    }
                }
            }
        }
    }
    assert!((1..=4).all(|length| lengths.contains(&Some(length))), "{lengths:?}");
}
