//! Laying a table for a game and its occupants, outside engines among them.

use std::{
    hash::{BuildHasher, RandomState},
    path::Path,
};

use ai::Player;
use app::{Failure, Seater, across_swap};
use board_core::Rules;
use net::Ticket;
use pbrain::OutsideEngine;
use play::{Company, Role, Setup, Storage};
use records::Record;
use words::{Occupant, Strength, message};

use crate::{Effort, LaidTable, Pool};

/// For players who are not to repeat their games.
pub fn random_seed() -> u64 {
    RandomState::new().hash_one(())
}

/// `occupants` are X and O. This starts any outside engine.
pub fn lay_table(
    seater: &mut Seater,
    pool: Pool,
    mut record: Record,
    occupants: &[Occupant; 2],
    storage: Storage,
    company: Company,
) -> Result<LaidTable, Failure> {
    let rules = record.game.rules();
    let players = seater.seat(&mut record, occupants, |path| start_engine(path, rules))?;
    // A level has few nodes. Only full strength and outside engines use all of their time.
    let uses_its_time =
        |occupant: &Occupant| matches!(occupant, Occupant::Minimax(Strength(None)) | Occupant::Outside(_));
    let effort = if occupants.iter().any(uses_its_time) { Effort::Long } else { Effort::Brief };
    let is_person = occupants.each_ref().map(Occupant::is_person);
    Ok(LaidTable { setup: Setup { record, is_person, storage, company }, players, pool, effort })
}

fn start_engine(path: &Path, rules: Rules) -> Result<Box<dyn Player>, Failure> {
    if !OutsideEngine::can_play(rules) {
        return Err(Failure::Usage(message!("engine-needs-five")));
    }
    let unstarted =
        |error| Failure::Failed(message!("engine-cannot-start", path = path.to_owned(), cause = error));
    Ok(Box::new(OutsideEngine::start(path).map_err(unstarted)?))
}

/// The tokens for a new table at which X and O have these `occupants`.
pub fn ticket_for(occupants: &[Occupant; 2], record: &Record) -> Ticket {
    let guest = across_swap(occupants.each_ref(), record)
        .into_iter()
        .position(|occupant| *occupant == Occupant::Remote);
    Ticket::new(guest.map_or(Role::Everyone, |guest| Role::Seat(1 - guest)), guest)
}
