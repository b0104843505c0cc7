//! Which authors are still at work. Each holds a claim, which the store lets go when its program ends.

use std::{
    collections::VecDeque,
    path::{Path, PathBuf},
    sync::Arc,
};

use store::{Claim, Store};

use super::{CACHE, identity::hash_of};

/// A server has an author for each tab, and is not told when one closes.
const MOST_AUTHORS: usize = 16;

#[derive(Debug)]
pub struct Presence {
    store: Arc<dyn Store>,
    /// This program's own, the latest last.
    claims: VecDeque<(PathBuf, Claim)>,
}

impl Presence {
    pub fn in_store(store: Arc<dyn Store>) -> Presence {
        Presence { store, claims: VecDeque::new() }
    }

    pub fn announce(&mut self, author: &str) {
        let name = name_for(author);
        // If this fails, a later program may undo the author's edits, as it may once the author has left.
        if !self.holds(&name)
            && let Some(claim) = self.store.claim(&name)
        {
            self.claims.push_back((name, claim));
            self.claims.drain(..self.claims.len().saturating_sub(MOST_AUTHORS));
        }
    }

    /// Whether another program may be working as `author`.
    pub fn is_elsewhere(&self, author: &str) -> bool {
        let name = name_for(author);
        // Dropping the claim clears away what a killed program has left.
        !self.holds(&name) && self.store.has(&name) && self.store.claim(&name).is_none()
    }

    fn holds(&self, name: &Path) -> bool {
        self.claims.iter().any(|(held, _)| held == name)
    }
}

fn name_for(author: &str) -> PathBuf {
    Path::new(CACHE).join(format!("{:016x}.lock", hash_of(&author)))
}
