//! A player's move times.

use std::time::Duration;

use serde::{Deserialize, Serialize};

/// The times are in microseconds.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Thinking {
    pub moves: u64,
    pub total_us: u64,
    pub longest_us: u64,
}

impl Thinking {
    pub fn add(&mut self, time: Duration) {
        let time = time.as_micros() as u64;
        self.merge(Thinking { moves: 1, total_us: time, longest_us: time });
    }

    pub fn merge(&mut self, other: Thinking) {
        self.moves = self.moves.saturating_add(other.moves);
        self.total_us = self.total_us.saturating_add(other.total_us);
        self.longest_us = self.longest_us.max(other.longest_us);
    }
}
