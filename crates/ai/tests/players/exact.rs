//! Minimax against brute force.

use std::{collections::HashMap, sync::mpsc};

use ai::{Level, Limits, Player, Request, Score, SearchEvent, Value};
use board_core::{Game, Point, Position, Rule, Rules, Side};

use crate::{
    ask,
    brute::{WIN, after, move_value, unfinished, value},
    minimax,
    solver::{solve, value_of_move},
    square,
};

/// Returns how many games were played out.
fn never_loses(player: &mut dyn Player, side: Side, game: &mut Game) -> usize {
    if let Some(outcome) = game.outcome() {
        assert_ne!(outcome.winner(), Some(side.opponent()), "{:?}", game.moves());
        return 1;
    }
    let moves = if game.to_move() == side {
        vec![ask(player, game, u64::MAX).point]
    } else {
        game.position().legal_moves().collect()
    };
    let mut games = 0;
    for point in moves {
        game.play(point).unwrap();
        games += never_loses(player, side, game);
        game.undo();
    }
    games
}

#[test]
fn full_strength_and_level_8_never_lose_tic_tac_toe() {
    for seed in 0..4 {
        for mut player in [minimax(seed), minimax(seed).with_level(Level::ALL[7])] {
            for side in Side::ALL {
                assert!(never_loses(&mut player, side, &mut Game::new(Rules::TIC_TAC_TOE)) > 50);
            }
        }
    }
}

#[test]
fn it_takes_the_fastest_win_and_resists_longest_under_every_rule() {
    let boards =
        [(3, 3, 3), (4, 3, 2), (4, 3, 3), (4, 4, 3), (5, 4, 3), (5, 4, 4), (6, 5, 4), (6, 6, 5), (7, 6, 5)];
    let all_rules = boards.iter().flat_map(|&(width, height, k)| {
        Rule::ALL.iter().filter_map(move |&rule| Rules::new(width, height, k, rule).ok())
    });
    let mut forced = 0;
    for rules in all_rules {
        let mut player = minimax(0);
        for seed in 0..40 {
            let game = unfinished(rules, rules.area() - 5 - seed as usize % 5, seed);
            if rules.area() - game.move_count() > 10 {
                continue;
            }
            let (position, known) = (game.position(), &mut HashMap::new());
            let choice = player.choose(&Request::new(&game).with_limits(Limits::NONE)).unwrap();
            let best = value(position, known);
            let expected = match best {
                0 => Score::Estimate(0),
                1.. => Score::Win((WIN - best) as u16),
                _ => Score::Loss((WIN + best) as u16),
            };
            assert_eq!(
                (move_value(position, choice.point, known), choice.score),
                (best, Some(expected)),
                "{rules} {:?}",
                game.moves()
            );
            forced += usize::from(best != 0);
        }
    }
    assert!(forced > 300, "{forced}");
}

fn winning_points(position: &Position, side: Side) -> Vec<Point> {
    position.board().points().filter(|&point| position.would_win(point, side)).collect()
}

/// Whether the side to move wins within three plies, by `board-core` alone.
fn wins_shortly(position: &Position) -> bool {
    let own = position.to_move();
    let cannot_be_stopped = |next: Position| {
        winning_points(&next, own).len() > 1 && winning_points(&next, own.opponent()).is_empty()
    };
    position.outcome().is_none()
        && (!winning_points(position, own).is_empty()
            || position.legal_moves().any(|point| cannot_be_stopped(after(position, point))))
}

#[test]
fn on_other_boards_it_never_misses_a_short_win_or_block() {
    for (side, k, stones) in [(9, 5, 14..34), (7, 4, 4..16), (19, 6, 80..130)] {
        let (mut wins, mut blocks) = (0, 0);
        for (seed, stones) in (0..).zip(stones.cycle().take(if side == 19 { 50 } else { 120 })) {
            let game = unfinished(square(side, k, Rule::Freestyle), stones, seed);
            let (position, choice) = (game.position(), ask(&mut minimax(seed), &game, 3_000));
            if wins_shortly(position) {
                assert!(matches!(choice.score, Some(Score::Win(1 | 3))), "{:?}", game.moves());
                let next = after(position, choice.point);
                assert!(next.outcome().is_some() || winning_points(&next, game.to_move()).len() > 1);
                wins += 1;
            } else if wins_shortly(&after(position, choice.point)) {
                assert!(
                    position.legal_moves().all(|point| wins_shortly(&after(position, point))),
                    "{:?}",
                    game.moves()
                );
            } else {
                let elsewhere = position.legal_moves().find(|&point| point != choice.point).unwrap();
                blocks += usize::from(wins_shortly(&after(position, elsewhere)));
            }
        }
        assert!(wins >= 3 && blocks >= 3, "{side}x{side}: {wins} wins, {blocks} blocks");
    }
}

#[test]
fn full_strength_keeps_the_value_of_4x4_and_5x5_positions() {
    for (side, k, stones) in [(4, 3, 0..4), (4, 4, 0..8), (5, 4, 0..9)] {
        for (seed, stones) in (0..24).zip(stones.cycle()) {
            let game = unfinished(square(side, k, Rule::Freestyle), stones, seed);
            let point = ask(&mut minimax(seed), &game, 150_000).point;
            assert_eq!(solve(&game).value, value_of_move(&game, point), "{:?} {point}", game.moves());
        }
    }
}

#[test]
fn every_forced_result_that_one_thread_claims_is_proven() {
    prove_claims(1);
}

#[test]
fn every_forced_result_that_several_threads_claim_is_proven() {
    prove_claims(3);
}

fn prove_claims(threads: usize) {
    let mut claims = 0;
    for &rule in Rule::ALL {
        for (side, k, stones) in [(5, 4, 3..8), (6, 4, 3..12), (7, 5, 16..26)] {
            let Ok(rules) = Rules::new(side, side, k, rule) else { continue };
            for (seed, stones) in (0..30).zip(stones.cycle()) {
                let game = unfinished(rules, stones, seed);
                // A depth limit keeps the solver out of it, and few nodes cut iterations short.
                let limits = Limits::NONE.with_depth(99).with_nodes((40 * threads as u64) << (seed % 10));
                let lines = minimax(seed)
                    .with_threads(threads)
                    .analyse(&Request::new(&game).with_limits(limits), 2, &|_| {})
                    .unwrap();
                let proven = match lines[0].score {
                    Some(Score::Win(_)) => (Value::Win, value_of_move(&game, lines[0].point)),
                    Some(Score::Loss(_)) => (Value::Loss, solve(&game).value),
                    _ => continue,
                };
                assert_eq!(Some(proven.0), proven.1, "{rules} {:?}", game.moves());
                claims += 1;
            }
        }
    }
    assert!(claims > 100, "{claims}");
}

#[test]
fn a_watcher_hears_of_no_refuted_move_that_does_not_lose() {
    let mut refuted = 0;
    for rule in [Rule::Freestyle, Rule::CaroOverline] {
        for (seed, stones) in (0..40).zip((6..10).cycle()) {
            let game = unfinished(square(4, 3, rule), stones, seed);
            let (sender, events) = mpsc::channel();
            let watcher = |event| sender.send(event).unwrap();
            let request = Request::new(&game).with_limits(Limits::NONE.with_depth(10)).with_watcher(&watcher);
            minimax(seed).analyse(&request, 3, &|_| {}).unwrap();
            let known = &mut HashMap::new();
            for event in events.try_iter() {
                if let SearchEvent::Refuted(point) = event {
                    assert!(move_value(game.position(), point, known) < 0, "{:?} {point}", game.moves());
                    refuted += 1;
                }
            }
        }
    }
    assert!(refuted > 100, "{refuted}");
}
