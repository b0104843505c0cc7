//! Exact values, from questions of one kind: does this side win within so many moves?
//!
//! No estimate takes part, so every bound that comes back is a fact about the game and holds for any
//! later question. A search that never meets its horizon shows that the side does not win at all.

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
    // A search that overshoots costs far more than all the shorter ones before it, so steps are small.
    let horizon = (soonest + 1 + soonest / 4).min(reach);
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
            let bound = self.prove_move(state, candidate.chosen, 0, goal)?;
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
    fn prove_move(&mut self, state: &mut S, chosen: S::Move, ply: usize, goal: i32) -> Result<i32, Halt> {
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
                self.prove_position(next, ply + 1, goal)
            } else {
                Ok(-self.prove_position(next, ply + 1, 1 - goal)?)
            }
        })
    }

    fn prove_position(&mut self, state: &mut S, ply: usize, goal: i32) -> Result<i32, Halt> {
        let remaining = plies(goal.max(1 - goal)) - ply;
        if remaining == 1 {
            return self.prove_last_move(state, ply, goal);
        }
        let key = if remaining > UNSTORED_PLIES { Key::of(state, Owner::Prover) } else { None };
        if let Some(key) = key {
            self.table.prefetch(key);
        }
        // Listing the moves fills the wait for memory.
        let pushed = self.moves.push(state)?;
        let stored = key.and_then(|key| self.table.get(key, ply)).unwrap_or(Entry::unknown(ply));
        if stored.floor >= goal || stored.ceiling < goal {
            self.moves.pop(pushed);
            return Ok(if stored.floor >= goal { stored.floor } else { stored.ceiling });
        }

        self.moves.sort(pushed.clone(), ply, stored.best);
        let nodes_before = self.meter.nodes();
        let mut bound = -win_at(ply + 1);
        let mut best = stored.best;
        for index in pushed.clone() {
            let listed = self.moves.get(index);
            bound = bound.max(self.prove_move(state, listed.chosen, ply, goal)?);
            if bound >= goal {
                best = Some(listed.place as usize);
                self.moves.note_killer(ply, listed.chosen);
                break;
            }
        }
        self.moves.pop(pushed);

        if let Some(key) = key {
            let floor = if bound >= goal { bound } else { stored.floor };
            let ceiling = if bound < goal { bound } else { stored.ceiling };
            let cost = stored.cost.max((self.meter.nodes() - nodes_before).ilog2() as u8);
            self.table.put(key, ply, Entry { floor, ceiling, best, cost });
        }
        Ok(bound)
    }

    /// With one move left to the horizon, trying them all is cheaper than ordering them.
    #[inline]
    fn prove_last_move(&mut self, state: &mut S, ply: usize, goal: i32) -> Result<i32, Halt> {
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
