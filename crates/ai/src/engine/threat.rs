//! What a stone would threaten, from its shapes on all four lines.

use super::shape;

/// Any of the flags below.
pub type Threats = u8;

pub const FIVE: Threats = 1;
/// An open four, or two fours.
pub const OPEN_FOUR: Threats = 2;
pub const FOUR_THREE: Threats = 4;
/// A four that also prepares another four.
pub const FOUR_PLUS: Threats = 8;
/// A four of any kind.
pub const FOUR: Threats = 16;
pub const DOUBLE_THREE: Threats = 32;
/// An open three.
pub const THREE: Threats = 64;
/// Renju may forbid this cell to X; `State::is_forbidden` decides.
pub const SUSPECT: Threats = 128;

/// `shapes` holds one shape in each 16 bits. `restricted`: the stone is X's in renju.
#[inline(always)]
pub fn combine(shapes: u64, restricted: bool) -> Threats {
    let (first, second) = (shapes as u32, (shapes >> 32) as u32);
    let (either, both) = (first | second, first & second);
    let any = (either | either >> 16) as u8;
    let repeated = (both | both >> 16 | either & either >> 16) as u8;
    TABLE[usize::from(restricted)][usize::from(any & 63) | usize::from(repeated & 14) << 5]
}

static TABLE: [[Threats; 512]; 2] = {
    let mut table = [[0; 512]; 2];
    let mut key = 0;
    while key < 512 {
        let (any, repeated) = (key as u8 & 63, (key >> 5) as u8 & 14);
        table[0][key] = classify(any, repeated, false);
        table[1][key] = classify(any, repeated, true);
        key += 1;
    }
    table
};

/// `any`: the shapes on at least one line. `repeated`: those on at least two.
const fn classify(any: u8, repeated: u8, restricted: bool) -> Threats {
    const FOURS: u8 = shape::FOUR | shape::OPEN_FOUR;
    const fn flag(holds: bool, flag: Threats) -> Threats {
        if holds { flag } else { 0 }
    }
    let four = any & FOURS != 0;
    let two_fours = repeated & FOURS != 0 || any & FOURS == FOURS;
    let three = any & shape::OPEN_THREE != 0;
    let two_threes = repeated & shape::OPEN_THREE != 0;
    if any & shape::FIVE != 0 {
        FIVE
    } else if restricted && (two_fours || any & shape::FOUL != 0) {
        SUSPECT
    } else {
        flag(two_fours || any & shape::OPEN_FOUR != 0, OPEN_FOUR)
            | flag(four && three, FOUR_THREE)
            | flag(four && (three || any & shape::THREE != 0), FOUR_PLUS)
            | flag(four, FOUR)
            | flag(two_threes, if restricted { SUSPECT } else { DOUBLE_THREE })
            | flag(three, THREE)
    }
}

/// For each flag, the number of cells that have it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Counts(u128);

/// Each set of flags, spread out to 16 bits a flag.
static SPREAD: [u128; 256] = {
    let mut spread = [0; 256];
    let mut threats = 1;
    while threats < 256 {
        spread[threats] = spread[threats >> 1] << 16 | threats as u128 & 1;
        threats += 1;
    }
    spread
};

impl Counts {
    #[inline(always)]
    pub fn replace(&mut self, old: Threats, new: Threats) {
        self.0 = self.0.wrapping_add(SPREAD[usize::from(new)]).wrapping_sub(SPREAD[usize::from(old)]);
    }

    #[inline(always)]
    pub fn of(self, flag: Threats) -> usize {
        usize::from((self.0 >> (16 * flag.trailing_zeros())) as u16)
    }
}
