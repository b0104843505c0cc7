//! Values by trying everything, with `board-core` alone.

use std::collections::HashMap;

use ai::Random;
use board_core::{Game, Outcome, Point, Position, Rules};

use crate::ask;

pub const WIN: i32 = 1_000;

pub fn after(position: &Position, point: Point) -> Position {
    let mut next = *position;
    next.play(point).unwrap();
    next
}

/// `WIN` less the plies to a win, its negative for a loss, and 0 for a draw.
pub fn value(position: &Position, known: &mut HashMap<u64, i32>) -> i32 {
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

pub fn move_value(position: &Position, point: Point, known: &mut HashMap<u64, i32>) -> i32 {
    let value = -value(&after(position, point), known);
    value - value.signum()
}

/// Random play that avoids ending the game, until `stones` are down or it must end.
pub fn unfinished(rules: Rules, stones: usize, seed: u64) -> Game {
    let (mut game, mut random) = (Game::new(rules), Random::new(seed));
    for _ in 0..8 * stones {
        if game.move_count() < stones && game.play(ask(&mut random, &game, 0).point).unwrap().is_some() {
            game.undo();
        }
    }
    game
}
