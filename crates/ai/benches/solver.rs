//! Solves empty freestyle boards, checks each value against the literature, and prints the times.

use std::time::{Duration, Instant};

use ai::{Limits, Request, Solver, Value};
use board_core::{Game, Rule, Rules};

const BOARDS: [(u8, u8, u8, Value); 11] = [
    (3, 3, 3, Value::Draw),
    (4, 4, 4, Value::Draw),
    (4, 3, 3, Value::Win),
    (4, 4, 3, Value::Win),
    (5, 5, 4, Value::Draw),
    (6, 5, 4, Value::Win),
    (6, 6, 4, Value::Win),
    (8, 4, 4, Value::Draw),
    (9, 4, 4, Value::Win),
    (6, 6, 5, Value::Draw),
    (7, 7, 5, Value::Draw),
];

fn main() -> Result<(), Box<dyn std::error::Error>> {
    for (width, height, k, known) in BOARDS {
        let game = Game::new(Rules::new(width, height, k, Rule::Freestyle)?);
        let started = Instant::now();
        let limits = Limits::NONE.with_time(Duration::from_secs(60));
        let solution = Solver::new().solve(&Request::new(&game).with_limits(limits));
        println!("{width}x{height} K {k}: {known:?} in {:.1?}, {} nodes", started.elapsed(), solution.nodes);
        assert_eq!(solution.value, Some(known));
    }
    Ok(())
}
