//! The steps of a sequence, which are printed if it fails.

use std::thread;

use board_core::Act;
use records::Record;

use super::steps::Step;
use crate::{Company, Event};

pub enum Entry {
    Step(Step),
    /// A computer's answer. A failure has no acts.
    Answer {
        acts: Vec<Act>,
        is_stale: bool,
    },
    Event(Event),
}

pub struct Journal {
    pub seed: u64,
    pub company: Company,
    pub start: Record,
    pub entries: Vec<Entry>,
}

impl Drop for Journal {
    fn drop(&mut self) {
        if !thread::panicking() {
            return;
        }
        let Journal { seed, company, start, entries } = self;
        eprintln!("Seed {seed}, {company:?}, from {}", serde_json::to_string(start).unwrap());
        for entry in entries {
            match entry {
                Entry::Step(step) => eprintln!("{step:?}"),
                Entry::Answer { acts, is_stale } => eprintln!("    answer {acts:?}, stale: {is_stale}"),
                Entry::Event(event) => eprintln!("    -> {event:?}"),
            }
        }
        eprintln!("To repeat it: INAROW_SEED={seed} cargo test -p play --lib simulation");
    }
}
