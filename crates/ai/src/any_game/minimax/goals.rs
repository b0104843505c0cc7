//! What the prover asks of the root, and in which order.

use super::{
    prover::Question,
    root::Bounds,
    score::{self, BARE_WIN, plies, win_at},
    search::Search,
};
use crate::any_game::{meter::Halt, playable::Playable};

/// If the prover gets this far in a game that repeats, there may be few enough positions to list them all.
const LISTING_HORIZON: usize = 16;

/// Whether any candidate from `rank` on scores at least `score`.
#[derive(Clone, Copy)]
pub struct Goal {
    rank: usize,
    score: i32,
}

impl<S: Playable> Search<S> {
    /// Answers one question. Returns `false` if there is nothing to ask.
    pub fn prove_next(&mut self, state: &mut S) -> Result<bool, Halt> {
        if self.goal.is_none() {
            self.root.tidy();
            self.goal = self.next_goal();
        }
        let Some(goal) = self.goal else { return Ok(false) };
        let is_far = plies(goal.score.max(1 - goal.score)) > LISTING_HORIZON;
        if is_far && self.reachable.is_some() {
            self.rule_out_wins(state)?;
        } else {
            self.prove(state, goal)?;
        }
        self.goal = None;
        self.root.tidy();
        Ok(true)
    }

    fn next_goal(&self) -> Option<Goal> {
        let open = (0..self.root.wanted).map(|rank| (rank, self.root.bounds(rank)));
        let mut open = open.filter(|(_, bounds)| !bounds.is_exact());
        if S::HAS_MARGIN {
            let (rank, bounds) = open.next()?;
            return Some(Goal { rank, score: margin_goal::<S>(bounds) });
        }
        let goals = open.filter_map(|(rank, bounds)| Some((rank, length_goal(bounds, self.reach)?)));
        goals.min_by_key(|&(_, (horizon, _))| horizon).map(|(rank, (_, score))| Goal { rank, score })
    }

    fn prove(&mut self, state: &mut S, goal: Goal) -> Result<(), Halt> {
        for place in goal.rank..self.root.candidates.len() {
            let candidate = &self.root.candidates[place];
            if candidate.ceiling < goal.score {
                continue;
            }
            let bound = self.prove_move(state, candidate.chosen, Question { ply: 0, goal: goal.score })?;
            let candidate = &mut self.root.candidates[place];
            if bound >= goal.score {
                candidate.raise_floor(bound);
                break;
            }
            candidate.lower_ceiling(bound);
        }
        Ok(())
    }

    /// Gives each exact answer a line, by proving at each step that a move keeps the score. `real` is the
    /// root outside the search, where every repetition counts.
    pub fn prove_lines(&mut self, root: &S, real: &S) -> Result<(), Halt> {
        let side = root.to_move();
        for answer in self.root.answers().into_iter().filter(|answer| answer.bounds.is_exact()) {
            let mut state = root.clone();
            let mut real = real.clone();
            let mut next = Some(self.root.candidates[answer.place].chosen);
            let mut ply = 0;
            while let Some(chosen) = next {
                state.play(chosen);
                real.play(chosen);
                ply += 1;
                if real.result().is_some() || ply >= self.reach {
                    break;
                }
                // A search that was halted has the start of the line already.
                next = self.root.candidates[answer.place].proven_line.get(ply - 1).copied();
                if next.is_none() {
                    let goal =
                        if state.to_move() == side { answer.bounds.floor } else { -answer.bounds.floor };
                    next = self.proven_move(&mut state, Question { ply, goal })?;
                    self.root.candidates[answer.place].proven_line.extend(next);
                }
            }
        }
        Ok(())
    }
}

/// The nearest horizon worth asking about, up to `reach`, and the score that sets it.
fn length_goal(bounds: Bounds, reach: usize) -> Option<(usize, i32)> {
    let Bounds { floor, ceiling } = bounds;
    let for_win = horizon(floor, ceiling, reach).map(|horizon| (horizon, win_at(horizon)));
    let for_loss = horizon(-ceiling, -floor, reach).map(|horizon| (horizon, 1 - win_at(horizon)));
    for_win.into_iter().chain(for_loss).min_by_key(|&(horizon, _)| horizon)
}

/// How far to look for the win of a side whose score lies between `floor` and `ceiling`.
fn horizon(floor: i32, ceiling: i32, reach: usize) -> Option<usize> {
    if !score::is_win(ceiling) || plies(ceiling) > reach {
        return None;
    }
    let soonest = plies(ceiling);
    // Overshooting is dear, so the first steps are short. A game that gets further must be a narrow one.
    let step = 1 + (soonest * soonest / 32).min(soonest);
    let horizon = (soonest + step).min(reach);
    Some(if score::is_win(floor) { horizon.min(plies(floor) - 1) } else { horizon })
}

/// First who wins, and then by how much.
fn margin_goal<S: Playable>(bounds: Bounds) -> i32 {
    let Bounds { floor, ceiling } = bounds;
    if score::is_win(floor) {
        wider_win::<S>(floor, ceiling)
    } else if score::is_loss(ceiling) {
        1 - wider_win::<S>(-ceiling, -floor)
    } else if score::is_win(ceiling) {
        BARE_WIN
    } else {
        0
    }
}

/// The winner's next goal. It grows by a share of the margin, so that no scale takes many questions.
fn wider_win<S: Playable>(floor: i32, ceiling: i32) -> i32 {
    if ceiling < score::utmost::<S>(0) {
        return floor + (ceiling - floor + 1) / 2;
    }
    (floor + 1 + (floor - BARE_WIN) / 16).min(ceiling)
}
