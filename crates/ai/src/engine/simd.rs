//! The crate's only `unsafe`: using instructions that not every processor has.

#![allow(unsafe_code)]

use super::{
    cell::{Cell, Grid},
    eval::network::{CHANNELS, Features},
};

/// Proof, made at run time, of which vector instructions this processor has.
#[derive(Clone, Copy)]
pub struct Vectors {
    #[cfg(target_arch = "x86_64")]
    has_avx2: bool,
}

impl Vectors {
    /// Only what the build's target guarantees.
    #[cfg(test)]
    pub const BASELINE: Vectors = Vectors {
        #[cfg(target_arch = "x86_64")]
        has_avx2: false,
    };

    pub fn detect() -> Vectors {
        Vectors {
            #[cfg(target_arch = "x86_64")]
            has_avx2: is_x86_feature_detected!("avx2")
                && is_x86_feature_detected!("bmi1")
                && is_x86_feature_detected!("bmi2")
                && is_x86_feature_detected!("popcnt"),
        }
    }

    /// Runs `work`, compiled for the widest vectors available. Both versions come from the same
    /// source and give the same result. `work` and what it calls must be `#[inline(always)]`.
    #[inline(always)]
    pub fn run<T>(self, work: impl FnOnce() -> T) -> T {
        #[cfg(target_arch = "x86_64")]
        if self.has_avx2 {
            #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
            fn with_avx2<T>(work: impl FnOnce() -> T) -> T {
                work()
            }
            // SAFETY: only `detect` sets `has_avx2`, after finding each of these features.
            return unsafe { with_avx2(work) };
        }
        work()
    }

    /// For each cell, the dot product of its cut-off features with `weights`.
    #[inline(always)]
    pub fn weigh(
        self,
        sums: &Grid<Features>,
        cells: &[Cell],
        weights: &[i16; CHANNELS],
        products: &mut [i32],
    ) {
        #[cfg(target_arch = "x86_64")]
        if self.has_avx2 {
            // SAFETY: only `detect` sets `has_avx2`, after finding AVX2.
            return unsafe { avx2::weigh(sums, cells, weights, products) };
        }
        for (&cell, product) in cells.iter().zip(products) {
            let terms = sums[cell].0.iter().zip(weights);
            *product =
                terms.map(|(&sum, &weight)| i32::from(Features::cut_off(sum)) * i32::from(weight)).sum();
        }
    }
}

#[cfg(target_arch = "x86_64")]
mod avx2 {
    use std::arch::x86_64::*;

    use super::{CHANNELS, Cell, Features, Grid};
    use crate::engine::eval::network::FEATURE_MAX;

    type Halves = [__m256i; CHANNELS / 16];

    /// Takes four cells at a time, which share the cost of adding across lanes.
    #[target_feature(enable = "avx2")]
    pub fn weigh(sums: &Grid<Features>, cells: &[Cell], weights: &[i16; CHANNELS], products: &mut [i32]) {
        let weights: Halves = bytemuck::cast(*weights);
        let (zero, ceiling) = (_mm256_setzero_si256(), _mm256_set1_epi16(FEATURE_MAX));
        let lanes = |cell: Cell| {
            let mut total = zero;
            for (&sum, weight) in bytemuck::cast_ref::<Features, Halves>(&sums[cell]).iter().zip(weights) {
                let feature = _mm256_min_epi16(_mm256_max_epi16(sum, zero), ceiling);
                total = _mm256_add_epi32(total, _mm256_madd_epi16(feature, weight));
            }
            total
        };
        let weigh_four = |[a, b, c, d]: [Cell; 4]| -> [i32; 4] {
            let sums = _mm256_hadd_epi32(
                _mm256_hadd_epi32(lanes(a), lanes(b)),
                _mm256_hadd_epi32(lanes(c), lanes(d)),
            );
            bytemuck::cast(_mm_add_epi32(_mm256_castsi256_si128(sums), _mm256_extracti128_si256::<1>(sums)))
        };
        let ((fours, rest), (four_products, rest_products)) = (cells.as_chunks(), products.as_chunks_mut());
        for (&four, products) in fours.iter().zip(four_products) {
            *products = weigh_four(four);
        }
        for (&cell, product) in rest.iter().zip(rest_products) {
            *product = weigh_four([cell; 4])[0];
        }
    }
}

/// Asks the processor to bring `item` into its cache.
#[inline(always)]
#[cfg_attr(not(target_arch = "x86_64"), allow(unused_variables))]
pub fn prefetch<T>(item: &T) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: SSE is part of x86-64, and a prefetch neither reads nor writes for the program.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(item).cast());
    }
}
