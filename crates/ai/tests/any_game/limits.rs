//! Limits, the stop signal, progress and seeds.

use std::{
    cell::RefCell,
    collections::HashSet,
    sync::{
        Arc,
        atomic::{AtomicI32, Ordering},
    },
    time::Duration,
};

use ai::{
    Clock, Limits, Stop,
    any_game::{Choice, Ending, Player, Request, State},
};
use board_core::{Point, Position, Rules, Side};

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

#[test]
fn a_player_that_forgets_follows_new_weights() {
    let weight = Arc::new(AtomicI32::new(1));
    let game = Weighted { steps: Vec::new(), weight: weight.clone() };
    let mut player: Box<dyn Player<Weighted>> = Box::new(minimax(0));
    let mut thinker = minimax(0).thinker();
    for player in [&mut player as &mut dyn Player<Weighted>, &mut thinker] {
        for new_weight in [1, -7] {
            weight.store(new_weight, Ordering::Relaxed);
            player.forget();
            let expected = ask(&mut minimax(0), &game, Limits::NONE.with_depth(5)).score;
            assert_eq!(ask(player, &game, Limits::NONE.with_depth(5)).score, expected);
        }
    }
}

/// Each side adds up its own steps, and a weight that can change says what they are worth.
#[derive(Clone)]
struct Weighted {
    steps: Vec<u8>,
    weight: Arc<AtomicI32>,
}

impl PartialEq for Weighted {
    fn eq(&self, other: &Weighted) -> bool {
        self.steps == other.steps
    }
}

impl State for Weighted {
    type Move = u8;

    fn to_move(&self) -> Side {
        Side::ALL[self.steps.len() % 2]
    }

    fn moves(&self, out: &mut Vec<u8>) {
        out.extend(1..4);
    }

    fn play(&mut self, step: u8) {
        self.steps.push(step);
    }

    fn result(&self) -> Option<Ending> {
        None
    }

    fn estimate(&self) -> i32 {
        self.weight.load(Ordering::Relaxed) * self.steps.iter().fold(0, |lead, &step| -lead - i32::from(step))
    }

    fn key(&self) -> Option<u64> {
        Some(self.steps.iter().fold(0, |key, &step| 4 * key + u64::from(step)))
    }
}
