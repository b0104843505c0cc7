//! What a table opens with.

use records::Record;

use crate::Storage;

/// Where a table's people are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Company {
    /// At this program's own screen.
    Here,
    /// At one screen elsewhere.
    Together,
    /// Each at a screen of their own.
    Apart,
}

/// What a table opens with.
pub struct Setup {
    /// The game so far. A computer's time for a move is its participant's.
    pub record: Record,
    /// By side: whether a person plays it.
    pub is_person: [bool; 2],
    /// Where games are stored. Those between two computers are not.
    pub storage: Storage,
    /// Unless it is `Here`, the clocks wait until everyone is present together.
    pub company: Company,
}
