//! A player in one game, with its clock.

use std::time::{Duration, Instant};

use ai::{Limits, Player, PlayerError, Request};
use board_core::{Act, Game, Opening, OpeningError, Rules};
use pbrain::OutsideEngine;
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};
use records::Reason;
use thiserror::Error;

use super::thinking::Thinking;

/// For a step of an opening, which is searched at full strength even by a player whose moves need no limit.
const OPENING_LIMITS: Limits = Limits::NONE.with_nodes(200_000);

/// How a player loses without being beaten on the board.
#[derive(Debug, Error)]
pub enum Fault {
    #[error(transparent)]
    Player(#[from] PlayerError),
    #[error("illegal opening: {0}")]
    Opening(OpeningError),
    #[error("its clock ran out")]
    Flag,
}

impl Fault {
    pub fn reason(&self) -> Reason {
        match self {
            Fault::Flag | Fault::Player(PlayerError::Timeout) => Reason::Time,
            _ => Reason::Forfeit,
        }
    }
}

impl From<OpeningError> for Fault {
    fn from(error: OpeningError) -> Fault {
        match error {
            OpeningError::Move(error) => Fault::Player(error.into()),
            other => Fault::Opening(other),
        }
    }
}

pub enum Brain<'a> {
    BuiltIn(Box<dyn Player>),
    Outside(&'a mut OutsideEngine),
}

pub struct Seat<'a> {
    brain: Brain<'a>,
    /// With the clock as it stands.
    limits: Limits,
    /// Only for a player that opens at random.
    dice: Option<Xoshiro256PlusPlus>,
    pub thinking: Thinking,
}

impl<'a> Seat<'a> {
    /// A player with a `dice_seed` opens at random.
    pub fn new(brain: Brain<'a>, limits: Limits, dice_seed: Option<u64>) -> Seat<'a> {
        let dice = dice_seed.map(Xoshiro256PlusPlus::seed_from_u64);
        Seat { brain, limits, dice, thinking: Thinking::default() }
    }

    /// Starting up is on no one's time.
    pub fn new_game(&mut self, rules: Rules) -> Result<(), Fault> {
        if let Brain::Outside(engine) = &mut self.brain {
            engine.new_game(rules)?;
        }
        Ok(())
    }

    /// The next move, or what the player does at the present step of `opening`.
    pub fn act(&mut self, game: &Game, opening: Option<&Opening>) -> Result<Vec<Act>, Fault> {
        let opening = opening.filter(|opening| opening.step(game).is_some());
        if let (Some(opening), Some(dice)) = (opening, &mut self.dice) {
            let act = opening.acts(game).choose(dice).copied();
            return Ok(vec![act.ok_or(PlayerError::NoCandidate)?]);
        }
        let player: &mut dyn Player = match &mut self.brain {
            Brain::BuiltIn(player) => player,
            Brain::Outside(engine) => {
                // A trial of SWAP2BOARD may have ended it.
                if !engine.is_running() {
                    engine.new_game(game.rules())?;
                }
                engine.settle();
                engine
            }
        };
        let lacks_limits = opening.is_some() && self.limits == Limits::NONE;
        let request = Request::new(game).with_limits(if lacks_limits { OPENING_LIMITS } else { self.limits });
        let started = Instant::now();
        let acts = match opening {
            Some(opening) => player.open(&request, opening),
            None => player.choose(&request).map(|choice| vec![Act::Place(choice.point)]),
        };
        self.charge(started.elapsed())?;
        Ok(acts?)
    }

    fn charge(&mut self, time: Duration) -> Result<(), Fault> {
        self.thinking.add(time);
        if let Some(clock) = &mut self.limits.clock {
            clock.remaining = clock.remaining.checked_sub(time).ok_or(Fault::Flag)?;
        }
        Ok(())
    }

    pub fn end_turn(&mut self) {
        if let Some(clock) = &mut self.limits.clock {
            clock.remaining += clock.increment;
        }
    }
}
