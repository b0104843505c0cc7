//! Options that take a number.

use std::{ops::RangeInclusive, thread};

use ai::Minimax;
use terminal::expecting;
use words::key;

#[derive(clap::Args)]
pub struct Threads {
    #[arg(long, value_name = "N", help = key!("option-threads").name())]
    #[arg(value_parser = expecting(key!("expects-threads"), number_in(1..=256)))]
    threads: Option<usize>,
}

impl Threads {
    pub fn count(&self) -> usize {
        self.threads.unwrap_or_else(|| thread::available_parallelism().map_or(1, usize::from))
    }

    pub fn engine(&self) -> Minimax {
        Minimax::new(0).with_threads(self.count())
    }
}

pub fn number_in(range: RangeInclusive<usize>) -> impl Fn(&str) -> Result<usize, ()> + Clone {
    move |text| text.parse().ok().filter(|number| range.contains(number)).ok_or(())
}
