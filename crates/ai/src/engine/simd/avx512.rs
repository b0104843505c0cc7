//! The kernels for x86-64 with AVX-512 and VNNI.

use std::arch::x86_64::*;

use bytemuck::cast;

use super::{Block, GROUP, PairWeights, avx2};

pub fn is_available() -> bool {
    avx2::is_available()
        && is_x86_feature_detected!("avx512f")
        && is_x86_feature_detected!("avx512bw")
        && is_x86_feature_detected!("avx512vl")
        && is_x86_feature_detected!("avx512vnni")
}

#[target_feature(enable = "avx2,bmi1,bmi2,popcnt,avx512f,avx512bw,avx512vl,avx512vnni")]
pub fn run<T>(work: impl FnOnce() -> T) -> T {
    work()
}

#[inline]
#[target_feature(enable = "avx512f,avx512vnni")]
pub fn weigh_four(features: [&[Block]; 4], weights: &[Block]) -> [i32; 4] {
    let mut totals = [_mm512_setzero_si512(); 4];
    for (block, &weights) in weights.iter().enumerate() {
        for (total, features) in totals.iter_mut().zip(features) {
            *total = _mm512_dpbusd_epi32(*total, cast(features[block]), cast(weights));
        }
    }
    let mut halved = [_mm256_setzero_si256(); 4];
    for (halved, total) in halved.iter_mut().zip(totals) {
        let [low, high]: [__m256i; 2] = cast(total);
        *halved = _mm256_add_epi32(low, high);
    }
    avx2::add_across(halved)
}

#[inline]
#[target_feature(enable = "avx512f,avx512bw")]
pub fn mix(inputs: &[[i16; 2]], weights: &[PairWeights], sums: [i32; GROUP]) -> [i32; GROUP] {
    let mut sums: [__m512i; 2] = cast(sums);
    for (&pair, &weights) in inputs.iter().zip(weights) {
        let pair = _mm512_set1_epi32(cast(pair));
        let weights: [__m512i; 2] = cast(weights);
        for (sum, weights) in sums.iter_mut().zip(weights) {
            // VNNI's one instruction would make each step wait for the last one's product.
            *sum = _mm512_add_epi32(*sum, _mm512_madd_epi16(pair, weights));
        }
    }
    cast(sums)
}
