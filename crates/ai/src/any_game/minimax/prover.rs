//! Exact values, from questions of one kind: does this side score at least so much?
//!
//! No estimate takes part, so every bound that comes back is a fact about the game and holds for any
//! later question. To ask for a win within so many moves sets a horizon. A search that never meets its
//! horizon shows that the side does not win at all. A question about a margin has no horizon.

use std::ops::{
    ControlFlow::{self, Break, Continue},
    Range,
};

use super::{
    score::{self, plies, win_at},
    search::Search,
    table::{Entry, Key, Owner},
};
use crate::any_game::{meter::Halt, playable::Playable, walk::after};

/// This near the horizon, searching again costs less than a visit to the hash table.
const UNSTORED_PLIES: usize = 2;
/// Where a position takes more nodes than this, it pays to look up every move before searching any.
const SURVEYED_WORK: u32 = 150;
/// One hard position raises the typical work no more than one with this many nodes.
const COUNTED_WORK: u64 = 1_000;

/// Whether the position `ply` moves from the root scores at least `goal`.
#[derive(Clone, Copy)]
pub struct Question {
    pub ply: usize,
    pub goal: i32,
}

impl Question {
    /// The moves left until the horizon, which the goal implies.
    #[inline]
    fn remaining<S: Playable>(self) -> usize {
        if S::HAS_MARGIN { usize::MAX } else { plies(self.goal.max(1 - self.goal)) - self.ply }
    }
}

/// The work on one position.
pub struct Attempt {
    /// What the table had, if the result is to be stored.
    stored: Option<(Key, Entry)>,
    pushed: Range<usize>,
    next: usize,
    /// The highest bound of the moves so far.
    bound: i32,
    nodes_before: u64,
}

/// A move, and the position that it leads to.
pub struct Surveyed {
    place: u32,
    key: Key,
    keeps_turn: bool,
}

impl<S: Playable> Search<S> {
    /// A bound on the move's score: from below if it is at least `goal`, and otherwise from above.
    #[inline]
    pub fn prove_move(&mut self, state: &mut S, chosen: S::Move, question: Question) -> Result<i32, Halt> {
        let Question { ply, goal } = question;
        self.meter.count()?;
        let mover = state.to_move();
        after(state, chosen, |next| {
            if let Some(score) = score::of_result(next, mover, ply + 1) {
                return Ok(score);
            }
            let utmost = score::utmost::<S>(ply + 1);
            if goal > utmost {
                return Ok(utmost);
            }
            if goal <= -utmost {
                return Ok(-utmost);
            }
            let keeps_turn = next.to_move() == mover;
            let goal = if keeps_turn { goal } else { 1 - goal };
            let bound = self.prove_position(next, Question { ply: ply + 1, goal })?;
            Ok(if keeps_turn { bound } else { -bound })
        })
    }

    fn prove_position(&mut self, state: &mut S, question: Question) -> Result<i32, Halt> {
        let attempt = match self.halted_attempts.pop() {
            Some(attempt) => attempt,
            None => match self.begin_attempt(state, question)? {
                Continue(attempt) => attempt,
                Break(bound) => return Ok(bound),
            },
        };
        Ok(self.try_moves(state, question, attempt)?.0)
    }

    /// A move that is proven to reach the goal. The table alone cannot name one.
    pub fn proven_move(&mut self, state: &mut S, question: Question) -> Result<Option<S::Move>, Halt> {
        let attempt = match self.halted_attempts.pop() {
            Some(attempt) => attempt,
            None => {
                let pushed = self.moves.push(state)?;
                let stored = Key::of(state, Owner::Prover).and_then(|key| self.table.get(key, question.ply));
                let known = self.survey(state, pushed.clone(), question).map(|(_, place)| place);
                self.new_attempt(None, pushed, question, known.or(stored.and_then(|entry| entry.best)))
            }
        };
        Ok(self.try_moves(state, question, attempt)?.1)
    }

    /// The bound if it takes little search, and otherwise the work to do.
    #[inline]
    fn begin_attempt(
        &mut self,
        state: &mut S,
        question: Question,
    ) -> Result<ControlFlow<i32, Attempt>, Halt> {
        let Question { ply, goal } = question;
        let remaining = question.remaining::<S>();
        if remaining == 1
            && let Some(bound) = self.prove_last_move(state, question)?
        {
            return Ok(Break(bound));
        }
        if ply >= self.reach {
            return Err(Halt::TooDeep);
        }
        let key = if remaining > UNSTORED_PLIES { Key::of(state, Owner::Prover) } else { None };
        if let Some(key) = key {
            self.table.prefetch(key);
        }
        // Listing the moves fills the wait for memory.
        let pushed = self.moves.push(state)?;
        // The position after an only move is stored, and that is nearly as good.
        let Some(key) = key.filter(|_| pushed.len() > 1) else {
            return Ok(Continue(self.new_attempt(None, pushed, question, None)));
        };
        let entry = self.table.get(key, ply).unwrap_or(Entry::unknown::<S>(ply));
        if entry.floor >= goal || entry.ceiling < goal {
            self.moves.pop(pushed.start);
            return Ok(Break(if entry.floor >= goal { entry.floor } else { entry.ceiling }));
        }
        if self.typical_work[ply] > SURVEYED_WORK
            && let Some((floor, place)) = self.survey(state, pushed.clone(), question)
        {
            self.moves.pop(pushed.start);
            self.table.put(key, ply, Entry { floor, best: Some(place), ..entry });
            return Ok(Break(floor));
        }
        Ok(Continue(self.new_attempt(Some((key, entry)), pushed, question, entry.best)))
    }

    #[inline]
    fn new_attempt(
        &mut self,
        stored: Option<(Key, Entry)>,
        pushed: Range<usize>,
        question: Question,
        first: Option<u32>,
    ) -> Attempt {
        self.moves.sort(pushed.clone(), question.ply, first);
        let bound = -score::INFINITE;
        Attempt { stored, next: pushed.start, pushed, bound, nodes_before: self.meter.nodes() }
    }

    /// A bound on the position's score, and the move that reaches the goal if one does.
    #[inline(always)]
    fn try_moves(
        &mut self,
        state: &mut S,
        question: Question,
        mut attempt: Attempt,
    ) -> Result<(i32, Option<S::Move>), Halt> {
        let mut best = None;
        while best.is_none() && attempt.next < attempt.pushed.end {
            let listed = self.moves.get(attempt.next);
            match self.prove_move(state, listed.chosen, question) {
                Ok(bound) => attempt.bound = attempt.bound.max(bound),
                Err(halt) => {
                    self.halted_attempts.push(attempt);
                    return Err(halt);
                }
            }
            if attempt.bound >= question.goal {
                self.moves.note_killer(question.ply, listed.chosen);
                best = Some(listed);
            }
            attempt.next += 1;
        }
        self.moves.pop(attempt.pushed.start);
        self.store(&attempt, question.ply, best.map(|listed| listed.place));
        Ok((attempt.bound, best.map(|listed| listed.chosen)))
    }

    #[inline]
    fn store(&mut self, attempt: &Attempt, ply: usize, best: Option<u32>) {
        let Some((key, mut entry)) = attempt.stored else { return };
        if best.is_some() {
            entry.floor = attempt.bound;
            entry.best = best;
        } else {
            entry.ceiling = attempt.bound;
        }
        let nodes = self.meter.nodes().saturating_sub(attempt.nodes_before);
        entry.cost = entry.cost.max((nodes + 1).ilog2() as u8);
        self.table.put(key, ply, entry);
        self.typical_work[ply] = (7 * self.typical_work[ply] + nodes.min(COUNTED_WORK) as u32) / 8;
    }

    /// Finds a move that the table already shows to reach the goal, and returns its floor and its place.
    fn survey(&mut self, state: &mut S, pushed: Range<usize>, question: Question) -> Option<(i32, u32)> {
        if !self.meter.has_room(pushed.len()) {
            return None;
        }
        self.meter.add(pushed.len());
        let mover = state.to_move();
        self.surveyed.clear();
        // All the keys come first, so that the waits for memory overlap.
        for index in pushed {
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
        self.surveyed.iter().find_map(|surveyed| {
            let entry = self.table.get(surveyed.key, question.ply + 1)?;
            let floor = if surveyed.keeps_turn { entry.floor } else { -entry.ceiling };
            (floor >= question.goal).then_some((floor, surveyed.place))
        })
    }

    /// With one move left to the horizon, trying them all is cheaper than ordering them. `None` if the
    /// nodes might run out on the way.
    #[inline]
    fn prove_last_move(&mut self, state: &mut S, question: Question) -> Result<Option<i32>, Halt> {
        let Question { ply, goal } = question;
        let legal = self.moves.legal(state)?;
        if !self.meter.has_room(legal.len()) {
            return Ok(None);
        }
        let mover = state.to_move();
        let unfinished = goal.signum() * win_at(ply + 2);
        let mut best = -win_at(ply + 1);
        for &chosen in legal {
            self.meter.add(1);
            let score = after(state, chosen, |next| score::of_result(next, mover, ply + 1));
            best = best.max(score.unwrap_or(unfinished));
            if best >= goal {
                break;
            }
        }
        Ok(Some(best))
    }
}
