//! The hash table: bounds on the scores of positions searched before.

use std::{marker::PhantomData, ops::Range};

use bytemuck::{Pod, Zeroable};

use super::score;
use crate::{
    any_game::{playable::Playable, walk::MAX_PLIES},
    engine::simd,
    hashing::zeroed_words,
};

/// A bucket is one cache line.
const BUCKET_SLOTS: usize = 4;

/// Where each part of an entry lies in a slot's word.
const FLOOR: Range<u32> = 0..20;
const CEILING: Range<u32> = 20..40;
/// One more than the move's place, or 0.
const BEST: Range<u32> = 40..52;
const COST: Range<u32> = 52..60;
/// 0 in a slot that has never been used.
const GENERATION: Range<u32> = 60..64;

/// Which search an entry belongs to. The prover must never see a bound that rests on estimates.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Owner {
    Lookahead,
    Prover,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Key(u64);

impl Key {
    #[inline]
    pub fn of<S: Playable>(state: &mut S, owner: Owner) -> Option<Key> {
        // Any numbers will do that have nothing to do with how a key is made.
        const SALTS: [[u64; 2]; 2] =
            [[0x6a09_e667_f3bc_c908, 0xbb67_ae85_84ca_a73b], [0x3c6e_f372_fe94_f82b, 0xa54f_f53a_5f1d_36f1]];
        let mut key = state.key()? ^ SALTS[owner as usize][state.to_move().index()];
        // The lookahead shares an entry among all counts, and checks each forced result against its own.
        if owner == Owner::Prover
            && let Some(left) = state.past().and_then(|past| past.quiet_moves_left())
        {
            key = key.wrapping_add(u64::from(left) << 32);
        }
        Some(Key(mix_reversibly(key)))
    }
}

/// Makes the high bits look random. Unlike `scramble`, it never gives two keys the same result.
#[inline]
fn mix_reversibly(key: u64) -> u64 {
    const ODD_MULTIPLIER: u64 = 0xbb67_ae85_84ca_a73b;
    let product = key.wrapping_mul(ODD_MULTIPLIER);
    (product ^ product >> 32).wrapping_mul(ODD_MULTIPLIER)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    /// The score is at least this.
    pub floor: i32,
    /// The score is at most this.
    pub ceiling: i32,
    /// The place, among those that `State::moves` gives, of a move to try first. It is only a hint: a
    /// mirror image with the same key lists its moves in another order.
    pub best: Option<u32>,
    /// The lookahead's depth, or the logarithm of the prover's nodes. Dearer entries are kept longer.
    pub cost: u8,
}

impl Entry {
    /// What is known of any unfinished position `ply` moves from the root: it has a move to go.
    #[inline]
    pub const fn unknown<S: Playable>(ply: usize) -> Entry {
        Entry { floor: -score::utmost::<S>(ply), ceiling: score::utmost::<S>(ply), best: None, cost: 0 }
    }
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Slot {
    key: u64,
    word: u64,
}

impl Slot {
    #[inline]
    fn part(self, bits: Range<u32>) -> u32 {
        (self.word >> bits.start) as u32 & largest(bits)
    }
}

#[inline]
const fn largest(bits: Range<u32>) -> u32 {
    (1 << (bits.end - bits.start)) - 1
}

/// Its keys mean something in the game `S` only.
pub struct Table<S> {
    slots: Box<[Slot]>,
    /// The first slot on a cache-line boundary.
    first: usize,
    buckets: usize,
    generation: u32,
    game: PhantomData<fn(&S)>,
}

impl<S: Playable> Table<S> {
    pub fn new(bytes: usize) -> Self {
        const { assert!(2 * score::INFINITE as u32 <= largest(FLOOR)) };
        let slots = zeroed_words::<Slot>(bytes);
        let first = slots.as_ptr().addr().wrapping_neg() / size_of::<Slot>() % BUCKET_SLOTS;
        Table { buckets: slots.len() / BUCKET_SLOTS - 1, slots, first, generation: 1, game: PhantomData }
    }

    /// From now on, what earlier searches stored is replaced first.
    pub fn next_generation(&mut self) {
        self.generation = self.generation % largest(GENERATION) + 1;
    }

    #[inline]
    pub fn prefetch(&self, key: Key) {
        simd::prefetch(&self.slots[self.bucket(key).start]);
    }

    /// The entry for a position that lies `ply` moves from the root.
    #[inline(always)]
    pub fn get(&self, key: Key, ply: usize) -> Option<Entry> {
        // No slot is skipped: a wrong guess at a branch would waste the wait for memory.
        let word_if_own = |slot: &Slot| if slot.key == key.0 { slot.word } else { 0 };
        let word = self.slots[self.bucket(key)].iter().map(word_if_own).fold(0, |all, word| all | word);
        let slot = (word != 0).then_some(Slot { key: key.0, word })?;
        let bound = |bits| score::seen_from::<S>(slot.part(bits) as i32 - score::INFINITE, -(ply as i32));
        Some(Entry {
            floor: bound(FLOOR),
            ceiling: bound(CEILING),
            best: slot.part(BEST).checked_sub(1),
            cost: slot.part(COST) as u8,
        })
    }

    /// Replaces the position's own entry, or else the bucket's cheapest, old ones before new.
    #[inline]
    pub fn put(&mut self, key: Key, ply: usize, entry: Entry) {
        let floor = score::seen_from::<S>(entry.floor, ply as i32);
        let ceiling = score::seen_from::<S>(entry.ceiling, ply as i32);
        // Where positions repeat, lengths would add up until they looked like estimates.
        let is_too_long =
            |bound| !S::HAS_MARGIN && score::is_forced(bound) && score::plies(bound) > MAX_PLIES;
        if is_too_long(floor) || is_too_long(ceiling) {
            return;
        }
        let generation = self.generation;
        let range = self.bucket(key);
        let worth = |slot: &&mut Slot| {
            let is_current = u32::from(slot.part(GENERATION) == generation);
            let is_used = u32::from(slot.word != 0);
            if slot.key == key.0 { 0 } else { 1 + is_used + slot.part(COST) + (is_current << 9) }
        };
        let Some(victim) = self.slots[range].iter_mut().min_by_key(worth) else { return };
        let best = entry.best.filter(|&place| place < largest(BEST)).map_or(0, |place| place + 1);
        let word = ((floor + score::INFINITE) as u64) << FLOOR.start
            | ((ceiling + score::INFINITE) as u64) << CEILING.start
            | u64::from(best) << BEST.start
            | u64::from(entry.cost) << COST.start
            | u64::from(generation) << GENERATION.start;
        *victim = Slot { key: key.0, word };
    }

    #[inline]
    fn bucket(&self, key: Key) -> Range<usize> {
        let index = ((u128::from(key.0) * self.buckets as u128) >> 64) as usize;
        let start = self.first + index * BUCKET_SLOTS;
        start..start + BUCKET_SLOTS
    }
}
