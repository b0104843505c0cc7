//! Networks in the first file form, which has no header: 32 channels of 16 bits, and one hidden
//! layer in floating point. They evaluate exactly as they did in the release that wrote them.

use std::array::from_fn;

use board_core::{Rules, Side};
use bytemuck::{Pod, Zeroable};

use super::{
    Model, POLICY_PER_LOGIT, Recent,
    learned::nearest,
    outlook::{self, Outlook, REACH, SHORT_HALVES, Sightings},
    recency::{OFFSETS, offset_class},
};
use crate::engine::{
    cell::{Cell, Grid, all_cells},
    score::PER_LOGIT,
    state::State,
};

const CHANNELS: usize = 32;
const HIDDEN: usize = 32;
const LINES: usize = SHORT_HALVES * (SHORT_HALVES + 1) / 2;
/// The integer that stands for 1.0 in a feature, and in a policy weight.
const ONE: f32 = 256.0;
const FEATURE_MAX: i16 = 960;
const POOL_SCALE: f32 = 0.125;

type Features = [i16; CHANNELS];

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Head {
    hidden: [[f32; HIDDEN]; CHANNELS],
    hidden_bias: [f32; HIDDEN],
    value: [f32; HIDDEN],
    policy: [[f32; CHANNELS]; HIDDEN],
    policy_bias: [f32; CHANNELS],
    recency: [[f32; OFFSETS]; 2],
}

pub struct Weights {
    /// By the side to move.
    heads: [Head; 2],
    /// By line.
    book: Vec<Features>,
}

impl Weights {
    /// Reads the two heads and then the book, all little-endian. `None` if the length is wrong.
    pub fn read(bytes: &[u8]) -> Option<Weights> {
        let (heads, book) = bytes.split_at_checked(size_of::<[Head; 2]>())?;
        if book.len() != LINES * size_of::<Features>() {
            return None;
        }
        let heads: Vec<f32> = heads.as_chunks().0.iter().copied().map(f32::from_le_bytes).collect();
        let book: Vec<i16> = book.as_chunks().0.iter().copied().map(i16::from_le_bytes).collect();
        Some(Weights {
            heads: bytemuck::cast_slice(&heads).try_into().ok()?,
            book: book.as_chunks().0.to_vec(),
        })
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let heads =
            bytemuck::cast_slice::<Head, f32>(&self.heads).iter().flat_map(|number| number.to_le_bytes());
        let book = self.book.as_flattened().iter().flat_map(|number| number.to_le_bytes());
        heads.chain(book).collect()
    }

    /// A line's share in a feature, if the network has both.
    pub fn share(&self, line: usize, channel: usize) -> Option<f32> {
        Some(f32::from(*self.book.get(line)?.get(channel)?) / ONE)
    }

    fn features(&self, outlook: Outlook) -> Features {
        let rows = outlook.rows.map(|row| &self.book[usize::from(row) % outlook::LINES]);
        let sum = |channel: usize| rows.iter().fold(0, |sum: i16, row| sum.wrapping_add(row[channel]));
        from_fn(|channel| sum(channel).clamp(0, FEATURE_MAX))
    }
}

pub struct Headerless<'a> {
    weights: &'a Weights,
    vacant: Grid<bool>,
    outlooks: Grid<Outlook>,
    features: Grid<Features>,
    totals: [i32; CHANNELS],
    /// The outlooks that stones have changed.
    replaced: Vec<(Cell, Outlook)>,
    /// For each stone added, the totals and the length of `replaced` before it.
    frames: Vec<([i32; CHANNELS], usize)>,
}

impl<'a> Headerless<'a> {
    pub fn new(weights: &'a Weights, rules: Rules) -> Headerless<'a> {
        let mut vacant = Grid::filled(false);
        all_cells(rules).for_each(|cell| vacant[cell] = true);
        Headerless {
            weights,
            vacant,
            outlooks: Outlook::of_empty_board(rules),
            // These networks were trained so that lines without stones add nothing.
            features: Grid::filled([0; CHANNELS]),
            totals: [0; CHANNELS],
            replaced: Vec::new(),
            frames: Vec::new(),
        }
    }

    fn count(&mut self, cell: Cell, sign: i32) {
        for (total, feature) in self.totals.iter_mut().zip(self.features[cell]) {
            *total += sign * i32::from(feature);
        }
    }

    fn hidden(&self, head: &Head) -> [f32; HIDDEN] {
        let inputs = self.totals.map(|total| total as f32 * (POOL_SCALE / ONE));
        layer(&inputs, &head.hidden, head.hidden_bias).map(|unit| unit.max(0.0))
    }
}

fn layer<const IN: usize, const OUT: usize>(
    inputs: &[f32; IN],
    weights: &[[f32; OUT]; IN],
    bias: [f32; OUT],
) -> [f32; OUT] {
    let mut outputs = bias;
    for (input, row) in inputs.iter().zip(weights) {
        for unit in 0..OUT {
            outputs[unit] += input * row[unit];
        }
    }
    outputs
}

impl Model for Headerless<'_> {
    fn add(&mut self, stone: Cell, side: Side) {
        self.frames.push((self.totals, self.replaced.len()));
        self.vacant[stone] = false;
        self.count(stone, -1);
        for &sighting in Sightings::of(stone, REACH, &self.vacant).all() {
            let cell = sighting.cell;
            self.replaced.push((cell, self.outlooks[cell]));
            self.count(cell, -1);
            self.outlooks[cell].see(sighting, side);
            self.features[cell] = self.weights.features(self.outlooks[cell]);
            self.count(cell, 1);
        }
    }

    fn remove(&mut self, stone: Cell, _side: Side) {
        let Some((totals, first_replaced)) = self.frames.pop() else { return };
        for (cell, outlook) in self.replaced.drain(first_replaced..) {
            self.outlooks[cell] = outlook;
            self.features[cell] = self.weights.features(outlook);
        }
        self.vacant[stone] = true;
        self.totals = totals;
    }

    fn value(&mut self, state: &State) -> i32 {
        let head = &self.weights.heads[state.to_move().index()];
        let mut lanes = [0.0f32; 8];
        for (unit, hidden) in self.hidden(head).into_iter().enumerate() {
            lanes[unit % 8] += hidden * head.value[unit];
        }
        (lanes.iter().sum::<f32>() * PER_LOGIT) as i32
    }

    fn policy(&mut self, state: &State, recent: Recent, moves: &[Cell], policy: &mut [i32]) {
        const UNITS_PER_POLICY: i32 = (ONE * ONE) as i32 / POLICY_PER_LOGIT;
        let head = &self.weights.heads[state.to_move().index()];
        let whole = |number: f32| nearest(number).clamp(-32_767, 32_767);
        let weights =
            layer(&self.hidden(head), &head.policy, head.policy_bias).map(|weight| whole(weight * ONE));
        for (&cell, policy) in moves.iter().zip(policy) {
            let terms = self.features[cell].iter().zip(weights);
            let product: i32 = terms.map(|(&feature, weight)| i32::from(feature) * weight).sum();
            let recency = |back: usize| {
                whole(head.recency[back][offset_class(cell, recent[back])] * POLICY_PER_LOGIT as f32)
            };
            *policy = (product >> UNITS_PER_POLICY.ilog2()) + recency(0) + recency(1);
        }
    }
}

#[cfg(test)]
mod tests {
    use board_core::{Game, MoveList, Rules};

    use crate::engine::{
        cell::Cell,
        eval::{Evaluator, Network},
        shape::ShapeTable,
        state::State,
    };

    #[test]
    fn a_released_network_says_what_it_said_in_its_release() {
        let network =
            Network::from_bytes(include_bytes!("../../../../released/cd0f895/arena/network.bin")).unwrap();
        let points = |text: &str| text.parse::<MoveList>().unwrap();
        let game = Game::from_moves(Rules::STANDARD, points("b2 c4 c3 d4 e4")).unwrap();
        let mut shapes = ShapeTable::new(game.rules());
        let mut state = State::new(game.position(), &mut shapes);
        let mut evaluator = Evaluator::new(&game, Some(&network));
        points("d5 d3 e3").iter().for_each(|&point| state.make(Cell::of(point)));
        evaluator.value(&state);
        state.unmake();

        let moves = Vec::from_iter(points("a1 b3 e3 d6").iter().copied().map(Cell::of));
        let mut policy = [0; 4];
        evaluator.policy(&state, &moves, &mut policy);
        assert_eq!((evaluator.value(&state), policy), (-11, [-2, -3, -3, -3]));
    }
}
