//! Exact values, from questions of one kind: does this side win within so many moves?
//!
//! No estimate takes part, so every bound that comes back is a fact about the game and holds for any
//! later question. A search that never meets its horizon shows that the side does not win at all.

use std::ops::Range;

use super::{
    root::Root,
    score::{self, plies, win_at},
    search::Search,
    table::{Entry, Key, Owner},
};
use crate::any_game::{
    State,
    meter::Halt,
    walk::{after, ending_after},
};

/// This near the horizon, searching again costs less than a visit to the hash table.
const UNSTORED_PLIES: usize = 2;
/// Further from the horizon than this, it pays to look up every move before searching any.
const UNSURVEYED_PLIES: usize = 6;

/// Whether the position `ply` moves from the root scores at least `goal`.
#[derive(Clone, Copy)]
struct Question {
    ply: usize,
    goal: i32,
}

impl Question {
    /// The moves left until the horizon, which the goal implies.
    #[inline]
    fn remaining(self) -> usize {
        plies(self.goal.max(1 - self.goal)) - self.ply
    }
}

/// A bound on a position's score, and the place of the move that reaches the goal if one does.
type Finding = (i32, Option<usize>);

/// A move, and the position that it leads to.
pub struct Surveyed {
    place: u32,
    key: Key,
    keeps_turn: bool,
}

/// The score to ask about next, with a horizon of at most `reach`. `None` if there is nothing to ask.
pub fn next_goal<M: Copy>(root: &Root<M>, reach: usize) -> Option<i32> {
    let ceiling = root.ceiling();
    let for_win = horizon(root.floor, ceiling, reach).map(|horizon| (horizon, win_at(horizon)));
    let for_loss = horizon(-ceiling, -root.floor, reach).map(|horizon| (horizon, 1 - win_at(horizon)));
    for_win.into_iter().chain(for_loss).min_by_key(|&(horizon, _)| horizon).map(|(_, goal)| goal)
}

/// How far to look for the win of a side whose score lies between `floor` and `ceiling`.
fn horizon(floor: i32, ceiling: i32, reach: usize) -> Option<usize> {
    if !score::is_win(ceiling) || floor == ceiling || plies(ceiling) > reach {
        return None;
    }
    let soonest = plies(ceiling);
    // Overshooting is dear, so the first steps are short. A game that gets further must be a narrow one.
    let step = 1 + (soonest * soonest / 32).min(soonest);
    let horizon = (soonest + step).min(reach);
    Some(if score::is_win(floor) { horizon.min(plies(floor) - 1) } else { horizon })
}

impl<S: State> Search<'_, S> {
    /// Finds out whether the root scores at least `goal`.
    pub fn prove(&mut self, state: &mut S, root: &mut Root<S::Move>, goal: i32) -> Result<(), Halt> {
        for place in 0..root.candidates.len() {
            let candidate = root.candidates[place];
            if candidate.ceiling < goal {
                continue;
            }
            let bound = self.prove_move(state, candidate.chosen, Question { ply: 0, goal })?;
            if bound >= goal {
                root.raise_floor(place, bound);
                break;
            }
            root.lower_ceiling(place, bound);
        }
        Ok(())
    }

    /// A bound on the move's score: from below if it is at least `goal`, and otherwise from above.
    #[inline]
    fn prove_move(&mut self, state: &mut S, chosen: S::Move, question: Question) -> Result<i32, Halt> {
        let Question { ply, goal } = question;
        self.meter.count()?;
        let mover = state.to_move();
        after(state, chosen, |next| {
            if let Some(ending) = next.result() {
                return Ok(score::of_ending(ending, mover, ply + 1));
            }
            let soonest_win = win_at(ply + 2);
            if goal > soonest_win {
                Ok(soonest_win)
            } else if goal <= -soonest_win {
                Ok(-soonest_win)
            } else if next.to_move() == mover {
                self.prove_position(next, Question { ply: ply + 1, goal })
            } else {
                Ok(-self.prove_position(next, Question { ply: ply + 1, goal: 1 - goal })?)
            }
        })
    }

    fn prove_position(&mut self, state: &mut S, question: Question) -> Result<i32, Halt> {
        if question.remaining() == 1 {
            return self.prove_last_move(state, question);
        }
        let key = if question.remaining() > UNSTORED_PLIES { Key::of(state, Owner::Prover) } else { None };
        if let Some(key) = key {
            self.table.prefetch(key);
        }
        // Listing the moves fills the wait for memory.
        let pushed = self.moves.push(state)?;
        let bound = match key {
            // The position after an only move is stored, and that is nearly as good.
            Some(key) if pushed.len() > 1 => self.prove_with_table(state, key, pushed.clone(), question)?,
            _ => self.prove_in_order(state, pushed.clone(), None, question)?.0,
        };
        self.moves.pop(pushed);
        Ok(bound)
    }

    #[inline]
    fn prove_with_table(
        &mut self,
        state: &mut S,
        key: Key,
        pushed: Range<usize>,
        question: Question,
    ) -> Result<i32, Halt> {
        let Question { ply, goal } = question;
        let mut entry = self.table.get(key, ply).unwrap_or(Entry::unknown(ply));
        if entry.floor >= goal {
            return Ok(entry.floor);
        }
        if entry.ceiling < goal {
            return Ok(entry.ceiling);
        }
        let nodes_before = self.meter.nodes();
        let (bound, best) = match self.survey(state, pushed.clone(), question)? {
            Some(finding) => finding,
            None => self.prove_in_order(state, pushed, entry.best, question)?,
        };
        if bound >= goal {
            entry.floor = bound;
            entry.best = best;
        } else {
            entry.ceiling = bound;
        }
        entry.cost = entry.cost.max((self.meter.nodes() - nodes_before).ilog2() as u8);
        self.table.put(key, ply, entry);
        Ok(bound)
    }

    /// Finds a move that the table already shows to reach the goal.
    fn survey(
        &mut self,
        state: &mut S,
        pushed: Range<usize>,
        question: Question,
    ) -> Result<Option<Finding>, Halt> {
        if question.remaining() <= UNSURVEYED_PLIES {
            return Ok(None);
        }
        let mover = state.to_move();
        self.surveyed.clear();
        // All the keys come first, so that the waits for memory overlap.
        for index in pushed {
            self.meter.count()?;
            let listed = self.moves.get(index);
            after(state, listed.chosen, |next| {
                if next.result().is_none()
                    && let Some(key) = Key::of(next, Owner::Prover)
                {
                    self.table.prefetch(key);
                    self.surveyed.push(Surveyed {
                        place: listed.place,
                        key,
                        keeps_turn: next.to_move() == mover,
                    });
                }
            });
        }
        Ok(self.surveyed.iter().find_map(|surveyed| {
            let entry = self.table.get(surveyed.key, question.ply + 1)?;
            let floor = if surveyed.keeps_turn { entry.floor } else { -entry.ceiling };
            (floor >= question.goal).then_some((floor, Some(surveyed.place as usize)))
        }))
    }

    #[inline]
    fn prove_in_order(
        &mut self,
        state: &mut S,
        pushed: Range<usize>,
        first: Option<usize>,
        question: Question,
    ) -> Result<Finding, Halt> {
        self.moves.sort(pushed.clone(), question.ply, first);
        let mut bound = -win_at(question.ply + 1);
        for index in pushed {
            let listed = self.moves.get(index);
            bound = bound.max(self.prove_move(state, listed.chosen, question)?);
            if bound >= question.goal {
                self.moves.note_killer(question.ply, listed.chosen);
                return Ok((bound, Some(listed.place as usize)));
            }
        }
        Ok((bound, None))
    }

    /// With one move left to the horizon, trying them all is cheaper than ordering them.
    #[inline]
    fn prove_last_move(&mut self, state: &mut S, question: Question) -> Result<i32, Halt> {
        let Question { ply, goal } = question;
        let mover = state.to_move();
        let unfinished = goal.signum() * win_at(ply + 2);
        let mut best = -win_at(ply + 1);
        for &chosen in self.moves.legal(state)? {
            self.meter.count()?;
            let ending = ending_after(state, chosen);
            best = best.max(ending.map_or(unfinished, |ending| score::of_ending(ending, mover, ply + 1)));
            if best >= goal {
                break;
            }
        }
        Ok(best)
    }
}
