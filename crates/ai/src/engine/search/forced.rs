//! When the root hunts for a forced win, its own or the opponent's, and with how many nodes.

use super::{Search, hunt::Quarry};
use crate::{
    SearchEvent,
    engine::score::{FORCED, is_forced, win_at},
};

impl Search<'_> {
    /// Hunts for the mover's win until that has had its share of the nodes. Once there is a win, it
    /// hunts for a faster one.
    pub(super) fn look_for_win(&mut self) {
        let params = self.shared.params;
        let Some((_, score)) = self.best.filter(|_| self.is_selective) else { return };
        if score >= win_at(5) || score <= -FORCED {
            return;
        }
        let searched = self.nodes - self.nodes_for_wins.iter().sum::<u64>() - self.nodes_for_losses;
        let share = if score >= params.hunt_from {
            searched * params.hunt_percent as u64 / 100
        } else {
            self.idle_share(searched)
        };
        let nodes = share.saturating_sub(self.nodes_for_wins[self.place]);
        if nodes == 0 {
            return;
        }

        let (started, pressure) = (self.nodes, self.state.pressure());
        let quarry = Quarry::new(score.max(FORCED), started + nodes);
        let win = self.hunt(quarry, |search, funds| search.try_attacks(funds, pressure));
        self.best = win.or(self.best);
        self.nodes_for_wins[self.place] += self.nodes - started;
    }

    /// Hunts for the opponent's win after the best move, whose search took `searched` nodes. If there
    /// is one, the move is marked as lost and the answer is true.
    pub(super) fn refutes_best(&mut self, searched: u64) -> bool {
        let Some((cell, score)) = self.best.filter(|_| self.is_selective) else { return false };
        let nodes = self.idle_share(searched);
        if is_forced(score) || nodes == 0 {
            return false;
        }
        let started = self.nodes;
        let quarry = Quarry::new(FORCED, started + nodes);
        let win = self.hunt(quarry, |search, funds| search.after(cell, |search| search.hunt_attack(funds)));
        self.nodes_for_losses += self.nodes - started;
        if let Some(win) = win {
            self.best = Some((cell, -win));
            self.tell_watcher(SearchEvent::Refuted(cell.point()));
        }
        win.is_some()
    }

    /// The nodes for a hunt that the score gives no reason for.
    fn idle_share(&self, searched: u64) -> u64 {
        let params = self.shared.params;
        if self.nodes < params.idle_hunt_after as u64 {
            return 0;
        }
        searched * params.idle_hunt_percent as u64 / 100
    }
}
