//! Minimax against brute force.

use std::collections::HashMap;

use ai::{Level, Limits, Player, Random, Request, Score};
use board_core::{Game, Outcome, Point, Position, Rule, Rules, Side};

use crate::{ask, minimax, square};

const WIN: i32 = 1_000;

fn after(position: &Position, point: Point) -> Position {
    let mut next = *position;
    next.play(point).unwrap();
    next
}

/// `WIN` less the plies to a win, its negative for a loss, and 0 for a draw.
fn value(position: &Position, known: &mut HashMap<u64, i32>) -> i32 {
    if let Some(outcome) = position.outcome() {
        return if outcome == Outcome::Draw { 0 } else { -WIN };
    }
    if let Some(&value) = known.get(&position.hash_key()) {
        return value;
    }
    let best = position.legal_moves().map(|point| move_value(position, point, known)).max().unwrap();
    known.insert(position.hash_key(), best);
    best
}

fn move_value(position: &Position, point: Point, known: &mut HashMap<u64, i32>) -> i32 {
    let value = -value(&after(position, point), known);
    value - value.signum()
}

/// Random play that avoids ending the game, until `stones` are down or it must end.
fn unfinished(rules: Rules, stones: usize, seed: u64) -> Game {
    let (mut game, mut random) = (Game::new(rules), Random::new(seed));
    for _ in 0..8 * stones {
        if game.move_count() < stones && game.play(ask(&mut random, &game, 0).point).unwrap().is_some() {
            game.undo();
        }
    }
    game
}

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
