//! `arena tune`: fits the network's value and policy to self-play games.

mod adam;
mod book;
mod checkpoint;
mod gradient;
mod head;
mod heads;
mod lanes;
mod lesson;
mod loss;
mod parts;
mod slopes;
mod trainer;

use std::{
    hash::{DefaultHasher, Hash, Hasher},
    path::PathBuf,
    time::{Duration, Instant},
};

use ai::tuning::{Network, Shape};
use anyhow::{Result, ensure};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::SliceRandom};

use self::{
    checkpoint::Checkpoint,
    lesson::Blend,
    loss::Loss,
    trainer::{Item, Trainer},
};
use crate::{jobs, scored_games::ScoredGame, settings::read_network, usage};

const DEFAULT_SHAPE: Shape = Shape { channels: 64, hidden: 64 };
const WARM_UP_STEPS: f32 = 100.0;
const CHECKPOINT_EVERY: Duration = Duration::from_secs(60);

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
    /// The features of a point: 64, 128, 192 or 256 [default: as in --from, or 64]
    #[arg(long)]
    channels: Option<usize>,
    /// The hidden units: 32, 64, 96 or 128 [default: as in --from, or 64]
    #[arg(long)]
    hidden: Option<usize>,
    /// The games in one step
    #[arg(long, default_value_t = 64, value_parser = clap::value_parser!(u16).range(1..))]
    batch: u16,
    /// Passes over the games
    #[arg(long, default_value_t = 6)]
    epochs: usize,
    /// The learning rate at the start; it falls to zero
    #[arg(long, default_value_t = 0.004)]
    rate: f32,
    /// The share of the game's result in the value's target; the rest is the search's score
    #[arg(long, default_value_t = 0.05)]
    result_share: f32,
    /// The share of the next move's target in the search's score
    #[arg(long, default_value_t = 0.85)]
    hindsight: f32,
    /// The weight of the policy's loss beside the value's
    #[arg(long, default_value_t = 0.25)]
    policy_weight: f32,
    /// The seed of the first weights and of the shuffling
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Threads; the result is the same for any number [default: one for each core]
    #[arg(long)]
    jobs: Option<usize>,
}

pub fn run(options: &Options) -> Result<()> {
    let start = options.from.as_deref().map(read_network).transpose()?;
    let shape = shape_of(options, start.as_deref())?;
    let (training, held_out) = lesson::read(&options.files)?;
    ensure!(!training.is_empty() && !held_out.is_empty(), "too few games to tune on");
    eprintln!("{} positions to train on, {} held out", positions(&training), positions(&held_out));

    let mut run = DefaultHasher::new();
    (options.epochs, options.batch, options.seed, shape.channels, shape.hidden).hash(&mut run);
    [options.rate, options.result_share, options.hindsight, options.policy_weight]
        .map(f32::to_bits)
        .hash(&mut run);
    (start.as_deref().map(Network::to_bytes), &training).hash(&mut run);
    let checkpoint = Checkpoint::beside(&options.out, run.finish());

    let threads = rayon::ThreadPoolBuilder::new().num_threads(options.jobs.unwrap_or(0)).build()?;
    let network = threads.install(|| {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(options.seed);
        let blend = Blend { result_share: options.result_share, hindsight: options.hindsight };
        let mut trainer = Trainer::new(shape, start.as_deref(), blend, options.policy_weight, &mut rng);
        train(&mut trainer, options, [&training, &held_out], &checkpoint, rng)?;
        anyhow::Ok(trainer.network())
    })?;
    checkpoint::replace(&options.out, &network.to_bytes())?;
    checkpoint.remove()
}

fn shape_of(options: &Options, start: Option<&Network>) -> Result<Shape> {
    let usual = match start {
        Some(Network::Current(weights)) => weights.shape,
        _ => DEFAULT_SHAPE,
    };
    let channels = options.channels.unwrap_or(usual.channels);
    let shape = Shape { channels, hidden: options.hidden.unwrap_or(usual.hidden) };
    ensure!(shape.is_valid(), usage("--channels takes 64, 128, 192 or 256, and --hidden 32, 64, 96 or 128"));
    Ok(shape)
}

fn positions(games: &[ScoredGame]) -> usize {
    games.iter().flat_map(|game| &game.scores).flatten().count()
}

fn train(
    trainer: &mut Trainer,
    options: &Options,
    [training, held_out]: [&[ScoredGame]; 2],
    checkpoint: &Checkpoint,
    mut rng: Xoshiro256PlusPlus,
) -> Result<()> {
    let batch = usize::from(options.batch);
    let steps_per_epoch = training.len().div_ceil(batch);
    let steps = options.epochs * steps_per_epoch;
    let mut done = checkpoint.load(trainer.state())?;
    if done > 0 {
        eprintln!("going on from step {done} of {steps}");
    }
    // This finds a folder that cannot be written before any work is done.
    checkpoint.save(done, trainer.state())?;
    let (bar, mut saved) = (jobs::progress_bar(steps), Instant::now());
    let held_out: Vec<Item> = held_out.iter().map(|game| (game, false)).collect();
    for epoch in 1..=options.epochs {
        // An epoch that is done is still shuffled, so that the later ones get the same order.
        let mut items: Vec<Item> = training.iter().map(|game| (game, rng.random())).collect();
        items.shuffle(&mut rng);
        if done >= epoch * steps_per_epoch {
            continue;
        }
        let mut loss = Loss::default();
        for items in items.chunks(batch).skip(done % steps_per_epoch) {
            let warmth = ((done + 1) as f32 / WARM_UP_STEPS.min(steps as f32 / 4.0)).min(1.0);
            let rate = options.rate * (1.0 - done as f32 / steps as f32) * warmth;
            loss.add(trainer.learn(items, rate));
            done += 1;
            bar.set_position(done as u64);
            if saved.elapsed() >= CHECKPOINT_EVERY || done % steps_per_epoch == 0 {
                checkpoint.save(done, trainer.state())?;
                saved = Instant::now();
            }
        }
        let mut unseen = Loss::default();
        held_out.chunks(batch).for_each(|items| unseen.add(trainer.measure(items)));
        bar.suspend(|| println!("epoch {epoch}: training {loss}; held out {unseen}"));
    }
    bar.finish_and_clear();
    Ok(())
}
