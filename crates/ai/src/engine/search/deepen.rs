//! Iterative deepening from the root, and the answer that comes of it.

use board_core::Point;

use super::{Search, node::Node};
use crate::{
    Choice,
    engine::{
        cell::{Cell, all_cells},
        moves::Pressure,
        params::PLY,
        score::{self, INFINITE},
        threat::{FIVE, FOUR, OPEN_FOUR},
    },
};

const MAX_ITERATION: i32 = 200;
const FIRST_ASPIRATION: i32 = 4;
/// An only move is searched this deep, to have a score to report.
const ONLY_MOVE_ITERATIONS: i32 = 2;
/// The search goes on this far past the length of a forced result, for a faster win or a
/// longer defence.
const ITERATIONS_PAST_RESULT: i32 = 12;
/// A score that falls by this much earns more time.
const WORRYING_DROP: i32 = 40;

impl Search<'_> {
    pub fn run(mut self) -> Choice {
        self.root_moves = self.list_root_moves();
        let mut depth = 0;
        for iteration in 1..=MAX_ITERATION {
            // Helper threads skip some depths, to get ahead of the first and fill the table.
            if self.thread > 0
                && iteration > FIRST_ASPIRATION
                && (iteration as u32 + self.thread).is_multiple_of(3)
            {
                continue;
            }
            let earlier = self.best;
            self.iteration = iteration;
            self.search_iteration();
            if self.is_aborted {
                break;
            }
            depth = iteration as u32;
            if self.thread == 0 {
                let request = self.shared.request;
                request.report(|| self.choice(depth));
            }
            if self.has_seen_enough(earlier) {
                break;
            }
        }
        self.choice(depth)
    }

    /// Never empty, and the likeliest move comes first: it is the answer if there is no time at all.
    fn list_root_moves(&mut self) -> Vec<Cell> {
        let (own, pressure) = (self.state.to_move(), self.state.pressure());
        let mut moves = Vec::new();
        if let Some(win) = self.state.plain_win() {
            self.state.threatening_moves(own, win.by, &mut moves);
            self.best = Some((moves[0], score::win_at(win.plies)));
            // In renju a four whose block is forbidden wins sooner than a three does.
            if win.plies > 3 {
                self.state.threatening_moves(own, FOUR, &mut moves);
            }
            return moves;
        }
        self.state.generate(pressure, &mut moves);
        if moves.is_empty() && pressure != Pressure::None {
            // The game is lost, but the opponent may miss a second threat.
            let threat = if pressure == Pressure::Four { FIVE } else { OPEN_FOUR };
            self.state.for_each_threat(own.opponent(), threat, |cell| moves.push(cell));
            moves.retain(|&cell| !self.state.is_forbidden(cell, own));
        }
        if moves.is_empty() {
            self.state.generate(Pressure::None, &mut moves);
        }
        if moves.is_empty() {
            moves = self.central_moves();
        }
        let mut policy = vec![0; moves.len()];
        self.evaluator.policy(&self.state, &moves, &mut policy);
        let likeliest =
            (0..moves.len()).max_by_key(|&index| policy[index] + self.shared.noise.of(moves[index]));
        moves.swap(0, likeliest.unwrap_or(0));
        moves
    }

    /// The legal moves nearest the centre, for when no stone is near any.
    fn central_moves(&mut self) -> Vec<Cell> {
        let (rules, own) = (self.state.rules(), self.state.to_move());
        let mut moves: Vec<Cell> = all_cells(rules).collect();
        moves.retain(|&cell| self.state.is_vacant(cell) && !self.state.is_forbidden(cell, own));
        let off_centre = |place: usize, side: u8| (2 * place + 1).abs_diff(usize::from(side));
        let distance =
            |cell: &Cell| off_centre(cell.x(), rules.width()).max(off_centre(cell.y(), rules.height()));
        let least = moves.iter().map(distance).min();
        moves.retain(|cell| Some(distance(cell)) == least);
        moves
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

    fn has_seen_enough(&self, earlier: Option<(Cell, i32)>) -> bool {
        let (budget, iteration) = (&self.shared.budget, self.iteration);
        let Some((best, score)) = self.best else { return false };
        let is_decided = score::is_forced(score) && {
            let plies = i32::from(score::plies(score));
            plies <= 3 || iteration >= (plies + ITERATIONS_PAST_RESULT).min(2 * plies)
        };
        let unsettled =
            earlier.is_some_and(|(cell, earlier)| cell != best || score <= earlier - WORRYING_DROP);
        is_decided
            || iteration as u32 >= budget.depth
            || (!self.is_selective && iteration as usize >= self.state.vacancies())
            || (self.root_moves.len() == 1 && budget.is_limited && iteration >= ONLY_MOVE_ITERATIONS)
            || (self.thread == 0 && !budget.allows_another_iteration(unsettled))
    }

    fn choice(&mut self, depth: u32) -> Choice {
        let cell = self.best.map_or(self.root_moves[0], |(cell, _)| cell);
        let without_noise = |(cell, score)| score::public(score::shifted(score, -self.shared.noise.of(cell)));
        Choice {
            score: self.best.map(without_noise),
            line: self.expected_line(cell),
            depth: Some(depth),
            nodes: Some(self.nodes),
            ..Choice::new(cell.point())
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
