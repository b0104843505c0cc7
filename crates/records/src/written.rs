//! What every writer gives back.

use board_core::Rules;

use crate::GameTree;

/// A file's content, and what it could not hold.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Written {
    /// The content.
    pub text: String,
    /// What the user should be told is missing from it.
    pub dropped: Vec<Dropped>,
}

/// A file's bytes, and what it could not hold.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct WrittenBytes {
    /// The content.
    pub bytes: Vec<u8>,
    /// What the user should be told is missing from it.
    pub dropped: Vec<Dropped>,
}

/// A part of a game that a format has no place for.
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
    /// How the game ended, such as by resignation. The winner stays.
    Reason,
    /// The variations.
    Variations,
    /// The comments.
    Comments,
    /// Labels and marks.
    Marks,
    /// Other facts, such as the event or thinking times.
    Details,
    /// The main line from the move with this number on, which is a pass, follows a set-up or breaks the rules.
    MovesFrom(usize),
    /// Lines that add or remove stones, leave the board or go out of turn.
    Lines,
    /// Characters that the encoding lacks, or that the format gives a meaning.
    Characters,
    /// Text that did not decode when it was read. Such a name is left out, and other text keeps its U+FFFD.
    Garbled,
    /// Which way up a small board is drawn.
    Orientation,
}

/// The parts whose flag is set.
pub(crate) fn dropped(parts: impl IntoIterator<Item = (bool, Dropped)>) -> Vec<Dropped> {
    parts.into_iter().filter_map(|(is_dropped, part)| is_dropped.then_some(part)).collect()
}

/// What is lost where a format holds nothing of a game's header, and is read under the `usual` rules.
pub(crate) fn facts_dropped(tree: &GameTree, usual: Rules) -> Vec<Dropped> {
    let (rules, info) = (tree.rules(), &tree.info);
    dropped([
        (rules != usual, Dropped::Rules(rules)),
        (info.players.iter().any(|player| player.label().is_some()), Dropped::Players),
        (info.date.is_some(), Dropped::Date),
        (info.declared.is_some() && tree.verdict() == info.declared, Dropped::Result),
        (info.rows_up && !crate::record::is_club_size(rules), Dropped::Orientation),
    ])
}
