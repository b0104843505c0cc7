//! The moves of every position from the root down, in the order of searching.

use std::{cmp::Reverse, ops::Range};

use crate::any_game::{meter::Halt, playable::Playable, walk};

/// Up to this many moves are sorted by insertion, which is then faster than the library's sort.
const FEW_MOVES: usize = 20;

#[derive(Clone, Copy)]
pub struct Listed<M> {
    pub chosen: M,
    /// Its place among those that `State::moves` gives, by which the hash table knows it.
    pub place: u32,
    pub priority: i32,
    /// The most urgent move is searched first.
    urgency: i64,
}

impl<M> Listed<M> {
    #[inline]
    fn new(chosen: M, place: u32, priority: i32) -> Listed<M> {
        Listed { chosen, place, priority, urgency: 0 }
    }
}

pub struct MoveStack<S: Playable> {
    listed: Vec<Listed<S::Move>>,
    legal: Vec<S::Move>,
    /// By ply: the move that last cut the search short there. It often does so again.
    killers: Vec<Option<S::Move>>,
}

impl<S: Playable> MoveStack<S> {
    pub fn new() -> Self {
        MoveStack { listed: Vec::new(), legal: Vec::new(), killers: Vec::new() }
    }

    #[inline]
    pub fn get(&self, index: usize) -> Listed<S::Move> {
        self.listed[index]
    }

    /// The legal moves in the game's own order. They last until the next call.
    #[inline]
    pub fn legal(&mut self, state: &S) -> Result<&[S::Move], Halt> {
        walk::list_moves(state, &mut self.legal)?;
        Ok(&self.legal)
    }

    /// Adds the moves worth searching, and returns where they lie.
    #[inline(always)]
    pub fn push(&mut self, state: &S) -> Result<Range<usize>, Halt> {
        self.legal(state)?;
        let start = self.listed.len();
        if let [chosen] = self.legal[..] {
            self.listed.push(Listed::new(chosen, 0, 0));
            return Ok(start..start + 1);
        }
        let numbered = self.legal.iter().copied().zip(0..);
        for (chosen, place) in numbered.clone() {
            if let Some(priority) = state.priority(chosen) {
                self.listed.push(Listed::new(chosen, place, priority));
            }
        }
        if self.listed.len() == start {
            self.listed.extend(numbered.map(|(chosen, place)| Listed::new(chosen, place, 0)));
        }
        Ok(start..self.listed.len())
    }

    /// The pending captures. Like the legal moves, they last until the next call.
    #[inline]
    pub fn captures(&mut self, state: &S) -> &[S::Move] {
        self.legal.clear();
        state.captures(&mut self.legal);
        &self.legal
    }

    /// Adds the pending captures, and returns where they lie.
    #[inline]
    pub fn push_captures(&mut self, state: &S) -> Range<usize> {
        self.captures(state);
        let start = self.listed.len();
        for (chosen, place) in self.legal.iter().copied().zip(0..) {
            self.listed.push(Listed::new(chosen, place, state.priority(chosen).unwrap_or(i32::MIN)));
        }
        start..self.listed.len()
    }

    /// Puts the move with the place `best` first, and the rest by priority. The killer leads its equals.
    #[inline]
    pub fn sort(&mut self, pushed: Range<usize>, ply: usize, best: Option<u32>) {
        let moves = &mut self.listed[pushed];
        if moves.len() == 1 {
            return;
        }
        let killer = self.killers.get(ply).copied().flatten();
        for listed in moves.iter_mut() {
            let by_priority = 2 * i64::from(listed.priority) + i64::from(killer == Some(listed.chosen));
            listed.urgency = if Some(listed.place) == best { i64::MAX } else { by_priority };
        }
        sort_by_urgency(moves);
    }

    /// Removes the moves from `start` on.
    #[inline]
    pub fn pop(&mut self, start: usize) {
        self.listed.truncate(start);
    }

    #[inline]
    pub fn note_killer(&mut self, ply: usize, chosen: S::Move) {
        if self.killers.len() <= ply {
            self.killers.resize(ply + 1, None);
        }
        self.killers[ply] = Some(chosen);
    }
}

/// Equals keep their order.
#[inline]
fn sort_by_urgency<M: Copy>(moves: &mut [Listed<M>]) {
    if moves.len() > FEW_MOVES {
        moves.sort_by_key(|listed| Reverse(listed.urgency));
        return;
    }
    for next in 1..moves.len() {
        let listed = moves[next];
        let mut index = next;
        while index > 0 && moves[index - 1].urgency < listed.urgency {
            moves[index] = moves[index - 1];
            index -= 1;
        }
        moves[index] = listed;
    }
}
