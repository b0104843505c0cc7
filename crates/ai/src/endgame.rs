//! Full-strength play where few points are vacant: the search proposes, and the solver checks.

use board_core::Point;

use crate::{
    Choice, Limits, Request, Score, Solver, Value,
    engine::{Aim, Engine, Task},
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
fn suits(request: &Request) -> bool {
    request.game().position().board().vacant_points().count() <= MAX_VACANCIES
        && request.limits().depth.is_none()
}

/// A weak level, or a position with many vacant points, gets the engine's search alone.
pub fn search(engine: &mut Engine, request: &Request, task: Task) -> Vec<Choice> {
    if task.node_cap < u64::MAX || !suits(request) {
        return engine.search(request, task);
    }
    let mut lines = settle_best(engine, request, task);
    if task.aim == Aim::Play {
        return lines;
    }
    let share = request.limits().divided(STAGES * lines.len() as u32).capped(SOLVER_NODES);
    for line in lines.iter_mut().skip(1).filter(|line| !line.is_forced()) {
        let alone = request.clone().with_limits(share).with_candidates([line.point]).silent();
        let value = solver_beside(engine).solve(&alone).value;
        line.score = value.map(|value| score_of(value, request)).or(line.score);
    }
    let chance = |line: &Choice| line.score.map_or(0.0, Score::winning_chance);
    lines[1..].sort_by(|one, other| chance(other).total_cmp(&chance(one)));
    lines.sort_by_key(|line| !line.wins());
    for line in lines.iter_mut().filter(|line| line.is_forced()) {
        play_out(engine, request, task, line);
    }
    lines
}

fn solver_beside(engine: &Engine) -> Solver {
    Solver::new().with_hash_bytes(engine.hash_bytes() / MEMORY_RATIO)
}

/// The solver gives no lengths, so a result lasts at most until the board is full.
fn score_of(value: Value, request: &Request) -> Score {
    let vacancies = request.game().position().board().vacant_points().count() as u16;
    match value {
        Value::Win => Score::Win((vacancies - 1) | 1),
        Value::Loss => Score::Loss(vacancies & !1),
        Value::Draw => Score::Estimate(0),
    }
}

/// The solver gives no lines either, so the position after the move is searched for the rest.
fn play_out(engine: &mut Engine, request: &Request, task: Task, choice: &mut Choice) {
    let after = |line: &[Point]| request.game().clone().with_moves(line.iter().copied()).ok();
    let winner = if choice.wins() { request.game().to_move() } else { request.game().to_move().opponent() };
    if after(&choice.line).and_then(|end| end.outcome()?.winner()) == Some(winner) {
        return;
    }
    choice.line = vec![choice.point];
    let Some(game) = after(&choice.line).filter(|game| game.outcome().is_none()) else { return };
    let limits = Limits::NONE.with_nodes(SOLVER_NODES);
    let next = request.clone().with_game(&game).with_limits(limits).unrestricted().silent();
    let reply = search(engine, &next, Task { lines: 1, report: None, ..task }).swap_remove(0);
    if reply.is_forced() {
        choice.line.extend(reply.line);
    }
}

fn settle_best(engine: &mut Engine, request: &Request, task: Task) -> Vec<Choice> {
    let stage = |nodes| request.clone().with_limits(request.limits().divided(STAGES).capped(nodes)).silent();
    let mut lines = engine.search(&stage(FIRST_SEARCH_NODES), task);
    if lines[0].is_forced() {
        return lines;
    }
    let solution = solver_beside(engine).solve_favouring(&stage(SOLVER_NODES), Some(lines[0].point));
    let mut nodes = lines[0].nodes.unwrap_or(0) + solution.nodes;
    if solution.can_lose.is_none() && !request.is_stopped() {
        lines = engine.search(&stage(u64::MAX), task);
        nodes += lines[0].nodes.unwrap_or(0);
    } else if let Some(point) = solution.best.filter(|_| solution.can_lose == Some(false)) {
        promote(&mut lines, point);
    }
    for (place, line) in lines.iter_mut().enumerate().filter(|(_, line)| !line.loses()) {
        line.score = match solution.value {
            Some(Value::Win) if place == 0 => Some(score_of(Value::Win, request)),
            Some(Value::Loss) => Some(score_of(Value::Loss, request)),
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
