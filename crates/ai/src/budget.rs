//! Turns a request's limits into the moments at which a search stops.

use std::time::{Duration, Instant};

use crate::{Clock, Limits};

/// A clock is shared out as if this many own moves remained: most games are decided early.
const MOVES_AHEAD: u32 = 18;
/// A sixteenth of a time limit is kept back, within these bounds: a busy system may put the search
/// aside for a few time slices just before it answers.
const MIN_RESERVE: Duration = Duration::from_millis(1);
const MAX_RESERVE: Duration = Duration::from_millis(15);

#[derive(Clone, Copy)]
pub struct Budget {
    /// For each thread.
    pub nodes: u64,
    pub depth: u32,
    timer: Option<Timer>,
}

#[derive(Clone, Copy)]
struct Timer {
    started: Instant,
    /// No iteration starts after this, unless the position is unsettled. Only a clock has
    /// one: time saved under a limit per move is lost.
    soft: Option<Duration>,
    hard: Duration,
}

impl Budget {
    pub fn start(limits: Limits, node_cap: u64, threads: usize) -> Budget {
        let share = |clock: Clock| (clock.remaining / MOVES_AHEAD).saturating_add(clock.increment / 4 * 3);
        let clock_limit = limits.clock.map(|clock| share(clock).saturating_mul(3).min(clock.remaining / 3));
        let timer = limits.time.into_iter().chain(clock_limit).min().map(|limit| Timer {
            started: Instant::now(),
            soft: limits.clock.map(|clock| share(clock) / 3 * 2),
            hard: limit.saturating_sub((limit / 16).clamp(MIN_RESERVE, MAX_RESERVE)),
        });
        Budget {
            nodes: limits.nodes.unwrap_or(u64::MAX).min(node_cap) / threads as u64,
            depth: limits.depth.unwrap_or(u32::MAX),
            timer,
        }
    }

    pub fn keeps_saved_time(&self) -> bool {
        self.timer.is_some_and(|timer| timer.soft.is_some())
    }

    pub fn is_out_of_time(&self) -> bool {
        self.timer.is_some_and(|timer| timer.started.elapsed() >= timer.hard)
    }

    /// `unsettled`: the last iteration changed the best move or lowered the score.
    pub fn allows_another_iteration(&self, unsettled: bool) -> bool {
        let Some(Timer { started, soft: Some(soft), .. }) = self.timer else { return true };
        started.elapsed() < soft.saturating_mul(if unsettled { 2 } else { 1 })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn hard_limit(limits: Limits) -> Option<Duration> {
        Budget::start(limits, u64::MAX, 1).timer.map(|timer| timer.hard)
    }

    #[test]
    fn the_deadline_falls_inside_every_time_limit() {
        for time in [1, 20, 1_000, 3_600_000].map(Duration::from_millis).into_iter().chain([Duration::MAX]) {
            assert!(hard_limit(Limits::NONE.with_time(time)).unwrap() < time);
            let generous_increment = Clock::new(time, Duration::MAX);
            assert!(hard_limit(Limits::NONE.with_clock(generous_increment)).unwrap() < time / 2);
        }
    }

    #[test]
    fn node_and_depth_limits_need_no_clock() {
        assert_eq!(hard_limit(Limits::NONE.with_nodes(9).with_depth(3)), None);
    }
}
