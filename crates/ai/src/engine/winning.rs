//! The two ways in which the rules differ about a line of K stones.

use board_core::{Rule, Side};

/// Whether more than K in a row wins for `side`.
#[inline]
pub fn overline_wins(rule: Rule, side: Side) -> bool {
    matches!((rule, side), (Rule::Freestyle | Rule::CaroOverline, _) | (Rule::Renju, Side::O))
}

/// Whether enemy stones at both ends keep K in a row from winning.
#[inline]
pub fn can_be_closed(rule: Rule) -> bool {
    matches!(rule, Rule::Caro | Rule::CaroOverline)
}
