//! Full-strength play where few points are vacant: the search proposes, and the solver checks.

use board_core::Point;

use crate::{
    Choice, Request, Score, Solver, Value,
    engine::{Engine, Task},
};

const MAX_VACANCIES: usize = 36;
/// The first search, the solver and, if that fails, a second search each get an equal share of the
/// limits. The first two also have a cap, for requests without limits.
const STAGES: u32 = 3;
const FIRST_SEARCH_NODES: u64 = 300_000;
const SOLVER_NODES: u64 = 5_000_000;
/// The solver's tables are this many times smaller than the search's.
const MEMORY_RATIO: usize = 16;

/// A depth limit asks for limited sight, which the solver does not have.
pub fn suits(request: &Request) -> bool {
    request.game().position().board().vacant_points().count() <= MAX_VACANCIES
        && request.limits().depth.is_none()
}

pub fn search(engine: &mut Engine, request: &Request, task: Task) -> Vec<Choice> {
    let stage = |nodes| request.clone().with_limits(request.limits().divided(STAGES).capped(nodes)).silent();
    let mut lines = engine.search(&stage(FIRST_SEARCH_NODES), task);
    if lines[0].wins() || lines[0].loses() {
        return lines;
    }
    let solver = Solver::new().with_hash_bytes(engine.hash_bytes() / MEMORY_RATIO);
    let solution = solver.solve_favouring(&stage(SOLVER_NODES), Some(lines[0].point));
    let mut nodes = lines[0].nodes.unwrap_or(0) + solution.nodes;
    if solution.can_lose.is_none() && !request.is_stopped() {
        lines = engine.search(&stage(u64::MAX), task);
        nodes += lines[0].nodes.unwrap_or(0);
    } else if let Some(point) = solution.best.filter(|_| solution.can_lose == Some(false)) {
        promote(&mut lines, point);
    }
    // The solver gives no lengths, so a result lasts at most until the board is full.
    let vacancies = request.game().position().board().vacant_points().count() as u16;
    for (place, line) in lines.iter_mut().enumerate().filter(|(_, line)| !line.loses()) {
        line.score = match solution.value {
            Some(Value::Win) if place == 0 => Some(Score::Win((vacancies - 1) | 1)),
            Some(Value::Loss) => Some(Score::Loss(vacancies & !1)),
            Some(Value::Draw)
                if place == 0 || line.score.is_some_and(|score| score.winning_chance() > 0.5) =>
            {
                Some(Score::Estimate(0))
            }
            _ => line.score,
        };
    }
    lines.into_iter().map(|line| Choice { nodes: Some(nodes), ..line }).collect()
}

/// Puts the move first, keeping the number of lines.
fn promote(lines: &mut [Choice], point: Point) {
    let place = lines.iter().position(|line| line.point == point).unwrap_or_else(|| {
        lines[lines.len() - 1] = Choice { point, line: vec![point], ..lines[0].clone() };
        lines.len() - 1
    });
    lines[..=place].rotate_right(1);
}
