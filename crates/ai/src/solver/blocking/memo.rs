//! The blocking game's proofs, in a fixed amount of memory.

use super::Proof;
use crate::{hashing::zeroed_words, solver::cells::Cells};

const BUCKET_ENTRIES: usize = 4;
/// The low bits of an entry's first word: the result, and above it the logarithm of its cost.
const DETAILS: u64 = 63;

/// An entry is a word of key and details, then the zone.
pub struct Memo<const N: usize> {
    words: Box<[u64]>,
}

impl<const N: usize> Memo<N> {
    const BUCKET_WORDS: usize = BUCKET_ENTRIES * (1 + N);

    pub fn new(bytes: usize) -> Memo<N> {
        Memo { words: zeroed_words(bytes) }
    }

    fn bucket(&mut self, key: u64) -> impl Iterator<Item = &mut [u64]> {
        // The index takes other bits of the key than the entry keeps, where it can.
        let buckets = self.words.len() / Self::BUCKET_WORDS;
        let index = ((u128::from(key.rotate_right(6)) * buckets as u128) >> 64) as usize;
        self.words[index * Self::BUCKET_WORDS..][..Self::BUCKET_WORDS].chunks_exact_mut(1 + N)
    }

    pub fn get(&mut self, key: u64) -> Option<Proof<N>> {
        let entry = self.bucket(key).find(|entry| entry[0] != 0 && entry[0] ^ key <= DETAILS)?;
        Some(Proof { is_blocked: entry[0] & 1 == 1, zone: Cells(entry[1..].try_into().ok()?) })
    }

    /// Replaces the bucket's cheapest proof.
    pub fn put(&mut self, key: u64, proof: Proof<N>, work: u64) {
        if let Some(entry) = self.bucket(key).min_by_key(|entry| entry[0] & DETAILS) {
            let cost = u64::from((work + 2).ilog2()).min(DETAILS / 2);
            entry[0] = key & !DETAILS | cost << 1 | u64::from(proof.is_blocked);
            entry[1..].copy_from_slice(&proof.zone.0);
        }
    }
}
