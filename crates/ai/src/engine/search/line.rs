//! The play that follows a root move.

use std::mem;

use board_core::Point;

use super::{Search, hunt::Quarry};
use crate::engine::{Aim, cell::Cell, moves::Pressure, score, threat::FIVE};

/// The most nodes for finding again one step of a forced line, and all its steps. The hash table knows most.
const STEP_NODES: u64 = 100_000;
const LINE_NODES: u64 = 1_000_000;

impl Search<'_> {
    /// The play from the root move `first`, which has `score`. Except in play, a forced line goes to its end.
    pub(super) fn line_from(&mut self, first: Cell, score: Option<i32>) -> Vec<Point> {
        match score.filter(|&score| score::is_forced(score) && self.shared.aim != Aim::Play) {
            Some(score) => self.beyond_the_budget(|search| search.forced_line(first, score)),
            None => self.follow(first, Search::known_best_move),
        }
    }

    /// A search that has been stopped still owes its answer.
    fn beyond_the_budget<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        let nodes = self.nodes;
        let next_poll = mem::replace(&mut self.next_poll, u64::MAX);
        let is_aborted = mem::take(&mut self.is_aborted);
        let result = work(self);
        (self.nodes, self.next_poll, self.is_aborted) = (nodes, next_poll, is_aborted);
        result
    }

    /// Plays on from `first` for as long as there is a `next` move.
    fn follow(&mut self, first: Cell, next: impl Fn(&mut Self) -> Option<Cell>) -> Vec<Point> {
        let mut position = *self.shared.request.game().position();
        let mut step = Some(first);
        while let Some(cell) = step.filter(|cell| position.play(cell.point()).is_ok()) {
            self.state.make(cell);
            step = position.outcome().is_none().then(|| next(self)).flatten();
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

    /// The table alone would not do: a hunt stores no defences, and a win by fours only its first move.
    fn forced_line(&mut self, first: Cell, score: i32) -> Vec<Point> {
        let winner = if score > 0 { self.state.to_move() } else { self.state.to_move().opponent() };
        let goal = Goal { score: score.abs(), ends: self.nodes + LINE_NODES };
        self.follow(first, |search| {
            if search.state.to_move() == winner {
                search.winning_move(goal)
            } else {
                search.longest_defence(goal)
            }
        })
    }

    fn winning_move(&mut self, goal: Goal) -> Option<Cell> {
        let pressure = self.state.pressure();
        let stored = self.stored(self.table_key(self.state.key()));
        let is_stored = stored.is_some_and(|entry| entry.score >= goal.score && entry.settles(0));
        if self.state.plain_win().is_some() || is_stored && pressure != Pressure::Four {
            return self.known_best_move();
        }
        let win = self.hunt(goal.quarry(self.nodes), |search, funds| search.try_attacks(funds, pressure));
        win.map(|(cell, _)| cell)
    }

    /// Of defences that last equally long, it is the likeliest.
    fn longest_defence(&mut self, goal: Goal) -> Option<Cell> {
        let mut longest: Option<(Cell, i32)> = None;
        for cell in self.defences() {
            let quarry = goal.quarry(self.nodes);
            let win = self.after(cell, |search| search.hunt(quarry, Search::hunt_attack));
            let Some(score) = win else { continue };
            if score == goal.score {
                return Some(cell);
            }
            if longest.is_none_or(|(_, slowest)| score < slowest) {
                longest = Some((cell, score));
            }
        }
        longest.map(|(cell, _)| cell)
    }

    /// The likeliest comes first.
    fn defences(&mut self) -> Vec<Cell> {
        let moves = self.worthwhile_moves();
        let mut policy = vec![0; moves.len()];
        self.evaluator.policy(&self.state, &moves, &mut policy);
        let known = self.known_best_move();
        let mut ranked = Vec::from_iter(moves.into_iter().zip(policy));
        ranked.sort_by_key(|&(cell, policy)| (Some(cell) != known, -policy));
        ranked.into_iter().map(|(cell, _)| cell).collect()
    }
}

/// The win that a forced line must reach.
#[derive(Clone, Copy)]
struct Goal {
    /// The winner's score, which says how long it may take.
    score: i32,
    /// The count of nodes at which hunting for it ends.
    ends: u64,
}

impl Goal {
    fn quarry(self, nodes: u64) -> Quarry {
        Quarry::new(self.score - 1, self.ends.min(nodes + STEP_NODES)).however_fast()
    }
}
