//! What all requests share.

use std::{
    collections::HashMap,
    sync::{self, Arc, PoisonError, Weak},
};

use app::{Home, page::Holdings};
use net::{Lobby, Token};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use words::Lang;

use crate::{parcels::Parcels, workshop::Workshop};

/// How many large bodies of visitors are held at once.
const UPLOADS: usize = 64;
const UPLOADS_OF_ONE: usize = 4;

pub struct Server {
    pub lobby: Arc<Lobby>,
    owners: Workshop,
    visitors: Workshop,
    pub uploads: Uploads,
    pub holdings: Arc<Holdings>,
    pub parcels: Parcels,
    /// The owner's.
    pub home: Home,
    pub lang: Lang,
    pub owner: Token,
}

impl Server {
    pub fn new(lobby: Arc<Lobby>, owner: Token, home: Home, lang: Lang) -> Server {
        Server {
            lobby,
            owners: Workshop::new(),
            visitors: Workshop::new(),
            uploads: Uploads::new(),
            holdings: Arc::default(),
            parcels: Parcels::default(),
            home,
            lang,
            owner,
        }
    }

    /// The owner has one apart, and so waits for no visitor.
    pub fn workshop(&self, is_owners: bool) -> &Workshop {
        if is_owners { &self.owners } else { &self.visitors }
    }
}

/// The room for visitors' large bodies.
pub struct Uploads {
    of_all: Arc<Semaphore>,
    by_person: sync::Mutex<HashMap<String, Weak<Semaphore>>>,
}

/// A place in the visitor's own share, and one in the whole.
pub type UploadPlace = [OwnedSemaphorePermit; 2];

impl Uploads {
    fn new() -> Uploads {
        Uploads { of_all: Arc::new(Semaphore::new(UPLOADS)), by_person: sync::Mutex::default() }
    }

    pub async fn place_for(&self, person: &str) -> Option<UploadPlace> {
        let own = self.share_of(person).acquire_owned().await.ok()?;
        let shared = self.of_all.clone().acquire_owned().await.ok()?;
        Some([own, shared])
    }

    fn share_of(&self, person: &str) -> Arc<Semaphore> {
        let mut shares = self.by_person.lock().unwrap_or_else(PoisonError::into_inner);
        shares.retain(|_, share| share.strong_count() > 0);
        let share = shares.get(person).and_then(Weak::upgrade);
        let share = share.unwrap_or_else(|| Arc::new(Semaphore::new(UPLOADS_OF_ONE)));
        shares.insert(person.to_owned(), Arc::downgrade(&share));
        share
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;

    use super::*;

    #[test]
    fn one_visitors_uploads_leave_room_for_anothers() {
        let uploads = Uploads::new();
        let place_for = |person| uploads.place_for(person).now_or_never().flatten();
        let held: Vec<UploadPlace> = (0..UPLOADS).filter_map(|_| place_for("greedy")).collect();
        assert_eq!(held.len(), UPLOADS_OF_ONE);
        assert!(place_for("another").is_some());
    }
}
