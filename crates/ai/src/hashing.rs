//! What every hash table here needs: well-mixed keys, and memory.

const MIN_BYTES: usize = 64 << 10;

/// Mixes a number's bits thoroughly. It gives hash keys and repeatable noise.
#[inline]
pub const fn scramble(number: u64) -> u64 {
    /// 2^64 divided by the golden ratio.
    const MULTIPLIER: u128 = 0x9E37_79B9_7F4A_7C15;
    let first = (number ^ (MULTIPLIER as u64).rotate_left(23)) as u128 * MULTIPLIER;
    let second = (first as u64 ^ (first >> 64) as u64) as u128 * MULTIPLIER;
    second as u64 ^ (second >> 64) as u64
}

/// Memory for a table: less than `bytes` if the system refuses that much. It comes zeroed from the
/// system, so it costs nothing until it is used.
pub fn zeroed_words<T: bytemuck::Zeroable>(bytes: usize) -> Box<[T]> {
    let mut bytes = bytes;
    loop {
        match bytemuck::try_zeroed_slice_box(bytes.max(MIN_BYTES) / size_of::<T>()) {
            Ok(words) => return words,
            Err(()) => bytes /= 2,
        }
    }
}
