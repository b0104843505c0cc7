//! The learned evaluation, for five in a row.
//!
//! A vacant cell's features are the sum of its four lines' rows in the network's book, cut off at
//! zero. Their totals over the board feed the hidden layer, which gives the value and the policy's
//! weights.

use board_core::{Position, Side};
use bytemuck::Zeroable;

use super::{
    Model, POLICY_PER_LOGIT, Recent,
    head::{Head, UNIT_ONE, VALUE_UNITS, WEIGHT_ONE, rectify},
    network::{FEATURE_ONE, POLICY_WEIGHT_ONE, Shape, Weights, features_of, head_index, pooled},
    outlook::{self, Outlook, Sightings},
    recency::offset_class,
};
use crate::engine::{
    cell::{Cell, Grid},
    score::PER_LOGIT,
    simd::{BLOCK, Block, Vectors},
    state::State,
};

/// A stone gives each cell on its lines a new version, so taking it back only restores the old ones.
pub struct Learned<'a> {
    weights: &'a Weights,
    /// By the side to move.
    heads: [&'a Head; 2],
    vectors: Vectors,
    /// By side: how far its stones are seen.
    reach: [usize; 2],
    vacant: Grid<bool>,
    /// Each cell's latest version.
    latest: Grid<u16>,
    version_count: usize,
    /// By version. These lists never shrink.
    outlooks: Vec<Outlook>,
    origins: Vec<Origin>,
    /// By version and then by block.
    features: Vec<Block>,
    /// By ply and then by block: the features' totals over the board.
    totals: Vec<[i32; BLOCK]>,
    /// By ply: the hidden layer, where `frames` says that it is known.
    hidden: Vec<i16>,
    /// One for the root, and one for each stone added.
    frames: Vec<Frame>,
}

#[derive(Clone, Copy, Zeroable)]
struct Origin {
    cell: Cell,
    /// The version that this one replaces.
    previous: u16,
}

struct Frame {
    first_version: usize,
    knows_hidden: bool,
}

impl<'a> Learned<'a> {
    pub fn new(weights: &'a Weights, position: &Position, vectors: Vectors) -> Learned<'a> {
        let rules = position.rules();
        let mut learned = Learned {
            weights,
            heads: Side::ALL.map(|side| &weights.heads[head_index(rules.rule(), side)]),
            vectors,
            reach: Side::ALL.map(|side| outlook::reach(rules, side)),
            vacant: Grid::filled(false),
            latest: Grid::filled(0),
            version_count: 0,
            outlooks: Vec::new(),
            origins: Vec::new(),
            features: Vec::new(),
            totals: Vec::new(),
            hidden: Vec::new(),
            frames: vec![Frame { first_version: 0, knows_hidden: false }],
        };
        vectors.run(
            #[inline(always)]
            || learned.set_up(position),
        );
        learned
    }

    #[inline(always)]
    fn set_up(&mut self, position: &Position) {
        let (board, blocks) = (position.board(), self.weights.shape.blocks());
        board.vacant_points().for_each(|point| self.vacant[Cell::of(point)] = true);
        let blank = Outlook::of_empty_board(position.rules());
        let mut outlooks = blank.clone();
        for side in Side::ALL {
            for stone in board.stones(side).map(Cell::of) {
                for &sighting in Sightings::of(stone, self.reach[side.index()], &self.vacant).all() {
                    outlooks[sighting.cell].see(sighting, side);
                }
            }
        }
        self.make_room(position.rules().area());
        for (index, cell) in board.vacant_points().map(Cell::of).enumerate() {
            let outlook = outlooks[cell];
            self.latest[cell] = index as u16;
            self.outlooks[index] = outlook;
            self.version_count += 1;
            // A cell that sees no stone has no features, so the size of the board makes no difference.
            if outlook == blank[cell] {
                continue;
            }
            for block in 0..blocks {
                let features = look_up(&self.weights.book, &outlook, blocks, block);
                self.features[index * blocks + block] = features;
                for channel in 0..BLOCK {
                    self.totals[block][channel] += i32::from(features.0[channel]);
                }
            }
        }
    }

    /// Makes room for the latest frame, and for `more` versions.
    #[inline(always)]
    fn make_room(&mut self, more: usize) {
        let (shape, versions) = (self.weights.shape, self.version_count + more);
        grow(&mut self.outlooks, versions);
        grow(&mut self.origins, versions);
        grow(&mut self.features, versions * shape.blocks());
        grow(&mut self.totals, self.frames.len() * shape.blocks());
        grow(&mut self.hidden, self.frames.len() * shape.hidden);
    }

    /// Works out the features of the versions from `first` on, and the totals without `stone`.
    #[inline(always)]
    fn refresh(&mut self, stone: Cell, first: usize, blocks: usize) {
        let ply = self.frames.len() - 1;
        let (outlooks, origins) = (&self.outlooks[first..self.version_count], &self.origins[first..]);
        let book: &[Block] = &self.weights.book;
        let (old, new) = self.features.split_at_mut(first * blocks);
        for block in 0..blocks {
            let covered = &old[usize::from(self.latest[stone]) * blocks + block];
            let mut change = [0i16; BLOCK];
            for (change, feature) in change.iter_mut().zip(covered.0) {
                *change = -i16::from(feature);
            }
            for ((outlook, origin), new) in outlooks.iter().zip(origins).zip(new.chunks_exact_mut(blocks)) {
                let before = old[usize::from(origin.previous) * blocks + block];
                let after = look_up(book, outlook, blocks, block);
                new[block] = after;
                for (channel, change) in change.iter_mut().enumerate() {
                    let difference = after.0[channel].wrapping_sub(before.0[channel]);
                    *change = change.wrapping_add(difference.into());
                }
            }
            let mut totals = self.totals[(ply - 1) * blocks + block];
            for channel in 0..BLOCK {
                totals[channel] = totals[channel].wrapping_add(change[channel].into());
            }
            self.totals[ply * blocks + block] = totals;
        }
    }

    /// The hidden layer of the present position.
    #[inline(always)]
    fn hidden(&mut self, head: &Head) -> &[i16] {
        let (shape, ply) = (self.weights.shape, self.frames.len() - 1);
        let hidden = &mut self.hidden[ply * shape.hidden..][..shape.hidden];
        if !std::mem::replace(&mut self.frames[ply].knows_hidden, true) {
            let mut inputs = [[0; BLOCK]; Shape::MAX.channels / BLOCK];
            let totals = &self.totals[ply * shape.blocks()..][..shape.blocks()];
            for (inputs, totals) in inputs.iter_mut().zip(totals) {
                for channel in 0..BLOCK {
                    inputs[channel] =
                        nearest(pooled(totals[channel]) * UNIT_ONE as f32).min(i16::MAX.into()) as i16;
                }
            }
            head.hidden.apply(self.vectors, &inputs.as_flattened()[..shape.channels], hidden, rectify);
        }
        hidden
    }
}

#[inline(always)]
fn grow<T: Zeroable + Copy>(items: &mut Vec<T>, length: usize) {
    if items.len() < length {
        items.resize(length, T::zeroed());
    }
}

#[inline(always)]
fn look_up(book: &[Block], outlook: &Outlook, blocks: usize, block: usize) -> Block {
    let row = |direction: usize| &book[usize::from(outlook.rows[direction]) * blocks + block];
    features_of([row(0), row(1), row(2), row(3)])
}

impl Model for Learned<'_> {
    fn add(&mut self, stone: Cell, side: Side) {
        self.vectors.run(
            #[inline(always)]
            || {
                let first_version = self.version_count;
                let sightings = Sightings::of(stone, self.reach[side.index()], &self.vacant);
                self.vacant[stone] = false;
                self.frames.push(Frame { first_version, knows_hidden: false });
                self.make_room(sightings.all().len());
                self.version_count += sightings.all().len();
                let (old, new) = self.outlooks.split_at_mut(first_version);
                let versions =
                    new.iter_mut().zip(&mut self.origins[first_version..]).zip(first_version as u16..);
                for (&sighting, ((outlook, origin), version)) in sightings.all().iter().zip(versions) {
                    let previous = std::mem::replace(&mut self.latest[sighting.cell], version);
                    *origin = Origin { cell: sighting.cell, previous };
                    *outlook = old[usize::from(previous)];
                    outlook.see(sighting, side);
                }
                // As a constant, the usual number of blocks gives faster code.
                match self.weights.shape.blocks() {
                    1 => self.refresh(stone, first_version, 1),
                    2 => self.refresh(stone, first_version, 2),
                    blocks => self.refresh(stone, first_version, blocks),
                }
            },
        );
    }

    fn remove(&mut self, stone: Cell, _side: Side) {
        let Some(frame) = self.frames.pop() else { return };
        for origin in &self.origins[frame.first_version..self.version_count] {
            self.latest[origin.cell] = origin.previous;
        }
        self.version_count = frame.first_version;
        self.vacant[stone] = true;
    }

    fn value(&mut self, state: &State) -> i32 {
        let (head, vectors) = (self.heads[state.to_move().index()], self.vectors);
        vectors.run(
            #[inline(always)]
            || {
                let mut units = [0; VALUE_UNITS];
                head.second.apply(vectors, self.hidden(head), &mut units, rectify);
                let mut sum = head.value_bias;
                for (unit, weight) in units.into_iter().zip(head.value) {
                    sum = sum.wrapping_add(i32::from(unit) * i32::from(weight));
                }
                sum / (UNIT_ONE * WEIGHT_ONE / PER_LOGIT as i32)
            },
        )
    }

    fn policy(&mut self, state: &State, recent: Recent, moves: &[Cell], policy: &mut [i32]) {
        const UNITS_PER_POLICY: i32 = FEATURE_ONE * POLICY_WEIGHT_ONE / POLICY_PER_LOGIT;
        let (head, vectors) = (self.heads[state.to_move().index()], self.vectors);
        vectors.run(
            #[inline(always)]
            || {
                let blocks = self.weights.shape.blocks();
                let mut weights = [Block::zeroed(); Shape::MAX.channels / BLOCK];
                head.policy.apply(vectors, self.hidden(head), bytemuck::cast_slice_mut(&mut weights), narrow);
                let features_of = |cell| &self.features[usize::from(self.latest[cell]) * blocks..][..blocks];
                vectors.weigh(moves, features_of, &weights[..blocks], policy);
                for (&cell, policy) in moves.iter().zip(policy) {
                    let recency =
                        |back: usize| i32::from(head.recency[back][offset_class(cell, recent[back])]);
                    *policy = (*policy >> UNITS_PER_POLICY.ilog2()) + recency(0) + recency(1);
                }
            },
        );
    }
}

/// A layer's sum as a weight in the policy.
#[inline(always)]
fn narrow(sum: i32) -> i8 {
    const STEP: i32 = UNIT_ONE * WEIGHT_ONE / POLICY_WEIGHT_ONE;
    (sum.wrapping_add(STEP / 2) >> STEP.ilog2()).clamp(i8::MIN.into(), i8::MAX.into()) as i8
}

/// The nearest integer, for numbers within 22 bits. Unlike `as`, this compiles to vector instructions.
#[inline(always)]
pub fn nearest(number: f32) -> i32 {
    /// Adding this pushes the fraction out of the mantissa and leaves the integer in its low bits.
    const ROUNDER: f32 = (3 << 22) as f32;
    (number + ROUNDER).to_bits().wrapping_sub(ROUNDER.to_bits()) as i32
}
