//! Weights with the Adam optimiser, whose weight decay is kept apart from the gradient.

use std::ops::Range;

const MEAN_MEMORY: f32 = 0.9;
const SQUARE_MEMORY: f32 = 0.995;
/// Gradients are sums over a batch. This damps the steps of weights that few positions touch.
const DAMPING: f32 = 0.04;
/// Keeps the averages of untouched weights from sinking into slow subnormal numbers.
const FLOOR: f32 = 1e-12;

pub struct Trained {
    pub weights: Vec<f32>,
    means: Vec<f32>,
    squares: Vec<f32>,
}

impl Trained {
    pub fn new(weights: Vec<f32>) -> Trained {
        Trained { means: vec![0.0; weights.len()], squares: vec![0.0; weights.len()], weights }
    }

    /// Moves the weights in `range` against their `gradients`, and shrinks them by `rate` times `decay`.
    #[inline(always)]
    pub fn step(&mut self, range: Range<usize>, gradients: &[f32], rate: f32, decay: f32) {
        let averages = self.means[range.clone()].iter_mut().zip(&mut self.squares[range.clone()]);
        for ((weight, gradient), (mean, square)) in
            self.weights[range].iter_mut().zip(gradients).zip(averages)
        {
            let gradient = gradient + FLOOR;
            *mean += (1.0 - MEAN_MEMORY) * (gradient - *mean);
            *square += (1.0 - SQUARE_MEMORY) * (gradient * gradient - *square);
            *weight -= rate * (*mean / (square.sqrt() + DAMPING) + decay * *weight);
        }
    }

    /// Everything that a checkpoint must keep.
    pub fn state(&mut self) -> [&mut [f32]; 3] {
        [&mut self.weights, &mut self.means, &mut self.squares]
    }
}
