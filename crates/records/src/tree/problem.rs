//! A problem's title, and what it asks. Both are properties of the root, which SGF and the native format keep.

use std::fmt;

use super::{GameTree, NodeId};
use crate::text;

const TITLE_PROPERTY: &str = "GN";
const GOAL_PROPERTY: &str = "XG";

/// What a problem asks of the side to move. It is displayed as files spell it, such as `vcf` or `stones 4`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Goal {
    /// A win by fours alone (VCF).
    Fours,
    /// A win by threats, which are fours and threes (VCT).
    Threats,
    /// A win by at most this many threats.
    WinInThreats(u8),
    /// A win with at most this many stones.
    WinWithStones(u8),
    /// Any win.
    Win,
    /// The answer to a question, such as which points are forbidden.
    Quiz,
}

impl fmt::Display for Goal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Goal::Fours => f.write_str("vcf"),
            Goal::Threats => f.write_str("vct"),
            Goal::WinInThreats(count) => write!(f, "threats {count}"),
            Goal::WinWithStones(count) => write!(f, "stones {count}"),
            Goal::Win => f.write_str("win"),
            Goal::Quiz => f.write_str("quiz"),
        }
    }
}

impl Goal {
    fn spelled(spelling: &str) -> Option<Goal> {
        let count = spelling.split_once(' ').and_then(|(_, count)| count.parse().ok()).unwrap_or_default();
        let counted = [Goal::WinInThreats(count), Goal::WinWithStones(count)];
        let mut goals = [Goal::Fours, Goal::Threats, Goal::Win, Goal::Quiz].into_iter().chain(counted);
        goals.find(|goal| goal.to_string() == spelling)
    }
}

impl GameTree {
    /// The name of the game or the problem, [`printable`](crate::printable).
    pub fn title(&self) -> Option<String> {
        text::field(&self.detail(TITLE_PROPERTY)?.replace("\\:", ":").replace("\\\\", "\\"))
    }

    /// What the tree asks, if it is a problem.
    ///
    /// ```
    /// use records::{Format, Goal, ReadOptions};
    ///
    /// let set = br#"{"puzzles": [{"title": "First", "mode": 32, "stones": "H8H9"}]}"#;
    /// let problem = records::read_trees(set, Format::ProblemSet, ReadOptions::default())?.remove(0)?;
    /// assert_eq!(problem.title().as_deref(), Some("First"));
    /// assert_eq!(problem.goal(), Some(Goal::Fours));
    /// # Ok::<(), records::ReadError>(())
    /// ```
    pub fn goal(&self) -> Option<Goal> {
        Goal::spelled(&text::fold(self.detail(GOAL_PROPERTY)?))
    }

    fn detail(&self, name: &str) -> Option<&str> {
        let found = self.properties(NodeId::ROOT).iter().find(|property| property.name == name);
        found.map(|property| property.value.as_str())
    }

    pub(crate) fn set_problem(&mut self, title: Option<&str>, goal: Option<Goal>) {
        self.keep_detail(TITLE_PROPERTY, &title.and_then(text::field).unwrap_or_default());
        self.keep_detail(GOAL_PROPERTY, &goal.map(|goal| goal.to_string()).unwrap_or_default());
    }
}
