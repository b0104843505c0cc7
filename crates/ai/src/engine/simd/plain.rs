//! The kernels for any processor, which define what the others must give.

use super::{Block, GROUP, PairWeights};

#[inline]
pub fn weigh_four(features: [&[Block]; 4], weights: &[Block]) -> [i32; 4] {
    let dot = |(features, weights): (&Block, &Block)| -> i32 {
        let terms = features.0.iter().zip(&weights.0);
        terms.map(|(&feature, &weight)| i32::from(feature) * i32::from(weight)).sum()
    };
    features.map(|features| features.iter().zip(weights).map(dot).sum())
}

#[inline]
pub fn mix(inputs: &[[i16; 2]], weights: &[PairWeights], mut sums: [i32; GROUP]) -> [i32; GROUP] {
    for (pair, weights) in inputs.iter().zip(weights) {
        for (sum, weights) in sums.iter_mut().zip(&weights.0) {
            let first = i32::from(pair[0]) * i32::from(weights[0]);
            let second = i32::from(pair[1]) * i32::from(weights[1]);
            *sum = sum.wrapping_add(first).wrapping_add(second);
        }
    }
    sums
}
