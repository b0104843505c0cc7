//! How a game is to open, as options and menus say it.

use std::str::FromStr;

use board_core::{OpeningRule, Rules, UnknownOpeningRule};
use records::Record;

use super::fold;

/// An opening rule, or none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct OpeningChoice(pub Option<OpeningRule>);

impl OpeningChoice {
    /// Each side places its own stones.
    pub const FREE: OpeningChoice = OpeningChoice(None);

    /// Every one, in the order that menus list them.
    pub fn all() -> impl Iterator<Item = OpeningChoice> {
        [OpeningChoice::FREE]
            .into_iter()
            .chain(OpeningRule::ALL.iter().map(|&rule| OpeningChoice(Some(rule))))
    }

    /// The one that a game is played under.
    pub fn of(record: &Record) -> OpeningChoice {
        OpeningChoice(record.opening().map(|opening| opening.rule()))
    }

    /// Its name for `--opening`.
    pub fn name(self) -> &'static str {
        self.0.map_or("free", OpeningRule::name)
    }

    /// The rules that it is usually played under.
    pub fn usual_rules(self) -> Option<Rules> {
        Some(match self.0? {
            OpeningRule::SwapFirst => Rules::GOMOKU,
            rule if rule.is_for_renju() => Rules::RENJU,
            _ => Rules::STANDARD,
        })
    }
}

impl FromStr for OpeningChoice {
    type Err = UnknownOpeningRule;

    fn from_str(text: &str) -> Result<OpeningChoice, UnknownOpeningRule> {
        match fold(text) {
            name if name == OpeningChoice::FREE.name() => Ok(OpeningChoice::FREE),
            name => Ok(OpeningChoice(Some(name.parse()?))),
        }
    }
}
