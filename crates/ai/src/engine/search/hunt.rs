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

/// What the present hunt is after.
#[derive(Clone, Copy, Default)]
pub struct Quarry {
    /// The score that the attacker must beat.
    floor: i32,
    /// The count of nodes at which the hunt ends.
    ends: u64,
    /// Whether the attacker may make nothing but fours. They are then free.
    by_fours_alone: bool,
    /// The plies of the fastest win to expect where none is plain.
    fastest: usize,
}

impl Quarry {
    pub fn new(floor: i32, ends: u64) -> Quarry {
        Quarry { floor, ends, by_fours_alone: false, fastest: 5 }
    }

    /// In renju a four wins in three plies if its block is forbidden. That is too rare to look for in play.
    pub fn however_fast(self) -> Quarry {
        Quarry { fastest: 3, ..self }
    }
}

impl Search<'_> {
    /// Runs `attempt` with ever more funds, until it finds a win or the hunt is over. Attempts that
    /// have failed before end at once, since the hash table knows them.
    pub(super) fn hunt<T>(
        &mut self,
        quarry: Quarry,
        attempt: impl Fn(&mut Self, i32) -> Option<T>,
    ) -> Option<T> {
        // A win by fours alone can be far too long to pay for, and yet quick to find.
        self.quarry = Quarry { ends: self.nodes.midpoint(quarry.ends), by_fours_alone: true, ..quarry };
        if let Some(win) = attempt(self, 1) {
            return Some(win);
        }
        let params = self.shared.params;
        self.quarry = quarry;
        for funds in (0..params.hunt_most_funds).step_by(params.hunt_step.max(1) as usize) {
            let win = attempt(self, funds);
            if win.is_some() || self.is_hunt_over() {
                return win;
            }
        }
        None
    }

    fn is_hunt_over(&self) -> bool {
        self.is_aborted || self.nodes >= self.quarry.ends
    }

    /// The attacker's score, if it has a win that `funds` pay for.
    pub(super) fn hunt_attack(&mut self, funds: i32) -> Option<i32> {
        if let Some(score) = self.plain_result() {
            return (score > self.quarry.floor).then_some(score);
        }
        if win_at(self.ply() + self.quarry.fastest) <= self.quarry.floor {
            return None;
        }
        let pressure = self.state.pressure();
        if pressure == Pressure::Four {
            return self.try_attacks(funds, pressure).map(|(_, score)| score);
        }
        let key = self.table_key(self.state.key());
        let stored = self.stored(key);
        let is_final =
            |entry: &Entry| !(1 - FORCED..=self.quarry.floor).contains(&entry.score) && entry.settles(0);
        if let Some(entry) = stored.filter(is_final) {
            return (entry.score > 0).then_some(entry.score);
        }
        let failure_key = self.failure_key(self.state.to_move());
        let failure = self.shared.table.get(failure_key);
        if failure.is_some_and(|failure| failure.depth >= funds) {
            return None;
        }
        let estimate = failure.or(stored).map_or_else(|| self.estimate(), |entry| entry.estimate);
        let win = if self.quarry.by_fours_alone {
            self.try_attacks(funds, pressure)
        } else {
            let funds = funds - self.doubt(estimate);
            let by_fours = if failure.is_none() { self.win_by_fours() } else { None };
            let by_fours = by_fours.filter(|&(_, score)| score > self.quarry.floor);
            by_fours.or_else(|| (funds > 0).then(|| self.try_attacks(funds, pressure))?)
        };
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

    /// What the attacker pays for going on from a position with this estimate.
    fn doubt(&self, estimate: i32) -> i32 {
        let params = self.shared.params;
        (params.hunt_confident - estimate).max(0) * params.hunt_doubt_cost / 256
    }

    pub(super) fn try_attacks(&mut self, funds: i32, pressure: Pressure) -> Option<(Cell, i32)> {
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
            let moves = self.moves.split_off(first_move);
            let open = Vec::from_iter(moves.into_iter().filter(|&cell| self.is_open_at_root(cell)));
            self.moves.extend(open);
        }
        if self.quarry.by_fours_alone {
            retain_from(&mut self.moves, first_move, |cell| self.state.threats(cell, own) & FOUR != 0);
            return self.ranks.extend(self.moves.drain(first_move..).map(|cell| cell.index() as i32));
        }
        self.push_policy(first_move);
        let favourite = self.highest_rank_from(start);
        let mut kept = start;
        for (index, &cell) in (start..).zip(&self.moves[first_move..]) {
            let (threats, gap) = (self.state.threats(cell, own), favourite - self.ranks[index]);
            let price = match pressure {
                Pressure::Four => 0,
                _ if threats & FOUR != 0 => params.hunt_four_cost + gap * params.hunt_four_gap_cost / 256,
                _ if threats & THREE != 0 => params.hunt_three_cost + gap * params.hunt_three_gap_cost / 256,
                _ => params.hunt_quiet_cost + gap * params.hunt_quiet_gap_cost / 256,
            };
            let starts_afresh = pressure != Pressure::Four && !self.follows_up(cell);
            let price = price + if starts_afresh { params.hunt_fresh_start_cost } else { 0 };
            self.ranks[kept] = price * CELLS as i32 + cell.index() as i32;
            kept += usize::from(price <= funds);
        }
        self.moves.truncate(first_move);
        self.ranks.truncate(kept);
        self.ranks[start..].sort_unstable();
    }

    /// Whether a move builds on the attacker's last one. Threats that do not could be played in any order,
    /// and trying every order is what makes a hunt slow.
    fn follows_up(&self, cell: Cell) -> bool {
        let [.., last, _] = *self.state.moves() else { return true };
        let (own, k) = (self.state.to_move(), usize::from(self.state.rules().k()));
        cell.line_to(last)
            .is_some_and(|(direction, distance)| distance < k && self.state.shape(cell, direction, own) != 0)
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
        let goal = 2 * self.quarry.floor as u64 + u64::from(self.quarry.by_fours_alone);
        self.state.key() ^ scramble(!(2 * goal + attacker.index() as u64))
    }

    fn note_failure(&self, key: u64, funds: i32, estimate: i32, best: Option<Cell>) {
        if !self.is_hunt_over() {
            self.shared.table.put(key, Entry { score: 0, estimate, best, depth: funds, bound: Bound::Upper });
        }
    }
}
