//! How the low levels play on a tiny board. There even a few nodes see every fork, so that nobody could win.

use std::cmp::Reverse;

use board_core::{Point, Position, Rules};
use rand::{Rng, seq::SliceRandom};

use crate::Request;

const MOST_POINTS: usize = 16;

pub fn suits(rules: Rules) -> bool {
    rules.area() <= MOST_POINTS
}

/// It wins, blocks or threatens to win, which beats someone who is not looking. Beyond that it takes a poor
/// point, which lets someone who is looking make a fork.
pub fn choose(request: &Request, rng: &mut impl Rng) -> Option<Point> {
    let position = request.game().position();
    let (board, own) = (position.board(), position.to_move());
    let mut moves = request.moves().ok()?;
    moves.shuffle(rng);
    moves.into_iter().max_by_key(|&point| {
        let windows = board.windows_through(point, position.rules().k());
        let spoiled = windows.filter(|&window| board.count_in(window)[own] == 0).count();
        let blocks = position.would_win(point, own.opponent());
        (position.would_win(point, own), blocks, threatens(position, point), Reverse(spoiled))
    })
}

fn threatens(position: &Position, point: Point) -> bool {
    let mut after = *position;
    after.play(point).is_ok() && after.board().points().any(|next| after.would_win(next, position.to_move()))
}
