//! The opening rules, each as a table of stages.

use std::{fmt, str::FromStr};

use thiserror::Error;

use self::Stage::{Declare, Offer, Pick, Stone, Swap, SwapOr};
use super::{
    Decision,
    Zone::{self, Anywhere, Outside, Within},
};
use crate::{
    Rules,
    Side::{self, O, X},
};

/// A way to open a game that takes away the first player's advantage. An [`Opening`](crate::Opening)
/// follows one.
///
/// ```
/// use board_core::OpeningRule;
///
/// assert_eq!("Soosyrv 8".parse(), Ok(OpeningRule::Soosyrv8));
/// assert_eq!(OpeningRule::Soosyrv8.to_string(), "soosyrv-8");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum OpeningRule {
    /// The first stone is in the centre, and the third outside the central 5×5.
    Pro,
    /// The first stone is in the centre, and the third outside the central 7×7.
    LongPro,
    /// The opener places three stones, and the other player takes a side.
    Swap,
    /// The opener places one stone, and the other player takes a side.
    SwapFirst,
    /// As `Swap`, but the other player may add two stones and leave the choice to the opener.
    Swap2,
    /// Renju: one of the 26 openings, a swap, and two fifth moves of which O keeps one.
    Rif,
    /// Renju: as `Rif`, but the opener names the number of fifth moves, from 1 to 12.
    Yamaguchi,
    /// Renju: as `Rif`, but O names 1 to 8 fifth moves with the fourth stone, and a second swap follows.
    Soosyrv8,
    /// Renju: a swap after each of five stones, or ten fifth moves in place of the last two swaps.
    Taraguchi10,
}

/// One line of a rule's table. A side stands for the player who has it by then.
#[derive(Clone, Copy)]
pub(super) enum Stage {
    Stone(Side, Zone),
    Swap(Side),
    /// Instead of taking a side, the player may make this decision, which leads to these stages.
    SwapOr(Side, Decision, &'static [Stage]),
    /// The number of fifth moves, up to this many.
    Declare(Side, u8),
    /// X offers this many fifth moves, or else as many as were declared.
    Offer(Option<u8>),
    /// O keeps one of them.
    Pick,
}

/// No source limits Yamaguchi's number. This many different fifth moves always exist.
pub(super) const MOST_OFFERS: u8 = 12;

const CENTRE: Zone = Within(1);

const PRO: &[Stage] = &[Stone(X, CENTRE), Stone(O, Anywhere), Stone(X, Outside(5))];

const LONG_PRO: &[Stage] = &[Stone(X, CENTRE), Stone(O, Anywhere), Stone(X, Outside(7))];

const SWAP: &[Stage] = &[Stone(X, Anywhere), Stone(X, Anywhere), Stone(X, Anywhere), Swap(O)];

const SWAP_FIRST: &[Stage] = &[Stone(X, Anywhere), Swap(O)];

const SWAP2: &[Stage] = &[
    Stone(X, Anywhere),
    Stone(X, Anywhere),
    Stone(X, Anywhere),
    SwapOr(O, Decision::AddTwo, &[Stone(O, Anywhere), Stone(O, Anywhere), Swap(X)]),
];

const RIF: &[Stage] = &[
    Stone(X, CENTRE),
    Stone(X, Within(3)),
    Stone(X, Within(5)),
    Swap(O),
    Stone(O, Anywhere),
    Offer(Some(2)),
    Pick,
];

const YAMAGUCHI: &[Stage] = &[
    Stone(X, CENTRE),
    Stone(X, Within(3)),
    Stone(X, Within(5)),
    Declare(X, MOST_OFFERS),
    Swap(O),
    Stone(O, Anywhere),
    Offer(None),
    Pick,
];

const SOOSYRV_8: &[Stage] = &[
    Stone(X, CENTRE),
    Stone(X, Within(3)),
    Stone(X, Within(5)),
    Swap(O),
    Stone(O, Anywhere),
    Declare(O, 8),
    Swap(X),
    Offer(None),
    Pick,
];

const TARAGUCHI_10: &[Stage] = &[
    Stone(X, CENTRE),
    Swap(O),
    Stone(O, Within(3)),
    Swap(X),
    Stone(X, Within(5)),
    Swap(O),
    Stone(O, Within(7)),
    SwapOr(X, Decision::Declare(10), &[Offer(None), Pick]),
    Stone(X, Within(9)),
    Swap(O),
];

/// The shortest side that holds every zone, with room around the one that must be left.
const LEAST_SIDE_FOR_ZONES: u8 = 9;

/// Text that names no [`OpeningRule`].
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("{0:?} is not an opening rule")]
pub struct UnknownOpeningRule(String);

/// Why an [`OpeningRule`] does not suit a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum Unsuitable {
    /// The opening's own stones could win the game, unless K is at least this.
    #[error("this opening needs K of at least {0}")]
    K(u8),
    /// The opening's zones need a board whose sides are odd, and at least this long.
    #[error("this opening needs a board with a centre: each side must be odd, and at least {0}")]
    Board(u8),
}

impl OpeningRule {
    /// Every opening rule.
    pub const ALL: &'static [OpeningRule] = &[
        Self::Swap2,
        Self::Swap,
        Self::SwapFirst,
        Self::Pro,
        Self::LongPro,
        Self::Rif,
        Self::Yamaguchi,
        Self::Soosyrv8,
        Self::Taraguchi10,
    ];

    /// The lower-case English name, as `Display` and `FromStr` use it.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Pro => "pro",
            Self::LongPro => "long-pro",
            Self::Swap => "swap",
            Self::SwapFirst => "swap-first",
            Self::Swap2 => "swap2",
            Self::Rif => "rif",
            Self::Yamaguchi => "yamaguchi",
            Self::Soosyrv8 => "soosyrv-8",
            Self::Taraguchi10 => "taraguchi-10",
        }
    }

    /// Whether tournaments play renju with it. It works under the other rules too.
    pub const fn is_for_renju(self) -> bool {
        matches!(self, Self::Rif | Self::Yamaguchi | Self::Soosyrv8 | Self::Taraguchi10)
    }

    /// With a smaller K, the opening's own stones could win.
    pub fn least_k(self) -> u8 {
        most_stones(self.stages()).div_ceil(2) + 1
    }

    /// Checks that a game under `rules` can open this way.
    ///
    /// ```
    /// use board_core::{OpeningRule, Rules, Unsuitable};
    ///
    /// assert_eq!(OpeningRule::Rif.check_rules(Rules::RENJU), Ok(()));
    /// assert_eq!(OpeningRule::Swap2.check_rules(Rules::TIC_TAC_TOE), Err(Unsuitable::K(4)));
    /// ```
    ///
    /// # Errors
    /// K is too small, or the rule has zones and the board has no centre or too little room.
    pub fn check_rules(self, rules: Rules) -> Result<(), Unsuitable> {
        let has_zones = self.stages().iter().any(|stage| matches!(stage, Stone(_, Within(_))));
        let holds_zones = |side: u8| side % 2 == 1 && side >= LEAST_SIDE_FOR_ZONES;
        if has_zones && !(holds_zones(rules.width()) && holds_zones(rules.height())) {
            return Err(Unsuitable::Board(LEAST_SIDE_FOR_ZONES));
        }
        if rules.k() < self.least_k() {
            return Err(Unsuitable::K(self.least_k()));
        }
        Ok(())
    }

    pub(super) const fn stages(self) -> &'static [Stage] {
        match self {
            Self::Pro => PRO,
            Self::LongPro => LONG_PRO,
            Self::Swap => SWAP,
            Self::SwapFirst => SWAP_FIRST,
            Self::Swap2 => SWAP2,
            Self::Rif => RIF,
            Self::Yamaguchi => YAMAGUCHI,
            Self::Soosyrv8 => SOOSYRV_8,
            Self::Taraguchi10 => TARAGUCHI_10,
        }
    }
}

fn most_stones(stages: &[Stage]) -> u8 {
    match stages {
        [] => 0,
        [Stone(..) | Pick, rest @ ..] => 1 + most_stones(rest),
        [SwapOr(_, _, branch), rest @ ..] => most_stones(branch).max(most_stones(rest)),
        [_, rest @ ..] => most_stones(rest),
    }
}

impl fmt::Display for OpeningRule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// Letter case, spaces and hyphens do not matter.
impl FromStr for OpeningRule {
    type Err = UnknownOpeningRule;

    fn from_str(text: &str) -> Result<OpeningRule, UnknownOpeningRule> {
        let bare = |name: &str| name.trim().to_ascii_lowercase().replace([' ', '-', '_'], "");
        let named = OpeningRule::ALL.iter().copied().find(|rule| bare(rule.name()) == bare(text));
        named.ok_or_else(|| UnknownOpeningRule(text.to_owned()))
    }
}
