//! `arena tune`: fits the network's value and policy to self-play games.

mod adam;
mod book;
mod gradient;
mod samples;

use std::path::PathBuf;

use ai::tuning::{Head, Network};
use anyhow::{Context, Result, ensure};
use bytemuck::Zeroable;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::SliceRandom};

use self::{
    adam::Adam,
    book::Book,
    gradient::{Loss, Pass},
    samples::Sample,
};
use crate::{jobs, settings::read_network};

const BATCH: usize = 1024;
const WARM_UP_STEPS: f32 = 50.0;
const HEAD_DECAY: f32 = 0.01;

#[derive(clap::Args)]
pub struct Options {
    /// Files from `arena selfplay`
    #[arg(required = true, value_name = "GAMES")]
    files: Vec<PathBuf>,
    /// Where to write the network
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// Start from this network instead of random weights
    #[arg(long, value_name = "FILE")]
    from: Option<PathBuf>,
    /// Passes over the games
    #[arg(long, default_value_t = 6)]
    epochs: usize,
    /// The learning rate at the start; it falls to zero
    #[arg(long, default_value_t = 0.004)]
    rate: f32,
    /// The share of the game's result in the value's target; the rest is the search's score
    #[arg(long, default_value_t = 0.2)]
    result_share: f32,
    /// The weight of the policy's loss beside the value's
    #[arg(long, default_value_t = 0.15)]
    policy_weight: f32,
    /// The seed of the first weights and of the shuffling
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

struct Trainer {
    book: Book,
    heads: [Head; 2],
    head_optimiser: Adam,
    pass: Pass,
    rng: Xoshiro256PlusPlus,
}

pub fn run(options: &Options) -> Result<()> {
    let (mut training, held_out) = samples::read(&options.files, options.result_share)?;
    ensure!(!training.is_empty() && !held_out.is_empty(), "too few games to tune on");
    eprintln!("{} positions to train on, {} held out", training.len(), held_out.len());
    let start = options.from.as_deref().map(read_network).transpose()?;
    let mut trainer = Trainer::new(start.as_deref(), options);

    let steps = options.epochs * training.len().div_ceil(BATCH);
    let bar = jobs::progress_bar(steps);
    for epoch in 1..=options.epochs {
        training.shuffle(&mut trainer.rng);
        let mut loss = Loss::default();
        for batch in training.chunks(BATCH) {
            let step = bar.position() as f32;
            let rate = options.rate * (1.0 - step / steps as f32) * ((step + 1.0) / WARM_UP_STEPS).min(1.0);
            trainer.learn(batch, rate, &mut loss);
            bar.inc(1);
        }
        let held_out = trainer.measure(&held_out);
        bar.suspend(|| println!("epoch {epoch}: training {loss}; held out {held_out}"));
    }
    bar.finish_and_clear();
    let network = Network { book: trainer.book.quantise(), heads: trainer.heads };
    std::fs::write(&options.out, network.to_bytes()).with_context(|| options.out.display().to_string())
}

impl Trainer {
    fn new(start: Option<&Network>, options: &Options) -> Trainer {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(options.seed);
        let heads = start.map_or_else(|| [random_head(&mut rng); 2], |network| network.heads);
        Trainer {
            book: Book::new(start, &mut rng),
            heads,
            head_optimiser: Adam::new(bytemuck::cast_slice::<Head, f32>(&heads).len()),
            pass: Pass::new(options.policy_weight),
            rng,
        }
    }

    fn learn(&mut self, batch: &[Sample], rate: f32, loss: &mut Loss) {
        let mut head_gradients = [Head::zeroed(); 2];
        for sample in batch {
            let swap = sample.is_symmetric && self.rng.random();
            let side = sample.input.to_move.index() ^ usize::from(swap);
            self.pass.forward(sample, swap, &self.book, &self.heads[side], loss);
            self.pass.backward(sample, &mut self.book, &self.heads[side], &mut head_gradients[side]);
        }
        self.book.step(rate);
        let (heads, gradients) =
            (bytemuck::cast_slice_mut(&mut self.heads), bytemuck::cast_slice(&head_gradients));
        self.head_optimiser.step(heads, gradients, rate, HEAD_DECAY);
    }

    fn measure(&mut self, samples: &[Sample]) -> Loss {
        let mut loss = Loss::default();
        for sample in samples {
            self.pass.forward(
                sample,
                false,
                &self.book,
                &self.heads[sample.input.to_move.index()],
                &mut loss,
            );
        }
        loss
    }
}

fn random_head(rng: &mut Xoshiro256PlusPlus) -> Head {
    let mut head = Head::zeroed();
    for weights in [head.hidden.as_flattened_mut(), &mut head.value, &mut head.policy_bias] {
        weights.fill_with(|| rng.random_range(-0.2..0.2));
    }
    head.hidden_bias.fill(0.2);
    head
}
