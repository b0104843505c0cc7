use std::fmt;

use board_core::Rules;

use crate::engine::eval::Network;

/// Where the network plays, a level gets this share of its nodes. It is set so that each level stays as
/// strong as players know it when the network improves.
const NETWORK_NODES_PERCENT: u64 = 50;

/// A strength for [`Minimax`](crate::Minimax), or for the [one for any game](crate::any_game::Minimax),
/// from 1, a beginner's opponent, to 8.
///
/// A level is a number of nodes and a way of choosing among moves, so it plays alike on every
/// machine. A time limit only caps it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Level(u8);

/// What holds a player back.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Handicap {
    nodes: u64,
    /// The most by which a move's score is misjudged.
    pub noise: i32,
    /// How often the opponent's last move goes unnoticed.
    pub oversight_percent: u32,
    /// The same, for a move that threatens to win at once.
    pub blunder_percent: u32,
    /// How often, on a tiny board, it looks no further than the next move.
    pub shortsighted_percent: u32,
}

impl Handicap {
    /// Full strength keeps a trace of noise, so that no single line beats it every time.
    pub const NONE: Handicap = Handicap::new(u64::MAX, 4, 0);

    const fn new(nodes: u64, noise: i32, oversight_percent: u32) -> Handicap {
        Handicap { nodes, noise, oversight_percent, blunder_percent: 0, shortsighted_percent: 0 }
    }

    /// The most nodes for a move, or `u64::MAX` at full strength.
    pub fn nodes(self, rules: Rules) -> u64 {
        if self.nodes == Handicap::NONE.nodes || !Network::serves(rules) {
            return self.nodes;
        }
        self.nodes * NETWORK_NODES_PERCENT / 100
    }
}

const HANDICAPS: [Handicap; 8] = [
    Handicap { blunder_percent: 30, shortsighted_percent: 100, ..Handicap::new(12, 400, 45) },
    Handicap { shortsighted_percent: 100, ..Handicap::new(20, 300, 34) },
    Handicap { shortsighted_percent: 40, ..Handicap::new(30, 250, 9) },
    Handicap::new(60, 180, 2),
    Handicap::new(300, 100, 0),
    Handicap::new(1_400, 60, 0),
    Handicap::new(10_000, 22, 0),
    Handicap::new(100_000, 4, 0),
];

impl Level {
    /// Every level, weakest first.
    pub const ALL: [Level; 8] =
        [Level(1), Level(2), Level(3), Level(4), Level(5), Level(6), Level(7), Level(8)];

    /// The level with this number, if it is 1 to 8.
    ///
    /// ```
    /// use ai::Level;
    ///
    /// assert_eq!(Level::new(8).map(Level::number), Some(8));
    /// assert_eq!(Level::new(0), None);
    /// ```
    pub fn new(number: u8) -> Option<Level> {
        Level::ALL.into_iter().find(|level| level.0 == number)
    }

    /// The level's number, 1 to 8.
    pub const fn number(self) -> u8 {
        self.0
    }

    pub(crate) fn handicap(self) -> Handicap {
        HANDICAPS[usize::from(self.0 - 1)]
    }
}

/// A middle level, which a casual player can beat with effort.
impl Default for Level {
    fn default() -> Level {
        Level(4)
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
