//! The state machine: how far some stones and decisions lead through a rule's table.

use super::{Decision, OpeningRule, Step, Task, rule::Stage};
use crate::Side;

/// Where a walk has stopped.
pub(super) struct Reached {
    /// `None` at the end of the table.
    pub step: Option<Step>,
    /// The side that the opener has there.
    pub opener: Side,
    /// How many stones it took.
    pub placed: usize,
    /// How many decisions it took.
    pub decided: usize,
    /// How many stones were on the board at the last of them.
    pub settled_stones: usize,
}

/// Goes on until a stone or a decision is lacking. Each decision must be open where it is taken.
pub(super) fn walk(rule: OpeningRule, decisions: &[Decision], stones: usize) -> Reached {
    let mut reached = Reached { step: None, opener: Side::X, placed: 0, decided: 0, settled_stones: 0 };
    let mut stages = rule.stages();
    let mut before_run = 0;
    let mut declared = 0;
    let mut offered = 0;
    while let [stage, rest @ ..] = stages {
        let step = step_of(*stage, rest, before_run, reached.placed, declared);
        if matches!(step.task, Task::Place { .. } | Task::Pick) {
            if reached.placed == stones {
                return Reached { step: Some(step), ..reached };
            }
            reached.placed += 1;
            if matches!(step.task, Task::Place { last, .. } if last == reached.placed) {
                before_run = reached.placed;
            }
            stages = rest;
            continue;
        }
        if reached.decided == decisions.len() {
            return Reached { step: Some(step), ..reached };
        }
        let decision = decisions[reached.decided];
        reached.decided += 1;
        reached.settled_stones = reached.placed;
        match decision {
            Decision::Take(side) if side != step.side => {
                reached.opener = reached.opener.opponent();
            }
            Decision::Declare(count) => declared = count,
            Decision::Offer(_) => offered += 1,
            Decision::Take(_) | Decision::AddTwo => {}
        }
        stages = match (*stage, step.task) {
            (Stage::SwapOr(_, _, branch), _) if !matches!(decision, Decision::Take(_)) => branch,
            (_, Task::Offer { count }) if offered < count => stages,
            _ => rest,
        };
    }
    reached
}

/// `before_run` of the `placed` stones came before those that the present player places in a row.
fn step_of(stage: Stage, rest: &[Stage], before_run: usize, placed: usize, declared: u8) -> Step {
    let (side, task) = match stage {
        Stage::Stone(side, zone) => (
            side,
            Task::Place { zone, first: before_run + 1, last: placed + 1 + stones_in_a_row(side, rest) },
        ),
        Stage::Swap(side) => (side, Task::Choose { or: None }),
        Stage::SwapOr(side, decision, _) => (side, Task::Choose { or: Some(decision) }),
        Stage::Declare(side, most) => (side, Task::Declare { most }),
        Stage::Offer(Some(count)) => (Side::X, Task::Offer { count }),
        Stage::Offer(None) => (Side::X, Task::Offer { count: declared }),
        Stage::Pick => (Side::O, Task::Pick),
    };
    Step { side, task }
}

fn stones_in_a_row(side: Side, stages: &[Stage]) -> usize {
    match stages {
        [Stage::Stone(placer, _), rest @ ..] if *placer == side => 1 + stones_in_a_row(side, rest),
        _ => 0,
    }
}
