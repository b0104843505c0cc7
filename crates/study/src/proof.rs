//! The solver's answer for a position, with a line to show for it.

use std::time::Duration;

use ai::{Choice, Limits, Minimax, Player, Request, Solution, Solver, Stop, Value};
use board_core::{Game, Point, Side};
use serde::{Deserialize, Serialize};

use crate::analysis::request_within;

const SOLVER_BYTES: usize = 16 << 20;
/// For the engine's choice of each move of the line.
const ENGINE_NODES: u64 = 60_000;
/// What a node is taken to cost, since there may be no clock to tell how long the line has taken.
const NODE_TIME: Duration = Duration::from_micros(2);

/// What has been proven of a position.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Proof {
    /// The side to move.
    pub side: Side,
    /// Its value for that side, unless the time ended first.
    pub value: Option<Value>,
    /// For a win or a loss, proven moves of the winner against the engine's most stubborn defence. It stops
    /// short of the end if the time does. For a draw, one move that holds it.
    pub line: Vec<Point>,
}

impl Proof {
    /// The solver has `time` for the position, and about as much again for the line.
    pub fn of(game: &Game, time: Duration, stop: &Stop) -> Proof {
        let Solution { value, best, .. } = solve(Request::new(game), time, stop);
        let side = game.to_move();
        let line = match value {
            Some(Value::Win) => winning_line(game.clone(), side, best, time, stop),
            Some(Value::Loss) => winning_line(game.clone(), side.opponent(), None, time, stop),
            Some(Value::Draw) => Vec::from_iter(best),
            None => Vec::new(),
        };
        Proof { side, value, line }
    }
}

fn solve(request: Request, time: Duration, stop: &Stop) -> Solution {
    let request = request.with_limits(Limits::NONE.with_time(time)).with_stop(stop.clone());
    Solver::new().with_hash_bytes(SOLVER_BYTES).solve(&request)
}

/// `proven` is a winning move for the first turn, if that is the winner's.
fn winning_line(
    mut game: Game,
    winner: Side,
    mut proven: Option<Point>,
    mut left: Duration,
    stop: &Stop,
) -> Vec<Point> {
    let (start, mut engine) = (game.move_count(), Minimax::new(0));
    while let Ok(choice) = engine.choose(&request_within(&game, ENGINE_NODES, stop)) {
        spend(&mut left, choice.nodes.unwrap_or(0));
        let point = if game.to_move() == winner {
            winning_move(&game, &choice, proven.take(), &mut left, stop)
        } else {
            Some(choice.point)
        };
        if stop.is_raised() || point.is_none_or(|point| game.play(point).is_err()) {
            break;
        }
    }
    game.moves()[start..].to_vec()
}

/// The engine's wins are shorter than the solver's, so its move is taken if the solver confirms it.
fn winning_move(
    game: &Game,
    choice: &Choice,
    proven: Option<Point>,
    left: &mut Duration,
    stop: &Stop,
) -> Option<Point> {
    let mut win_of = |request, share: u32| {
        let solution = solve(request, *left / share, stop);
        spend(left, solution.nodes);
        solution.best.filter(|_| solution.value == Some(Value::Win))
    };
    let is_worth_testing = choice.wins() && proven != Some(choice.point);
    let confirmed = is_worth_testing.then(|| win_of(Request::new(game).with_candidates([choice.point]), 8));
    confirmed.flatten().or(proven).or_else(|| win_of(Request::new(game), 1))
}

fn spend(left: &mut Duration, nodes: u64) {
    *left = left.saturating_sub(NODE_TIME.saturating_mul(nodes.try_into().unwrap_or(u32::MAX)));
}
