//! Alpha-beta to a depth, with the game's estimate at the horizon.
//!
//! Its wins and losses are as sound as the prover's: a reduced move can hide a result but not invent one.
//! Nor can a repetition, which it takes for a draw at once.

use std::ops::{
    ControlFlow::{self, Break, Continue},
    Range,
};

use super::{
    chance::Average,
    score::{self, INFINITE},
    search::Search,
    table::{Entry, Key, Owner},
};
use crate::any_game::{
    Ply,
    meter::Halt,
    playable::Playable,
    ply::PlyOf,
    walk::{MAX_PLIES, after_ply},
};

/// The depth of an entry whose search relied on no estimate.
const TO_THE_END: u8 = u8::MAX;
/// After this many moves, reductions double.
const EARLY_MOVES: usize = 7;

/// What is asked of a position: its score `depth` moves deep, if that lies between `alpha` and `beta`.
#[derive(Clone, Copy)]
pub struct Node {
    pub ply: usize,
    pub depth: usize,
    pub alpha: i32,
    pub beta: i32,
    /// Whether its best play may become part of the expected line.
    pub is_on_line: bool,
}

impl Node {
    /// Asks only whether the score is above alpha.
    fn narrowed(self) -> Node {
        Node { beta: self.alpha + 1, is_on_line: false, ..self }
    }

    /// The same question from the other side.
    fn flipped(self) -> Node {
        Node { alpha: -self.beta, beta: -self.alpha, ..self }
    }
}

/// The searches that a move goes through, for as long as each says that it is the best so far.
#[derive(Clone, Copy)]
pub enum Stage {
    Reduced(usize),
    Narrowed,
    Full,
}

/// The work on one position.
pub struct Visit {
    key: Option<Key>,
    guesses_before: u64,
    work: Work,
}

enum Work {
    Choosing(Choosing),
    Rolling(Average),
}

struct Choosing {
    /// The question, with alpha raised by the moves so far.
    node: Node,
    pushed: Range<usize>,
    next: usize,
    /// How far the search of the next move has come, once it has begun.
    stage: Option<Stage>,
    best_score: i32,
    best: Option<u32>,
}

impl<S: Playable> Search<S> {
    fn search(&mut self, state: &mut S, node: Node) -> Result<i32, Halt> {
        let mut visit = match self.halted_visits.pop() {
            Some(visit) => visit,
            None => match self.begin_visit(state, node)? {
                Continue(visit) => visit,
                Break(score) => return Ok(score),
            },
        };
        let searched = match &mut visit.work {
            Work::Choosing(choosing) => self.choose(state, choosing),
            Work::Rolling(average) => self.average(state, node, average),
        };
        match searched {
            Ok(score) => self.end_visit(&visit, node, score),
            Err(_) => self.halted_visits.push(visit),
        }
        searched
    }

    /// The score if it takes no search, and otherwise the work to do.
    #[inline]
    fn begin_visit(&mut self, state: &mut S, node: Node) -> Result<ControlFlow<i32, Visit>, Halt> {
        let unknown = Entry::unknown::<S>(node.ply);
        if node.alpha >= unknown.ceiling {
            return Ok(Break(unknown.ceiling));
        }
        if node.beta <= unknown.floor {
            return Ok(Break(unknown.floor));
        }
        if state.past().is_some_and(|past| past.is_repeated()) {
            return Ok(Break(0));
        }
        if node.depth == 0 || node.ply >= MAX_PLIES {
            return self.begin_at_horizon(state, node);
        }
        let key = Key::of(state, Owner::Lookahead);
        let stored = key.and_then(|key| self.recall(state, key, node.ply)).unwrap_or(unknown);
        if let Some(score) = settled_by(stored, node) {
            self.guesses += u64::from(stored.cost != TO_THE_END && !is_proof(score, node));
            return Ok(Break(score));
        }
        let guesses_before = self.guesses;
        if let Some(average) = self.begin_average(state) {
            return Ok(Continue(Visit { key, guesses_before, work: Work::Rolling(average) }));
        }
        let depth = match self.depth_deserved(state, node) {
            Continue(depth) => depth,
            Break(estimate) => return Ok(Break(estimate)),
        };
        let pushed = self.moves.push(state)?;
        self.moves.sort(pushed.clone(), node.ply, stored.best);
        // An only move costs no depth.
        let depth = depth + usize::from(pushed.len() == 1 && self.is_selective);
        let choosing = Choosing { best: stored.best, ..Choosing::new(Node { depth, ..node }, pushed) };
        Ok(Continue(Visit { key, guesses_before, work: Work::Choosing(choosing) }))
    }

    /// The further its estimate lies outside the window, the less deep a position is searched. If it is
    /// far enough above, the estimate will do.
    #[inline]
    fn depth_deserved(&mut self, state: &S, node: Node) -> ControlFlow<i32, usize> {
        if !self.is_selective {
            return Continue(node.depth);
        }
        let estimate = score::of_estimate(state);
        self.swing.note(node.ply, state.to_move(), estimate);
        let spared = self.swing.spared_plies(estimate.abs_diff(node.beta), node.depth);
        let is_exempt = node.is_on_line || score::is_forced(node.beta);
        if spared == 0 || is_exempt || !self.moves.captures(state).is_empty() {
            Continue(node.depth)
        } else if spared >= node.depth && estimate >= node.beta {
            Break(estimate)
        } else {
            Continue(node.depth.saturating_sub(spared).max(1))
        }
    }

    /// The estimate, unless a capture is pending.
    #[inline]
    fn begin_at_horizon(&mut self, state: &mut S, node: Node) -> Result<ControlFlow<i32, Visit>, Halt> {
        self.guesses += 1;
        let pushed =
            if S::HAS_CAPTURES && node.ply < MAX_PLIES { self.moves.push_captures(state) } else { 0..0 };
        if pushed.is_empty() {
            return Ok(Break(score::of_estimate(state)));
        }
        self.moves.sort(pushed.clone(), node.ply, None);
        let mut choosing = Choosing::new(Node { depth: 1, ..node }, pushed.clone());
        if self.moves.legal(state)?.len() > pushed.len() {
            choosing.best_score = score::of_estimate(state);
            choosing.node.alpha = node.alpha.max(choosing.best_score);
        }
        Ok(Continue(Visit { key: None, guesses_before: self.guesses, work: Work::Choosing(choosing) }))
    }

    /// The table's entry, without any forced result that the count of quiet moves might cut off.
    #[inline]
    fn recall(&self, state: &mut S, key: Key, ply: usize) -> Option<Entry> {
        let mut entry = self.table.get(key, ply)?;
        if let Some(left) = state.past().and_then(|past| past.quiet_moves_left()).filter(|_| !S::HAS_MARGIN) {
            let is_too_long = |bound| score::plies(bound) > ply + left as usize;
            if score::is_win(entry.floor) && is_too_long(entry.floor) {
                entry.floor = 0;
            }
            if score::is_loss(entry.ceiling) && is_too_long(entry.ceiling) {
                entry.ceiling = 0;
            }
        }
        Some(entry)
    }

    #[inline]
    fn end_visit(&mut self, visit: &Visit, node: Node, score: i32) {
        let Some(key) = visit.key else { return };
        let unknown = Entry::unknown::<S>(node.ply);
        let is_certain = S::HAS_DICE && self.guesses == visit.guesses_before;
        let entry = Entry {
            floor: if score > node.alpha { score } else { unknown.floor },
            ceiling: if score < node.beta { score } else { unknown.ceiling },
            best: if let Work::Choosing(choosing) = &visit.work { choosing.best } else { None },
            cost: if is_certain { TO_THE_END } else { node.depth as u8 },
        };
        self.table.put(key, node.ply, entry);
    }

    #[inline]
    fn choose(&mut self, state: &mut S, work: &mut Choosing) -> Result<i32, Halt> {
        let Node { ply, beta, .. } = work.node;
        let enough = beta.min(score::utmost::<S>(ply));
        let highest = self.moves.get(work.pushed.start).priority;
        while work.next < work.pushed.end && work.best_score < enough {
            let listed = self.moves.get(work.next);
            let tried = work.next - work.pushed.start;
            let stage = work
                .stage
                .get_or_insert_with(|| self.first_stage(work.node, tried, listed.priority < highest));
            let score = self.search_in_turn(state, listed.chosen, work.node, stage)?;
            work.stage = None;
            work.next += 1;
            work.best_score = work.best_score.max(score);
            if score > work.node.alpha {
                work.node.alpha = score;
                work.best = Some(listed.place);
                if work.node.is_on_line {
                    self.note_line(ply, listed.chosen);
                }
            }
            if score >= enough {
                self.moves.note_killer(ply, listed.chosen);
            }
        }
        self.moves.pop(work.pushed.start);
        Ok(work.best_score)
    }

    /// The best play from `ply` on is `chosen`, and then what has just been found after it.
    fn note_line(&mut self, ply: usize, chosen: S::Move) {
        self.lines.swap(ply, ply + 1);
        self.lines[ply].insert(0, chosen);
    }

    /// The first move is searched in full, and a later one only if cheaper searches say that it is better.
    #[inline]
    pub fn first_stage(&self, node: Node, tried: usize, is_doubtful: bool) -> Stage {
        match reduction(node.depth, tried) {
            _ if tried == 0 || S::HAS_DICE => Stage::Full,
            plies @ 1.. if is_doubtful && self.is_selective => Stage::Reduced(plies),
            _ => stage_at_full_depth(node),
        }
    }

    #[inline]
    pub fn search_in_turn(
        &mut self,
        state: &mut S,
        chosen: S::Move,
        node: Node,
        stage: &mut Stage,
    ) -> Result<i32, Halt> {
        loop {
            let (asked, next) = match *stage {
                Stage::Reduced(plies) => {
                    (Node { depth: node.depth - plies, ..node.narrowed() }, Some(stage_at_full_depth(node)))
                }
                Stage::Narrowed => (node.narrowed(), Some(Stage::Full)),
                Stage::Full => (node, None),
            };
            let score = self.search_ply(state, Ply::Move(chosen), asked)?;
            match next {
                Some(next) if score > node.alpha => *stage = next,
                _ => return Ok(score),
            }
        }
    }

    /// The score after a move or a roll, for the side to move before it.
    #[inline]
    pub fn search_ply(&mut self, state: &mut S, ply: PlyOf<S>, node: Node) -> Result<i32, Halt> {
        self.meter.count()?;
        let mover = state.to_move();
        let child = Node { ply: node.ply + 1, depth: node.depth - 1, ..node };
        if node.is_on_line && self.halted_visits.is_empty() {
            self.lines.resize_with(self.lines.len().max(child.ply + 1), Vec::new);
            self.lines[child.ply].clear();
        }
        after_ply(state, ply, |next| {
            if let Some(score) = score::of_result(next, mover, child.ply) {
                self.has_seen_ending = true;
                return Ok(score);
            }
            let keeps_turn = next.to_move() == mover;
            let score = self.search(next, if keeps_turn { child } else { child.flipped() })?;
            Ok(if keeps_turn { score } else { -score })
        })
    }
}

impl Choosing {
    #[inline]
    fn new(node: Node, pushed: Range<usize>) -> Choosing {
        Choosing { node, next: pushed.start, pushed, stage: None, best_score: -INFINITE, best: None }
    }
}

#[inline]
fn stage_at_full_depth(node: Node) -> Stage {
    if node.depth > 1 && node.beta > node.alpha + 1 { Stage::Narrowed } else { Stage::Full }
}

/// Whether `score` answers the question whatever the depth.
#[inline]
fn is_proof(score: i32, node: Node) -> bool {
    (score >= node.beta && score::is_win(score)) || (score <= node.alpha && score::is_loss(score))
}

/// The score, if an earlier search makes this one needless. The table holds no line, so a position
/// whose line is wanted is searched again.
#[inline]
fn settled_by(stored: Entry, node: Node) -> Option<i32> {
    let is_deep = usize::from(stored.cost) >= node.depth;
    if stored.floor >= node.beta && (is_deep || score::is_win(stored.floor)) {
        Some(stored.floor)
    } else if stored.ceiling <= node.alpha && (is_deep || score::is_loss(stored.ceiling)) {
        Some(stored.ceiling)
    } else {
        (is_deep && stored.floor == stored.ceiling && !node.is_on_line).then_some(stored.floor)
    }
}

/// How much less deep a doubtful move is searched at first: more, the later it comes. A large reduction is
/// even, since most estimates favour the side that has moved last.
#[inline]
fn reduction(depth: usize, tried: usize) -> usize {
    let lateness = (depth.ilog2() * (tried + 1).ilog2()) as usize;
    if tried < EARLY_MOVES {
        return lateness.div_ceil(2).min(depth - 1);
    }
    (lateness + 1).min(depth - 1) / 2 * 2
}
