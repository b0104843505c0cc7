//! Iterative deepening from the root, and the answer that comes of it.

use super::{Role, Search, node::Node};
use crate::{
    Choice,
    engine::{
        Aim,
        cell::Cell,
        params::PLY,
        score::{self, FORCED, INFINITE, MAX_ESTIMATE},
    },
};

const MAX_ITERATION: i32 = 200;
const FIRST_ASPIRATION: i32 = 4;
/// On a game clock an only move is searched just this deep, to have a score to report.
const ONLY_MOVE_ITERATIONS: i32 = 2;
/// The search goes on this far past the length of a forced result, for a faster win or a
/// longer defence.
const ITERATIONS_PAST_RESULT: i32 = 12;
/// A score that falls by this much earns more time.
const WORRYING_DROP: i32 = 40;
/// Once it has a win, the search looks for a faster one until it has this many times the nodes
/// that it had then, and `NODES_PAST_WIN` more.
const EFFORT_PAST_WIN: u64 = 3;
const NODES_PAST_WIN: u64 = 150_000;
/// Where no limit would end the search, the other lines get this many nodes after the best is forced.
const NODES_FOR_OTHER_LINES: u64 = 5_000_000;

/// A root move, and its score with the noise.
type Line = (Cell, i32);

impl Search<'_> {
    /// The best moves, best first. There is at least one.
    pub fn run(mut self) -> Vec<Choice> {
        let mut moves = self.list_root_moves();
        self.make_up_lines(&mut moves);
        let (mut lines, mut depth, mut nodes_at_win) = (Vec::from_iter(self.best), 0, None);
        for iteration in 1..=MAX_ITERATION {
            let earlier = lines.first().copied();
            self.iteration = iteration;
            lines = self.search_lines(&moves, lines);
            if self.is_aborted {
                break;
            }
            depth = iteration as u32;
            if let Some(report) = self.shared.report.filter(|_| self.role == Role::Lead) {
                report(&self.choices(&lines, moves[0], depth));
            }
            let Some(&best) = lines.first() else { continue };
            let wanted = if self.shared.aim == Aim::Play { &lines[..1] } else { &lines[..] };
            let are_forced = wanted.iter().all(|&(_, score)| score::is_forced(score));
            if !are_forced && score::is_forced(best.1) && !self.shared.request.limits().run_out() {
                self.most_nodes = self.most_nodes.min(self.nodes + NODES_FOR_OTHER_LINES);
            }
            let has_verdict = are_forced && self.shared.aim == Aim::Verdict;
            let has_pursued_win = best.1 >= FORCED
                && are_forced
                && self.is_selective
                && self.nodes > *nodes_at_win.get_or_insert(self.nodes) * EFFORT_PAST_WIN + NODES_PAST_WIN;
            if has_verdict || has_pursued_win || self.has_seen_enough(wanted, earlier, moves.len()) {
                break;
            }
        }
        self.choices(&lines, moves[0], depth)
    }

    /// One iteration for each line. Those that it has no time for keep their `earlier` scores.
    fn search_lines(&mut self, moves: &[Cell], mut earlier: Vec<Line>) -> Vec<Line> {
        let (mut lines, wanted) = (Vec::<Line>::new(), self.shared.lines.min(moves.len()));
        self.root_moves = moves.to_vec();
        while lines.len() < wanted && !self.is_aborted {
            self.place = lines.len();
            self.best = earlier.first().copied();
            self.search_until_sound();
            // A hunt that has found no win for the line above has tried this line's moves too.
            let may_win = lines.last().is_none_or(|above| above.1 >= FORCED && self.shared.aim != Aim::Play);
            if may_win && !self.is_aborted {
                self.look_for_win();
            }
            let Some(mut line) = self.best else { break };
            if self.is_aborted && line.1 <= -FORCED {
                // That move loses, but another that there was no time for may not.
                line.1 = earlier.first().map_or(-MAX_ESTIMATE, |&(_, score)| score);
            }
            earlier.retain(|&(cell, _)| cell != line.0);
            self.root_moves.retain(|&cell| cell != line.0);
            lines.push(line);
        }
        let ceiling = lines.last().map_or(INFINITE, |&(_, score)| score);
        lines.extend(earlier.into_iter().map(|(cell, score)| (cell, score.min(ceiling.max(-MAX_ESTIMATE)))));
        lines.truncate(wanted);
        lines.sort_by_key(|&(_, score)| -score);
        lines
    }

    /// Searches again for as long as the hunt shows that the best move loses.
    fn search_until_sound(&mut self) {
        let started = self.nodes;
        // The count only guards against a refutation that the hash table has lost.
        for _ in 0..self.root_moves.len() {
            self.search_iteration();
            if self.is_aborted || !self.refutes_best(self.nodes - started) {
                return;
            }
        }
        self.search_iteration();
    }

    /// Searches a narrow window around the last score, and widens it until the score fits.
    fn search_iteration(&mut self) {
        let mut margin = self.shared.params.aspiration;
        let (mut alpha, mut beta) = match self.best {
            Some((_, score)) if self.iteration >= FIRST_ASPIRATION => {
                let margin = if score::is_forced(score) { 1 } else { margin };
                (score - margin, score + margin)
            }
            _ => (-INFINITE, INFINITE),
        };
        loop {
            let score =
                self.search_root(Node { depth: self.iteration * PLY, alpha, beta, expects_cutoff: false });
            margin = if score::is_forced(score) { INFINITE } else { (margin * 2).min(INFINITE) };
            if self.is_aborted || (alpha < score && score < beta) {
                return;
            } else if score <= alpha {
                alpha = (score - margin).max(-INFINITE);
            } else {
                beta = (score + margin).min(INFINITE);
            }
        }
    }

    fn has_seen_enough(&self, lines: &[Line], earlier: Option<Line>, move_count: usize) -> bool {
        let (budget, iteration) = (&self.shared.budget, self.iteration);
        let (best, score) = lines[0];
        let is_decided = |&(_, score): &Line| {
            let plies = i32::from(score::plies(score));
            score::is_forced(score)
                && (plies <= 3 || iteration >= (plies + ITERATIONS_PAST_RESULT).min(2 * plies))
        };
        let unsettled =
            earlier.is_some_and(|(cell, earlier)| cell != best || score <= earlier - WORRYING_DROP);
        lines.iter().all(is_decided)
            || iteration as u32 >= budget.depth
            || (!self.is_selective && iteration as usize >= self.state.vacancies())
            || (move_count == 1 && budget.keeps_saved_time() && iteration >= ONLY_MOVE_ITERATIONS)
            || (self.role == Role::Lead && !budget.allows_another_iteration(unsettled))
    }

    /// `fallback` is the answer if no move has been searched.
    fn choices(&mut self, lines: &[Line], fallback: Cell, depth: u32) -> Vec<Choice> {
        let work = self.work();
        let mut choice = |cell: Cell, score: Option<i32>| Choice {
            score: score.map(|score| score::public(score::shifted(score, -self.shared.noise.of(cell)))),
            line: self.line_from(cell, score),
            depth: Some(depth),
            nodes: Some(work),
            ..Choice::new(cell.point())
        };
        match lines {
            [] => vec![choice(fallback, None)],
            _ => lines.iter().map(|&(cell, score)| choice(cell, Some(score))).collect(),
        }
    }
}
