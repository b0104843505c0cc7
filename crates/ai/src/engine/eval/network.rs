//! The learned evaluation's weights.

use std::{borrow::Cow, sync::LazyLock};

use board_core::{Rule, Rules, Side};

use super::head::Head;
use crate::engine::simd::{BLOCK, Block, GROUP};

/// The integers that stand for 1.0 in a feature, and in its weight in the policy.
pub const FEATURE_ONE: i32 = 32;
pub const POLICY_WEIGHT_ONE: i32 = 32;
/// Scales a feature's total over the board, before its root is taken.
pub const POOL_SCALE: f32 = 0.5;
/// Added to a total, so that the root is never steep.
pub const POOL_FLOOR: f32 = 0.25;
/// The rules with a pair of heads each, in the order of the file.
pub const HEAD_RULES: [Rule; 4] = [Rule::Freestyle, Rule::Standard, Rule::Renju, Rule::Caro];
pub const HEADS: usize = 2 * HEAD_RULES.len();

/// The sizes that differ from one network to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shape {
    /// The features that describe a vacant cell.
    pub channels: usize,
    pub hidden: usize,
}

impl Shape {
    pub const MAX: Shape = Shape { channels: 256, hidden: 128 };

    pub fn is_valid(self) -> bool {
        let fits =
            |size: usize, step: usize, most: usize| size.is_multiple_of(step) && (1..=most).contains(&size);
        fits(self.channels, BLOCK, Shape::MAX.channels) && fits(self.hidden, GROUP, Shape::MAX.hidden)
    }

    #[inline(always)]
    pub fn blocks(self) -> usize {
        self.channels / BLOCK
    }
}

pub struct Weights {
    pub shape: Shape,
    /// By row and then by block: a line's share in a cell's features.
    pub book: Cow<'static, [Block]>,
    /// By `head_index`.
    pub heads: Vec<Head>,
}

pub fn head_index(rule: Rule, to_move: Side) -> usize {
    // The two kinds of caro differ only in overlines, which are hidden from the network where they win.
    let rule = if rule == Rule::CaroOverline { Rule::Caro } else { rule };
    2 * HEAD_RULES.iter().position(|&listed| listed == rule).unwrap_or(0) + to_move.index()
}

/// A cell's features: the sum of its rows, from 0 to 127. Adding the straight pair and the diagonal
/// pair first keeps saturation from telling mirror images apart.
#[inline(always)]
pub fn features_of([across, down, falling, rising]: [&Block; 4]) -> Block {
    let mut features = Block([0; BLOCK]);
    for channel in 0..BLOCK {
        let straight = across.0[channel].saturating_add(down.0[channel]);
        let diagonal = falling.0[channel].saturating_add(rising.0[channel]);
        features.0[channel] = straight.saturating_add(diagonal).max(0);
    }
    features
}

/// The hidden layer's input for a feature's total over the board. With the root, the first good
/// point of a kind counts for more than the tenth.
#[inline(always)]
pub fn pooled(total: i32) -> f32 {
    (total as f32 * (POOL_SCALE / FEATURE_ONE as f32) + POOL_FLOOR).sqrt()
}

pub enum Network {
    Current(Weights),
    /// Only `arena` reads these.
    #[cfg(feature = "unstable-tuning")]
    Headerless(Box<super::headerless::Weights>),
}

/// Lets the book be used where it lies in the program.
#[repr(C, align(64))]
struct Aligned<T: ?Sized>(T);

static EMBEDDED_FILE: &Aligned<[u8]> = &Aligned(*include_bytes!("../../../weights/network.bin"));

impl Network {
    /// The network knows five in a row, on boards with room to play it.
    pub fn serves(rules: Rules) -> bool {
        rules.k() == 5 && rules.width().min(rules.height()) >= 9
    }

    /// `None` for rules that it does not serve.
    pub fn embedded(rules: Rules) -> Option<&'static Network> {
        static EMBEDDED: LazyLock<Network> = LazyLock::new(|| {
            let lend = |book| Cow::Borrowed(bytemuck::cast_slice(book));
            Network::Current(Weights::read(&EMBEDDED_FILE.0, lend).expect("the embedded network is whole"))
        });
        Network::serves(rules).then(|| &*EMBEDDED)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_embedded_file_is_whole_and_under_8_mb() {
        assert!(Network::embedded(Rules::GOMOKU).is_some());
        assert!(EMBEDDED_FILE.0.len() < 8_000_000);
    }

    #[test]
    fn every_rule_and_side_has_a_head_of_its_own_but_for_the_second_caro() {
        let mut heads = Rule::ALL
            .iter()
            .filter(|&&rule| rule != Rule::CaroOverline)
            .flat_map(|&rule| Side::ALL.map(|side| head_index(rule, side)))
            .collect::<Vec<_>>();
        heads.sort_unstable();
        assert_eq!(heads, Vec::from_iter(0..HEADS));
        assert_eq!(head_index(Rule::CaroOverline, Side::O), head_index(Rule::Caro, Side::O));
    }
}
