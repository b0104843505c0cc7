//! The heads while they are trained. Each is a part that all rules share, plus one of its own.

use ai::tuning::{HEADS, Head, Network};
use rand::Rng;

use super::{adam::Trained, head::Layout, lanes::add_all};

const SHARED_DECAY: f32 = 0.01;
const OWN_DECAY: f32 = 0.3;
/// A head's own part learns at this share of the rate.
const OWN_RATE: f32 = 0.3;
/// The hidden layer learns from its inputs less their usual values. Otherwise every weight of a unit
/// moves the same way at each step, and the unit soon dies.
const USUAL_MEMORY: f32 = 0.9;

pub struct Heads {
    pub layout: Layout,
    /// By head: the network that training started from, for inputs less `usual_inputs`.
    start: Vec<Vec<f32>>,
    /// By the side to move, and by head.
    shared: Vec<Trained>,
    own: Vec<Trained>,
    pub usual_inputs: Vec<f32>,
    /// By head: the sum of all three.
    pub sums: Vec<Vec<f32>>,
}

impl Heads {
    /// They begin at random unless `start` has the same shape.
    pub fn new(layout: Layout, start: Option<&Network>, rng: &mut impl Rng) -> Heads {
        let start: Vec<Vec<f32>> = match start {
            Some(Network::Current(weights)) if weights.shape == layout.shape => {
                weights.heads.iter().map(|head| layout.restore(head)).collect()
            }
            _ => vec![layout.random(rng); HEADS],
        };
        let zeros = |count| Vec::from_iter((0..count).map(|_| Trained::new(vec![0.0; layout.length()])));
        let usual_inputs = vec![0.0; layout.shape.channels];
        Heads { layout, sums: start.clone(), start, shared: zeros(2), own: zeros(HEADS), usual_inputs }
    }

    fn compose(&mut self) {
        for (head, sum) in self.sums.iter_mut().enumerate() {
            let learned = self.shared[head % 2].weights.iter().zip(&self.own[head].weights);
            for ((sum, start), (shared, own)) in sum.iter_mut().zip(&self.start[head]).zip(learned) {
                *sum = start + shared + own;
            }
        }
    }

    /// `gradients` are by head, and `mean_inputs` are those of the batch.
    pub fn step(&mut self, gradients: &[Vec<f32>], mean_inputs: &[f32], rate: f32) {
        let length = self.layout.length();
        for (side, shared) in self.shared.iter_mut().enumerate() {
            let mut sum = vec![0.0; length];
            gradients.iter().skip(side).step_by(2).for_each(|gradient| add_all(&mut sum, gradient));
            shared.step(0..length, &sum, rate, SHARED_DECAY);
        }
        for (own, gradient) in self.own.iter_mut().zip(gradients) {
            own.step(0..length, gradient, rate * OWN_RATE, OWN_DECAY);
        }
        self.compose();
        self.follow_inputs(mean_inputs);
    }

    /// Moves the usual inputs towards `means`, and leaves each head's outputs as they are.
    fn follow_inputs(&mut self, means: &[f32]) {
        let drift = |(mean, usual): (&f32, &f32)| (mean - usual) * (1.0 - USUAL_MEMORY);
        let shift: Vec<f32> = means.iter().zip(&self.usual_inputs).map(drift).collect();
        add_all(&mut self.usual_inputs, &shift);
        for (start, sum) in self.start.iter_mut().zip(&self.sums) {
            self.layout.shift_inputs(sum, &shift, start);
        }
        self.compose();
    }

    pub fn round(&self) -> Vec<Head> {
        let shift: Vec<f32> = self.usual_inputs.iter().map(|usual| -usual).collect();
        let for_plain_inputs = |sum: &Vec<f32>| {
            let mut head = sum.clone();
            self.layout.shift_inputs(sum, &shift, &mut head);
            self.layout.round(&head)
        };
        self.sums.iter().map(for_plain_inputs).collect()
    }

    pub fn state(&mut self) -> impl Iterator<Item = &mut [f32]> {
        let trained = self.shared.iter_mut().chain(&mut self.own).flat_map(Trained::state);
        let others = self.start.iter_mut().chain(&mut self.sums).chain([&mut self.usual_inputs]);
        trained.chain(others.map(Vec::as_mut_slice))
    }
}
