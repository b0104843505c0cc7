//! The search at the leaves: a win by continuous fours, each of which forces its reply.

use super::Search;
use crate::engine::{
    cell::Cell,
    moves::{Pressure, retain_from},
    score::win_at,
    threat::{FIVE, FOUR, FOUR_PLUS, SUSPECT},
};

impl Search<'_> {
    /// The first move and the score of a win by fours, if one is found.
    #[inline]
    pub(super) fn win_by_fours(&mut self) -> Option<(Cell, i32)> {
        let mut budget = self.shared.params.fours_budget;
        self.attack(&mut budget)
    }

    fn attack(&mut self, budget: &mut i32) -> Option<(Cell, i32)> {
        let start = self.moves.len();
        self.list_fours();
        let win = (start..self.moves.len()).find_map(|index| {
            let four = self.moves[index];
            *budget -= 1;
            (*budget >= 0)
                .then(|| self.after(four, |search| search.defend(budget)))?
                .map(|score| (four, score))
        });
        self.moves.truncate(start);
        win
    }

    /// The attacker's score if every block loses.
    fn defend(&mut self, budget: &mut i32) -> Option<i32> {
        if self.state.count(self.state.to_move(), FIVE) > 0 || !self.state.has_legal_move() {
            return None;
        }
        let start = self.moves.len();
        self.state.generate(Pressure::Four, &mut self.moves);
        let slowest = (start..self.moves.len()).try_fold(win_at(self.ply() + 2), |slowest, index| {
            let score = self.after(self.moves[index], |search| match search.state.plain_win() {
                Some(win) => Some(win_at(search.ply() + win.plies)),
                None => search.attack(budget).map(|(_, score)| score),
            });
            Some(slowest.min(score?))
        });
        self.moves.truncate(start);
        slowest
    }

    /// Adds the fours that are likely to lead somewhere.
    #[inline]
    fn list_fours(&mut self) {
        let (own, other, start) = (self.state.to_move(), self.state.to_move().opponent(), self.moves.len());
        if self.state.count(own, FOUR) == 0 {
            return;
        }
        if self.state.count(other, FIVE) > 0 {
            self.state.generate(Pressure::Four, &mut self.moves);
            return retain_from(&mut self.moves, start, |cell| self.state.threats(cell, own) & FOUR != 0);
        }
        if self.state.count(other, SUSPECT) > 0 {
            // In renju any four may win, if its block is forbidden.
            return self.state.threatening_moves(own, FOUR, &mut self.moves);
        }
        self.state.threatening_moves(own, FOUR_PLUS, &mut self.moves);
        // Fours away from the attacker's last stone were there to be tried a move earlier.
        if let [.., last, _] = *self.state.moves() {
            let k = usize::from(self.state.rules().k());
            retain_from(&mut self.moves, start, |cell| {
                cell.line_to(last).is_some_and(|(_, distance)| distance < k)
            });
        }
    }
}
