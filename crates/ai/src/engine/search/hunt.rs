//! The hunt for a forced win, which asks only yes or no.
//!
//! Alpha-beta is slow to turn a winning estimate into a forced result, because the loser's idle
//! fours and defences use up its depth. Here the defender's moves are free, and the attacker
//! pays for each move by how unlikely it is.

use board_core::Side;

use super::{Search, picker::Picker};
use crate::{
    engine::{
        cell::{CELLS, Cell},
        moves::{Pressure, retain_from},
        params::PLY,
        score::{self, FORCED, win_at},
        table::{Bound, Entry},
        threat::{FOUR, THREE},
    },
    hashing::scramble,
};

/// The depth stored with a win, so that the table keeps it.
const WIN_DEPTH: i32 = 8 * PLY;

impl Search<'_> {
    /// Hunts from the root with ever more to spend, until hunting has had its share of the nodes.
    /// Once there is a win, it hunts for a faster one.
    pub(super) fn hunt(&mut self) {
        let params = self.shared.params;
        let Some((_, score)) = self.best.filter(|&(_, score)| score >= params.hunt_from) else { return };
        let share = (self.nodes - self.hunt_nodes) * params.hunt_percent as u64 / 100;
        if score >= win_at(5) || !self.is_selective || share <= self.hunt_nodes {
            return;
        }
        if score > self.hunt_floor {
            (self.hunt_floor, self.hunt_funds) = (score, 0);
        }
        let (started, pressure) = (self.nodes, self.state.pressure());
        self.hunt_ends = started + share - self.hunt_nodes;
        while !self.is_hunt_over() && self.hunt_funds < params.hunt_most_funds {
            if let Some((cell, score)) = self.try_attacks(self.hunt_funds, pressure) {
                self.best = Some((cell, score));
                break;
            }
            self.hunt_funds += if self.is_hunt_over() { 0 } else { params.hunt_step };
        }
        self.hunt_nodes += self.nodes - started;
    }

    fn is_hunt_over(&self) -> bool {
        self.is_aborted || self.nodes >= self.hunt_ends
    }

    /// The attacker's score, if it has a win that `funds` pay for.
    fn hunt_attack(&mut self, funds: i32) -> Option<i32> {
        if let Some(score) = self.plain_result() {
            return (score > self.hunt_floor).then_some(score);
        }
        if win_at(self.ply() + 5) <= self.hunt_floor {
            return None;
        }
        let pressure = self.state.pressure();
        if pressure == Pressure::Four {
            return self.try_attacks(funds, pressure).map(|(_, score)| score);
        }
        let key = self.table_key(self.state.key());
        let stored = self.stored(key);
        let is_final =
            |entry: &Entry| !(1 - FORCED..=self.hunt_floor).contains(&entry.score) && entry.settles(0);
        if let Some(entry) = stored.filter(is_final) {
            return (entry.score > 0).then_some(entry.score);
        }
        let failure_key = self.failure_key(self.state.to_move());
        let failure = self.shared.table.get(failure_key);
        if failure.is_some_and(|failure| failure.depth >= funds) {
            return None;
        }
        let estimate = failure.or(stored).map_or_else(|| self.estimate(), |entry| entry.estimate);
        let params = self.shared.params;
        let doubt = (params.hunt_confident - estimate).max(0) * params.hunt_doubt_cost / 256;
        let by_fours = if failure.is_none() { self.win_by_fours() } else { None };
        let by_fours = by_fours.filter(|&(_, score)| score > self.hunt_floor);
        let win = by_fours.or_else(|| (funds > doubt).then(|| self.try_attacks(funds - doubt, pressure))?);
        match win {
            Some((cell, score)) => {
                let score = score::seen_from(score, self.ply() as i32);
                let entry =
                    Entry { score, estimate, best: Some(cell), depth: WIN_DEPTH, bound: Bound::Lower };
                self.shared.table.put(key, entry);
            }
            None => self.note_failure(failure_key, funds, estimate, None),
        }
        win.map(|(_, score)| score)
    }

    fn try_attacks(&mut self, funds: i32, pressure: Pressure) -> Option<(Cell, i32)> {
        let start = self.ranks.len();
        self.price_attacks(funds, pressure);
        let win = (start..self.ranks.len()).find_map(|index| {
            let (price, cell) =
                (self.ranks[index] / CELLS as i32, Cell::from_index(self.ranks[index] as usize));
            let score = (!self.is_hunt_over())
                .then(|| self.after(cell, |search| search.hunt_defend(funds - price)))?;
            score.map(|score| (cell, score))
        });
        self.ranks.truncate(start);
        win
    }

    /// Adds the affordable moves to `ranks`, cheapest first, each as its price above its cell.
    fn price_attacks(&mut self, funds: i32, pressure: Pressure) {
        let (params, own) = (self.shared.params, self.state.to_move());
        let (first_move, start) = (self.moves.len(), self.ranks.len());
        self.state.generate(pressure, &mut self.moves);
        if self.ply() == 0 {
            retain_from(&mut self.moves, first_move, |cell| self.shared.request.allows(cell.point()));
        }
        let favourite = self.push_policy(first_move);
        let mut kept = start;
        for (index, &cell) in (start..).zip(&self.moves[first_move..]) {
            let (threats, gap) = (self.state.threats(cell, own), favourite - self.ranks[index]);
            let price = match pressure {
                Pressure::Four => 0,
                _ if threats & FOUR != 0 => params.hunt_four_cost + gap * params.hunt_four_gap_cost / 256,
                _ if threats & THREE != 0 => params.hunt_three_cost + gap * params.hunt_three_gap_cost / 256,
                _ => params.hunt_quiet_cost + gap * params.hunt_quiet_gap_cost / 256,
            };
            self.ranks[kept] = price * CELLS as i32 + cell.index() as i32;
            kept += usize::from(price <= funds);
        }
        self.moves.truncate(first_move);
        self.ranks.truncate(kept);
        self.ranks[start..].sort_unstable();
    }

    /// The attacker's score if every defence loses.
    fn hunt_defend(&mut self, funds: i32) -> Option<i32> {
        if self.plain_result().is_some() {
            return None;
        }
        let key = self.failure_key(self.state.to_move().opponent());
        let failure = self.shared.table.get(key);
        let refutation = failure.and_then(|failure| failure.best).filter(|&cell| self.state.is_vacant(cell));
        let pressure = self.state.pressure();
        let mut picker = Picker::new(self, refutation, pressure, 0);
        // Under pressure, every move that is left out loses at once.
        let mut slowest = Some(win_at(self.ply() + if pressure == Pressure::Four { 2 } else { 4 }));
        let mut has_tried = false;
        while let Some(so_far) = slowest
            && let Some(pick) = picker.next(self, false)
        {
            has_tried = true;
            slowest =
                self.after(pick.cell, |search| search.hunt_attack(funds)).map(|score| score.min(so_far));

            if slowest.is_none() && pressure != Pressure::Four {
                self.note_failure(key, funds, 0, Some(pick.cell));
            }
        }
        picker.finish(self);
        slowest.filter(|_| has_tried || pressure != Pressure::None)
    }

    /// Failed hunts share the hash table, under keys of their own for each attacker and goal.
    fn failure_key(&self, attacker: Side) -> u64 {
        self.state.key() ^ scramble(!((2 * self.hunt_floor as usize + attacker.index()) as u64))
    }

    fn note_failure(&self, key: u64, funds: i32, estimate: i32, best: Option<Cell>) {
        if !self.is_hunt_over() {
            self.shared.table.put(key, Entry { score: 0, estimate, best, depth: funds, bound: Bound::Upper });
        }
    }
}
