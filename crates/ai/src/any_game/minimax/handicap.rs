//! What holds a level back. An estimate's scale is the game's own, so none of it rests on scores.

use crate::{Level, Limits};

#[derive(Clone, Copy, Debug)]
pub struct Handicap {
    depth: u32,
    nodes: u64,
    /// How often it plays any move at all, unless it can win at once.
    pub careless_percent: u32,
}

const HANDICAPS: [Handicap; 8] = [
    Handicap::new(1, 1_000, 40),
    Handicap::new(2, 2_000, 25),
    Handicap::new(2, 4_000, 12),
    Handicap::new(3, 8_000, 5),
    Handicap::new(4, 16_000, 1),
    Handicap::new(7, 40_000, 0),
    Handicap::new(12, 120_000, 0),
    Handicap::new(u32::MAX, 500_000, 0),
];

impl Handicap {
    const fn new(depth: u32, nodes: u64, careless_percent: u32) -> Handicap {
        Handicap { depth, nodes, careless_percent }
    }

    pub fn of(level: Level) -> Handicap {
        HANDICAPS[usize::from(level.number() - 1)]
    }

    pub fn tighten(self, limits: Limits) -> Limits {
        let depth = limits.depth.map_or(self.depth, |depth| depth.min(self.depth));
        limits.capped(self.nodes).with_depth(depth)
    }
}
