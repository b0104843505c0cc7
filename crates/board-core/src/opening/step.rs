//! What an opening waits for, and what a player may do about it.

use crate::{Point, Rules, Side};

/// What an [`Opening`](crate::Opening) is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Step {
    /// The present side of the player who must act. It need not be the side of the next stone.
    pub side: Side,
    /// What that player must do.
    pub task: Task,
}

/// What a player must do at a [`Step`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Task {
    /// Place the next stone.
    Place {
        /// Where it may go.
        zone: Zone,
        /// The number of the first of the stones that this player places in a row, from 1.
        first: usize,
        /// The number of the last of them.
        last: usize,
    },
    /// Take a side.
    Choose {
        /// What the player may decide instead.
        or: Option<Decision>,
    },
    /// Name the number of fifth moves that X will offer.
    Declare {
        /// The largest number allowed. The smallest is 1.
        most: u8,
    },
    /// Offer a fifth move.
    Offer {
        /// How many must be offered in all.
        count: u8,
    },
    /// Keep one of the offered fifth moves, by placing it.
    Pick,
}

/// What a player decides in an opening, other than where a stone goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Decision {
    /// Play this side from now on. It is a swap unless the player has the side already.
    Take(Side),
    /// In Swap2: place two more stones, and let the opener choose.
    AddTwo,
    /// X will offer this many fifth moves.
    Declare(u8),
    /// Offer this point as a fifth move.
    Offer(Point),
}

/// Anything that a player does in an opening.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
pub enum Act {
    /// Place the next stone.
    Place(Point),
    /// Make a decision.
    Decide(Decision),
}

/// Where a stone of the opening may go.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Zone {
    /// On any point.
    Anywhere,
    /// In the central square that is this many points wide.
    Within(u8),
    /// Outside the central square that is this many points wide.
    Outside(u8),
}

impl Step {
    /// The sides and numbers that are open. There are none while points are asked for.
    ///
    /// ```
    /// use board_core::{Decision, Game, MoveList, Opening, OpeningRule, Rules, Side};
    ///
    /// let game = Game::from_moves(Rules::GOMOKU, "c3".parse::<MoveList>()?)?;
    /// let step = Opening::new(OpeningRule::SwapFirst).step(&game).expect("a choice");
    /// assert_eq!(step.choices(), [Decision::Take(Side::X), Decision::Take(Side::O)]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn choices(self) -> Vec<Decision> {
        match self.task {
            Task::Choose { or } => Side::ALL.into_iter().map(Decision::Take).chain(or).collect(),
            Task::Declare { most } => (1..=most).map(Decision::Declare).collect(),
            Task::Place { .. } | Task::Offer { .. } | Task::Pick => Vec::new(),
        }
    }
}

impl Zone {
    /// The lowest and the highest corner of the central square, if the zone has one.
    ///
    /// ```
    /// use board_core::{Rules, Zone};
    ///
    /// assert_eq!(Zone::Within(5).square(Rules::RENJU), Some(["f6".parse()?, "j10".parse()?]));
    /// # Ok::<(), board_core::ParseError>(())
    /// ```
    pub fn square(self, rules: Rules) -> Option<[Point; 2]> {
        let (Zone::Within(width) | Zone::Outside(width)) = self else { return None };
        let reach = width / 2;
        let lowest = |side: u8| side.div_ceil(2).saturating_sub(reach).max(1);
        let highest = |side: u8| (side.div_ceil(2) + reach).min(side);
        Some([
            Point::new(lowest(rules.width()), lowest(rules.height())),
            Point::new(highest(rules.width()), highest(rules.height())),
        ])
    }

    /// Whether a stone may go on `point`, as far as the zone is concerned.
    ///
    /// ```
    /// use board_core::{Rules, Zone};
    ///
    /// assert!(Zone::Outside(5).allows(Rules::STANDARD, "k8".parse()?));
    /// assert!(!Zone::Outside(5).allows(Rules::STANDARD, "j10".parse()?));
    /// # Ok::<(), board_core::ParseError>(())
    /// ```
    pub fn allows(self, rules: Rules, point: Point) -> bool {
        let Some([lowest, highest]) = self.square(rules) else { return true };
        let is_in_square = (lowest.column()..=highest.column()).contains(&point.column())
            && (lowest.row()..=highest.row()).contains(&point.row());
        is_in_square == matches!(self, Zone::Within(_))
    }
}
