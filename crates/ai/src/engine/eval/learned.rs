//! The learned evaluation, for five in a row.
//!
//! A vacant cell's features are the sum of its four lines' entries in the network's book, cut
//! off at zero. Their totals over the board feed one hidden layer, which gives the value and the
//! policy's weights.

use std::array::from_fn;

use board_core::{Rules, Side};

use super::{
    Model, POLICY_PER_LOGIT, Recent,
    codes::{self, CODES, NEIGHBOURS},
    network::{CHANNELS, FEATURE_ONE, Features, HIDDEN, Head, Network, POOL_SCALE},
};
use crate::engine::{
    cell::{Cell, Grid, all_cells},
    score::PER_LOGIT,
    simd::Vectors,
    state::State,
};

/// The integer that stands for 1.0 in a policy weight.
const WEIGHT_ONE: f32 = 256.0;

pub struct Learned<'a> {
    network: &'a Network,
    vectors: Vectors,
    vacant: Grid<bool>,
    /// An occupied cell keeps the codes and sums it had, ready for the undo.
    codes: Grid<[u16; 4]>,
    sums: Grid<Features>,
    /// One for each stone added.
    frames: Vec<Frame>,
    totals: [i32; CHANNELS],
    /// The hidden layer of the present position, once worked out.
    hidden: Option<[f32; HIDDEN]>,
}

/// What a stone changed.
struct Frame {
    totals: [i32; CHANNELS],
    lines: TouchedLines,
}

/// The vacant cells on a stone's lines.
#[derive(Clone, Copy)]
struct TouchedLines {
    touched: [Touched; 4 * NEIGHBOURS.len()],
    count: usize,
}

#[derive(Clone, Copy, Default)]
#[repr(align(8))]
struct Touched {
    cell: Cell,
    direction: u16,
    /// What the stone adds to the line's code.
    step: u16,
}

impl<'a> Learned<'a> {
    pub fn new(network: &'a Network, rules: Rules, vectors: Vectors) -> Learned<'a> {
        let codes = codes::empty_board(rules);
        let (mut vacant, mut sums) = (Grid::filled(false), Grid::filled(Features([0; CHANNELS])));
        for cell in all_cells(rules) {
            vacant[cell] = true;
            let rows = codes[cell].map(|code| &network.book[usize::from(code)].0);
            sums[cell] = Features(from_fn(|channel| rows.iter().map(|row| row[channel]).sum()));
        }
        // Lines without stones never add to a feature, so the totals start at zero on any board.
        Learned {
            network,
            vectors,
            vacant,
            codes,
            sums,
            frames: Vec::new(),
            totals: [0; CHANNELS],
            hidden: None,
        }
    }

    #[inline(always)]
    fn touched_lines(&self, stone: Cell, side: Side) -> TouchedLines {
        let mut lines = TouchedLines { touched: Default::default(), count: 0 };
        for direction in 0..4 {
            for (distance, weight) in NEIGHBOURS {
                let cell = stone.step(direction, distance);
                // Writing before counting avoids a branch that cannot be predicted.
                lines.touched[lines.count % lines.touched.len()] =
                    Touched { cell, direction: direction as u16, step: weight * codes::digit(side) };
                lines.count += usize::from(self.vacant[cell]);
            }
        }
        lines
    }

    /// Adds `step` to a line's code, and returns the cell's sums before and after.
    #[inline(always)]
    fn recode(&mut self, line: Touched, step: u16) -> [[i16; CHANNELS]; 2] {
        let code = &mut self.codes[line.cell][usize::from(line.direction) % 4];
        let row = |code: u16| &self.network.book[usize::from(code).min(CODES - 1)].0;
        let (old, new) = (row(*code), row(code.wrapping_add(step)));
        *code = code.wrapping_add(step);
        let before = self.sums[line.cell].0;
        let mut after = before;
        for channel in 0..CHANNELS {
            after[channel] = before[channel].wrapping_add(new[channel]).wrapping_sub(old[channel]);
        }
        self.sums[line.cell].0 = after;
        [before, after]
    }

    #[inline(always)]
    fn hidden(&mut self, head: &Head) -> [f32; HIDDEN] {
        if let Some(hidden) = self.hidden {
            return hidden;
        }
        let mut inputs = [0.0; CHANNELS];
        for (input, total) in inputs.iter_mut().zip(self.totals) {
            *input = total as f32 * (POOL_SCALE / FEATURE_ONE);
        }
        let mut hidden = layer(&inputs, &head.hidden, head.hidden_bias);
        for unit in &mut hidden {
            *unit = if *unit > 0.0 { *unit } else { 0.0 };
        }
        *self.hidden.insert(hidden)
    }
}

/// The order of the additions is fixed, so every processor gives the same result.
#[inline(always)]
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

impl Model for Learned<'_> {
    fn add(&mut self, stone: Cell, side: Side) {
        self.vectors.run(
            #[inline(always)]
            || {
                self.vacant[stone] = false;
                self.hidden = None;
                let lines = self.touched_lines(stone, side);
                let mut change = [0i16; CHANNELS];
                for (change, sum) in change.iter_mut().zip(self.sums[stone].0) {
                    *change = -Features::cut_off(sum);
                }
                for &line in &lines.touched[..lines.count] {
                    let [before, after] = self.recode(line, line.step);
                    for channel in 0..CHANNELS {
                        change[channel] = change[channel].wrapping_add(
                            Features::cut_off(after[channel]) - Features::cut_off(before[channel]),
                        );
                    }
                }
                self.frames.push(Frame { totals: self.totals, lines });
                for (total, change) in self.totals.iter_mut().zip(change) {
                    *total += i32::from(change);
                }
            },
        );
    }

    fn remove(&mut self, stone: Cell, _side: Side) {
        self.vectors.run(
            #[inline(always)]
            || {
                let Some(frame) = self.frames.pop() else { return };
                for &line in &frame.lines.touched[..frame.lines.count] {
                    self.recode(line, line.step.wrapping_neg());
                }
                self.vacant[stone] = true;
                self.totals = frame.totals;
                self.hidden = None;
            },
        );
    }

    fn value(&mut self, state: &State) -> i32 {
        let head = &self.network.heads[state.to_move().index()];
        self.vectors.run(
            #[inline(always)]
            || {
                let hidden = self.hidden(head);
                let mut lanes = [0.0f32; 8];
                for unit in 0..HIDDEN {
                    lanes[unit % 8] += hidden[unit] * head.value[unit];
                }
                (lanes.iter().sum::<f32>() * PER_LOGIT) as i32
            },
        )
    }

    fn policy(&mut self, state: &State, recent: Recent, moves: &[Cell], policy: &mut [i32]) {
        let head = &self.network.heads[state.to_move().index()];
        self.vectors.run(
            #[inline(always)]
            || {
                const UNITS_PER_POLICY: i32 = (FEATURE_ONE * WEIGHT_ONE) as i32 / POLICY_PER_LOGIT;
                let exact = layer(&self.hidden(head), &head.policy, head.policy_bias);
                let mut weights = [0i16; CHANNELS];
                for (weight, exact) in weights.iter_mut().zip(exact) {
                    *weight = nearest(exact * WEIGHT_ONE) as i16;
                }
                let mut recency = [[0; codes::OFFSETS]; 2];
                for (rounded, exact) in recency.as_flattened_mut().iter_mut().zip(head.recency.as_flattened())
                {
                    *rounded = nearest(exact * POLICY_PER_LOGIT as f32);
                }
                self.vectors.weigh(&self.sums, moves, &weights, policy);
                for (&cell, policy) in moves.iter().zip(policy) {
                    *policy = (*policy >> UNITS_PER_POLICY.ilog2())
                        + recency[0][codes::offset_class(cell, recent[0])]
                        + recency[1][codes::offset_class(cell, recent[1])];
                }
            },
        );
    }
}

/// The nearest integer within 16 bits. Unlike `as`, this compiles to vector instructions.
#[inline(always)]
fn nearest(number: f32) -> i32 {
    /// Adding this pushes the fraction out of the mantissa and leaves the integer in its low bits.
    const ROUNDER: f32 = (3 << 22) as f32;
    ((number + ROUNDER).to_bits().wrapping_sub(ROUNDER.to_bits()) as i32).clamp(-32_767, 32_767)
}
