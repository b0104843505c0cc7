//! Analysis, motives and reviews.

use std::collections::{HashMap, HashSet};

use ai::{Level, Limits, Motive, Request, Review, Reviewer, Score, Solver, Stop, Value};
use board_core::{Game, Point, Rule, Rules, Side};

use crate::{
    ask,
    brute::{move_value, value},
    game, minimax, square,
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
fn every_line_gets_the_hunt_and_the_nodes() {
    let wins = |game: &Game, nodes| {
        let lines = minimax(0).analyse(&request(game, nodes), 3, &|_| {}).unwrap();
        lines.iter().map(|line| line.score.unwrap().is_win()).collect::<Vec<_>>()
    };
    let renju = game(Rules::RENJU, "i9j10g8h9h8f8i7j8j7h7k7i6k6j6");
    assert_eq!(wins(&renju, 3_000_000), [true; 3]);
    // Two points make five, and a third move still leaves the open four.
    assert_eq!(wins(&game(Rules::GOMOKU, "h8 a1 i8 c1 j8 o1 k8 o15"), 10_000), [true; 3]);
}

#[test]
fn with_few_vacant_points_every_line_gets_the_solver() {
    let game = game(square(6, 4, Rule::Freestyle), "d4 d3 a2");
    let lines = minimax(0).analyse(&request(&game, 12_000), 3, &|_| {}).unwrap();
    // The solver gives no length but that of a full board.
    assert_eq!(lines[2].score, Some(Score::Loss(32)));
    assert_eq!(count_whole_lines(&game, &lines), 3);
}

/// Checks that each forced line ends with the winning move, in no more than its stated length. Returns how many
/// there are.
fn count_whole_lines(game: &Game, lines: &[ai::Choice]) -> usize {
    let mut count = 0;
    for choice in lines {
        let (winner, plies) = match choice.score {
            Some(Score::Win(plies)) => (game.to_move(), plies),
            Some(Score::Loss(plies)) => (game.to_move().opponent(), plies),
            _ => continue,
        };
        let end = game.clone().with_moves(choice.line.iter().copied()).unwrap();
        assert_eq!(end.outcome().and_then(|outcome| outcome.winner()), Some(winner), "{game:?} {choice:?}");
        assert!(choice.line.len() <= plies.into(), "{game:?} {choice:?}");
        count += 1;
    }
    count
}

#[test]
fn a_forced_line_goes_to_its_end() {
    let won = game(Rules::GOMOKU, "h8a1i8a3h9a5i10o1");
    let best = minimax(0).analyse(&request(&won, 300_000), 1, &|_| {}).unwrap().remove(0);
    assert_eq!((best.score, best.line.len()), (Some(Score::Win(9)), 9));

    // A four whose block is forbidden, a small board, and positions from play.
    let mut games = vec![
        game(Rules::RENJU, "j8i9l8i8i10j10k11h9j9j7g10i7h7i6i5k6l5k8l9j6l6l7k7g6h6g4h5h8k5j5h4h3i4"),
        game(square(6, 4, Rule::Freestyle), "a1 f6 c3 a6"),
    ];
    for (seed, back) in (0..6).zip([5, 8].into_iter().cycle()) {
        let mut game = played_by([4, 6], seed);
        game.seek(game.move_count() - back);
        games.push(game);
    }
    for game in &games {
        let while_thinking = |lines: &[ai::Choice]| _ = count_whole_lines(game, lines);
        let lines = minimax(0).analyse(&request(game, 3_000), 3, &while_thinking).unwrap();
        assert!(count_whole_lines(game, &lines) > 0, "{game:?}");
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

/// The position after each move that is called better than one that loses.
fn after_better_moves(game: &Game, review: &Review) -> Vec<Game> {
    let after = |index: usize, point: Point| {
        let mut game = game.clone();
        game.seek(index);
        game.with_moves([point]).unwrap()
    };
    let mistakes = review.moves.iter().enumerate().filter(|(_, played)| played.refutation.is_some());
    let better = mistakes.map(|(index, played)| (index, played.best.as_ref().unwrap().point));
    let others = better.filter(|&(index, point)| point != game.moves()[index]);
    others.map(|(index, point)| after(index, point)).collect()
}

fn is_won(game: &Game, nodes: u64) -> bool {
    let lines = minimax(0).analyse(&request(game, nodes), 1, &|_| {});
    lines.is_ok_and(|lines| lines[0].score.unwrap().is_win())
}

#[test]
fn neither_the_engine_nor_the_solver_refutes_a_move_that_is_called_better() {
    let (mut better_moves, mut earlier_verdicts) = (0, 0);
    for seed in 0..12 {
        let (game, mut engine) = (played_by([4, 6], seed), minimax(0));
        let limited = request(&game, 2_000);
        let mut reviewer = Reviewer::new(&mut engine, &limited);
        reviewer.skim(&|_| {});
        let first = reviewer.review();
        while reviewer.check_next() {}
        let review = reviewer.review();
        assert_eq!(review.losing_move.is_some(), game.outcome().unwrap().winner().is_some());
        earlier_verdicts += usize::from(review.losing_move < first.losing_move);
        for after in after_better_moves(&game, &review) {
            assert!(!is_won(&after, 180_000), "{after:?}");
            assert_ne!(Solver::new().solve(&request(&after, 30_000)).value, Some(Value::Win), "{after:?}");
            better_moves += 1;
        }
        for played in review.moves.iter().enumerate().filter(|(_, played)| played.is_mistake()) {
            let (index, played, mut game) = (played.0, played.1, game.clone());
            game.seek(index + 1);
            count_whole_lines(&game, played.refutation.as_slice());
            game.seek(index);
            count_whole_lines(&game, played.best.as_slice());
        }
    }
    assert!(better_moves >= 8 && earlier_verdicts > 0, "{better_moves} {earlier_verdicts}");
}

#[test]
fn a_move_that_has_not_been_tested_is_not_called_better() {
    // The game was lost earlier than it first seems, and the work runs out before a move there is tested.
    let game = game(Rules::GOMOKU, "h8 a1 i8 c1 j8 e1 k8 g1 l8");
    let (limited, mut engine) = (request(&game, 5_000), minimax(0));
    let mut reviewer = Reviewer::new(&mut engine, &limited);
    reviewer.skim(&|_| {});
    let first = reviewer.review();
    assert!(first.is_provisional && first.losing_move.is_some());
    assert_eq!(after_better_moves(&game, &first), []);

    while reviewer.check_next() {}
    let review = reviewer.review();
    assert!(!review.is_provisional && review.losing_move < first.losing_move, "{:?}", review.losing_move);
    assert_eq!(after_better_moves(&game, &review), []);
}

#[test]
fn a_game_lost_by_level_1_has_a_losing_move_that_a_better_one_avoids() {
    for seed in 0..4 {
        let mut game = played_by([1, 6], seed);
        let review = minimax(0).review(&request(&game, 5_000), &|_| {});
        let (index, played) = review.losing_move.map(|index| (index, &review.moves[index])).unwrap();
        assert_eq!(played.side, Side::X);
        assert_ne!(played.best.as_ref().unwrap().point, played.point);
        game.seek(index + 1);
        assert!(matches!(ask(&mut minimax(1), &game, 2_000_000).score, Some(Score::Win(_))));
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
    assert!(review.is_provisional);
    assert_eq!(after_better_moves(&game, &review), []);
}
