//! Alpha-beta to a depth, with the game's estimate at the horizon.
//!
//! Its wins and losses are as sound as the prover's: a reduced move can hide a result but not invent one.

use super::{
    root::Root,
    score::{self, INFINITE, MAX_ESTIMATE, win_at},
    search::Search,
    table::{Entry, Key, Owner},
};
use crate::any_game::{
    State,
    meter::Halt,
    walk::{MAX_PLIES, after},
};

/// What is asked of a position: its score `depth` moves deep, if that lies between `alpha` and `beta`.
#[derive(Clone, Copy)]
struct Node {
    ply: usize,
    depth: usize,
    alpha: i32,
    beta: i32,
}

impl Node {
    /// Asks only whether the score is above alpha.
    fn narrowed(self) -> Node {
        Node { beta: self.alpha + 1, ..self }
    }

    /// The same question from the other side.
    fn flipped(self) -> Node {
        Node { alpha: -self.beta, beta: -self.alpha, ..self }
    }
}

impl<S: State> Search<'_, S> {
    /// Searches the root to `depth`. If it is cut short, `root` keeps what it has found.
    pub fn look_ahead(&mut self, state: &mut S, root: &mut Root<S::Move>, depth: usize) -> Result<(), Halt> {
        let mut node = Node { ply: 0, depth, alpha: -INFINITE, beta: INFINITE };
        let mut tried = 0;
        for place in 0..root.candidates.len() {
            let candidate = root.candidates[place];
            if candidate.ceiling < root.floor || candidate.ceiling <= node.alpha {
                continue;
            }
            let score = self.search_in_turn(state, candidate.chosen, node, tried, candidate.is_doubtful)?;
            tried += 1;
            if score::is_loss(score) {
                root.lower_ceiling(place, score);
            }
            if score > node.alpha {
                node.alpha = score;
                if score::is_win(score) {
                    root.raise_floor(place, score);
                } else if !score::is_loss(score) {
                    root.estimate = Some(score);
                }
                root.promote(place);
            }
        }
        root.depth = depth;
        Ok(())
    }

    fn search(&mut self, state: &mut S, mut node: Node) -> Result<i32, Halt> {
        let unknown = Entry::unknown(node.ply);
        if node.alpha >= unknown.ceiling {
            return Ok(unknown.ceiling);
        }
        if node.beta <= unknown.floor {
            return Ok(unknown.floor);
        }
        if node.depth == 0 || node.ply >= MAX_PLIES {
            return Ok(state.estimate().clamp(-MAX_ESTIMATE, MAX_ESTIMATE));
        }
        let key = Key::of(state, Owner::Lookahead);
        let stored = key.and_then(|key| self.table.get(key, node.ply)).unwrap_or(unknown);
        if let Some(score) = settled_by(stored, node) {
            return Ok(score);
        }

        let asked = node;
        let pushed = self.moves.push(state)?;
        self.moves.sort(pushed.clone(), node.ply, stored.best);
        if pushed.len() == 1 && self.is_selective {
            // An only move costs no depth.
            node.depth += 1;
        }
        let highest = self.moves.get(pushed.start).priority;
        let mut best_score = -INFINITE;
        let mut best = stored.best;
        for (tried, index) in pushed.clone().enumerate() {
            let listed = self.moves.get(index);
            let score = self.search_in_turn(state, listed.chosen, node, tried, listed.priority < highest)?;
            best_score = best_score.max(score);
            if score > node.alpha {
                node.alpha = score;
                best = Some(listed.place as usize);
            }
            if score >= node.beta || score == win_at(node.ply + 1) {
                self.moves.note_killer(node.ply, listed.chosen);
                break;
            }
        }
        self.moves.pop(pushed);

        if let Some(key) = key {
            let floor = if best_score > asked.alpha { best_score } else { unknown.floor };
            let ceiling = if best_score < asked.beta { best_score } else { unknown.ceiling };
            self.table.put(key, node.ply, Entry { floor, ceiling, best, cost: asked.depth as u8 });
        }
        Ok(best_score)
    }

    /// Searches the first move in full, and a later one only if a cheaper search says that it is better.
    fn search_in_turn(
        &mut self,
        state: &mut S,
        chosen: S::Move,
        node: Node,
        tried: usize,
        is_doubtful: bool,
    ) -> Result<i32, Halt> {
        let reduction = if is_doubtful && self.is_selective { reduction(node.depth, tried) } else { 0 };
        if reduction > 0 {
            let score =
                self.search_move(state, chosen, Node { depth: node.depth - reduction, ..node.narrowed() })?;
            if score <= node.alpha {
                return Ok(score);
            }
        }
        if tried > 0 && node.depth > 1 && node.beta > node.alpha + 1 {
            let score = self.search_move(state, chosen, node.narrowed())?;
            if score <= node.alpha {
                return Ok(score);
            }
        }
        self.search_move(state, chosen, node)
    }

    fn search_move(&mut self, state: &mut S, chosen: S::Move, node: Node) -> Result<i32, Halt> {
        self.meter.count()?;
        let mover = state.to_move();
        let child = Node { ply: node.ply + 1, depth: node.depth - 1, ..node };
        after(state, chosen, |next| match next.result() {
            Some(ending) => Ok(score::of_ending(ending, mover, child.ply)),
            None if next.to_move() == mover => self.search(next, child),
            None => Ok(-self.search(next, child.flipped())?),
        })
    }
}

/// The score, if an earlier search makes this one needless. A forced result holds at any depth.
#[inline]
fn settled_by(stored: Entry, node: Node) -> Option<i32> {
    let is_deep = usize::from(stored.cost) >= node.depth;
    if stored.floor >= node.beta && (is_deep || score::is_win(stored.floor)) {
        Some(stored.floor)
    } else if stored.ceiling <= node.alpha && (is_deep || score::is_loss(stored.ceiling)) {
        Some(stored.ceiling)
    } else {
        (is_deep && stored.floor == stored.ceiling).then_some(stored.floor)
    }
}

/// How much less deep a doubtful move is searched at first: more, the later it comes. It is even, since
/// most estimates favour the side that has moved last.
#[inline]
fn reduction(depth: usize, tried: usize) -> usize {
    if tried == 0 {
        return 0;
    }
    let lateness = (depth.ilog2() * (tried + 1).ilog2()) as usize;
    (lateness + 1).min(depth - 1) / 2 * 2
}
