//! Games for the opening explorer to look through.

use std::sync::{Mutex, PoisonError};

use board_core::Rules;
use study::Explorer;
use words::Message;

use crate::{Failure, GameSet, Home};

/// Games, with the explorer over them.
pub struct Collection {
    /// The games.
    pub games: GameSet,
    /// What the user should know of them.
    pub notes: Vec<Message>,
    /// For the rules that were asked for last.
    explorer: Mutex<Option<Explorer>>,
}

impl Collection {
    pub(crate) fn new(games: GameSet, notes: Vec<Message>) -> Collection {
        Collection { games, notes, explorer: Mutex::default() }
    }

    pub(crate) fn of_stored(home: &Home) -> Result<Collection, Failure> {
        let mut notes = Vec::new();
        let records = home.games(|note| notes.push(note))?.map(|game| game.record).collect();
        Ok(Collection::new(GameSet::Records(records), notes))
    }

    /// The first call for some rules goes through every game.
    pub(crate) fn with_explorer<T>(&self, rules: Rules, ask: impl FnOnce(&Explorer) -> T) -> T {
        let mut explorer = self.explorer.lock().unwrap_or_else(PoisonError::into_inner);
        explorer.take_if(|explorer| explorer.rules() != rules);
        ask(explorer.get_or_insert_with(|| self.games.explorer(rules)))
    }
}
