//! The positions that some thread is searching now, so that the others can start elsewhere.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

const SLOTS: usize = 4096;

/// Only a hint: positions share slots, and a lost claim costs just some repeated work.
pub struct Claims(Box<[AtomicU64]>);

impl Claims {
    pub fn new() -> Claims {
        Claims(bytemuck::zeroed_slice_box(SLOTS))
    }

    pub fn contains(&self, key: u64) -> bool {
        self.slot(key).load(Relaxed) == key
    }

    /// Claims `key` until the result is dropped.
    pub fn claim(&self, key: u64) -> Claim<'_> {
        self.slot(key).store(key, Relaxed);
        Claim(self.slot(key))
    }

    fn slot(&self, key: u64) -> &AtomicU64 {
        &self.0[key as usize % SLOTS]
    }
}

pub struct Claim<'a>(&'a AtomicU64);

impl Drop for Claim<'_> {
    fn drop(&mut self) {
        self.0.store(0, Relaxed);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_claim_covers_one_key_until_it_is_dropped() {
        let claims = Claims::new();
        let claim = claims.claim(7);
        assert!(claims.contains(7) && !claims.contains(7 + SLOTS as u64));
        drop(claim);
        assert!(!claims.contains(7));
    }
}
