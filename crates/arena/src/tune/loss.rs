//! How far the network is from what it should say.

use std::fmt;

/// Cross-entropies, and how often the policy's favourite was played.
#[derive(Clone, Copy, Default)]
pub struct Loss {
    pub value: f64,
    pub policy: f64,
    pub hits: f64,
    pub positions: f64,
}

impl Loss {
    pub fn add(&mut self, other: Loss) {
        self.value += other.value;
        self.policy += other.policy;
        self.hits += other.hits;
        self.positions += other.positions;
    }
}

impl fmt::Display for Loss {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [value, policy, hits] =
            [self.value, self.policy, 100.0 * self.hits].map(|sum| sum / self.positions);
        write!(f, "value {value:.4}, policy {policy:.3} ({hits:.1}% first)")
    }
}
