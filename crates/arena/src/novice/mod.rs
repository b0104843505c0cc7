//! `arena novice`: how a scripted beginner fares against each level.

mod player;

use std::io::{self, Write};

use ai::{Level, Limits, Minimax, Player, Request};
use anyhow::{Context, Result};
use board_core::{Game, Rules, Side};
use terminal::BoardOptions;
use words::OpeningChoice;

use self::player::{Attention, Novice};
use crate::jobs;

const HASH_BYTES: usize = 4 << 20;

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    board: BoardOptions,
    /// Games against each level, from each side
    #[arg(long, default_value_t = 200)]
    games: usize,
    /// The highest level to play
    #[arg(long, default_value_t = 8, value_parser = clap::value_parser!(u8).range(1..=8))]
    up_to: u8,
    /// Play a careless person, who blocks half of the fours and no three
    #[arg(long)]
    careless: bool,
    /// Games played at once
    #[arg(long, default_value_t = 1)]
    jobs: usize,
}

pub fn run(options: &Options) -> Result<()> {
    let rules = crate::rules_of(&options.board, OpeningChoice::FREE)?;
    let attention = if options.careless { Attention::CARELESS } else { Attention::NOVICE };
    let mut out = io::stdout();
    writeln!(out, "level   as X: won drawn  lost   as O: won drawn  lost")?;
    for level in Level::ALL.into_iter().take(options.up_to.into()) {
        // By the beginner's side: won, drawn and lost.
        let mut tallies = [[0; 3]; 2];
        let play = |job: usize| {
            let side = Side::ALL[job % 2];
            Ok((side, winner(rules, level, attention, side, job as u64)?))
        };
        for (side, winner) in jobs::map(options.games.saturating_mul(2), options.jobs, play)? {
            let column = winner.map_or(1, |winner| if winner == side { 0 } else { 2 });
            tallies[side.index()][column] += 1;
        }
        let [as_x, as_o] = tallies.map(|[won, drawn, lost]| format!("{won:>12}{drawn:>6}{lost:>6}"));
        writeln!(out, "{level:>5}{as_x}{as_o}")?;
    }
    Ok(())
}

/// The beginner plays `side`.
fn winner(rules: Rules, level: Level, attention: Attention, side: Side, seed: u64) -> Result<Option<Side>> {
    let mut computer = Minimax::new(seed).with_level(level).with_hash_bytes(HASH_BYTES);
    // The two must not draw the same random numbers.
    let mut beginner = Novice::new(attention, !seed);
    let mut game = Game::new(rules);
    loop {
        let point = if game.to_move() == side {
            beginner.choose(game.position()).context("the beginner has no legal move")?
        } else {
            computer.choose(&Request::new(&game).with_limits(Limits::NONE))?.point
        };
        if let Some(outcome) = game.play(point)? {
            return Ok(outcome.winner());
        }
    }
}
