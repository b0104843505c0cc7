//! The engine's view of one position.

use std::{thread, time::Duration};

use ai::{Choice, Limits, Minimax, Request, Score, Stop};
use board_core::{Game, Point, Position, Side};
use records::{Diagram, Record};

/// Full strength on every core but `spare_cores`.
pub fn analyst(spare_cores: usize) -> Minimax {
    let cores = thread::available_parallelism().map_or(1, usize::from);
    Minimax::new(0).with_threads(cores.saturating_sub(spare_cores))
}

/// The `count` best moves, the best first, or `None` if the game is over. Without a `time` it thinks until
/// it is stopped or finds a forced result. `progress` hears the moves at each depth.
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
