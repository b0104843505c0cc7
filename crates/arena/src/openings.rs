//! `arena openings`: a few random stones that a search calls level.

use std::{
    collections::HashSet,
    io::{self, Write},
};

use ai::{Limits, Minimax, Player, Request, Score, tuning};
use anyhow::{Result, ensure};
use board_core::{Game, MoveList, Point, Rules};
use rand::{Rng, RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use terminal::BoardOptions;
use words::OpeningChoice;

use crate::jobs;

/// Small boards have few level openings, so the hunt gives up after this many tries for each.
const TRIES_PER_OPENING: usize = 200;
const JUDGE_HASH_BYTES: usize = 4 << 20;

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    board: BoardOptions,
    /// How many openings to print
    #[arg(long, default_value_t = 100)]
    count: usize,
    /// The fewest stones in an opening
    #[arg(long, default_value_t = 3)]
    min_stones: usize,
    /// The most stones in an opening
    #[arg(long, default_value_t = 6)]
    max_stones: usize,
    /// Nodes searched to judge an opening
    #[arg(long, default_value_t = 100_000)]
    nodes: u64,
    /// The largest score that counts as level
    #[arg(long, default_value_t = 60)]
    margin: u16,
    /// The seed of the random stones
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

pub fn run(options: &Options) -> Result<()> {
    let rules = crate::rules_of(&options.board, OpeningChoice::FREE)?;
    ensure!(options.min_stones <= options.max_stones, crate::usage("--min-stones is above --max-stones"));
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(options.seed);
    let mut judge = Minimax::new(options.seed).with_hash_bytes(JUDGE_HASH_BYTES);
    let (mut seen, bar, margin) =
        (HashSet::new(), jobs::progress_bar(options.count), i32::from(options.margin));
    let openings = (0..options.count.saturating_mul(TRIES_PER_OPENING))
        .filter_map(|_| scatter(rules, rng.random_range(options.min_stones..=options.max_stones), &mut rng))
        .filter(|game| seen.insert(game.position().canonical_key()))
        // A short search throws out most openings cheaply.
        .filter(|game| {
            is_level(game, &mut judge, options.nodes / 30, 2 * margin)
                && is_level(game, &mut judge, options.nodes, margin)
        });
    for game in openings.take(options.count) {
        bar.suspend(|| writeln!(io::stdout(), "{}", MoveList::from(game.moves())))?;
        bar.inc(1);
    }
    let found = bar.position();
    bar.finish_and_clear();
    ensure!(
        found == options.count as u64,
        "found only {found} level openings; try other numbers of stones or a wider --margin"
    );
    Ok(())
}

/// `stones` legal moves near a random spot, or `None` if they end the game.
pub fn scatter(rules: Rules, stones: usize, rng: &mut impl Rng) -> Option<Game> {
    // The mean of two draws favours the middle but reaches the edges.
    let mut place = |side: u8| (rng.random_range(1..=side) + rng.random_range(1..=side)) / 2;
    let spot = Point::new(place(rules.width()), place(rules.height()));
    tuning::scatter(&Game::new(rules), spot, stones, rng)
}

/// Whether a search of `nodes` scores the game within `margin` of level.
pub fn is_level(game: &Game, judge: &mut impl Player, nodes: u64, margin: i32) -> bool {
    let choice = judge.choose(&Request::new(game).with_limits(Limits::NONE.with_nodes(nodes)));
    matches!(choice.map(|choice| choice.score), Ok(Some(Score::Estimate(score))) if score.abs() <= margin)
}
