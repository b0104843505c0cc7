use std::fmt;

use board_core::Point;

/// A player's move, with whatever it knows about it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Choice {
    /// The move.
    pub point: Point,
    /// The position's value for the side that plays the move.
    pub score: Option<Score>,
    /// The expected play, starting with the move. It may be empty.
    pub line: Vec<Point>,
    /// The depth reached. Likely lines are searched deeper than this and unlikely ones less.
    pub depth: Option<u32>,
    /// The moves made during the search.
    pub nodes: Option<u64>,
}

impl Choice {
    /// A move and nothing more.
    pub const fn new(point: Point) -> Choice {
        Choice { point, score: None, line: Vec::new(), depth: None, nodes: None }
    }
}

/// A position's value for the side to move.
///
/// A forced result comes from a search that leaves out moves far from every stone, so it is
/// very strong evidence but not a proof.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Score {
    /// A judgement: 0 is level and more is better. The scale may change between releases.
    Estimate(i32),
    /// A forced win within this many moves, counting both sides'.
    Win(u16),
    /// A forced loss within this many moves, counting both sides'.
    Loss(u16),
}

/// `+35` for an estimate, `+M7` for a win and `-M8` for a loss, as engines print them.
impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Score::Estimate(value) => write!(f, "{value:+}"),
            Score::Win(plies) => write!(f, "+M{plies}"),
            Score::Loss(plies) => write!(f, "-M{plies}"),
        }
    }
}
