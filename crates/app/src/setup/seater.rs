//! From a plan's occupants to a table's players.

use std::{path::Path, time::Duration};

use ai::{Choice, Minimax, Player, PlayerError, Random, Request, WinBlock};
use board_core::{Act, Opening};
use play::Players;
use records::Record;
use words::{Occupant, Strength};

use crate::Failure;

const DEFAULT_MOVE_TIME: Duration = Duration::from_secs(1);

/// The searching player at this strength.
pub fn minimax(strength: Strength, seed: u64) -> Minimax {
    strength.0.into_iter().fold(Minimax::new(seed), Minimax::with_level)
}

/// `None` for a person or an outside engine.
pub fn built_in(occupant: &Occupant, seed: u64) -> Option<Box<dyn Player>> {
    Some(match occupant {
        Occupant::Human | Occupant::Remote | Occupant::Outside(_) => return None,
        Occupant::Random => Box::new(Random::new(seed)),
        Occupant::WinBlock => Box::new(WinBlock::new(seed)),
        Occupant::Minimax(strength) => Box::new(minimax(*strength, seed)),
    })
}

/// Makes the players of tables.
pub struct Seater {
    /// The computers' time for a move. Without it they have their record's, or else a second, or what they take from
    /// their clock.
    pub time: Option<Duration>,
    /// Where many tables share a machine: the longest that a computer may think. It then holds memory only while it
    /// does.
    pub shared_limit: Option<Duration>,
    /// What the players' own seeds follow from.
    pub seed: u64,
}

impl Seater {
    /// The players, by side. `record` is told who they are, and `start_engine` starts each outside one.
    pub fn seat(
        &mut self,
        record: &mut Record,
        occupants: &[Occupant; 2],
        start_engine: impl Fn(&Path) -> Result<Box<dyn Player>, Failure>,
    ) -> Result<Players, Failure> {
        let mut computers = [None, None];
        for (index, occupant) in occupants.iter().enumerate() {
            let seed = self.next_seed();
            computers[index] = match occupant {
                Occupant::Minimax(strength) => Some(self.minimax(*strength, seed)),
                Occupant::Outside(path) => Some(start_engine(path)?),
                _ => built_in(occupant, seed),
            };
        }
        self.introduce(record, occupants);
        let seed = self.next_seed();
        Ok(Players { computers, adviser: self.minimax(Strength(None), seed) })
    }

    /// Tells `record` who its players are, by side, and how long the computers may think.
    pub fn introduce(&self, record: &mut Record, occupants: &[Occupant; 2]) {
        let mut has_new_player = false;
        for (player, occupant) in record.players.iter_mut().zip(occupants) {
            let time =
                self.time.or(player.move_time).or(record.clocks.is_none().then_some(DEFAULT_MOVE_TIME));
            let kind = Some(occupant.to_string());
            has_new_player |= player.kind != kind;
            player.kind = kind;
            player.move_time =
                time.into_iter().chain(self.shared_limit).min().filter(|_| !occupant.is_person());
        }
        // No one redoes a move that another player has made.
        if has_new_player {
            record.forget_undone_moves();
        }
    }

    fn minimax(&self, strength: Strength, seed: u64) -> Box<dyn Player> {
        if self.shared_limit.is_some() {
            Box::new(Forgetful { strength, seed })
        } else {
            Box::new(minimax(strength, seed))
        }
    }

    fn next_seed(&mut self) -> u64 {
        // Stepping far keeps the players of neighbouring seeds apart.
        self.seed = self.seed.wrapping_add(1 << 32);
        self.seed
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
        minimax(self.strength, self.seed)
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
