//! Wins or losses in a row against one level, and the level that they suggest.

use board_core::Side;
use records::Record;
use words::{Message, Occupant, Strength, key, message};

/// After this many, another level is suggested.
const TELLING_LENGTH: usize = 3;

/// A person's latest games, as far back as their level and their result are the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Run {
    pub(crate) strength: Strength,
    pub(crate) is_won: bool,
    pub(crate) length: usize,
}

impl Run {
    /// The run once a finished game has followed `before`. A draw or another kind of opponent ends it.
    pub fn after(before: Option<Run>, record: &Record) -> Option<Run> {
        let (side, strength) = match record.players.each_ref().map(Occupant::recorded) {
            [Some(Occupant::Human), Some(Occupant::Minimax(strength))] => (Side::X, strength),
            [Some(Occupant::Minimax(strength)), Some(Occupant::Human)] => (Side::O, strength),
            _ => return None,
        };
        let is_won = record.verdict()?.winner? == side;
        let continued = before.filter(|run| run.strength == strength && run.is_won == is_won);
        Some(Run { strength, is_won, length: continued.map_or(0, |run| run.length).saturating_add(1) })
    }

    /// The next level up or down, if the run is long enough and there is one.
    pub fn suggestion(self) -> Option<Suggestion> {
        let all = Strength::all();
        let place = all.iter().position(|&strength| strength == self.strength)?;
        let next = place.checked_add_signed(if self.is_won { 1 } else { -1 })?;
        let &strength = all.get(next).filter(|_| self.length >= TELLING_LENGTH)?;
        let key = if self.is_won { key!("suggest-harder") } else { key!("suggest-easier") };
        let text = message!(key, count = self.length, level = strength);
        Some(Suggestion { strength, text, label: message!("suggest-play", level = strength) })
    }
}

/// Another level to play.
#[derive(Clone, Debug)]
pub struct Suggestion {
    /// The level.
    pub strength: Strength,
    /// Why.
    pub text: Message,
    /// For the key or the button that takes it up.
    pub label: Message,
}
