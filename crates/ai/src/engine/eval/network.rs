//! The learned evaluation's weights, and their file form.

use std::sync::OnceLock;

use board_core::{Rule, Rules};
use bytemuck::{Pod, Zeroable};

use super::codes::{CODES, HALVES, OFFSETS};

/// The number of features that describe a vacant cell.
pub const CHANNELS: usize = 32;
pub const HIDDEN: usize = 32;
/// The integer that stands for 1.0 in a feature.
pub const FEATURE_ONE: f32 = 256.0;
/// Features are cut off here, so that one move's changes add up within 16 bits.
pub const FEATURE_MAX: i16 = 960;
/// Scales the features' totals over the board into the hidden layer.
pub const POOL_SCALE: f32 = 0.125;

/// A line's share in a cell's features, or their sum over its four lines.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
pub struct Features(pub [i16; CHANNELS]);

impl Features {
    /// The feature that a sum stands for.
    #[inline(always)]
    pub fn cut_off(sum: i16) -> i16 {
        sum.clamp(0, FEATURE_MAX)
    }
}

/// What turns features into a value and a policy, for one side to move.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Head {
    pub hidden: [[f32; HIDDEN]; CHANNELS],
    pub hidden_bias: [f32; HIDDEN],
    pub value: [f32; HIDDEN],
    /// The hidden layer chooses how much each of a cell's features counts in the policy.
    pub policy: [[f32; CHANNELS]; HIDDEN],
    pub policy_bias: [f32; CHANNELS],
    /// Added to the policy by where the move lies from each of the last two.
    pub recency: [[f32; OFFSETS]; 2],
}

pub struct Network {
    /// By line code. A line and its reverse have the same features.
    pub book: Box<[Features; CODES]>,
    pub heads: [Head; 2],
}

/// Each line's code with its reverse's, once for the pair.
pub fn mirrored_codes() -> impl Iterator<Item = [usize; 2]> {
    (0..HALVES)
        .flat_map(|ahead| (0..=ahead).map(move |behind| [ahead * HALVES + behind, behind * HALVES + ahead]))
}

impl Network {
    /// The network knows five in a row, on boards with room to play it.
    pub fn serves(rules: Rules) -> bool {
        rules.k() == 5 && rules.width().min(rules.height()) >= 9
    }

    pub fn embedded(rules: Rules) -> Option<&'static Network> {
        static GOMOKU: OnceLock<Option<Network>> = OnceLock::new();
        static RENJU: OnceLock<Option<Network>> = OnceLock::new();
        match rules.rule() {
            Rule::Renju => {
                RENJU.get_or_init(|| Network::from_bytes(include_bytes!("../../../weights/renju.bin")))
            }
            _ => GOMOKU.get_or_init(|| Network::from_bytes(include_bytes!("../../../weights/gomoku.bin"))),
        }
        .as_ref()
    }

    /// Reads the two heads as `f32`, then the book as `i16`, all little-endian. `None` if the
    /// length is wrong.
    pub fn from_bytes(bytes: &[u8]) -> Option<Network> {
        let (heads, book) = bytes.split_at_checked(size_of::<[Head; 2]>())?;
        if book.len() != mirrored_codes().count() * size_of::<Features>() {
            return None;
        }
        let mut network = Network { book: bytemuck::zeroed_box(), heads: Zeroable::zeroed() };
        let numbers: &mut [f32] = bytemuck::cast_slice_mut(&mut network.heads);
        numbers
            .iter_mut()
            .zip(heads.as_chunks().0)
            .for_each(|(number, &bytes)| *number = f32::from_le_bytes(bytes));
        for (codes, row) in mirrored_codes().zip(book.as_chunks().0.as_chunks::<CHANNELS>().0) {
            codes.into_iter().for_each(|code| network.book[code] = Features(row.map(i16::from_le_bytes)));
        }
        Some(network)
    }

    #[cfg(feature = "unstable-tuning")]
    pub fn to_bytes(&self) -> Vec<u8> {
        let heads =
            bytemuck::cast_slice::<Head, f32>(&self.heads).iter().flat_map(|number| number.to_le_bytes());
        let book = mirrored_codes().flat_map(|[code, _]| self.book[code].0).flat_map(i16::to_le_bytes);
        heads.chain(book).collect()
    }
}
