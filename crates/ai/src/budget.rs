//! Turns a request's limits into the moments at which a search stops.

use std::time::Duration;
#[cfg(not(feature = "browser-clock"))]
use std::time::Instant;

#[cfg(feature = "browser-clock")]
use web_time::Instant;

use crate::{Clock, Limits};

/// A clock is shared out as if this many own moves remained: most games are decided early.
const MOVES_AHEAD: u32 = 18;
/// A sixteenth of a time limit is kept back, within these bounds: a busy system may put the search
/// aside for a few time slices just before it answers.
const MIN_RESERVE: Duration = Duration::from_millis(1);
const MAX_RESERVE: Duration = Duration::from_millis(15);

/// On `wasm32-unknown-unknown`, reading the system's clock panics and no thread can start.
pub const HAS_SYSTEM: bool = !cfg!(all(target_family = "wasm", target_os = "unknown"));
const HAS_CLOCK: bool = HAS_SYSTEM || cfg!(feature = "browser-clock");
/// Without a clock, a node counts as this much time.
const NOMINAL_NODE_TIME: Duration = Duration::from_micros(2);
/// A node on a fast machine takes about this long.
const FAST_NODE_TIME: Duration = Duration::from_nanos(600);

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
        let limits = if HAS_CLOCK { limits } else { with_time_as_nodes(limits) };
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

    /// About the most nodes that one thread gets through.
    pub fn likely_nodes(&self) -> u64 {
        let in_time = self.timer.map(|timer| timer.hard.as_nanos() / FAST_NODE_TIME.as_nanos());
        in_time.and_then(|nodes| u64::try_from(nodes).ok()).map_or(self.nodes, |nodes| nodes.min(self.nodes))
    }

    pub fn keeps_saved_time(&self) -> bool {
        self.timer.is_some_and(|timer| timer.soft.is_some())
    }

    pub fn is_out_of_time(&self) -> bool {
        self.timer.is_some_and(|timer| timer.started.elapsed() >= timer.hard)
    }

    /// How much is gone, from 0 to 1, once `nodes` have been searched.
    pub fn used_part(&self, nodes: u64) -> f32 {
        let of_time = self.timer.map_or(0.0, |timer| timer.started.elapsed().div_duration_f32(timer.hard));
        let of_nodes = nodes as f32 / self.nodes as f32;
        of_time.max(of_nodes).min(1.0)
    }

    /// `unsettled`: the last iteration changed the best move or lowered the score.
    pub fn allows_another_iteration(&self, unsettled: bool) -> bool {
        let Some(Timer { started, soft: Some(soft), .. }) = self.timer else { return true };
        started.elapsed() < soft.saturating_mul(if unsettled { 2 } else { 1 })
    }
}

/// This move's part of a game clock.
fn share(clock: Clock) -> Duration {
    (clock.remaining / MOVES_AHEAD).saturating_add(clock.increment / 4 * 3)
}

fn with_time_as_nodes(limits: Limits) -> Limits {
    let clock_limit = limits.clock.map(|clock| share(clock).min(clock.remaining / 3));
    let Some(time) = limits.time.into_iter().chain(clock_limit).min() else { return limits };
    let nodes = u64::try_from(time.as_nanos() / NOMINAL_NODE_TIME.as_nanos()).unwrap_or(u64::MAX);
    Limits { time: None, clock: None, ..limits }.capped(nodes)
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
    fn without_a_clock_the_tightest_limit_becomes_nodes() {
        let second = Limits::NONE.with_time(Duration::from_secs(1));
        let clock = Clock::new(Duration::from_secs(9), Duration::ZERO);
        assert_eq!(with_time_as_nodes(second.with_depth(3)), Limits::NONE.with_nodes(500_000).with_depth(3));
        assert_eq!(with_time_as_nodes(second.with_nodes(7)), Limits::NONE.with_nodes(7));
        assert_eq!(with_time_as_nodes(second.with_clock(clock)), Limits::NONE.with_nodes(250_000));
        assert_eq!(with_time_as_nodes(Limits::NONE.with_time(Duration::MAX)).nodes, Some(u64::MAX));
        assert_eq!(with_time_as_nodes(Limits::NONE), Limits::NONE);
    }

    #[test]
    fn node_and_depth_limits_need_no_clock() {
        assert_eq!(hard_limit(Limits::NONE.with_nodes(9).with_depth(3)), None);
    }
}
