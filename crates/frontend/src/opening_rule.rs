//! The opening rules by name.

use std::str::FromStr;

use crate::{Lang, Record, fold, tr};

/// How a game opens.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum OpeningRule {
    /// Each side places its own stones.
    #[default]
    Free,
    /// See [`board_core::Swap2`].
    Swap2,
}

impl OpeningRule {
    /// Every one, in the order that menus list them.
    pub const ALL: [OpeningRule; 2] = [OpeningRule::Free, OpeningRule::Swap2];

    /// The one that a game is played under.
    pub fn of(record: &Record) -> OpeningRule {
        if record.swap2.is_some() { OpeningRule::Swap2 } else { OpeningRule::Free }
    }

    /// Its name for `--opening`.
    pub fn name(self) -> &'static str {
        match self {
            OpeningRule::Free => "free",
            OpeningRule::Swap2 => "swap2",
        }
    }
}

impl FromStr for OpeningRule {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<OpeningRule, Self::Err> {
        let name = fold(text);
        OpeningRule::ALL.into_iter().find(|opening| opening.name() == name).ok_or("use free or swap2")
    }
}

impl Lang {
    /// An opening in a menu.
    pub fn opening_rule(self, opening: OpeningRule) -> String {
        if opening == OpeningRule::Swap2 { "Swap2".to_owned() } else { tr!(self, "opening-free") }
    }
}
