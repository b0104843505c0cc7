//! The crate's only `unsafe`: using instructions that not every processor has.
//!
//! Every kernel gives exactly the result of its twin in `plain`.

#![allow(unsafe_code)]

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
#[cfg(target_arch = "aarch64")]
mod neon;
mod plain;
#[cfg(target_feature = "simd128")]
mod simd128;
#[cfg(test)]
mod tests;

use bytemuck::{Pod, Zeroable};

/// Channels are handled this many at a time.
pub const BLOCK: usize = 64;
/// A layer's outputs are worked out this many at a time.
pub const GROUP: usize = 32;

/// One number for each channel of a block.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
pub struct Block(pub [i8; BLOCK]);

/// For each output of a group, the weights of two inputs.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
pub struct PairWeights(pub [[i16; 2]; GROUP]);

#[derive(Clone, Copy, Debug)]
enum Kind {
    Plain,
    #[cfg(target_arch = "x86_64")]
    Avx2,
    #[cfg(target_arch = "x86_64")]
    Avx512,
    #[cfg(target_arch = "aarch64")]
    Neon,
    #[cfg(target_feature = "simd128")]
    Simd128,
}

/// Proof, made at run time, of which vector instructions this processor has.
#[derive(Clone, Copy, Debug)]
pub struct Vectors(Kind);

impl Vectors {
    /// The widest.
    pub fn detect() -> Vectors {
        Vectors::available().last().unwrap_or(Vectors(Kind::Plain))
    }

    /// Every kind that this processor has, narrowest first.
    pub fn available() -> impl Iterator<Item = Vectors> {
        let kinds = [
            (Kind::Plain, true),
            #[cfg(target_arch = "x86_64")]
            (Kind::Avx2, avx2::is_available()),
            #[cfg(target_arch = "x86_64")]
            (Kind::Avx512, avx512::is_available()),
            #[cfg(target_arch = "aarch64")]
            (Kind::Neon, neon::is_available()),
            #[cfg(target_feature = "simd128")]
            (Kind::Simd128, true),
        ];
        kinds.into_iter().filter_map(|(kind, is_available)| is_available.then_some(Vectors(kind)))
    }

    /// Runs `work`, compiled for these vectors. Every version comes from the same source and gives
    /// the same result. `work` and what it calls must be `#[inline(always)]`.
    #[inline(always)]
    pub fn run<T>(self, work: impl FnOnce() -> T) -> T {
        match self.0 {
            // SAFETY: only `available` makes this kind, after finding its features.
            #[cfg(target_arch = "x86_64")]
            Kind::Avx2 => unsafe { avx2::run(work) },
            // SAFETY: as above.
            #[cfg(target_arch = "x86_64")]
            Kind::Avx512 => unsafe { avx512::run(work) },
            _ => work(),
        }
    }

    /// The dot products of `weights` with four lists of as many features, none of them negative.
    #[inline(always)]
    fn weigh_four(self, features: [&[Block]; 4], weights: &[Block]) -> [i32; 4] {
        match self.0 {
            Kind::Plain => plain::weigh_four(features, weights),
            // SAFETY: only `available` makes this kind, after finding its features.
            #[cfg(target_arch = "x86_64")]
            Kind::Avx2 => unsafe { avx2::weigh_four(features, weights) },
            // SAFETY: as above.
            #[cfg(target_arch = "x86_64")]
            Kind::Avx512 => unsafe { avx512::weigh_four(features, weights) },
            // SAFETY: as above.
            #[cfg(target_arch = "aarch64")]
            Kind::Neon => unsafe { neon::weigh_four(features, weights) },
            #[cfg(target_feature = "simd128")]
            Kind::Simd128 => simd128::weigh_four(features, weights),
        }
    }

    /// For each item, the dot product of its features with `weights`. No feature may be negative.
    #[inline(always)]
    pub fn weigh<'a, T: Copy>(
        self,
        items: &[T],
        features_of: impl Fn(T) -> &'a [Block],
        weights: &[Block],
        products: &mut [i32],
    ) {
        // Four at a time share the cost of adding across lanes.
        let (fours, rest) = items.as_chunks();
        let (four_products, rest_products) = products.as_chunks_mut();
        for (&[a, b, c, d], products) in fours.iter().zip(four_products) {
            let features = [features_of(a), features_of(b), features_of(c), features_of(d)];
            *products = self.weigh_four(features, weights);
        }
        for (&item, product) in rest.iter().zip(rest_products) {
            *product = self.weigh_four([features_of(item); 4], weights)[0];
        }
    }

    /// Adds each input times its weights to `sums`, wrapping on overflow.
    #[inline(always)]
    pub fn mix(self, inputs: &[[i16; 2]], weights: &[PairWeights], sums: [i32; GROUP]) -> [i32; GROUP] {
        match self.0 {
            Kind::Plain => plain::mix(inputs, weights, sums),
            // SAFETY: only `available` makes this kind, after finding its features.
            #[cfg(target_arch = "x86_64")]
            Kind::Avx2 => unsafe { avx2::mix(inputs, weights, sums) },
            // SAFETY: as above.
            #[cfg(target_arch = "x86_64")]
            Kind::Avx512 => unsafe { avx512::mix(inputs, weights, sums) },
            // SAFETY: as above.
            #[cfg(target_arch = "aarch64")]
            Kind::Neon => unsafe { neon::mix(inputs, weights, sums) },
            #[cfg(target_feature = "simd128")]
            Kind::Simd128 => simd128::mix(inputs, weights, sums),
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
