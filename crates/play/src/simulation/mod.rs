//! Seeded random sequences of all that can happen to a table, each step held to a model.
//!
//! `INAROW_SEQUENCES=N` runs the first N seeds, and `INAROW_SEED=N` only that one. A failure prints its seed and
//! its steps. With `--nocapture`, a run also prints what it has reached.

mod acts;
mod archive;
mod checks;
mod computers;
mod disk;
mod host;
mod journal;
mod model;
mod scenario;
mod sequence;
mod steps;
mod tally;

use std::env;

use self::tally::Tally;

type Rng = rand::rngs::Xoshiro256PlusPlus;

const QUICK_SEQUENCES: u64 = 500;

fn number_in(variable: &str) -> Option<u64> {
    let text = env::var(variable).ok()?;
    Some(text.parse().unwrap_or_else(|_| panic!("{variable} must be a whole number, not {text:?}")))
}

#[test]
fn a_table_follows_its_model_whatever_happens() {
    let mut tally = Tally::default();
    if let Some(seed) = number_in("INAROW_SEED") {
        return sequence::run(seed, &mut tally);
    }
    let count = number_in("INAROW_SEQUENCES").unwrap_or(QUICK_SEQUENCES);
    for seed in 0..count {
        sequence::run(seed, &mut tally);
    }
    println!("{tally}");
    assert_eq!(tally.unreached(), [], "{count} sequences have not reached everything");
}
