//! The network's book while it is trained, in blocks of channels that learn apart.

use ai::tuning::{BLOCK, Block, FEATURE_ONE, LINES, Network, ROWS, Span, features_of};
use bytemuck::{Pod, Zeroable};
use rand::{Rng, RngExt};

use super::{
    adam::Trained,
    lanes::{add, rounded},
    parts::Parts,
    slopes::Slopes,
};

const SHARED_DECAY: f32 = 0.02;
const OWN_DECAY: f32 = 0.5;
/// The largest that a shared part begins at.
const FIRST_SPREAD: f32 = 0.03;

/// One number for each channel of a block.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
struct Row([f32; BLOCK]);

/// One block of channels.
pub struct Slab {
    block: usize,
    /// By row: the network that training started from.
    start: Vec<Row>,
    /// By part, and by row.
    shared: Trained,
    own: Trained,
    shared_gradients: Vec<Row>,
    row_gradients: Vec<Row>,
    /// The sum of all three, as the engine gets it. Only `compose` brings a row up to date.
    pub rows: Vec<Block>,
}

impl Slab {
    /// The channels that `start` lacks begin at random.
    pub fn new(block: usize, parts: &Parts, start: Option<&Network>, rng: &mut impl Rng) -> Slab {
        let share = |row: usize, channel: usize| share_in(start?, row, block * BLOCK + channel);
        let mut shared = vec![[0.0; BLOCK]; parts.count];
        for channel in (0..BLOCK).filter(|&channel| share(0, channel).is_none()) {
            shared[1..]
                .iter_mut()
                .for_each(|part| part[channel] = rng.random_range(-FIRST_SPREAD..FIRST_SPREAD));
        }
        let start_row = |row| Row(std::array::from_fn(|channel| share(row, channel).unwrap_or(0.0)));
        Slab {
            block,
            start: (0..ROWS).map(start_row).collect(),
            shared: Trained::new(shared.into_flattened()),
            own: Trained::new(vec![0.0; ROWS * BLOCK]),
            shared_gradients: vec![Row::zeroed(); parts.count],
            row_gradients: vec![Row::zeroed(); ROWS],
            rows: vec![Block::zeroed(); ROWS],
        }
    }

    /// Training sees the rounded rows, so it makes up for the rounding.
    #[inline(always)]
    pub fn compose(&mut self, parts: &Parts, rows: &[usize]) {
        let (shared, own) = (self.shared.weights.as_chunks().0, self.own.weights.as_chunks().0);
        for &row in rows {
            let mut sum = self.start[row].0;
            add(&mut sum, &own[row]);
            for &part in &parts.of_row[row] {
                add(&mut sum, &shared[usize::from(part)]);
            }
            self.rows[row] = rounded(&sum, FEATURE_ONE);
        }
    }

    #[inline(always)]
    pub fn features(&self, span: &Span) -> Block {
        let row = |direction: usize| &self.rows[usize::from(span.rows[direction])];
        features_of([row(0), row(1), row(2), row(3)])
    }

    /// Passes a game's slopes back to the rows of its spans.
    #[inline(always)]
    pub fn gather(&mut self, spans: &[Span], slopes: &Slopes) {
        for (index, span) in spans.iter().enumerate().skip(1) {
            let mut gradient = slopes.of_span(index, span, self.block);
            let features = self.features(span);
            for (slope, feature) in gradient.iter_mut().zip(features.0) {
                let is_moving = (feature > 0) & (feature < i8::MAX);
                // Masking the bits is faster than choosing.
                *slope = f32::from_bits(slope.to_bits() & u32::from(is_moving).wrapping_neg());
            }
            for row in span.rows {
                add(&mut self.row_gradients[usize::from(row)].0, &gradient);
            }
        }
    }

    /// `rows` must hold every row that has gathered a gradient.
    #[inline(always)]
    pub fn step(&mut self, parts: &Parts, rows: &[usize], rate: f32) {
        for &row in rows {
            let gradient = std::mem::replace(&mut self.row_gradients[row], Row::zeroed()).0;
            for &part in &parts.of_row[row] {
                add(&mut self.shared_gradients[usize::from(part)].0, &gradient);
            }
            self.own.step(row * BLOCK..(row + 1) * BLOCK, &gradient, rate, OWN_DECAY);
        }
        let gradients: &[f32] = bytemuck::cast_slice(&self.shared_gradients);
        self.shared.step(0..gradients.len(), gradients, rate, SHARED_DECAY);
        self.shared_gradients.fill(Row::zeroed());
    }

    pub fn state(&mut self) -> impl Iterator<Item = &mut [f32]> {
        self.shared.state().into_iter().chain(self.own.state())
    }
}

/// A row's share in a feature, if the network has both.
fn share_in(network: &Network, row: usize, channel: usize) -> Option<f32> {
    match network {
        Network::Current(weights) => (channel < weights.shape.channels).then(|| {
            let block = &weights.book[row * weights.shape.blocks() + channel / BLOCK];
            f32::from(block.0[channel % BLOCK]) / FEATURE_ONE as f32
        }),
        Network::Headerless(weights) => weights.share(row % LINES, channel),
    }
}
