//! The kernels for WebAssembly. A module cannot ask whether it has SIMD, so that is settled when it is built.

use std::arch::wasm32::*;

use bytemuck::cast;

use super::{Block, GROUP, PairWeights};

#[inline]
pub fn weigh_four(features: [&[Block]; 4], weights: &[Block]) -> [i32; 4] {
    let mut totals = [i32x4_splat(0); 4];
    for (block, &weights) in weights.iter().enumerate() {
        let weights: [v128; 4] = cast(weights);
        for (part, weights) in weights.into_iter().enumerate() {
            // Each lane of 16 bits holds two channels. Shifts and masks part them faster than widening does.
            let even_weights = i16x8_shr(i16x8_shl(weights, 8), 8);
            let odd_weights = i16x8_shr(weights, 8);
            for (total, features) in totals.iter_mut().zip(features) {
                let features = cast::<_, [v128; 4]>(features[block])[part];
                let even = i32x4_dot_i16x8(v128_and(features, i16x8_splat(0xff)), even_weights);
                let odd = i32x4_dot_i16x8(u16x8_shr(features, 8), odd_weights);
                *total = i32x4_add(*total, i32x4_add(even, odd));
            }
        }
    }
    let [a, b, c, d] = totals;
    cast(add_neighbours(add_neighbours(a, b), add_neighbours(c, d)))
}

/// The sums of each pair of lanes, first those of `a` and then those of `b`.
#[inline]
fn add_neighbours(a: v128, b: v128) -> v128 {
    i32x4_add(i32x4_shuffle::<0, 2, 4, 6>(a, b), i32x4_shuffle::<1, 3, 5, 7>(a, b))
}

#[inline]
pub fn mix(inputs: &[[i16; 2]], weights: &[PairWeights], sums: [i32; GROUP]) -> [i32; GROUP] {
    let mut sums: [v128; GROUP / 4] = cast(sums);
    for (&pair, &weights) in inputs.iter().zip(weights) {
        let pair = i32x4_splat(cast(pair));
        let weights: [v128; GROUP / 4] = cast(weights);
        for (sum, weights) in sums.iter_mut().zip(weights) {
            *sum = i32x4_add(*sum, i32x4_dot_i16x8(pair, weights));
        }
    }
    cast(sums)
}
