//! The Adam optimiser, with weight decay kept apart from the gradient.

const MEAN_MEMORY: f32 = 0.9;
const SQUARE_MEMORY: f32 = 0.995;
/// Gradients are sums over a batch. This damps the steps of weights that few samples touch.
const DAMPING: f32 = 0.02;
/// Keeps the averages of untouched weights from sinking into slow subnormal numbers.
const FLOOR: f32 = 1e-12;

pub struct Adam {
    means: Vec<f32>,
    squares: Vec<f32>,
    steps: i32,
}

impl Adam {
    pub fn new(weights: usize) -> Adam {
        Adam { means: vec![0.0; weights], squares: vec![0.0; weights], steps: 0 }
    }

    pub fn step(&mut self, weights: &mut [f32], gradients: &[f32], rate: f32, decay: f32) {
        self.steps += 1;
        let [mean_scale, square_scale] =
            [MEAN_MEMORY, SQUARE_MEMORY].map(|memory| 1.0 / (1.0 - memory.powi(self.steps)));
        let averages = self.means.iter_mut().zip(&mut self.squares);
        for ((weight, gradient), (mean, square)) in weights.iter_mut().zip(gradients).zip(averages) {
            let gradient = gradient + FLOOR;
            *mean += (1.0 - MEAN_MEMORY) * (gradient - *mean);
            *square += (1.0 - SQUARE_MEMORY) * (gradient * gradient - *square);
            *weight -=
                rate * (*mean * mean_scale / ((*square * square_scale).sqrt() + DAMPING) + decay * *weight);
        }
    }
}
