//! Arithmetic on a block of channels, in loops that compile to vector instructions.

use ai::tuning::{BLOCK, Block, nearest};

pub type Lanes = [f32; BLOCK];

#[inline(always)]
pub fn add(sum: &mut Lanes, more: &Lanes) {
    for channel in 0..BLOCK {
        sum[channel] += more[channel];
    }
}

#[inline(always)]
pub fn add_scaled(sum: &mut Lanes, more: &Lanes, scale: f32) {
    for channel in 0..BLOCK {
        sum[channel] += more[channel] * scale;
    }
}

/// The nearest 8-bit numbers, where `one` stands for 1.0.
#[inline(always)]
pub fn rounded(numbers: &Lanes, one: i32) -> Block {
    let mut block = Block([0; BLOCK]);
    for (whole, number) in block.0.iter_mut().zip(numbers) {
        *whole = nearest(number * one as f32).clamp(i8::MIN.into(), i8::MAX.into()) as i8;
    }
    block
}

/// The same as `add`, for lists of any length.
pub fn add_all<'a>(sums: &mut [f32], more: impl IntoIterator<Item = &'a f32>) {
    sums.iter_mut().zip(more).for_each(|(sum, more)| *sum += more);
}
