//! What a back end holds for the study board, and how much. Whatever was used longest ago goes first.

use std::{
    collections::HashMap,
    sync::{
        Arc, Mutex,
        atomic::{AtomicU64, Ordering},
    },
};

use study::Study;

use super::lock;
use crate::Collection;

/// A visitor's study may be opened with this many nodes, and edited until its text has this many bytes.
pub const VISITOR_NODES: usize = 100_000;
pub const VISITOR_TEXT_BYTES: usize = 4 << 20;
/// About what a node with a label takes in memory.
pub const NODE_BYTES: usize = 200;

const STUDIES: Room = Room { for_one: 10, for_visitors: 500, visitors_bytes: 200 << 20 };
const COLLECTIONS: Room = Room { for_one: 3, for_visitors: 100, visitors_bytes: 120 << 20 };

/// The studies and the collections that pages are using.
pub struct Holdings {
    pub(super) studies: Rack<Mutex<Study>>,
    pub(super) collections: Rack<Collection>,
}

impl Default for Holdings {
    fn default() -> Holdings {
        Holdings { studies: Rack::new(STUDIES), collections: Rack::new(COLLECTIONS) }
    }
}

/// The text is held once as it is, and once more as the tree's notes and the edits to undo.
pub fn weight_of(study: &Study) -> usize {
    2 * study.text().len() + NODE_BYTES * study.session().tree().node_count()
}

pub struct Claim {
    /// The caller's secret.
    pub holder: String,
    pub name: String,
    /// Whose share of the room it takes. The owner has room apart.
    pub sharer: Option<String>,
}

#[derive(Clone, Copy)]
struct Room {
    for_one: usize,
    for_visitors: usize,
    visitors_bytes: usize,
}

type Key = (String, String);

struct Slot<T> {
    value: Arc<T>,
    sharer: Option<String>,
    bytes: usize,
    used: u64,
}

pub struct Rack<T> {
    room: Room,
    slots: Mutex<HashMap<Key, Slot<T>>>,
    uses: AtomicU64,
}

impl Claim {
    fn key(&self) -> Key {
        (self.holder.clone(), self.name.clone())
    }
}

impl<T> Rack<T> {
    fn new(room: Room) -> Rack<T> {
        Rack { room, slots: Mutex::default(), uses: AtomicU64::new(0) }
    }

    fn tick(&self) -> u64 {
        self.uses.fetch_add(1, Ordering::Relaxed)
    }

    pub fn find(&self, claim: &Claim) -> Option<Arc<T>> {
        let mut slots = lock(&self.slots);
        let slot = slots.get_mut(&claim.key())?;
        slot.used = self.tick();
        Some(slot.value.clone())
    }

    pub fn put(&self, claim: Claim, value: T, bytes: usize) -> Arc<T> {
        let value = Arc::new(value);
        let slot = Slot { value: value.clone(), sharer: claim.sharer.clone(), bytes, used: self.tick() };
        lock(&self.slots).insert(claim.key(), slot);
        self.make_room(&claim);
        value
    }

    pub fn reweigh(&self, claim: &Claim, bytes: usize) {
        let earlier =
            lock(&self.slots).get_mut(&claim.key()).map(|slot| std::mem::replace(&mut slot.bytes, bytes));
        if earlier.is_some_and(|earlier| earlier < bytes) {
            self.make_room(claim);
        }
    }

    pub fn remove(&self, claim: &Claim) {
        lock(&self.slots).remove(&claim.key());
    }

    /// What is claimed stays.
    fn make_room(&self, claim: &Claim) {
        let (mut slots, kept) = (lock(&self.slots), claim.key());
        loop {
            let is_own = |slot: &Slot<T>| slot.sharer == claim.sharer;
            let visitors = slots.values().filter(|slot| slot.sharer.is_some());
            let has_too_many = slots.values().filter(|slot| is_own(slot)).count() > self.room.for_one;
            let is_crowded = visitors.clone().count() > self.room.for_visitors
                || visitors.map(|slot| slot.bytes).sum::<usize>() > self.room.visitors_bytes;
            let can_go = |slot: &Slot<T>| {
                if has_too_many { is_own(slot) } else { is_crowded && slot.sharer.is_some() }
            };
            let others = slots.iter().filter(|&(key, slot)| *key != kept && can_go(slot));
            let Some(oldest) = others.min_by_key(|(_, slot)| slot.used).map(|(key, _)| key.clone()) else {
                return;
            };
            slots.remove(&oldest);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_crowd_takes_the_room_of_the_oldest_visitor_and_never_the_owners() {
        let rack = Rack::new(Room { for_one: 2, for_visitors: 3, visitors_bytes: 100 });
        let claims = [None, Some("a"), Some("b"), Some("c"), Some("d")].map(|sharer| Claim {
            holder: format!("{sharer:?}"),
            name: String::new(),
            sharer: sharer.map(str::to_owned),
        });
        let held = || claims.each_ref().map(|claim| lock(&rack.slots).contains_key(&claim.key()));
        for claim in &claims {
            rack.put(
                Claim { holder: claim.holder.clone(), name: String::new(), sharer: claim.sharer.clone() },
                (),
                30,
            );
        }
        assert_eq!(held(), [true, false, true, true, true]);
        rack.reweigh(&claims[2], 60);
        assert_eq!(held(), [true, false, true, false, true]);
    }
}
