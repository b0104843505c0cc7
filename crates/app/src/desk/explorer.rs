//! The opening explorer beside a study.

use std::sync::Arc;

use board_core::Rules;
use study::Exploration;
use words::{MessageKey, key};

use super::{Desk, Opening};
use crate::{Collection, Errand, Failure, GameSet, Job, advice};

/// Which games the explorer looks through.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Explored {
    /// Those of the study's own file.
    File,
    /// The stored ones.
    Stored,
}

impl Explored {
    /// What those games are called.
    pub fn title(self) -> MessageKey {
        if self == Explored::File { key!("explore-in-file") } else { key!("explore-in-stored") }
    }
}

pub struct Explorer {
    explored: Explored,
    collection: Arc<Collection>,
    rules: Rules,
    indexing: Errand,
}

impl Desk {
    /// The games that the explorer looks through, with its work of getting them ready. `None` while it is off.
    pub fn explorer(&self) -> Option<(Explored, &Errand)> {
        self.explorer.as_ref().map(|explorer| (explorer.explored, &explorer.indexing))
    }

    /// Off, then the study's collection if it has one, then the stored games.
    pub fn switch_explorer(&mut self) -> Result<(), Failure> {
        match self.explorer.take().map(|explorer| explorer.explored) {
            None => self.explore(Explored::File),
            Some(Explored::File) => self.explore(Explored::Stored),
            Some(Explored::Stored) => Ok(()),
        }
    }

    /// Switches the explorer on. A study that is in no collection has the stored games in its place.
    pub fn explore(&mut self, wanted: Explored) -> Result<(), Failure> {
        let source = self.source.as_ref().filter(|_| wanted == Explored::File && self.is_in_collection());
        let explored = if source.is_some() { Explored::File } else { Explored::Stored };
        let rules = self.view.diagram.rules();
        let is_ready = |explorer: &Explorer| explorer.explored == Explored::File && explorer.rules == rules;
        if explored == Explored::File && self.explorer.as_ref().is_some_and(is_ready) {
            return Ok(());
        }
        let collection = Arc::new(match source {
            Some(source) => Collection::new(GameSet::File(source.reread.clone()), Vec::new()),
            None => Collection::of_stored(self.host.home())?,
        });
        let job = Job::Index { collection: collection.clone(), position: self.position() };
        self.explorer =
            Some(Explorer { explored, collection, rules, indexing: Errand::start(job, &*self.host)? });
        Ok(())
    }

    /// Another game of the collection may have other rules. If that fails, the explorer is off.
    pub(super) fn refit_explorer(&mut self) {
        if let Some(stale) = self.explorer.take_if(|explorer| explorer.rules != self.view.diagram.rules()) {
            let _ = self.explore(stale.explored);
        }
    }

    /// What the games say of the position at the cursor, once they are ready.
    pub fn exploration(&self) -> Option<(&Collection, Exploration)> {
        let Explorer { collection, .. } =
            self.explorer.as_ref().filter(|explorer| explorer.indexing.has_ended())?;
        Some((collection, advice::explore(collection, &self.view, &*self.host).ok()?))
    }

    /// The game at this place among those that reach the position, opened at that position.
    pub fn explored_game(&self, place: usize) -> Option<Opening> {
        let (collection, found) = self.exploration()?;
        let visit = found.visits.get(place)?;
        Some(Opening::of_game(&collection.games, visit.key).after(visit.moves))
    }
}
