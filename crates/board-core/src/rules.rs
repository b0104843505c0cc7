use std::{fmt, str::FromStr};

use crate::{ParseError, RulesError};

/// What counts as a win.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Rule {
    /// K or more in a row.
    #[default]
    Freestyle,
    /// Exactly K in a row.
    Standard,
    /// Exactly five for X, who may not make an overline, two fours or two threes; five or
    /// more for O.
    Renju,
    /// Exactly K in a row, not blocked at both ends by stones. The edge does not block.
    Caro,
    /// As [`Caro`](Rule::Caro), but more than K in a row wins too, even if blocked at both ends.
    CaroOverline,
}

impl Rule {
    /// Every rule.
    pub const ALL: &'static [Rule] =
        &[Rule::Freestyle, Rule::Standard, Rule::Renju, Rule::Caro, Rule::CaroOverline];

    /// The lower-case English name, as `Display` and `FromStr` use it.
    ///
    /// ```
    /// use board_core::Rule;
    ///
    /// assert_eq!(Rule::Renju.name(), "renju");
    /// assert_eq!(Rule::Renju.name().parse(), Ok(Rule::Renju));
    /// ```
    pub const fn name(self) -> &'static str {
        match self {
            Rule::Freestyle => "freestyle",
            Rule::Standard => "standard",
            Rule::Renju => "renju",
            Rule::Caro => "caro",
            Rule::CaroOverline => "caro-overline",
        }
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Rule {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Rule, ParseError> {
        let named = |rule: &Rule| rule.name().eq_ignore_ascii_case(text.trim());
        Rule::ALL.iter().copied().find(named).ok_or_else(|| ParseError::Rule(text.to_owned()))
    }
}

/// A board size, a line length K and a [`Rule`] that together make a game.
///
/// ```
/// use board_core::{Rule, Rules, RulesError};
///
/// let rules = Rules::new(7, 6, 4, Rule::Freestyle)?;
/// assert_eq!(rules.area(), 42);
/// assert_eq!(rules.with_rule(Rule::Renju), Err(RulesError::RenjuNeedsFive));
/// # Ok::<(), RulesError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    width: u8,
    height: u8,
    k: u8,
    rule: Rule,
}

impl Rules {
    /// The shortest side a board can have.
    pub const MIN_SIDE: u8 = 3;
    /// The longest side a board can have: one column for each letter.
    pub const MAX_SIDE: u8 = 26;
    /// The smallest K.
    pub const MIN_K: u8 = 2;

    /// 3×3, three in a row.
    pub const TIC_TAC_TOE: Rules = Rules::square(3, 3, Rule::Freestyle);
    /// 9×9, five or more in a row.
    pub const GOMOKU_9: Rules = Rules::square(9, 5, Rule::Freestyle);
    /// 15×15, five or more in a row.
    pub const GOMOKU: Rules = Rules::square(15, 5, Rule::Freestyle);
    /// 15×15, exactly five in a row.
    pub const STANDARD: Rules = Rules::square(15, 5, Rule::Standard);
    /// 15×15 renju, with a free opening.
    pub const RENJU: Rules = Rules::square(15, 5, Rule::Renju);
    /// 15×15 caro.
    pub const CARO: Rules = Rules::square(15, 5, Rule::Caro);

    const fn square(side: u8, k: u8, rule: Rule) -> Rules {
        Rules { width: side, height: side, k, rule }
    }

    /// Checks that the parts make a game.
    ///
    /// ```
    /// use board_core::{Rule, Rules, RulesError};
    ///
    /// let rules = Rules::new(7, 6, 4, Rule::Freestyle)?;
    /// assert_eq!(rules.to_string(), "7x6, 4 in a row, freestyle");
    /// assert_eq!(Rules::new(7, 6, 8, Rule::Freestyle), Err(RulesError::K { max: 7 }));
    /// # Ok::<(), RulesError>(())
    /// ```
    ///
    /// # Errors
    /// Each side must be 3 to 26, K must be 2 to the longer side, and renju needs K = 5.
    pub fn new(width: u8, height: u8, k: u8, rule: Rule) -> Result<Rules, RulesError> {
        check_size(width, height)?;
        let max = width.max(height);
        if !(Self::MIN_K..=max).contains(&k) {
            return Err(RulesError::K { max });
        }
        if rule == Rule::Renju && k != 5 {
            return Err(RulesError::RenjuNeedsFive);
        }
        Ok(Rules { width, height, k, rule })
    }

    /// The same board and K under another rule.
    ///
    /// ```
    /// use board_core::{Rule, Rules, RulesError};
    ///
    /// assert_eq!(Rules::GOMOKU.with_rule(Rule::Renju), Ok(Rules::RENJU));
    /// assert_eq!(Rules::TIC_TAC_TOE.with_rule(Rule::Renju), Err(RulesError::RenjuNeedsFive));
    /// ```
    ///
    /// # Errors
    /// Renju needs K = 5.
    pub fn with_rule(self, rule: Rule) -> Result<Rules, RulesError> {
        Rules::new(self.width, self.height, self.k, rule)
    }

    /// The number of columns.
    pub const fn width(self) -> u8 {
        self.width
    }

    /// The number of rows.
    pub const fn height(self) -> u8 {
        self.height
    }

    /// The number of points.
    pub const fn area(self) -> usize {
        self.width as usize * self.height as usize
    }

    /// How many stones in a row win.
    pub const fn k(self) -> u8 {
        self.k
    }

    /// What counts as a win.
    pub const fn rule(self) -> Rule {
        self.rule
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}, {} in a row, {}", self.width, self.height, self.k, self.rule)
    }
}

pub(crate) fn check_size(width: u8, height: u8) -> Result<(), RulesError> {
    let sides = Rules::MIN_SIDE..=Rules::MAX_SIDE;
    if sides.contains(&width) && sides.contains(&height) { Ok(()) } else { Err(RulesError::Size) }
}
