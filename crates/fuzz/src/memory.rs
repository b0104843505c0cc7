//! Holding a reader's memory to the size of its input.

/// The most that a reader may hold at once. A list that grows counts twice while it moves.
#[derive(Clone, Copy)]
pub struct Allowance {
    pub bytes: usize,
    pub per_input_byte: usize,
}

impl Allowance {
    /// What `read` gives. Only this thread's memory is counted.
    pub fn hold<T>(self, input_length: usize, read: impl FnOnce() -> T) -> T {
        let mut result = None;
        let used = allocation_counter::measure(|| result = Some(read())).bytes_max;
        let allowed = (self.bytes + self.per_input_byte * input_length) as u64;
        assert!(
            used <= allowed,
            "{input_length} bytes of input took {used} of memory, and {allowed} are allowed"
        );
        result.expect("the reader has run")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    #[should_panic(expected = "10 bytes of input took 121 of memory")]
    fn memory_counts_though_it_is_given_back() {
        Allowance { bytes: 100, per_input_byte: 2 }.hold(10, || std::hint::black_box(vec![1_u8; 121]).len());
    }
}
