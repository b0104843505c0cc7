//! How stored games and the network protocol spell a choice.

use super::Decision;
use crate::Side;

/// A [`Decision`] that takes a side or adds two stones. Its serde form is one word, such as `take-x`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
pub enum Swap2Choice {
    /// Play X.
    TakeX,
    /// Play O.
    TakeO,
    /// Place two more stones, and let the opener choose.
    AddTwo,
}

impl Swap2Choice {
    /// The same choice, as an [`Opening`](crate::Opening) takes it.
    pub const fn decision(self) -> Decision {
        match self {
            Swap2Choice::TakeX => Decision::Take(Side::X),
            Swap2Choice::TakeO => Decision::Take(Side::O),
            Swap2Choice::AddTwo => Decision::AddTwo,
        }
    }

    /// The choice that `decision` is, if Swap2 has it.
    ///
    /// ```
    /// use board_core::{Decision, Side, Swap2Choice};
    ///
    /// assert_eq!(Swap2Choice::of(Decision::Take(Side::O)), Some(Swap2Choice::TakeO));
    /// assert_eq!(Swap2Choice::of(Decision::Declare(3)), None);
    /// ```
    pub const fn of(decision: Decision) -> Option<Swap2Choice> {
        match decision {
            Decision::Take(Side::X) => Some(Swap2Choice::TakeX),
            Decision::Take(Side::O) => Some(Swap2Choice::TakeO),
            Decision::AddTwo => Some(Swap2Choice::AddTwo),
            Decision::Declare(_) | Decision::Offer(_) => None,
        }
    }
}
