//! What every writer gives back.

use board_core::Rules;

/// A file's content, and what it could not hold.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Written {
    /// The content.
    pub text: String,
    /// What the user should be told is missing from it.
    pub dropped: Vec<Dropped>,
}

/// A part of a record that a format has no place for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Dropped {
    /// The board's size, K or the rule: these rules must be given again to read the file.
    Rules(Rules),
    /// The players' names.
    Players,
    /// The date.
    Date,
    /// A result that the moves do not show.
    Result,
    /// The clocks.
    Clocks,
    /// The opening's choices. Its stones stay, as moves.
    Opening,
}

/// The parts whose flag is set.
pub(crate) fn dropped(parts: impl IntoIterator<Item = (bool, Dropped)>) -> Vec<Dropped> {
    parts.into_iter().filter_map(|(is_dropped, part)| is_dropped.then_some(part)).collect()
}
