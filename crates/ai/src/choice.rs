use std::fmt;

use board_core::Point;

/// A player's move, with whatever it knows about it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "unstable-serde", derive(serde::Serialize, serde::Deserialize))]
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

    /// Whether the score is a forced win.
    pub fn wins(&self) -> bool {
        self.score.is_some_and(Score::is_win)
    }

    /// Whether the score is a forced loss.
    pub fn loses(&self) -> bool {
        self.score.is_some_and(Score::is_loss)
    }

    /// Whether the score is a forced result.
    pub fn is_forced(&self) -> bool {
        self.wins() || self.loses()
    }
}

/// A position's value for the side to move.
///
/// In K-in-a-row a forced result comes from a search that leaves out moves far from every stone, so it
/// is very strong evidence but not a proof. The players of [`any_game`](crate::any_game) prove theirs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "unstable-serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Score {
    /// A judgement: 0 is level and more is better. The scale may change between releases.
    Estimate(i32),
    /// A forced win within this many moves, counting both sides'.
    Win(u16),
    /// A forced loss within this many moves, counting both sides'.
    Loss(u16),
    /// A forced win by at least this much, in a game with a [margin](crate::any_game::Extras::with_margin).
    WinBy(u16),
    /// A forced loss by at least this much, in a game with a margin.
    LossBy(u16),
    /// The [`winning_chance`](Self::winning_chance) in millionths, in a game with
    /// [dice](crate::any_game::DiceState).
    Chance(u32),
}

const MILLION: u32 = 1_000_000;

/// The rise in an estimate that multiplies the odds of winning by e. `arena calibrate` measures it.
const ESTIMATE_PER_LOGIT: f32 = 210.0;

impl Score {
    /// The chance of winning, from 0 to 1, with a draw counted as half a win. Only a forced result
    /// gives 0 or 1. An estimate's is calibrated on 15×15 gomoku, and is rougher on other boards.
    ///
    /// ```
    /// use ai::Score;
    ///
    /// assert_eq!(Score::Estimate(0).winning_chance(), 0.5);
    /// assert!(Score::Estimate(30_000).winning_chance() < Score::Win(41).winning_chance());
    /// ```
    pub fn winning_chance(self) -> f32 {
        match self {
            Score::Estimate(value) => {
                (1.0 / (1.0 + (-(value as f32) / ESTIMATE_PER_LOGIT).exp())).clamp(0.01, 0.99)
            }
            Score::Win(_) | Score::WinBy(_) => 1.0,
            Score::Loss(_) | Score::LossBy(_) => 0.0,
            Score::Chance(millionths) => millionths as f32 / MILLION as f32,
        }
    }

    /// Whether this is a forced win.
    pub const fn is_win(self) -> bool {
        matches!(self, Score::Win(_) | Score::WinBy(_))
    }

    /// Whether this is a forced loss.
    pub const fn is_loss(self) -> bool {
        matches!(self, Score::Loss(_) | Score::LossBy(_))
    }

    /// The estimate that has this [`winning_chance`](Self::winning_chance).
    pub(crate) fn with_winning_chance(chance: f32) -> Score {
        let chance = chance.clamp(0.01, 0.99);
        Score::Estimate(((chance / (1.0 - chance)).ln() * ESTIMATE_PER_LOGIT).round() as i32)
    }

    /// A chance that is no forced result.
    pub(crate) fn of_chance(chance: f64) -> Score {
        Score::Chance(((chance * f64::from(MILLION)).round() as u32).clamp(1, MILLION - 1))
    }

    /// The same for the opponent, `plies` moves earlier.
    pub(crate) fn opposite(self, plies: i16) -> Score {
        match self {
            Score::Estimate(value) => Score::Estimate(-value),
            Score::Win(length) => Score::Loss(length.saturating_add_signed(plies)),
            Score::Loss(length) => Score::Win(length.saturating_add_signed(plies)),
            Score::WinBy(margin) => Score::LossBy(margin),
            Score::LossBy(margin) => Score::WinBy(margin),
            Score::Chance(millionths) => Score::Chance(MILLION.saturating_sub(millionths)),
        }
    }
}

/// `+35` for an estimate, `+M7` for a win and `-M8` for a loss, as engines print them. A margin is
/// `win by 6` or `loss by 2`, and a chance `61.5%`.
impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Score::Estimate(value) => write!(f, "{value:+}"),
            Score::Win(plies) => write!(f, "+M{plies}"),
            Score::Loss(plies) => write!(f, "-M{plies}"),
            Score::WinBy(margin) => write!(f, "win by {margin}"),
            Score::LossBy(margin) => write!(f, "loss by {margin}"),
            Score::Chance(_) => write!(f, "{:.1}%", 100.0 * self.winning_chance()),
        }
    }
}
