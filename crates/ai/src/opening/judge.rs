//! The search that judges an opening's positions, whatever the strength of the player that asks.

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::{
    Choice, PlayerError, Request, endgame,
    engine::{Aim, Engine, Noise, Task},
};

const HASH_BYTES: usize = 4 << 20;

pub struct Judge {
    engine: Engine,
    rng: Xoshiro256PlusPlus,
}

impl Judge {
    pub fn new(seed: u64) -> Judge {
        let mut engine = Engine::new();
        engine.set_hash_bytes(HASH_BYTES);
        Judge { engine, rng: Xoshiro256PlusPlus::seed_from_u64(seed) }
    }

    /// There is at least one, and the best comes first.
    pub fn best_lines(&mut self, request: &Request, lines: usize) -> Result<Vec<Choice>, PlayerError> {
        request.check_answerable()?;
        let noise = Noise { seed: self.rng.random(), amplitude: 0 };
        let task = Task { node_cap: u64::MAX, noise, lines, aim: Aim::Play, report: None };
        Ok(endgame::search(&mut self.engine, request, task))
    }
}
