//! The hash table: bounds on the scores of positions searched before.

use bytemuck::{Pod, Zeroable};

use super::score;
use crate::{
    any_game::{State, walk::MAX_PLIES},
    engine::simd,
    hashing::{scramble, zeroed_words},
};

/// A bucket is one cache line.
const BUCKET_SLOTS: usize = 4;
const NO_MOVE: u16 = u16::MAX;

/// Which search an entry belongs to. The prover must never see a bound that rests on estimates.
#[derive(Clone, Copy)]
pub enum Owner {
    Lookahead,
    Prover,
}

#[derive(Clone, Copy)]
pub struct Key(u64);

impl Key {
    #[inline]
    pub fn of<S: State>(state: &S, owner: Owner) -> Option<Key> {
        const SALTS: [[u64; 2]; 2] = [[scramble(1), scramble(2)], [scramble(3), scramble(4)]];
        Some(Key(state.key()? ^ SALTS[owner as usize][state.to_move().index()]))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    /// The score is at least this.
    pub floor: i32,
    /// The score is at most this.
    pub ceiling: i32,
    /// The best move's place among those that `State::moves` gives.
    pub best: Option<usize>,
    /// The lookahead's depth, or the logarithm of the prover's nodes. Dearer entries are kept longer.
    pub cost: u8,
}

impl Entry {
    /// What is known of any unfinished position `ply` moves from the root: it has a move to go.
    #[inline]
    pub const fn unknown(ply: usize) -> Entry {
        Entry { floor: -score::win_at(ply + 1), ceiling: score::win_at(ply + 1), best: None, cost: 0 }
    }
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Slot {
    key: u64,
    floor: i16,
    ceiling: i16,
    best: u16,
    cost: u8,
    /// 0 in a slot that has never been used.
    generation: u8,
}

pub struct Table {
    slots: Box<[Slot]>,
    /// The first slot on a cache-line boundary.
    first: usize,
    buckets: usize,
    generation: u8,
}

impl Table {
    pub fn new(bytes: usize) -> Table {
        let slots = zeroed_words::<Slot>(bytes);
        let first = slots.as_ptr().addr().wrapping_neg() / size_of::<Slot>() % BUCKET_SLOTS;
        Table { buckets: slots.len() / BUCKET_SLOTS - 1, slots, first, generation: 1 }
    }

    pub fn clear(&mut self) {
        *self = Table::new(size_of_val(&*self.slots));
    }

    /// From now on, what earlier searches stored is replaced first.
    pub fn next_generation(&mut self) {
        self.generation = self.generation % u8::MAX + 1;
    }

    #[inline]
    pub fn prefetch(&self, key: Key) {
        simd::prefetch(&self.slots[self.bucket(key).start]);
    }

    /// The entry for a position that lies `ply` moves from the root.
    #[inline]
    pub fn get(&self, key: Key, ply: usize) -> Option<Entry> {
        let slot =
            self.slots[self.bucket(key)].iter().find(|slot| slot.key == key.0 && slot.generation != 0)?;
        Some(Entry {
            floor: score::seen_from(slot.floor.into(), -(ply as i32)),
            ceiling: score::seen_from(slot.ceiling.into(), -(ply as i32)),
            best: (slot.best != NO_MOVE).then_some(slot.best.into()),
            cost: slot.cost,
        })
    }

    /// Replaces the position's own entry, or else the bucket's cheapest, old ones before new.
    #[inline]
    pub fn put(&mut self, key: Key, ply: usize, entry: Entry) {
        let floor = score::seen_from(entry.floor, ply as i32);
        let ceiling = score::seen_from(entry.ceiling, ply as i32);
        // Where positions repeat, lengths would add up until they looked like estimates.
        if score::is_beyond(floor, MAX_PLIES) || score::is_beyond(ceiling, MAX_PLIES) {
            return;
        }
        let generation = self.generation;
        let range = self.bucket(key);
        let worth = |slot: &&mut Slot| {
            let is_current = u32::from(slot.generation == generation);
            let is_used = u32::from(slot.generation != 0);
            if slot.key == key.0 { 0 } else { 1 + is_used + u32::from(slot.cost) + (is_current << 9) }
        };
        let Some(victim) = self.slots[range].iter_mut().min_by_key(worth) else { return };
        *victim = Slot {
            key: key.0,
            floor: floor as i16,
            ceiling: ceiling as i16,
            best: entry.best.and_then(|place| place.try_into().ok()).unwrap_or(NO_MOVE),
            cost: entry.cost,
            generation,
        };
    }

    #[inline]
    fn bucket(&self, key: Key) -> std::ops::Range<usize> {
        let index = ((u128::from(scramble(key.0)) * self.buckets as u128) >> 64) as usize;
        let start = self.first + index * BUCKET_SLOTS;
        start..start + BUCKET_SLOTS
    }
}
