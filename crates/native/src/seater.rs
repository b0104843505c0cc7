//! From a plan's occupants to a table's players.

use std::{
    hash::{BuildHasher, RandomState},
    time::Duration,
};

use ai::{Choice, Minimax, Player, PlayerError, Request};
use board_core::{Act, Opening, Rules};
use frontend::{Failure, Lang, Occupant, Strength, tr};
use pbrain::OutsideEngine;
use play::{Company, Players, Setup, Storage};
use records::Record;

use crate::{Effort, LaidTable, Pool};

const DEFAULT_MOVE_TIME: Duration = Duration::from_secs(1);

/// Makes the players of tables.
pub struct Seater {
    /// The computers' time for a move. Without it they have their record's, or else a second, or
    /// what they take from their clock.
    pub time: Option<Duration>,
    pool: Pool,
    /// Where many tables share the pool: the longest that a computer may think.
    shared_limit: Option<Duration>,
    next_seed: u64,
}

impl Seater {
    /// For one table at a time.
    pub fn new(seed: Option<u64>, time: Option<Duration>) -> Seater {
        Seater { time, shared_limit: None, ..Seater::with_pool(Pool::new(1), seed) }
    }

    /// For one of many tables. Its computers hold memory only while they think, and think for no longer
    /// than `limit`.
    pub fn shared(pool: Pool, limit: Duration) -> Seater {
        Seater { shared_limit: Some(limit), ..Seater::with_pool(pool, None) }
    }

    fn with_pool(pool: Pool, seed: Option<u64>) -> Seater {
        Seater {
            time: None,
            pool,
            shared_limit: None,
            next_seed: seed.unwrap_or_else(|| RandomState::new().hash_one(())),
        }
    }

    /// What a table of these `occupants` opens with. This starts any outside engine.
    pub fn setup(
        &mut self,
        mut record: Record,
        occupants: &[Occupant; 2],
        storage: Storage,
        company: Company,
        lang: Lang,
    ) -> Result<LaidTable, Failure> {
        let (mut computers, rules) = ([None, None], record.game.rules());
        for (index, occupant) in occupants.iter().enumerate() {
            computers[index] = self.player(occupant, rules, lang)?;
            let player = &mut record.players[index];
            let time =
                self.time.or(player.move_time).or(record.clocks.is_none().then_some(DEFAULT_MOVE_TIME));
            let time = time.into_iter().chain(self.shared_limit).min();
            (player.kind, player.move_time) =
                (Some(occupant.to_string()), time.filter(|_| !occupant.is_person()));
        }
        let adviser = self.minimax(Strength(None));
        // A level has few nodes. Only full strength and outside engines use all of their time.
        let uses_its_time = |occupant: &Occupant| {
            matches!(occupant, Occupant::Minimax(Strength(None)) | Occupant::Outside(_))
        };
        let effort = if occupants.iter().any(uses_its_time) { Effort::Long } else { Effort::Brief };
        let setup =
            Setup { record, is_person: occupants.each_ref().map(Occupant::is_person), storage, company };
        Ok(LaidTable { setup, players: Players { computers, adviser }, pool: self.pool.clone(), effort })
    }

    fn player(
        &mut self,
        occupant: &Occupant,
        rules: Rules,
        lang: Lang,
    ) -> Result<Option<Box<dyn Player>>, Failure> {
        if let Occupant::Minimax(strength) = occupant {
            return Ok(Some(self.minimax(*strength)));
        }
        let seed = self.seed();
        let Occupant::Outside(path) = occupant else { return Ok(occupant.built_in(seed)) };
        if !OutsideEngine::can_play(rules) {
            return Err(Failure::Usage(tr!(lang, "engine-needs-five")));
        }
        let engine =
            OutsideEngine::start(path).map_err(|error| Failure::Failed(lang.cannot_start(path, &error)))?;
        Ok(Some(Box::new(engine)))
    }

    fn minimax(&mut self, strength: Strength) -> Box<dyn Player> {
        let seed = self.seed();
        if self.shared_limit.is_some() {
            Box::new(Forgetful { strength, seed })
        } else {
            Box::new(strength.player(seed))
        }
    }

    fn seed(&mut self) -> u64 {
        // Stepping far keeps the players of neighbouring seeds apart.
        self.next_seed = self.next_seed.wrapping_add(1 << 32);
        self.next_seed
    }
}

/// Minimax with a new hash table for each move.
struct Forgetful {
    strength: Strength,
    seed: u64,
}

impl Forgetful {
    fn fresh(&mut self) -> Minimax {
        self.seed = self.seed.wrapping_add(1);
        self.strength.player(self.seed)
    }
}

impl Player for Forgetful {
    fn choose(&mut self, request: &Request) -> Result<Choice, PlayerError> {
        self.fresh().choose(request)
    }

    fn open(&mut self, request: &Request, opening: &Opening) -> Result<Vec<Act>, PlayerError> {
        self.fresh().open(request, opening)
    }
}
