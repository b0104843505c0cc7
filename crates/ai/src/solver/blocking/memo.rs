//! The blocking game's proofs, in a fixed amount of memory that threads share without locks.

use std::{
    array,
    sync::atomic::{AtomicU64, Ordering::Relaxed},
};

use super::Proof;
use crate::{hashing::zeroed_words, solver::cells::Cells};

const BUCKET_ENTRIES: usize = 4;
/// The low bits of an entry's first word: the result, and above it the logarithm of its cost.
const DETAILS: u64 = 63;

/// An entry is a word of key and details, then the zone. The key is mixed with the zone, so that an entry
/// torn by two threads matches no key.
pub struct Memo<const N: usize> {
    words: Box<[AtomicU64]>,
}

impl<const N: usize> Memo<N> {
    const BUCKET_WORDS: usize = BUCKET_ENTRIES * (1 + N);

    pub fn new(bytes: usize) -> Memo<N> {
        Memo { words: zeroed_words(bytes) }
    }

    fn bucket(&self, key: u64) -> impl Iterator<Item = &[AtomicU64]> {
        // The index takes other bits of the key than the entry keeps, where it can.
        let buckets = self.words.len() / Self::BUCKET_WORDS;
        let index = ((u128::from(key.rotate_right(6)) * buckets as u128) >> 64) as usize;
        self.words[index * Self::BUCKET_WORDS..][..Self::BUCKET_WORDS].chunks_exact(1 + N)
    }

    pub fn get(&self, key: u64) -> Option<Proof<N>> {
        self.bucket(key).find_map(|entry| {
            let head = entry[0].load(Relaxed);
            let zone = Cells(array::from_fn(|word| entry[1 + word].load(Relaxed)));
            let is_match = head != 0 && head ^ key ^ zone.hash() <= DETAILS;
            is_match.then_some(Proof { is_blocked: head & 1 == 1, zone })
        })
    }

    /// Replaces the bucket's cheapest proof.
    pub fn put(&self, key: u64, proof: Proof<N>, work: u64) {
        let Some(entry) = self.bucket(key).min_by_key(|entry| entry[0].load(Relaxed) & DETAILS) else {
            return;
        };
        let cost = u64::from((work + 2).ilog2()).min(DETAILS / 2);
        let check = (key ^ proof.zone.hash()) & !DETAILS;
        entry[0].store(check | cost << 1 | u64::from(proof.is_blocked), Relaxed);
        entry[1..].iter().zip(proof.zone.0).for_each(|(word, cells)| word.store(cells, Relaxed));
    }
}
