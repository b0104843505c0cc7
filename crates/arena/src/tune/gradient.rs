//! The network in floating point: its loss on one sample, and that loss's gradient.

use std::fmt;

use ai::tuning::{CHANNELS, FEATURE_MAX, FEATURE_ONE, HIDDEN, Head, POOL_SCALE};
use bytemuck::Zeroable;

use super::{
    book::{Book, Row},
    samples::{Sample, sigmoid},
};

const CEILING: f32 = FEATURE_MAX as f32 / FEATURE_ONE;

/// Cross-entropies, and how often the policy's favourite was played.
#[derive(Default)]
pub struct Loss {
    value: f64,
    policy: f64,
    hits: f64,
    samples: f64,
}

impl fmt::Display for Loss {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [value, policy, hits] =
            [self.value, self.policy, 100.0 * self.hits].map(|sum| sum / self.samples);
        write!(f, "value {value:.4}, policy {policy:.3} ({hits:.1}% first)")
    }
}

/// What the forward pass leaves for the backward one.
pub struct Pass {
    policy_weight: f32,
    lines: Vec<[usize; 4]>,
    features: Vec<Row>,
    pooled: [f32; CHANNELS],
    hidden: [f32; HIDDEN],
    policy_weights: [f32; CHANNELS],
    /// The loss's slope in the value's logit, and in each move's.
    value_slope: f32,
    move_slopes: Vec<f32>,
}

#[inline(always)]
fn add_scaled<const N: usize>(sum: &mut [f32; N], more: &[f32; N], scale: f32) {
    sum.iter_mut().zip(more).for_each(|(sum, more)| *sum += more * scale);
}

/// Summed in lanes, which the compiler can turn into vectors.
#[inline(always)]
fn dot<const N: usize>(a: &[f32; N], b: &[f32; N]) -> f32 {
    let mut lanes = [0.0; 8];
    for (a, b) in a.as_chunks::<8>().0.iter().zip(b.as_chunks::<8>().0) {
        (0..8).for_each(|lane| lanes[lane] += a[lane] * b[lane]);
    }
    (0..4).map(|lane| lanes[lane] + lanes[lane + 4]).sum()
}

impl Pass {
    pub fn new(policy_weight: f32) -> Pass {
        Pass {
            policy_weight,
            lines: Vec::new(),
            features: Vec::new(),
            pooled: [0.0; CHANNELS],
            hidden: [0.0; HIDDEN],
            policy_weights: [0.0; CHANNELS],
            value_slope: 0.0,
            move_slopes: Vec::new(),
        }
    }

    pub fn forward(
        &mut self,
        sample: &Sample,
        swap_colours: bool,
        book: &Book,
        head: &Head,
        loss: &mut Loss,
    ) {
        self.lines.clear();
        self.lines.extend(sample.input.cells.iter().map(|cell| book.lines(cell.codes, swap_colours)));
        self.features.clear();
        let mut pooled = [0.0; CHANNELS];
        for lines in &self.lines {
            let mut features = Row::zeroed();
            lines.iter().for_each(|&line| features.add(&book.rows[line]));
            features.0.iter_mut().for_each(|sum| *sum = sum.clamp(0.0, CEILING));
            add_scaled(&mut pooled, &features.0, POOL_SCALE);
            self.features.push(features);
        }
        self.pooled = pooled;
        self.hidden = head.hidden_bias;
        head.hidden
            .iter()
            .zip(pooled)
            .for_each(|(weights, input)| add_scaled(&mut self.hidden, weights, input));
        self.hidden = self.hidden.map(|unit| unit.max(0.0));

        let (chance, target) =
            (sigmoid(dot(&self.hidden, &head.value)).clamp(1e-6, 1.0 - 1e-6), sample.target);
        self.value_slope = chance - target;
        loss.value -= f64::from(target * chance.ln() + (1.0 - target) * (1.0 - chance).ln());
        loss.samples += 1.0;
        self.move_slopes.clear();
        if let Some(played) = sample.input.played {
            self.forward_policy(sample, played, head, loss);
        }
    }

    fn forward_policy(&mut self, sample: &Sample, played: usize, head: &Head, loss: &mut Loss) {
        self.policy_weights = head.policy_bias;
        head.policy
            .iter()
            .zip(self.hidden)
            .for_each(|(weights, unit)| add_scaled(&mut self.policy_weights, weights, unit));
        let moves = sample.input.cells[..sample.input.move_count].iter().zip(&self.features);
        self.move_slopes.extend(moves.map(|(cell, features)| {
            let recency = |back: usize| head.recency[back][usize::from(cell.offsets[back])];
            dot(&features.0, &self.policy_weights) + recency(0) + recency(1)
        }));
        let favourite = self.move_slopes.iter().copied().fold(f32::MIN, f32::max);
        loss.hits += f64::from(self.move_slopes[played] == favourite);
        self.move_slopes.iter_mut().for_each(|logit| *logit = (*logit - favourite).max(-30.0).exp());
        let total: f32 = self.move_slopes.iter().sum();
        loss.policy -= f64::from((self.move_slopes[played] / total).ln());
        self.move_slopes.iter_mut().for_each(|odds| *odds *= self.policy_weight / total);
        self.move_slopes[played] -= self.policy_weight;
    }

    pub fn backward(&self, sample: &Sample, book: &mut Book, head: &Head, gradient: &mut Head) {
        let mut weight_slopes = [0.0; CHANNELS];
        for ((&slope, features), cell) in self.move_slopes.iter().zip(&self.features).zip(&sample.input.cells)
        {
            add_scaled(&mut weight_slopes, &features.0, slope);
            (0..2).for_each(|back| gradient.recency[back][usize::from(cell.offsets[back])] += slope);
        }
        add_scaled(&mut gradient.policy_bias, &weight_slopes, 1.0);
        add_scaled(&mut gradient.value, &self.hidden, self.value_slope);

        let mut hidden_slopes = [0.0; HIDDEN];
        for unit in (0..HIDDEN).filter(|&unit| self.hidden[unit] > 0.0) {
            add_scaled(&mut gradient.policy[unit], &weight_slopes, self.hidden[unit]);
            hidden_slopes[unit] =
                self.value_slope * head.value[unit] + dot(&head.policy[unit], &weight_slopes);
        }
        add_scaled(&mut gradient.hidden_bias, &hidden_slopes, 1.0);
        let mut pooled_slopes = [0.0; CHANNELS];
        for (channel, slope) in pooled_slopes.iter_mut().enumerate() {
            add_scaled(&mut gradient.hidden[channel], &hidden_slopes, self.pooled[channel]);
            *slope = dot(&head.hidden[channel], &hidden_slopes) * POOL_SCALE;
        }

        for (index, (lines, features)) in self.lines.iter().zip(&self.features).enumerate() {
            let mut slopes = Row(pooled_slopes);
            add_scaled(
                &mut slopes.0,
                &self.policy_weights,
                self.move_slopes.get(index).copied().unwrap_or(0.0),
            );
            for (slope, feature) in slopes.0.iter_mut().zip(features.0) {
                *slope = if (feature > 0.0) & (feature < CEILING) { *slope } else { 0.0 };
            }
            lines.iter().for_each(|&line| book.add_gradient(line, &slopes));
        }
    }
}
