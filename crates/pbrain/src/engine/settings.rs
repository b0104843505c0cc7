//! What `INFO` lines have set.

use std::time::Duration;

use ai::{Clock, Limits};
use board_core::{Rule, Rules};

use super::report::Detail;
use crate::wire;

/// Kept back from a move's time for the pipe and the manager.
const MOVE_LAG: Duration = Duration::from_millis(2);
/// Kept back from the match's time, which managers enforce strictly.
const MATCH_LAG: Duration = Duration::from_millis(60);
/// The `time_left` that means no limit.
const UNLIMITED_MS: i64 = i32::MAX as i64;
/// The `timeout_turn` and `timeout_match` by which Yixin-Board means no limit of time.
const YIXIN_UNLIMITED_MS: (i64, i64) = (2_000_000, 100_000_000);
const DEFAULT_HASH_BYTES: usize = 128 << 20;
/// What the process needs beside its hash table, and what each thread adds.
const BASE_BYTES: usize = 6 << 20;
const THREAD_BYTES: usize = 3 << 20;

#[derive(Default)]
pub struct Settings {
    pub is_yixin_board: bool,
    /// Whether `START` has come with a width and a height.
    pub has_had_two_sides: bool,
    show_detail: i64,
    rule: i64,
    timeout_turn: Option<i64>,
    timeout_match: Option<i64>,
    time_left: Option<i64>,
    time_increment: i64,
    // For these, 0 or less means no limit.
    max_memory: i64,
    hash_size: i64,
    max_depth: i64,
    max_node: i64,
    thread_num: i64,
    /// `INFO` has no reply, so a bad value is reported when a move is next asked for.
    complaint: Option<String>,
}

fn milliseconds(number: i64) -> Duration {
    Duration::from_millis(number.max(0) as u64)
}

fn limit(number: i64) -> Option<usize> {
    (number > 0).then(|| usize::try_from(number).unwrap_or(usize::MAX))
}

impl Settings {
    /// Takes the `key value` of an `INFO` line. Unknown keys are ignored.
    pub fn set(&mut self, line: &str) {
        let (key, text) = wire::split_word(line);
        let store: fn(&mut Settings, i64) = match key.as_str() {
            "RULE" => |settings, value| settings.rule = value,
            "SHOW_DETAIL" => |settings, value| settings.show_detail = value.max(0),
            "TIMEOUT_TURN" => |settings, value| settings.timeout_turn = Some(value),
            "TIMEOUT_MATCH" => {
                |settings, value| (settings.timeout_match, settings.time_left) = (Some(value), None)
            }
            "TIME_LEFT" => |settings, value| settings.time_left = Some(value),
            "TIME_INCREMENT" => |settings, value| settings.time_increment = value,
            "MAX_MEMORY" => |settings, value| settings.max_memory = value,
            "HASH_SIZE" => |settings, value| settings.hash_size = value,
            "MAX_DEPTH" => |settings, value| settings.max_depth = value,
            "MAX_NODE" => |settings, value| settings.max_node = value,
            "THREAD_NUM" => |settings, value| settings.thread_num = value,
            _ => return,
        };
        match text.parse::<i128>() {
            Ok(value) => store(self, value.clamp(i64::MIN.into(), i64::MAX.into()) as i64),
            // No move is made under a rule that the manager did not ask for.
            Err(_) if key == "RULE" => self.rule = -1,
            Err(_) => self.complaint = Some(format!("cannot read INFO {}", wire::quote(line))),
        }
    }

    pub fn rule(&self) -> Result<Rule, String> {
        let rule =
            if self.is_yixin_board && self.rule == 2 { Some(Rule::Renju) } else { wire::rule_of(self.rule) };
        rule.ok_or_else(|| {
            "unsupported rule: use 0 (freestyle), 1 (standard), 4 (renju), 8 (caro with overlines) or 9 (caro)".to_owned()
        })
    }

    /// What was wrong with a setting since this was last asked.
    pub fn take_complaint(&mut self) -> Option<String> {
        self.complaint.take()
    }

    pub fn is_old_yixin_board(&self) -> bool {
        self.is_yixin_board && self.has_had_two_sides
    }

    pub fn detail(&self) -> Detail {
        Detail { has_marks: self.show_detail & 1 != 0, has_chances: self.show_detail & 2 != 0 }
    }

    /// `spent`: the time since the move was asked for.
    pub fn limits(&self, rules: Rules, spent: Duration) -> Limits {
        let mut limits = Limits::NONE;
        let unit = if self.is_old_yixin_board() { 1_000 } else { 1 };
        limits.nodes = limit(self.max_node).map(|count| (count as u64).saturating_mul(unit));
        limits.depth = limit(self.max_depth).map(|depth| depth.try_into().unwrap_or(u32::MAX));
        if self.is_yixin_board {
            // It sends the board's area for no limit, and any depth keeps the solver out of an endgame.
            limits.depth.take_if(|depth| *depth as usize >= rules.area());
            if self.timeout_turn.zip(self.timeout_match) == Some(YIXIN_UNLIMITED_MS) {
                return limits;
            }
        }
        limits.time = self.timeout_turn.map(|time| milliseconds(time).saturating_sub(spent + MOVE_LAG));
        let left = self
            .time_left
            .or(self.timeout_match)
            .filter(|&left| left < UNLIMITED_MS && self.timeout_match != Some(0));
        limits.clock = left.map(|left| {
            Clock::new(
                milliseconds(left).saturating_sub(spent + MATCH_LAG),
                milliseconds(self.time_increment),
            )
        });
        if limits == Limits::NONE { Limits::default() } else { limits }
    }

    /// Runs the clock down, for managers that do not say what is left before every move.
    pub fn spend(&mut self, time: Duration) {
        let left = self.time_left.or(self.timeout_match).filter(|&left| left < UNLIMITED_MS);
        self.time_left = left
            .map(|left| left.saturating_sub(time.as_millis() as i64 + 1).saturating_add(self.time_increment));
    }

    /// The hash bytes and the threads that fit within `max_memory`.
    pub fn resources(&self) -> (usize, usize) {
        let memory = limit(self.max_memory).unwrap_or(usize::MAX).saturating_sub(BASE_BYTES);
        let threads = limit(self.thread_num).unwrap_or(1).min(memory / 2 / THREAD_BYTES).clamp(1, 256);
        let wanted =
            limit(self.hash_size).map_or(DEFAULT_HASH_BYTES, |kibibytes| kibibytes.saturating_mul(1024));
        (wanted.min(memory.saturating_sub(threads * THREAD_BYTES) / 10 * 9), threads)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after(lines: &[&str]) -> Settings {
        let mut settings = Settings::default();
        lines.iter().for_each(|line| settings.set(line));
        settings
    }

    #[test]
    fn zero_means_at_once_for_a_move_and_unlimited_for_a_match() {
        let limits = after(&["timeout_turn 0", "timeout_match 0", "time_left 5"])
            .limits(Rules::GOMOKU, Duration::ZERO);
        assert_eq!(limits, Limits::NONE.with_time(Duration::ZERO));
        assert_eq!(
            after(&["max_node -1", "time_left 2147483647"]).limits(Rules::GOMOKU, Duration::ZERO),
            Limits::default()
        );
    }

    #[test]
    fn each_yixin_board_has_its_own_way_with_limits() {
        let mut settings =
            after(&["max_node -1", "timeout_match 100000000", "timeout_turn 2000000", "max_depth 225"]);
        let limits = |settings: &Settings| settings.limits(Rules::GOMOKU, Duration::ZERO);
        assert!(limits(&settings).time.is_some());
        settings.is_yixin_board = true;
        assert_eq!(limits(&settings), Limits::NONE);
        settings.set("max_node 1000");
        settings.set("max_depth 20");
        assert_eq!(limits(&settings), Limits::NONE.with_nodes(1_000).with_depth(20));
        settings.has_had_two_sides = true;
        assert_eq!(limits(&settings).nodes, Some(1_000_000));
    }

    #[test]
    fn a_match_clock_runs_down_without_reminders() {
        let mut settings = after(&["timeout_match 1000"]);
        settings.spend(Duration::from_millis(399));
        assert_eq!(
            settings.limits(Rules::GOMOKU, Duration::ZERO).clock.unwrap().remaining + MATCH_LAG,
            Duration::from_millis(600)
        );
    }

    #[test]
    fn the_table_and_the_threads_fit_the_memory() {
        for mebibytes in [16, 64, 350] {
            let (hash, threads) =
                after(&[&format!("max_memory {}", mebibytes << 20), "thread_num 99", "hash_size 999999"])
                    .resources();
            assert!(hash > 0 && BASE_BYTES + hash + threads * THREAD_BYTES < mebibytes << 20);
        }
    }
}
