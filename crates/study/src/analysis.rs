//! The engine's view of one position.

use std::time::Duration;

use ai::{Choice, Limits, Minimax, Request, Score, Stop};
use board_core::{Game, Point, Position, Side};
use records::{Diagram, Record};

/// The `count` best moves, the best first, or `None` if the game is over. Without a `time` it thinks until
/// it is stopped, or for a few seconds after the best is forced. `progress` hears the moves at each depth.
pub fn best_lines(
    game: &Game,
    engine: &mut Minimax,
    count: usize,
    time: Option<Duration>,
    stop: &Stop,
    progress: &(dyn Fn(&[Choice]) + Sync),
) -> Option<Vec<Choice>> {
    let mut limits = Limits::NONE;
    limits.time = time;
    let request = Request::new(game).with_limits(limits).with_stop(stop.clone());
    engine.analyse(&request, count, progress).ok()
}

/// With a limit in nodes, the answer is the same on every machine.
pub(crate) fn request_within<'a>(game: &'a Game, nodes: u64, stop: &Stop) -> Request<'a> {
    Request::new(game).with_limits(Limits::NONE.with_nodes(nodes)).with_stop(stop.clone())
}

/// The best move that `nodes` find, or `None` if the game is over.
pub(crate) fn best_line(game: &Game, engine: &mut Minimax, nodes: u64, stop: &Stop) -> Option<Choice> {
    engine.analyse(&request_within(game, nodes, stop), 1, &|_| {}).ok()?.pop()
}

/// Who wins by force, given a score for `side`.
pub fn forced_winner(side: Side, score: Option<Score>) -> Option<Side> {
    score?.is_win().then_some(side).or(score?.is_loss().then_some(side.opponent()))
}

/// The position after as much of `line` as is legal. Only the line's stones have numbers.
pub fn preview(position: &Position, line: &[Point]) -> Diagram {
    let mut game = Game::from_position(*position);
    let _ = line.iter().try_for_each(|&point| game.play(point).map(drop));
    Diagram::of(&Record::new(game))
}
