//! What the `arena` crate needs to tune the engine. Any release may change it.

#![allow(missing_docs)]

use std::sync::Arc;

use crate::Minimax;
pub use crate::{
    engine::{
        eval::{
            POLICY_PER_LOGIT,
            head::{Head, Layer, UNIT_ONE, VALUE_UNITS, WEIGHT_ONE},
            learned::nearest,
            network::{
                FEATURE_ONE, HEADS, Network, POLICY_WEIGHT_ONE, POOL_SCALE, Shape, Weights, features_of,
                head_index, pooled,
            },
            outlook::{HALVES, Half, LINES, REACH, ROWS, row_of},
            recency::OFFSETS,
            trace::{MoveOption, Span, Trace, Tracer, Turn},
        },
        params::Params,
        score::PER_LOGIT,
        simd::{BLOCK, Block, GROUP, PairWeights, Vectors},
    },
    opening::scatter,
};

pub fn params(player: &mut Minimax) -> &mut Params {
    &mut player.engine.params
}

pub fn set_network(player: &mut Minimax, network: Arc<Network>) {
    player.engine.network = Some(network);
}

/// Sets the most by which the player misjudges a move.
pub fn set_noise(player: &mut Minimax, noise: u16) {
    player.handicap.noise = i32::from(noise);
}
