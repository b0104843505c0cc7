//! Iterative deepening from the root, and the answer that comes of it.

use board_core::Point;

use super::{Role, Search, node::Node};
use crate::{
    Choice,
    engine::{
        cell::Cell,
        params::PLY,
        score::{self, FORCED, INFINITE, MAX_ESTIMATE},
        threat::FIVE,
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
            let has_pursued_win = best.1 >= FORCED
                && self.is_selective
                && self.nodes > *nodes_at_win.get_or_insert(self.nodes) * EFFORT_PAST_WIN + NODES_PAST_WIN;
            if has_pursued_win || self.has_seen_enough(best, earlier, moves.len()) {
                break;
            }
        }
        self.choices(&lines, moves[0], depth)
    }

    /// One iteration for each line. Those that it has no time for keep their `earlier` scores.
    fn search_lines(&mut self, moves: &[Cell], mut earlier: Vec<Line>) -> Vec<Line> {
        let (mut lines, wanted) = (Vec::new(), self.shared.lines.min(moves.len()));
        self.root_moves = moves.to_vec();
        while lines.len() < wanted && !self.is_aborted {
            self.best = earlier.first().copied();
            self.search_until_sound();
            if lines.is_empty() && !self.is_aborted {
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

    fn has_seen_enough(&self, (best, score): Line, earlier: Option<Line>, move_count: usize) -> bool {
        let (budget, iteration) = (&self.shared.budget, self.iteration);
        let is_decided = score::is_forced(score) && {
            let plies = i32::from(score::plies(score));
            plies <= 3 || iteration >= (plies + ITERATIONS_PAST_RESULT).min(2 * plies)
        };
        let unsettled =
            earlier.is_some_and(|(cell, earlier)| cell != best || score <= earlier - WORRYING_DROP);
        is_decided
            || iteration as u32 >= budget.depth
            || (!self.is_selective && iteration as usize >= self.state.vacancies())
            || (move_count == 1 && budget.keeps_saved_time() && iteration >= ONLY_MOVE_ITERATIONS)
            || (self.role == Role::Lead && !budget.allows_another_iteration(unsettled))
    }

    /// `fallback` is the answer if no move has been searched.
    fn choices(&mut self, lines: &[Line], fallback: Cell, depth: u32) -> Vec<Choice> {
        let mut choice = |cell: Cell, score: Option<i32>| Choice {
            score: score.map(|score| score::public(score::shifted(score, -self.shared.noise.of(cell)))),
            line: self.expected_line(cell),
            depth: Some(depth),
            nodes: Some(self.nodes),
            ..Choice::new(cell.point())
        };
        match lines {
            [] => vec![choice(fallback, None)],
            _ => lines.iter().map(|&(cell, score)| choice(cell, Some(score))).collect(),
        }
    }

    /// Follows the best moves on from `first`, for as long as they are known.
    fn expected_line(&mut self, first: Cell) -> Vec<Point> {
        let mut position = *self.shared.request.game().position();
        let mut next = Some(first);
        while let Some(cell) = next.filter(|cell| position.play(cell.point()).is_ok()) {
            self.state.make(cell);
            next = self.known_best_move();
        }
        let line: Vec<Point> = self.state.moves().iter().map(|cell| cell.point()).collect();
        line.iter().for_each(|_| self.state.unmake());
        line
    }

    fn known_best_move(&mut self) -> Option<Cell> {
        let own = self.state.to_move();
        let mut obvious = Vec::new();
        match self.state.plain_win() {
            Some(win) => self.state.threatening_moves(own, win.by, &mut obvious),
            None => self.state.threatening_moves(own.opponent(), FIVE, &mut obvious),
        }
        obvious.first().copied().or_else(|| self.shared.table.get(self.table_key(self.state.key()))?.best)
    }
}
