use thiserror::Error;

use super::{Decision, Zone};
use crate::{MoveError, Point};

/// Why an [`Opening`](crate::Opening) refused a stone or a decision. A refusal changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum OpeningError {
    /// The game's own rules refuse the point.
    #[error(transparent)]
    Move(#[from] MoveError),
    /// The stone must go in this zone.
    #[error("{0} is not where the opening allows this stone")]
    OutOfZone(Point, Zone),
    /// A decision must come before the next stone.
    #[error("the opening needs a decision before the next stone")]
    DecisionDue,
    /// The present step does not offer this decision.
    #[error("that decision is not open at this step of the opening")]
    NotOpen(Decision),
    /// The point has been offered already.
    #[error("{0} has been offered already")]
    OfferedTwice(Point),
    /// The first point makes the same five-stone shape as the second, which has been offered.
    #[error("{0} is a mirror image of {1}, which has been offered")]
    SameShape(Point, Point),
    /// The fifth move must be one of the offers.
    #[error("{0} is not one of the offered fifth moves")]
    NotOffered(Point),
    /// The game has set-up stones, or lacks stones that came before a decision.
    #[error("the game does not begin with the opening's stones")]
    OtherGame,
}
