//! One head in floating point: where each layer lies in a list of numbers, and its rounding.

use std::array::from_fn;

use ai::tuning::{
    GROUP, Head, Layer, OFFSETS, POLICY_PER_LOGIT, PairWeights, Shape, UNIT_ONE, VALUE_UNITS, WEIGHT_ONE,
};
use ndarray::{Array2, ArrayView1, ArrayView2, ArrayViewMut2, Axis, linalg::general_mat_mul};
use rand::{Rng, RngExt};

use super::lanes::add_all;

const WEIGHT_SCALE: f32 = WEIGHT_ONE as f32;
const BIAS_SCALE: f32 = (WEIGHT_ONE * UNIT_ONE) as f32;
/// Sizes the first weights, so that a layer's outputs vary less than its inputs.
const FIRST_VARIANCE: f32 = 1.3;
/// Lets every unit begin active.
const FIRST_BIAS: f32 = 0.3;

/// A layer's place in the list: a row of weights for each input, and then one of biases.
#[derive(Clone, Copy)]
pub struct Dense {
    start: usize,
    inputs: usize,
    outputs: usize,
}

impl Dense {
    fn weight(self, input: usize, output: usize) -> usize {
        self.start + input * self.outputs + output
    }

    fn bias(self, output: usize) -> usize {
        self.weight(self.inputs, output)
    }

    fn end(self) -> usize {
        self.bias(self.outputs)
    }

    fn weights(self, head: &[f32]) -> ArrayView2<'_, f32> {
        ArrayView2::from_shape((self.inputs, self.outputs), &head[self.start..]).expect("the head is whole")
    }

    /// `inputs` has a row for each position.
    pub fn forward(self, head: &[f32], inputs: &Array2<f32>) -> Array2<f32> {
        inputs.dot(&self.weights(head)) + ArrayView1::from(&head[self.bias(0)..self.end()])
    }

    /// Adds to `gradient`, and returns the loss's slopes in the inputs.
    pub fn backward(
        self,
        head: &[f32],
        inputs: &Array2<f32>,
        slopes: &Array2<f32>,
        gradient: &mut [f32],
    ) -> Array2<f32> {
        let (weights, biases) = gradient[self.start..self.end()].split_at_mut(self.inputs * self.outputs);
        let mut weights =
            ArrayViewMut2::from_shape((self.inputs, self.outputs), weights).expect("a whole layer");
        general_mat_mul(1.0, &inputs.t(), slopes, 1.0, &mut weights);
        add_all(biases, &slopes.sum_axis(Axis(0)));
        slopes.dot(&self.weights(head).t())
    }

    fn round(self, head: &[f32]) -> Layer {
        let weight = |input, output| (head[self.weight(input, output)] * WEIGHT_SCALE).round() as i16;
        let mut layer = Layer { weights: Vec::new(), biases: Vec::new() };
        for first in (0..self.outputs).step_by(GROUP) {
            for input in (0..self.inputs).step_by(2) {
                let pairs = from_fn(|unit| [weight(input, first + unit), weight(input + 1, first + unit)]);
                layer.weights.push(PairWeights(pairs));
            }
            layer.biases.push(from_fn(|unit| (head[self.bias(first + unit)] * BIAS_SCALE).round() as i32));
        }
        layer
    }

    fn restore(self, layer: &Layer, head: &mut [f32]) {
        for output in 0..self.outputs {
            let (group, unit) = (output / GROUP, output % GROUP);
            for input in 0..self.inputs {
                let weight = layer.weights[(group * self.inputs + input) / 2].0[unit][input % 2];
                head[self.weight(input, output)] = f32::from(weight) / WEIGHT_SCALE;
            }
            head[self.bias(output)] = layer.biases[group][unit] as f32 / BIAS_SCALE;
        }
    }
}

#[derive(Clone, Copy)]
pub struct Layout {
    pub shape: Shape,
    pub hidden: Dense,
    pub second: Dense,
    pub value: Dense,
    pub policy: Dense,
}

impl Layout {
    pub fn of(shape: Shape) -> Layout {
        let hidden = Dense { start: 0, inputs: shape.channels, outputs: shape.hidden };
        let second = Dense { start: hidden.end(), inputs: shape.hidden, outputs: VALUE_UNITS };
        let value = Dense { start: second.end(), inputs: VALUE_UNITS, outputs: 1 };
        let policy = Dense { start: value.end(), inputs: shape.hidden, outputs: shape.channels };
        Layout { shape, hidden, second, value, policy }
    }

    /// The policy's term for a move at `offset` from the one made `back` moves before the last.
    #[inline(always)]
    pub fn recency(self, back: usize, offset: usize) -> usize {
        self.policy.end() + back * OFFSETS + offset
    }

    pub fn length(self) -> usize {
        self.recency(2, 0)
    }

    pub fn random(self, rng: &mut impl Rng) -> Vec<f32> {
        let mut head = vec![0.0; self.length()];
        for layer in [self.hidden, self.second, self.value] {
            let spread = (FIRST_VARIANCE / layer.inputs as f32).sqrt();
            head[layer.start..layer.bias(0)].fill_with(|| rng.random_range(-spread..spread));
        }
        for layer in [self.hidden, self.second] {
            head[layer.bias(0)..layer.end()].fill(FIRST_BIAS);
        }
        head[self.policy.bias(0)..self.policy.end()].fill_with(|| rng.random_range(-0.2..0.2));
        head
    }

    /// Moves the hidden layer's biases in `moved`, so that `head` would give the same for inputs that
    /// are `shift` less.
    pub fn shift_inputs(self, head: &[f32], shift: &[f32], moved: &mut [f32]) {
        let change = ArrayView1::from(shift).dot(&self.hidden.weights(head));
        add_all(&mut moved[self.hidden.bias(0)..], &change);
    }

    pub fn round(self, head: &[f32]) -> Head {
        let recency =
            |back, offset| (head[self.recency(back, offset)] * POLICY_PER_LOGIT as f32).round() as i16;
        Head {
            hidden: self.hidden.round(head),
            second: self.second.round(head),
            value: from_fn(|unit| (head[self.value.weight(unit, 0)] * WEIGHT_SCALE).round() as i16),
            value_bias: (head[self.value.bias(0)] * BIAS_SCALE).round() as i32,
            policy: self.policy.round(head),
            recency: from_fn(|back| from_fn(|offset| recency(back, offset))),
        }
    }

    pub fn restore(self, rounded: &Head) -> Vec<f32> {
        let mut head = vec![0.0; self.length()];
        self.hidden.restore(&rounded.hidden, &mut head);
        self.second.restore(&rounded.second, &mut head);
        self.policy.restore(&rounded.policy, &mut head);
        for (unit, &weight) in rounded.value.iter().enumerate() {
            head[self.value.weight(unit, 0)] = f32::from(weight) / WEIGHT_SCALE;
        }
        head[self.value.bias(0)] = rounded.value_bias as f32 / BIAS_SCALE;
        for (number, &term) in head[self.recency(0, 0)..].iter_mut().zip(rounded.recency.as_flattened()) {
            *number = f32::from(term) / POLICY_PER_LOGIT as f32;
        }
        head
    }
}
