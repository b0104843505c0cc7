//! The files that both study boards are timed on, and how the times are told.

#[path = "generator.rs"]
#[expect(dead_code, reason = "other benchmarks use the rest")]
mod generator;

use std::{path::PathBuf, time::Duration};

pub use self::generator::Result;
use self::generator::{Generator, store};

/// Each main line is at least this long.
pub const STEPS: usize = 5;
pub const ROUNDS: usize = 6;

pub fn trees() -> Result<[PathBuf; 2]> {
    let club = PathBuf::from(concat!(
        env!("CARGO_MANIFEST_DIR"),
        "/../../../shared/games/club/Allrenjuopenings.lib"
    ));
    Ok([club.canonicalize()?, store("500000.lib", Generator::new().library(500_000).map(|tree| vec![tree]))?])
}

pub fn collection() -> Result<PathBuf> {
    store("collection.sgf", Generator::new().collection(100_000, 40))
}

pub fn report(what: &str, mut times: Vec<Duration>) {
    times.sort();
    let [median, worst] =
        [times[times.len() / 2], times[times.len() - 1]].map(|time| time.as_secs_f64() * 1e3);
    println!("  {what}: {median:.0} ms at the median of {}, {worst:.0} ms at worst", times.len());
}
