//! What holds a level back. An estimate's scale is the game's own, so none of it rests on scores.

use super::{Dice, Request, playable::Playable, walk};
use crate::{Level, Limits, PlayerError};

#[derive(Clone, Copy, Debug)]
pub struct Handicap {
    /// The most that minimax gets for a position.
    depth: u32,
    pub nodes: u64,
    /// The games that the tree search gets for each move that it chooses among.
    pub playouts: u64,
    /// How often it plays any move at all, unless it can win at once.
    careless_percent: usize,
}

const HANDICAPS: [Handicap; 8] = [
    Handicap::new(1, 1_000, 1, 40),
    Handicap::new(2, 2_000, 3, 25),
    Handicap::new(2, 4_000, 8, 12),
    Handicap::new(3, 8_000, 20, 5),
    Handicap::new(4, 16_000, 50, 1),
    Handicap::new(7, 40_000, 150, 0),
    Handicap::new(12, 120_000, 500, 0),
    Handicap::new(u32::MAX, 500_000, 2_000, 0),
];

impl Handicap {
    /// Full strength.
    pub const NONE: Handicap = Handicap::new(u32::MAX, u64::MAX, u64::MAX, 0);

    const fn new(depth: u32, nodes: u64, playouts: u64, careless_percent: usize) -> Handicap {
        Handicap { depth, nodes, playouts, careless_percent }
    }

    pub fn of(level: Level) -> Handicap {
        HANDICAPS[usize::from(level.number() - 1)]
    }

    /// Whether it ends every search by itself.
    pub fn is_limit(self) -> bool {
        self.nodes < u64::MAX
    }

    /// Minimax's limits, once it has spent some nodes on the position.
    pub fn tighten(self, limits: Limits, spent: u64) -> Limits {
        if !self.is_limit() {
            return limits;
        }
        let depth = limits.depth.map_or(self.depth, |depth| depth.min(self.depth));
        limits.capped(self.nodes.saturating_sub(spent)).with_depth(depth)
    }

    /// Now and then a weak level plays any move. It never overlooks a win at once.
    pub fn careless_move<S: Playable>(
        self,
        request: &Request<S>,
        dice: &mut Dice,
    ) -> Result<Option<S::Move>, PlayerError> {
        if self.careless_percent == 0 || dice.below(100) >= self.careless_percent {
            return Ok(None);
        }
        let moves = request.moves()?;
        let can_win = walk::winning_move(&mut request.state().clone(), &moves).is_some();
        Ok((!can_win).then(|| dice.pick(&moves)))
    }
}
