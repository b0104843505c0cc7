//! The lines of exact results in real games, with keys that fold symmetries and tables that overflow.

use std::{collections::HashMap, hash::Hash};

use ai::{
    Limits, Score,
    any_game::{Ending, Minimax, Player, Random, Request, State},
};
use board_core::{Point, Position, Rule, Rules, Side};
use proptest::prelude::*;

use crate::{
    ask,
    exact::score_of,
    graph::WIN,
    nim::{Nim, sorted},
    points, seeded,
};

/// Values by trying everything, in a game whose sides take turns. `identity` folds nothing.
struct Oracle<S, K> {
    identity: fn(&S) -> K,
    values: HashMap<K, i32>,
}

impl<S: State, K: Hash + Eq> Oracle<S, K> {
    fn new(identity: fn(&S) -> K) -> Self {
        Oracle { identity, values: HashMap::new() }
    }

    fn value(&mut self, state: &S) -> i32 {
        if let Some(ending) = state.result() {
            return WIN * points(ending, state.to_move());
        }
        if let Some(&value) = self.values.get(&(self.identity)(state)) {
            return value;
        }
        let moves = Request::new(state).moves().unwrap();
        let value = moves.into_iter().map(|chosen| self.value_of(state, chosen)).max().unwrap();
        self.values.insert((self.identity)(state), value);
        value
    }

    fn value_of(&mut self, state: &S, chosen: S::Move) -> i32 {
        let mut next = state.clone();
        next.play(chosen);
        let value = -self.value(&next);
        value - value.signum()
    }

    /// Returns the shorter of the two lines' lengths.
    fn check_lines(&mut self, player: &mut Minimax<S>, start: &S) -> usize {
        let request = Request::new(start).with_limits(Limits::NONE);
        let choices = [player.choose(&request).unwrap(), player.solve(&request).unwrap()];
        for choice in &choices {
            assert_eq!((choice.score, choice.is_exact), (Some(score_of(self.value(start))), true));
            let mut state = start.clone();
            for &chosen in &choice.line {
                assert!(Request::new(&state).moves().unwrap().contains(&chosen));
                assert_eq!(self.value_of(&state, chosen), self.value(&state));
                state.play(chosen);
            }
        }
        choices[0].line.len().min(choices[1].line.len())
    }
}

/// K-in-a-row with one key for all rotations and mirror images.
#[derive(Clone)]
struct Folded(Position);

impl State for Folded {
    type Move = Point;

    fn to_move(&self) -> Side {
        self.0.to_move()
    }

    fn moves(&self, out: &mut Vec<Point>) {
        self.0.moves(out);
    }

    fn play(&mut self, point: Point) {
        self.0.play(point).unwrap();
    }

    fn result(&self) -> Option<Ending> {
        self.0.result()
    }

    fn key(&self) -> Option<u64> {
        Some(self.0.canonical().0.hash_key())
    }
}

#[test]
fn the_lines_that_once_lost_their_way_are_whole() {
    let mut oracle = Oracle::new(|nim: &Nim| nim.heaps);
    let folded = Nim::new([2, 1, 2, 0], sorted);
    assert_eq!(ask(&mut Minimax::new(0), &folded, Limits::NONE).score, Some(Score::Win(5)));
    assert_eq!(oracle.check_lines(&mut Minimax::new(0), &folded), 5);
    let plain = Nim::new([5, 7, 3, 0], |heaps| heaps);
    assert_eq!(oracle.check_lines(&mut Minimax::new(0).with_hash_bytes(256 << 10), &plain), 15);
}

proptest! {
    #![proptest_config(seeded(30))]

    #[test]
    fn every_step_of_a_line_keeps_the_value_in_nim(games: Vec<[u8; 4]>, folds: bool, seed: u64) {
        let mut oracle = Oracle::new(|nim: &Nim| nim.heaps);
        let mut player = Minimax::new(seed).with_hash_bytes(0);
        for heaps in games.into_iter().take(6) {
            let heaps = heaps.map(|size| 1 + size % 7);
            let nim = Nim::new(heaps, if folds { sorted } else { |heaps| heaps });
            prop_assert!(oracle.check_lines(&mut player, &nim) > 1);
        }
    }

    #[test]
    fn every_step_of_a_line_keeps_the_value_in_k_in_a_row(k in 3..=4u8, seed: u64) {
        let mut oracle = Oracle::new(|game: &Folded| game.0.hash_key());
        let mut player = Minimax::new(seed).with_hash_bytes(0);
        let mut random = Random::new(seed);
        let mut game = Folded(Position::new(Rules::new(4, 4, k, Rule::Freestyle).unwrap()));
        for played in 0.. {
            let Ok(choice) = random.choose(&Request::new(&game)) else { break };
            if played >= 5 {
                oracle.check_lines(&mut player, &game);
            }
            game.play(choice.chosen);
        }
    }
}
