//! What one request has a search do, and when that ends.

use std::sync::atomic::{AtomicBool, Ordering};

use super::{Guide, search::Search};
use crate::{
    Limits, Stop,
    any_game::{
        meter::{Halt, Meter},
        playable::Playable,
    },
};

/// Progress is reported, and a game clock consulted, whenever the games have grown by a quarter.
const FIRST_REPORT_GAMES: u64 = 256;

/// All threads share one.
pub struct Shift<'a, S: Playable> {
    pub guide: &'a dyn Guide<S>,
    /// For each thread.
    pub limits: Limits,
    pub stop: Stop,
    pub wanted: usize,
    /// Whether one game is played however tight the limits are. Otherwise slices could all come to nothing.
    pub is_slice: bool,
    /// Raised when a thread has the proof, so that the others stop.
    pub is_proven: AtomicBool,
}

impl<S: Playable> Shift<'_, S> {
    pub fn start_meter(&self) -> Meter {
        Meter::start(self.limits, self.stop.clone())
    }

    pub fn run(
        &self,
        search: &mut Search<S>,
        mut meter: Meter,
        report: impl Fn(&Search<S>),
    ) -> Result<(), Halt> {
        let nodes_before = search.nodes;
        let mut next_report = FIRST_REPORT_GAMES.max(search.games + search.games / 4);
        if self.is_slice {
            meter.lift_limits();
        }
        while !is_done(search, self.limits.depth, self.wanted)
            && (meter.runs_out() || search.games == 0 || search.has_room() || search.max_games.is_some())
            && !self.is_proven.load(Ordering::Relaxed)
        {
            let played = search.play_one_game(self.guide, &mut meter);
            search.nodes = nodes_before + meter.nodes();
            played?;
            meter.restore_limits();
            if search.games == next_report {
                next_report += next_report / 4;
                report(search);
                if !meter.budget.allows_another_iteration(false) {
                    break;
                }
            }
        }
        if search.is_proven(self.wanted) {
            self.is_proven.store(true, Ordering::Relaxed);
        }
        Ok(())
    }
}

/// Whether `search` has a proof, or has reached its depth or the games of its level.
pub fn is_done<S: Playable>(search: &Search<S>, depth: Option<u32>, wanted: usize) -> bool {
    let is_deep = depth.is_some_and(|depth| search.games >= FIRST_REPORT_GAMES && search.depth() >= depth);
    is_deep || search.max_games.is_some_and(|most| search.games >= most) || search.is_proven(wanted)
}
