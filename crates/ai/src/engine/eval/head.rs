//! The layers that turn the board's features into a value and the policy's weights.

use super::recency::OFFSETS;
use crate::engine::simd::{GROUP, PairWeights, Vectors};

/// The integers that stand for 1.0 in a layer's input or output, and in its weights.
pub const UNIT_ONE: i32 = 512;
pub const WEIGHT_ONE: i32 = 2048;
/// The width of the layer between the hidden one and the value.
pub const VALUE_UNITS: usize = GROUP;

/// A dense layer. It has an even number of inputs, and whole groups of outputs.
pub struct Layer {
    /// By group of outputs, and then by pair of inputs.
    pub weights: Vec<PairWeights>,
    /// In the scale of an input times a weight.
    pub biases: Vec<[i32; GROUP]>,
}

impl Layer {
    /// Fills as many groups of `outputs` as the layer has, each sum as `finish` makes it.
    #[inline(always)]
    pub fn apply<T>(&self, vectors: Vectors, inputs: &[i16], outputs: &mut [T], finish: impl Fn(i32) -> T) {
        let (pairs, _) = inputs.as_chunks();
        let groups = self.weights.chunks_exact(pairs.len()).zip(&self.biases);
        for ((weights, &biases), outputs) in groups.zip(outputs.as_chunks_mut::<GROUP>().0) {
            let sums = vectors.mix(pairs, weights, biases);
            for unit in 0..GROUP {
                outputs[unit] = finish(sums[unit]);
            }
        }
    }
}

/// A layer's sum as the next layer's input.
#[inline(always)]
pub fn rectify(sum: i32) -> i16 {
    (sum >> WEIGHT_ONE.ilog2()).clamp(0, i16::MAX.into()) as i16
}

/// The layers for one rule and one side to move.
pub struct Head {
    /// From the features' totals over the board.
    pub hidden: Layer,
    /// From the hidden layer to the units that `value` weighs.
    pub second: Layer,
    pub value: [i16; VALUE_UNITS],
    pub value_bias: i32,
    /// From the hidden layer to how much each of a cell's features counts in the policy.
    pub policy: Layer,
    /// Added to the policy by where the move lies from each of the last two.
    pub recency: [[i16; OFFSETS]; 2],
}
