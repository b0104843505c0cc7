//! The kernels for x86-64 with AVX2.

use std::arch::x86_64::*;

use bytemuck::cast;

use super::{Block, GROUP, PairWeights};

pub fn is_available() -> bool {
    is_x86_feature_detected!("avx2")
        && is_x86_feature_detected!("bmi1")
        && is_x86_feature_detected!("bmi2")
        && is_x86_feature_detected!("popcnt")
}

#[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
pub fn run<T>(work: impl FnOnce() -> T) -> T {
    work()
}

#[inline]
#[target_feature(enable = "avx2")]
pub fn weigh_four(features: [&[Block]; 4], weights: &[Block]) -> [i32; 4] {
    let mut totals = [_mm256_setzero_si256(); 4];
    for (block, &weights) in weights.iter().enumerate() {
        let weights: [__m256i; 2] = cast(weights);
        for (total, features) in totals.iter_mut().zip(features) {
            let features: [__m256i; 2] = cast(features[block]);
            for half in 0..2 {
                // Features are below 128, so a pair of products never saturates.
                let pairs = _mm256_maddubs_epi16(features[half], weights[half]);
                *total = _mm256_add_epi32(*total, _mm256_madd_epi16(pairs, _mm256_set1_epi16(1)));
            }
        }
    }
    add_across(totals)
}

/// The sum of each vector's lanes.
#[inline]
#[target_feature(enable = "avx2")]
pub fn add_across([a, b, c, d]: [__m256i; 4]) -> [i32; 4] {
    let sums = _mm256_hadd_epi32(_mm256_hadd_epi32(a, b), _mm256_hadd_epi32(c, d));
    cast(_mm_add_epi32(_mm256_castsi256_si128(sums), _mm256_extracti128_si256::<1>(sums)))
}

#[inline]
#[target_feature(enable = "avx2")]
pub fn mix(inputs: &[[i16; 2]], weights: &[PairWeights], sums: [i32; GROUP]) -> [i32; GROUP] {
    let mut sums: [__m256i; 4] = cast(sums);
    for (&pair, &weights) in inputs.iter().zip(weights) {
        let pair = _mm256_set1_epi32(cast(pair));
        let weights: [__m256i; 4] = cast(weights);
        for (sum, weights) in sums.iter_mut().zip(weights) {
            *sum = _mm256_add_epi32(*sum, _mm256_madd_epi16(pair, weights));
        }
    }
    cast(sums)
}
