//! `arena calibrate`: how well the winning chance foretells self-play results.

use std::{
    io::{self, Write},
    path::PathBuf,
};

use ai::Score;
use anyhow::{Result, ensure};
use board_core::Side;

use crate::scored_games::{self, is_decisive};

const BANDS: usize = 10;

#[derive(clap::Args)]
pub struct Options {
    /// Files from `arena selfplay --careless 0`
    #[arg(required = true, value_name = "GAMES")]
    files: Vec<PathBuf>,
}

pub fn run(options: &Options) -> Result<()> {
    // Each estimate, with the share of the point that its side went on to take.
    let mut samples: Vec<(i32, f64)> = Vec::new();
    for path in &options.files {
        scored_games::for_each(path, |game| {
            for (score, side) in game.scores.into_iter().zip(Side::ALL.into_iter().cycle()) {
                let result = game.winner.map_or(0.5, |winner| f64::from(winner == side));
                let estimate = score.filter(|_| !is_decisive(score));
                samples.extend(estimate.map(|score| (score.into(), result)));
            }
            Ok(())
        })?;
    }
    ensure!(!samples.is_empty(), "the files hold no estimates");
    let error = |scale: i32| {
        let miss = |&(score, result): &(i32, f64)| {
            result - 1.0 / (1.0 + (-f64::from(score) / f64::from(scale)).exp())
        };
        samples.iter().map(|sample| miss(sample).powi(2)).sum::<f64>()
    };
    let scale = (5..=100).map(|tens| 10 * tens).min_by(|&a, &b| error(a).total_cmp(&error(b)));
    let mut out = io::stdout();
    writeln!(out, "{} positions; the best fit is {} a logit", samples.len(), scale.unwrap_or_default())?;

    let mut bands = [(0.0, 0.0, 0.0); BANDS];
    for (score, result) in samples {
        let chance = f64::from(Score::Estimate(score).winning_chance());
        let (count, foretold, scored) = &mut bands[(chance * BANDS as f64) as usize];
        (*count, *foretold, *scored) = (*count + 1.0, *foretold + chance, *scored + result);
    }
    writeln!(out, "positions  foretold  scored")?;
    for (count, foretold, scored) in bands.into_iter().filter(|&(count, ..)| count > 0.0) {
        writeln!(out, "{count:>9} {:>8.0}% {:>6.0}%", 100.0 * foretold / count, 100.0 * scored / count)?;
    }
    Ok(())
}
