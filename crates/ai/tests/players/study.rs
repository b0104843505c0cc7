//! Analysis, motives and reviews.

use std::collections::{HashMap, HashSet};

use ai::{Level, Limits, Motive, Request, Review, Score, Solver, Stop, Value};
use board_core::{Game, Rules, Side};

use crate::{
    ask,
    brute::{move_value, value},
    game, minimax,
};

fn request(game: &Game, nodes: u64) -> Request<'_> {
    Request::new(game).with_limits(Limits::NONE.with_nodes(nodes))
}

fn review(game: &Game) -> Review {
    minimax(0).review(&request(game, 20_000), &|_| {})
}

#[test]
fn analysis_gives_as_many_distinct_lines_as_asked_best_first() {
    for (rules, moves) in [
        (Rules::GOMOKU, ""),
        (Rules::GOMOKU, "h8 h9 i8 g8 j8 a1 k8"),
        (Rules::RENJU, "h8 i9 j8"),
        (Rules::TIC_TAC_TOE, ""),
    ] {
        let game = game(rules, moves);
        let lines = minimax(0).analyse(&request(&game, 30_000), 5, &|_| {}).unwrap();
        assert_eq!(lines.iter().map(|line| line.point).collect::<HashSet<_>>().len(), 5, "{moves}");
        assert!(
            lines.is_sorted_by(|a, b| a.score.unwrap().winning_chance() >= b.score.unwrap().winning_chance()),
            "{lines:?}"
        );
        for line in lines {
            assert_eq!(line.line[0], line.point);
            game.clone().with_moves(line.line).unwrap();
        }
    }
}

#[test]
fn a_motive_says_what_a_move_does() {
    let cases = [
        ("h8 a1 i8 a3 j8 a5 k8 a7", "l8", Some(Motive::Wins)),
        ("h8 g8 i8 a3 j8 a5 k8", "l8", Some(Motive::BlocksFour)),
        ("h8 a1 i8 a3 j8 o5", "k8", Some(Motive::OpenFour)),
        ("h8 g8 i8 k4 j8 a1 k5 a3 k6 o5 k7 o9", "k8", Some(Motive::DoubleFour)),
        ("h8 g8 i8 a1 j8 a3 k6 o5 k7 o9", "k8", Some(Motive::FourThree)),
        ("h8 a1 i8 a3 j8", "g8", Some(Motive::BlocksThree)),
        ("i8 a1 j8 a3 k6 o5 k7 o9", "k8", Some(Motive::DoubleThree)),
        ("h8 g8 i8 a1 j8 a3", "k8", Some(Motive::Four)),
        ("h8 a1 i8 a3", "j8", Some(Motive::Three)),
        ("h8 a1 i8 a3 j8", "m8", None),
        ("h8", "h8", None),
    ];
    for (moves, point, motive) in cases {
        assert_eq!(
            Motive::of(game(Rules::GOMOKU, moves).position(), point.parse().unwrap()),
            motive,
            "{moves}"
        );
    }
}

#[test]
fn a_review_of_tic_tac_toe_names_exactly_the_moves_that_change_the_value() {
    let known = &mut HashMap::new();
    for seed in 0..60 {
        let (mut game, mut random) = (Game::new(Rules::TIC_TAC_TOE), ai::Random::new(seed));
        while game.play(ask(&mut random, &game, 0).point).unwrap().is_none() {}
        let (review, winner) = (review(&game), game.outcome().unwrap().winner());
        let mut losing_move = None;
        for (index, played) in review.moves.iter().enumerate() {
            game.seek(index);
            let (best, actual) =
                (value(game.position(), known), move_value(game.position(), played.point, known));
            let had_the_winning_point =
                game.position().legal_moves().any(|point| game.position().would_win(point, played.side));
            assert_eq!(played.refutation.is_some(), best >= 0 && actual < 0);
            assert_eq!(
                played.misses_win,
                (best > 0 && actual <= 0) || (had_the_winning_point && actual < best)
            );
            if played.refutation.is_some() && winner == Some(played.side.opponent()) {
                losing_move = Some(index);
            }
        }
        assert_eq!(review.losing_move, losing_move);
    }
}

/// A whole game between two levels, X's first.
fn played_by(levels: [usize; 2], seed: u64) -> Game {
    let mut game = Game::new(Rules::GOMOKU);
    let mut players = levels.map(|level| minimax(seed).with_level(Level::ALL[level - 1]));
    while game.play(ask(&mut players[game.to_move().index()], &game, u64::MAX).point).unwrap().is_none() {}
    game
}

#[test]
fn the_solver_does_not_refute_the_move_that_is_called_better() {
    let refuted = |limits: Limits| {
        let is_refuted = |&seed: &u64| {
            let mut game = played_by([4, 6], seed);
            let review = minimax(0).review(&Request::new(&game).with_limits(limits), &|_| {});
            assert_eq!(review.losing_move.is_some(), game.outcome().unwrap().winner().is_some());
            let Some(index) = review.losing_move else { return false };
            let (played, best) =
                (review.moves[index].point, review.moves[index].best.as_ref().unwrap().point);
            game.seek(index);
            game.play(best).unwrap();
            best != played && Solver::new().solve(&request(&game, 30_000)).value == Some(Value::Win)
        };
        (0..12).filter(is_refuted).count()
    };
    let limits = Limits::NONE.with_nodes(2_000);
    assert_eq!(refuted(limits), 0);
    // A depth limit keeps the solver out of the review, which shows that these games need it.
    assert!(refuted(limits.with_depth(99)) > 0);
}

#[test]
fn a_game_lost_by_level_1_has_a_losing_move_that_a_better_one_avoids() {
    for seed in 0..4 {
        let mut game = played_by([1, 6], seed);
        let review = review(&game);
        let (index, played) = review.losing_move.map(|index| (index, &review.moves[index])).unwrap();
        assert_eq!(played.side, Side::X);
        assert_ne!(played.best.as_ref().unwrap().point, played.point);
        game.seek(index + 1);
        assert!(matches!(ask(&mut minimax(1), &game, 300_000).score, Some(Score::Win(_))));
    }
}

#[test]
fn in_a_lost_position_the_best_move_is_the_one_that_holds_out_longest() {
    let review = review(&game(Rules::GOMOKU, "h8 g8 i8 a1 j8 a3 k6 o5 k7 o9 k8 l8 k9"));
    let block = &review.moves[11];
    assert_eq!(block.best.as_ref().unwrap().point, block.point);
    assert_eq!(review.moves[10].score, Some(Score::Win(5)));
}

#[test]
fn a_stopped_review_keeps_the_moves_that_it_has_done() {
    let (game, stop) = (game(Rules::GOMOKU, "h8 h9 i8 i9 j8 a1 k8 g8 l8"), Stop::new());
    let stop_at_four = |done| {
        if done == 4 {
            stop.raise()
        }
    };
    let review = minimax(0).review(&request(&game, 5_000).with_stop(stop.clone()), &stop_at_four);
    let is_judged: Vec<bool> = review.moves.iter().map(|played| played.best.is_some()).collect();
    assert_eq!(is_judged, [false, false, false, false, false, true, true, true, true]);
    assert_eq!(review.losing_move, Some(5));
}
