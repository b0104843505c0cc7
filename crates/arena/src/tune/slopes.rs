//! What the book needs of a game to find its gradient.
//!
//! A span's features count in the totals at each of its turns, and in the policy at a few. So its
//! slope is the difference of two running sums, plus a short list of pulls.

use ai::tuning::{BLOCK, Span, Trace};

use super::lanes::{Lanes, add, add_scaled};

const NO_PULL: u32 = u32::MAX;

/// The loss's slope in one span's logit at one turn.
struct Pull {
    turn: u16,
    slope: f32,
    /// The span's previous pull.
    earlier: u32,
}

pub struct Slopes {
    blocks: usize,
    /// By turn and then by block: the slopes in a feature's total, summed over the turns before.
    totals_before: Vec<Lanes>,
    /// By turn and then by block.
    policy_weights: Vec<Lanes>,
    /// By span.
    last_pull: Vec<u32>,
    pulls: Vec<Pull>,
}

impl Slopes {
    pub fn new(trace: &Trace, blocks: usize) -> Slopes {
        Slopes {
            blocks,
            totals_before: vec![[0.0; BLOCK]; (trace.turns.len() + 1) * blocks],
            policy_weights: vec![[0.0; BLOCK]; trace.turns.len() * blocks],
            last_pull: vec![NO_PULL; trace.spans.len()],
            pulls: Vec::new(),
        }
    }

    /// Where to put one turn's slopes in the totals, before `finish`.
    pub fn totals_at(&mut self, turn: usize) -> &mut [f32] {
        self.totals_before[(turn + 1) * self.blocks..][..self.blocks].as_flattened_mut()
    }

    pub fn set_policy_weights(&mut self, turn: usize, weights: &[Lanes]) {
        self.policy_weights[turn * self.blocks..][..self.blocks].copy_from_slice(weights);
    }

    #[inline(always)]
    pub fn add_pull(&mut self, span: usize, turn: usize, slope: f32) {
        let earlier = std::mem::replace(&mut self.last_pull[span], self.pulls.len() as u32);
        self.pulls.push(Pull { turn: turn as u16, slope, earlier });
    }

    /// Makes the running sums.
    #[inline(always)]
    pub fn finish(&mut self) {
        for index in self.blocks..self.totals_before.len() {
            let before = self.totals_before[index - self.blocks];
            add(&mut self.totals_before[index], &before);
        }
    }

    /// The loss's slopes in a block of the features of the span with this `index`.
    #[inline(always)]
    pub fn of_span(&self, index: usize, span: &Span, block: usize) -> Lanes {
        let at = |turn: u16| usize::from(turn) * self.blocks + block;
        let mut slopes = self.totals_before[at(span.end)];
        add_scaled(&mut slopes, &self.totals_before[at(span.first)], -1.0);
        let mut next = self.last_pull[index];
        while let Some(pull) = self.pulls.get(next as usize) {
            add_scaled(&mut slopes, &self.policy_weights[at(pull.turn)], pull.slope);
            next = pull.earlier;
        }
        slopes
    }
}
