//! The kernels for 64-bit ARM.

use std::arch::{aarch64::*, is_aarch64_feature_detected};

use bytemuck::cast;

use super::{Block, GROUP, PairWeights};

pub fn is_available() -> bool {
    cfg!(target_endian = "little") && is_aarch64_feature_detected!("neon")
}

#[inline]
#[target_feature(enable = "neon")]
pub fn weigh_four(features: [&[Block]; 4], weights: &[Block]) -> [i32; 4] {
    let mut totals = [vdupq_n_s32(0); 4];
    for (block, &weights) in weights.iter().enumerate() {
        let weights: [int8x16_t; 4] = cast(weights);
        for (total, features) in totals.iter_mut().zip(features) {
            let features: [int8x16_t; 4] = cast(features[block]);
            for (features, weights) in features.into_iter().zip(weights) {
                // Features are not negative, so a pair of products fits in 16 bits.
                let low = vmull_s8(vget_low_s8(features), vget_low_s8(weights));
                *total = vpadalq_s16(*total, vmlal_high_s8(low, features, weights));
            }
        }
    }
    let [a, b, c, d] = totals;
    cast(vpaddq_s32(vpaddq_s32(a, b), vpaddq_s32(c, d)))
}

#[inline]
#[target_feature(enable = "neon")]
pub fn mix(inputs: &[[i16; 2]], weights: &[PairWeights], sums: [i32; GROUP]) -> [i32; GROUP] {
    // An output has a lane for each input of a pair, and the two are added at the end.
    let mut lanes = [[vdupq_n_s32(0); 2]; GROUP / 4];
    for (&pair, &weights) in inputs.iter().zip(weights) {
        let pair = vreinterpretq_s16_s32(vdupq_n_s32(cast(pair)));
        let weights: [int16x8_t; GROUP / 4] = cast(weights);
        for ([low, high], weights) in lanes.iter_mut().zip(weights) {
            *low = vmlal_s16(*low, vget_low_s16(pair), vget_low_s16(weights));
            *high = vmlal_high_s16(*high, pair, weights);
        }
    }
    let mut sums: [int32x4_t; GROUP / 4] = cast(sums);
    for (sum, [low, high]) in sums.iter_mut().zip(lanes) {
        *sum = vaddq_s32(*sum, vpaddq_s32(low, high));
    }
    cast(sums)
}
