//! The table that the page's form asks for.

use std::time::Duration;

use board_core::Rule;
use play::Time;
use records::Record;
use serde::Deserialize;
use words::{Occupant, Timing, key, message, parse_time};

use super::{
    Call,
    call::{board_of, field},
};
use crate::{Defaults, Failure, GameSpec, Plan, host::allow_advice};

/// The most that a computer thinks about a move at a table of the page.
pub const LONGEST_THINKING: Duration = Duration::from_secs(5);

/// The values are those of the options with the same names.
#[derive(Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export, optional_fields = nullable))]
pub struct NewTable {
    game: Option<String>,
    size: Option<String>,
    k: Option<String>,
    #[cfg_attr(feature = "ts", ts(type = "Rule | null", optional))]
    rule: Option<Rule>,
    x: String,
    o: String,
    time: Option<String>,
    clock: Option<String>,
    opening: Option<String>,
    /// A game to play on from.
    #[cfg_attr(feature = "ts", ts(type = "GameRecord | null", optional))]
    record: Option<Record>,
    /// How many of its moves to keep.
    after: Option<usize>,
}

/// No request starts a program.
fn occupant(name: &str) -> Option<Occupant> {
    if name == play::REMOTE {
        Some(Occupant::Remote)
    } else {
        name.parse().ok().filter(|occupant| !matches!(occupant, Occupant::Outside(_)))
    }
}

impl NewTable {
    /// The computer's time for a move, which may not be more than [`LONGEST_THINKING`].
    pub fn move_time(&self) -> Result<Option<Duration>, Failure> {
        let time = field("time", &self.time, parse_time, key!("expects-time"))?;
        if time.is_some_and(|time| time > LONGEST_THINKING) {
            return Err(Failure::Usage(message!("server-too-long", limit = LONGEST_THINKING.as_secs())));
        }
        Ok(time)
    }

    /// The game and its players. A computer's move is advice too, so no table begins at a contested position.
    pub fn plan(self, call: &Call, time: &dyn Time) -> Result<Plan, Failure> {
        let plan = self.spec()?.plan(time)?;
        allow_advice(&*call.host, plan.record.game.position())?;
        Ok(plan)
    }

    fn spec(self) -> Result<GameSpec, Failure> {
        let occupants = occupant(&self.x)
            .zip(occupant(&self.o))
            .map(<[Occupant; 2]>::from)
            .filter(|occupants| occupants.contains(&Occupant::Human))
            .ok_or_else(|| Failure::Usage(message!("server-wrong-seats")))?;
        let mut spec = GameSpec::new(Defaults::BROWSER);
        spec.board = board_of(&self.size, &self.k, self.rule)?;
        spec.board.game = field("game", &self.game, str::parse, key!("expects-game"))?;
        spec.origin = self.record.map(|record| record.after(self.after.unwrap_or(usize::MAX)).into());
        // An empty value asks for none, where an absent one keeps the record's.
        spec.clock = field("clock", &self.clock, str::parse, key!("expects-clock"))?
            .or(self.clock.map(|_| Timing(None)));
        spec.opening = field("opening", &self.opening, str::parse, key!("expects-opening"))?;
        spec.seat_by_side(occupants);
        Ok(spec)
    }
}
