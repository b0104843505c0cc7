//! Holds each kernel that this processor has equal to its plain twin.

use std::array::from_fn;

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::{Block, PairWeights, Vectors};

/// A third of the cases hold only the extremes, where a kernel would saturate or overflow.
fn numbers(seed: u64) -> impl FnMut(i32, i32) -> i32 {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    move |least, most| match seed % 3 {
        0 => [least, most][rng.random_range(0..2)],
        _ => rng.random_range(least..=most),
    }
}

#[test]
fn every_kernel_weighs_alike() {
    for seed in 0..60 {
        let mut number = numbers(seed);
        let blocks = 1 + seed as usize % 4;
        let mut list =
            |least| Vec::from_iter((0..blocks).map(|_| Block(from_fn(|_| number(least, 127) as i8))));
        let weights = list(-128);
        let features: [Vec<Block>; 7] = from_fn(|_| list(0));
        let flat = |blocks: &[Block]| Vec::from_iter(blocks.iter().flat_map(|block| block.0).map(i32::from));
        let dot = |features: &Vec<Block>| flat(features).iter().zip(flat(&weights)).map(|(a, b)| a * b).sum();
        let expected: [i32; 7] = features.each_ref().map(dot);
        for vectors in Vectors::available() {
            let mut products = [0; 7];
            vectors.weigh(&features.each_ref(), |features| features, &weights, &mut products);
            assert_eq!(products, expected, "{vectors:?}");
        }
    }
}

#[test]
fn every_kernel_mixes_alike() {
    for seed in 0..60 {
        let mut number = numbers(seed);
        let sums = from_fn(|_| number(i32::MIN, i32::MAX));
        let mut pair = || from_fn(|_| number(i16::MIN.into(), i16::MAX.into()) as i16);
        let inputs = Vec::from_iter((0..seed).map(|_| pair()));
        let weights = Vec::from_iter((0..seed).map(|_| PairWeights(from_fn(|_| pair()))));
        let expected = from_fn(|output| {
            let product = |input: usize| {
                i64::from(inputs[input / 2][input % 2]) * i64::from(weights[input / 2].0[output][input % 2])
            };
            (i64::from(sums[output]) + (0..2 * inputs.len()).map(product).sum::<i64>()) as i32
        });
        for vectors in Vectors::available() {
            assert_eq!(vectors.mix(&inputs, &weights, sums), expected, "{vectors:?}");
        }
    }
}
