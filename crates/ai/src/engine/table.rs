//! The hash table, which threads share without locks.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use super::{cell::Cell, simd};
use crate::hashing::zeroed_words;

/// A bucket is one cache line: four entries of two words.
const BUCKET_WORDS: usize = 8;
const GENERATIONS: u64 = 64;
const PAGE_BYTES: usize = 4096;
const SAMPLED_BUCKETS: usize = 4096;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bound {
    Upper = 1,
    Lower = 2,
    Exact = 3,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    pub score: i32,
    /// The evaluation, without search.
    pub estimate: i32,
    pub best: Option<Cell>,
    /// 0 to 4095, in the search's units.
    pub depth: i32,
    pub bound: Bound,
}

impl Entry {
    /// Whether the score shows on which side of `threshold` the true score lies.
    #[inline(always)]
    pub fn settles(&self, threshold: i32) -> bool {
        self.bound != if self.score >= threshold { Bound::Upper } else { Bound::Lower }
    }

    #[inline(always)]
    fn pack(self, generation: u64) -> u64 {
        u64::from(self.score as u16)
            | u64::from(self.estimate as u16) << 16
            | (self.best.map_or(0, |cell| cell.index() + 1) as u64) << 32
            | (self.depth.clamp(0, 4095) as u64) << 42
            | (self.bound as u64) << 54
            | generation << 56
    }

    #[inline(always)]
    fn unpack(data: u64) -> Entry {
        Entry {
            score: i32::from(data as i16),
            estimate: i32::from((data >> 16) as i16),
            best: ((data >> 32) as usize & 1023).checked_sub(1).map(Cell::from_index),
            depth: (data >> 42) as i32 & 4095,
            bound: [Bound::Upper, Bound::Upper, Bound::Lower, Bound::Exact][(data >> 54) as usize & 3],
        }
    }
}

/// An entry's first word is its key mixed with its second, so that an entry torn by two
/// threads matches no key.
pub struct Table {
    words: Box<[AtomicU64]>,
    /// Whether each page of `words` has been written. None is read before that: the system would
    /// map it twice, and halt every other thread the second time.
    written_pages: Box<[AtomicBool]>,
    /// The first word on a cache-line boundary.
    first: usize,
    buckets: usize,
    /// The size that was asked for.
    bytes: usize,
    generation: u64,
}

impl Table {
    pub fn new(bytes: usize) -> Table {
        let words = zeroed_words::<AtomicU64>(bytes);
        let first = words.as_ptr().addr().wrapping_neg() / 8 % BUCKET_WORDS;
        let written_pages = bytemuck::zeroed_slice_box(size_of_val(&*words) / PAGE_BYTES + 2);
        Table { buckets: words.len() / BUCKET_WORDS - 1, bytes, words, written_pages, first, generation: 0 }
    }

    pub fn clear(&mut self) {
        self.start_afresh(self.bytes);
    }

    /// Starts afresh with `bytes`, if that is enough of a gain to make up for the lost entries.
    pub fn grow(&mut self, bytes: usize) {
        if bytes > self.bytes.saturating_add(self.bytes / 2) {
            self.start_afresh(bytes);
        }
    }

    fn start_afresh(&mut self, bytes: usize) {
        // The old memory goes first, so that the two are never held together.
        self.words = Box::default();
        *self = Table::new(bytes);
    }

    /// An estimate from the first buckets, since keys fall evenly on all.
    pub fn bytes_used(&self) -> usize {
        let sampled = self.buckets.min(SAMPLED_BUCKETS);
        let (entries, _) = self.words[self.first..][..sampled * BUCKET_WORDS].as_chunks();
        let filled = entries.iter().filter(|[_, data]| data.load(Relaxed) != 0).count();
        let bytes = filled * size_of::<[AtomicU64; 2]>();
        (bytes as u64 * self.buckets as u64 / sampled as u64) as usize
    }

    pub fn next_generation(&mut self) {
        self.generation = (self.generation + 1) % GENERATIONS;
    }

    #[inline(always)]
    pub fn prefetch(&self, key: u64) {
        simd::prefetch(&self.bucket(key)[0]);
    }

    #[inline]
    pub fn get(&self, key: u64) -> Option<Entry> {
        let bucket = self.bucket(key);
        if !self.page_mark(bucket).load(Relaxed) {
            return None;
        }
        bucket.iter().find_map(|[check, data]| {
            let data = data.load(Relaxed);
            (check.load(Relaxed) ^ data == key && data != 0).then(|| Entry::unpack(data))
        })
    }

    /// Replaces the position's own entry, or else the bucket's shallowest and oldest.
    #[inline]
    pub fn put(&self, key: u64, entry: Entry) {
        let bucket = self.bucket(key);
        if !self.page_mark(bucket).load(Relaxed) {
            // The value is 0 already; the store makes the page's first use a write.
            bucket[0][1].store(0, Relaxed);
            self.page_mark(bucket).store(true, Relaxed);
        }
        let (mut victim, mut least_worth) = (&bucket[0], i32::MAX);
        for slot in bucket {
            let data = slot[1].load(Relaxed);
            if slot[0].load(Relaxed) ^ data == key {
                victim = slot;
                break;
            }
            let age = self.generation.wrapping_sub(data >> 56) % GENERATIONS;
            let worth = if data == 0 { i32::MIN } else { Entry::unpack(data).depth - 64 * age as i32 };
            if worth < least_worth {
                (victim, least_worth) = (slot, worth);
            }
        }
        let data = entry.pack(self.generation);
        victim[0].store(key ^ data, Relaxed);
        victim[1].store(data, Relaxed);
    }

    #[inline(always)]
    fn page_mark(&self, bucket: &[[AtomicU64; 2]]) -> &AtomicBool {
        &self.written_pages[bucket.as_ptr().addr() / PAGE_BYTES - self.words.as_ptr().addr() / PAGE_BYTES]
    }

    #[inline(always)]
    fn bucket(&self, key: u64) -> &[[AtomicU64; 2]] {
        let index = ((u128::from(key) * self.buckets as u128) >> 64) as usize;
        self.words[self.first + index * BUCKET_WORDS..][..BUCKET_WORDS].as_chunks().0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_entry_comes_back_whole_until_the_table_is_cleared() {
        let mut table = Table::new(0);
        let entry = Entry {
            score: -29_990,
            estimate: -17,
            best: Some(Cell::new(25, 25)),
            depth: 4095,
            bound: Bound::Lower,
        };
        table.put(u64::MAX, entry);
        assert_eq!((table.get(u64::MAX), table.get(u64::MAX - 1), table.get(0)), (Some(entry), None, None));
        table.clear();
        assert_eq!(table.get(u64::MAX), None);
    }
}
