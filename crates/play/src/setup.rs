//! What a table opens with.

use ai::Player;
use records::Record;

use crate::{Effort, Pool, Seating, Storage};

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
    /// By side; `None` seats a person.
    pub computers: [Option<Box<dyn Player>>; 2],
    /// Gives hints.
    pub adviser: Box<dyn Player>,
    /// Where they all think.
    pub pool: Pool,
    /// What a move of the computers takes. A hint is always long.
    pub effort: Effort,
    /// Where games are stored. Those between two computers are not.
    pub storage: Storage,
    /// Unless it is `Here`, the clocks wait until everyone is present together.
    pub company: Company,
    /// How a hosted table is seated. Its game's file is that of `storage`.
    pub seating: Seating,
}
