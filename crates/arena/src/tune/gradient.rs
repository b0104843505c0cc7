//! The network's loss on one game, and that loss's gradient.

use ai::tuning::{
    BLOCK, Block, FEATURE_ONE, HEADS, MoveOption, POLICY_WEIGHT_ONE, POOL_SCALE, Turn, Vectors, head_index,
    pooled,
};
use board_core::Side;
use bytemuck::Zeroable;
use ndarray::{Array2, Axis, Zip};

use super::{
    book::Slab,
    heads::Heads,
    lanes::{Lanes, add_all, rounded},
    lesson::{Lesson, sigmoid},
    loss::Loss,
    slopes::Slopes,
};

/// Moves less likely than this are many and teach little each, so a few stand in for them all.
const LEAST_PULL: f32 = 0.02;

/// What some games add up to, apart from the book's gradient.
pub struct Sums {
    pub loss: Loss,
    /// By head.
    pub gradients: Vec<Vec<f32>>,
    /// By channel: the hidden layer's inputs.
    pub inputs: Vec<f32>,
}

impl Sums {
    pub fn new(heads: &Heads) -> Sums {
        let gradients = vec![vec![0.0; heads.layout.length()]; HEADS];
        Sums { loss: Loss::default(), gradients, inputs: vec![0.0; heads.layout.shape.channels] }
    }

    pub fn add(&mut self, other: &Sums) {
        self.loss.add(other.loss);
        let own = self.gradients.iter_mut().chain([&mut self.inputs]);
        for (own, other) in own.zip(other.gradients.iter().chain([&other.inputs])) {
            add_all(own, other);
        }
    }
}

/// The network at work on one game.
pub struct Pass<'a> {
    lesson: &'a Lesson,
    heads: &'a Heads,
    vectors: Vectors,
    policy_weight: f32,
    /// By span and then by block.
    features: Vec<Block>,
    slopes: Slopes,
    /// The likelihood of unlikely moves that no pull stands for yet.
    unpulled: f32,
}

impl Pass<'_> {
    /// The rows of the lesson's spans must be composed.
    #[inline(always)]
    pub fn run(
        lesson: &Lesson,
        slabs: &[Slab],
        heads: &Heads,
        policy_weight: f32,
        sums: &mut Sums,
    ) -> Slopes {
        let (trace, blocks) = (&lesson.trace, slabs.len());
        let slopes = Slopes::new(trace, blocks);
        let features = vec![Block::zeroed(); trace.spans.len() * blocks];
        let vectors = Vectors::detect();
        let mut pass = Pass { lesson, heads, vectors, policy_weight, features, slopes, unpulled: 0.0 };
        let inputs = pass.pool(slabs);
        add_all(&mut sums.inputs, &inputs.sum_axis(Axis(0)));
        for side in Side::ALL {
            pass.run_head(side, &inputs, sums);
        }
        pass.slopes.finish();
        pass.slopes
    }

    /// Fills `features`, and returns the hidden layer's inputs by turn.
    #[inline(always)]
    fn pool(&mut self, slabs: &[Slab]) -> Array2<f32> {
        let (trace, blocks) = (&self.lesson.trace, slabs.len());
        let mut inputs = Array2::zeros((trace.turns.len(), blocks * BLOCK));
        let (input_blocks, _) = inputs.as_slice_mut().expect("a new array").as_chunks_mut::<BLOCK>();
        for (block, slab) in slabs.iter().enumerate() {
            let mut changes = vec![[0i32; BLOCK]; trace.turns.len() + 1];
            for (index, span) in trace.spans.iter().enumerate().skip(1) {
                let features = slab.features(span);
                self.features[index * blocks + block] = features;
                for (turn, sign) in [(span.first, 1), (span.end, -1)] {
                    for (change, feature) in changes[usize::from(turn)].iter_mut().zip(features.0) {
                        *change += sign * i32::from(feature);
                    }
                }
            }
            let mut totals = [0; BLOCK];
            for turn in 0..trace.turns.len() {
                let inputs = &mut input_blocks[turn * blocks + block];
                for channel in 0..BLOCK {
                    totals[channel] += changes[turn][channel];
                    inputs[channel] = pooled(totals[channel]);
                }
            }
        }
        inputs
    }

    /// Goes forwards and backwards through one side's head, for all of that side's turns at once.
    #[inline(always)]
    fn run_head(&mut self, side: Side, all_inputs: &Array2<f32>, sums: &mut Sums) {
        let (trace, layout) = (&self.lesson.trace, self.heads.layout);
        let turns = Vec::from_iter((0..trace.turns.len()).filter(|&turn| trace.turns[turn].to_move == side));
        let index = head_index(self.lesson.rule, side);
        let (head, gradient) = (&self.heads.sums[index], &mut sums.gradients[index]);

        let roots = all_inputs.select(Axis(0), &turns);
        let inputs = &roots - &ndarray::aview1(&self.heads.usual_inputs);
        let hidden = layout.hidden.forward(head, &inputs).mapv_into(|sum| sum.max(0.0));
        let second = layout.second.forward(head, &hidden).mapv_into(|sum| sum.max(0.0));
        // Each of these two starts as a layer's outputs, and becomes the loss's slopes in them.
        let mut values = layout.value.forward(head, &second);
        let mut weights = layout.policy.forward(head, &hidden).as_standard_layout().into_owned();
        for (row, &turn) in turns.iter().enumerate() {
            values[[row, 0]] = value_slope(values[[row, 0]], self.lesson.targets[turn], &mut sums.loss);
            let weights = weights.row_mut(row).into_slice().expect("the standard layout");
            self.run_policy(turn, head, weights.as_chunks_mut().0, gradient, &mut sums.loss);
        }

        let second_slopes = where_active(layout.value.backward(head, &second, &values, gradient), &second);
        let from_value = layout.second.backward(head, &hidden, &second_slopes, gradient);
        let from_policy = layout.policy.backward(head, &hidden, &weights, gradient);
        let hidden_slopes = where_active(from_value + from_policy, &hidden);
        let input_slopes = layout.hidden.backward(head, &inputs, &hidden_slopes, gradient);
        let total_slopes = input_slopes * (POOL_SCALE / 2.0) / roots;
        for (slopes, &turn) in total_slopes.rows().into_iter().zip(&turns) {
            ndarray::aview_mut1(self.slopes.totals_at(turn)).assign(&slopes);
        }
    }

    /// Replaces the policy's `weights` with the loss's slopes in them.
    #[inline(always)]
    fn run_policy(
        &mut self,
        turn: usize,
        head: &[f32],
        weights: &mut [Lanes],
        gradient: &mut [f32],
        loss: &mut Loss,
    ) {
        let (trace, layout, blocks) = (&self.lesson.trace, self.heads.layout, weights.len());
        let Turn { ref options, played, .. } = trace.turns[turn];
        self.slopes.set_policy_weights(turn, weights);
        let Some(played) = played else { return weights.fill([0.0; BLOCK]) };
        let options = &trace.options[options.clone()];
        let likelihoods = self.likelihoods(options, head, weights);
        loss.policy -= f64::from(likelihoods[played].ln());
        loss.hits += f64::from(likelihoods.iter().all(|&other| other <= likelihoods[played]));

        let mut weight_slopes = vec![[0.0; BLOCK]; blocks];
        for (index, (option, &likelihood)) in options.iter().zip(&likelihoods).enumerate() {
            let mut excess = likelihood - f32::from(index == played);
            if index != played && likelihood < LEAST_PULL {
                self.unpulled += likelihood;
                if self.unpulled < LEAST_PULL {
                    continue;
                }
                self.unpulled -= LEAST_PULL;
                excess = LEAST_PULL;
            }
            let (span, slope) = (usize::from(option.span), excess * self.policy_weight);
            for back in 0..2 {
                gradient[layout.recency(back, option.offsets[back].into())] += slope;
            }
            for (slopes, features) in weight_slopes.iter_mut().zip(&self.features[span * blocks..]) {
                for (sum, feature) in slopes.iter_mut().zip(features.0) {
                    *sum += f32::from(feature) * (slope / FEATURE_ONE as f32);
                }
            }
            self.slopes.add_pull(span, turn, slope);
        }
        // A weight that is past its limit has no effect, so it may only come back.
        let limit = f32::from(i8::MAX) / POLICY_WEIGHT_ONE as f32;
        for (weight, slope) in weights.as_flattened_mut().iter_mut().zip(weight_slopes.as_flattened()) {
            let is_stuck = (weight.abs() > limit) & (slope * *weight < 0.0);
            *weight = slope * f32::from(!is_stuck);
        }
    }

    /// The policy as the engine works it out, with rounded weights.
    #[inline(always)]
    fn likelihoods(&self, options: &[MoveOption], head: &[f32], weights: &[Lanes]) -> Vec<f32> {
        let (layout, blocks) = (self.heads.layout, weights.len());
        let weights: Vec<Block> = weights.iter().map(|weights| rounded(weights, POLICY_WEIGHT_ONE)).collect();
        let mut products = vec![0; options.len()];
        let features_of = |option: MoveOption| &self.features[usize::from(option.span) * blocks..][..blocks];
        self.vectors.weigh(options, features_of, &weights, &mut products);
        let logit = |(option, product): (&MoveOption, i32)| {
            let recency = |back: usize| head[layout.recency(back, option.offsets[back].into())];
            product as f32 / (FEATURE_ONE * POLICY_WEIGHT_ONE) as f32 + recency(0) + recency(1)
        };
        let mut odds: Vec<f32> = options.iter().zip(products).map(logit).collect();
        let favourite = odds.iter().copied().fold(f32::MIN, f32::max);
        odds.iter_mut().for_each(|logit| *logit = (*logit - favourite).max(-30.0).exp());
        let total: f32 = odds.iter().sum();
        odds.iter_mut().for_each(|odds| *odds /= total);
        odds
    }
}

fn value_slope(logit: f32, target: f32, loss: &mut Loss) -> f32 {
    let chance = sigmoid(logit).clamp(1e-6, 1.0 - 1e-6);
    loss.value -= f64::from(target * chance.ln() + (1.0 - target) * (1.0 - chance).ln());
    loss.positions += 1.0;
    chance - target
}

fn where_active(mut slopes: Array2<f32>, outputs: &Array2<f32>) -> Array2<f32> {
    Zip::from(&mut slopes).and(outputs).for_each(|slope, &output| *slope *= f32::from(output > 0.0));
    slopes
}
