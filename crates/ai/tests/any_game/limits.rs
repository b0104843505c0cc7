//! Limits, the stop signal, progress and seeds.

use std::{cell::RefCell, collections::HashSet, time::Duration};

use ai::{
    Clock, Limits, Stop,
    any_game::{Choice, Request},
};
use board_core::{Point, Position, Rules};

use crate::{ask, minimax, nodes, players, position, searchers};

#[test]
fn the_same_seed_repeats_a_game_exactly() {
    let game_of = |kind: usize, seed| {
        let mut player = players(seed).into_iter().nth(kind).unwrap();
        let mut position = Position::new(Rules::new(6, 6, 4, Default::default()).unwrap());
        let mut choices = Vec::new();
        while position.outcome().is_none() {
            let choice = ask(&mut player, &position, nodes(2_000));
            position.play(choice.chosen).unwrap();
            choices.push(choice);
        }
        choices
    };
    for kind in 0..4 {
        assert_eq!(game_of(kind, 1), game_of(kind, 1));
        let openings: HashSet<Point> = (0..6).map(|seed| game_of(kind, seed)[0].chosen).collect();
        assert!(openings.len() > 1);
    }
}

#[test]
fn no_time_at_all_still_gives_a_legal_move() {
    let position = position(Rules::RENJU, "h8 i9");
    let raised = Stop::new();
    raised.raise();
    let unlimited = Request::new(&position).with_limits(Limits::NONE);
    for request in [
        unlimited.clone().with_stop(raised),
        unlimited.clone().with_limits(nodes(0)),
        unlimited.clone().with_limits(Limits::NONE.with_time(Duration::ZERO)),
        unlimited.clone().with_limits(Limits::NONE.with_clock(Clock::new(Duration::ZERO, Duration::ZERO))),
    ] {
        for mut player in searchers(0) {
            let choice = player.choose(&request).unwrap();
            assert!(position.check(choice.chosen).is_ok());
            assert_eq!((choice.nodes, choice.score), (Some(0), None));
        }
    }
}

#[test]
fn progress_is_reported_until_the_stop() {
    let position = position(Rules::GOMOKU_9, "e5 d4");
    for mut player in searchers(0) {
        let stop = Stop::new();
        let heard = RefCell::new(Vec::new());
        let progress = |choice: &Choice<Point>| {
            heard.borrow_mut().push(choice.nodes.unwrap());
            if heard.borrow().len() == 3 {
                stop.raise();
            }
        };
        let request = Request::new(&position).with_limits(Limits::NONE).with_stop(stop.clone());
        let choice = player.choose(&request.with_progress(&progress)).unwrap();
        let heard = heard.into_inner();
        assert!(heard[0] < heard[1] && heard[1] < heard[2], "{heard:?}");
        assert!(choice.nodes.unwrap() - heard[2] <= 32, "{choice:?} after {heard:?}");
    }
}

#[test]
fn a_depth_limit_ends_both_searches() {
    let position = position(Rules::new(6, 6, 4, Default::default()).unwrap(), "c3 d4");
    for mut player in searchers(0) {
        assert_eq!(ask(&mut player, &position, Limits::NONE.with_depth(2)).depth, Some(2));
    }
}

#[test]
fn a_cleared_table_forgets() {
    let position = position(Rules::TIC_TAC_TOE, "a1");
    let mut player = minimax(0);
    let first = ask(&mut player, &position, Limits::NONE).nodes.unwrap();
    let again = ask(&mut player, &position, Limits::NONE).nodes.unwrap();
    player.clear_hash();
    let cleared = ask(&mut player, &position, Limits::NONE).nodes.unwrap();
    assert!(3 * again < first.min(cleared), "{first} {again} {cleared}");
}
