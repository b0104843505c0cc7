//! The `INFO` lines that tell an engine its limits.

use std::{collections::BTreeMap, time::Duration};

use ai::Limits;

/// The time for a move that is limited only by nodes or depth.
const UNTIMED_MOVE: Duration = Duration::from_secs(300);

/// What an engine has been told in this game, so that it hears only of changes.
#[derive(Default)]
pub struct Briefing {
    /// The clock at the first request. A request does not say how full the clock once was.
    match_time: Option<Duration>,
    told: BTreeMap<&'static str, u128>,
}

impl Briefing {
    /// The lines that go before a request, when `spent` has gone from the clock since `limits` were read.
    pub fn lines(&mut self, limits: Limits, spent: Duration) -> Vec<String> {
        self.match_time = limits.clock.map(|clock| self.match_time.unwrap_or(clock.remaining));
        let turn_time = limits.time.or(self.match_time).unwrap_or(UNTIMED_MOVE);
        let settings = [
            ("timeout_turn", Some(milliseconds(turn_time))),
            ("timeout_match", Some(self.match_time.map_or(0, milliseconds))),
            ("time_increment", limits.clock.map(|clock| clock.increment.as_millis())),
            ("max_node", limits.nodes.map(|nodes| nodes.max(1).into())),
            ("max_depth", limits.depth.map(|depth| depth.max(1).into())),
        ];
        let mut lines = Vec::new();
        for (key, value) in settings {
            if let Some(value) = value
                && self.told.insert(key, value) != Some(value)
            {
                lines.push(format!("INFO {key} {value}"));
            }
        }
        // It comes last, because engines reset their clock at either timeout.
        lines.push(format!(
            "INFO time_left {}",
            milliseconds(time_left(limits, spent).unwrap_or(Duration::MAX))
        ));
        lines
    }
}

/// The longest that an engine may think.
pub fn thinking_time(limits: Limits, spent: Duration) -> Duration {
    limits.time.into_iter().chain(time_left(limits, spent)).min().unwrap_or(UNTIMED_MOVE)
}

pub fn time_left(limits: Limits, spent: Duration) -> Option<Duration> {
    limits.clock.map(|clock| clock.remaining.saturating_sub(spent))
}

/// Never 0, which engines read as no limit.
fn milliseconds(time: Duration) -> u128 {
    time.as_millis().clamp(1, i32::MAX as u128)
}
