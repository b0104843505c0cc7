//! From the study's position to a table.

use board_core::Side;
use frontend::{Failure, Occupant, Record};
use native::{Defaults, Launcher};

use super::StudyScreen;
use crate::screens::Next;

impl StudyScreen {
    fn origin(&self, launcher: &Launcher) -> Result<Record, Failure> {
        self.study
            .session()
            .game_to_play_on()
            .map_err(|error| Failure::Failed(launcher.lang.study_error(&error)))
    }

    /// The person takes `side` against the game's own computer, or else the usual one. With no `side` the game
    /// keeps its players.
    pub(super) fn play_on_as(&self, side: Option<Side>, launcher: &Launcher) -> Result<Next, Failure> {
        let record = self.origin(launcher)?;
        let mut spec = launcher.play_on(record.clone().into());
        if let Some(side) = side {
            let own_computer = spec.occupants_of(&record).into_iter().find(|occupant| !occupant.is_person());
            let mut occupants = [Occupant::Human, own_computer.unwrap_or(Defaults::computer())];
            occupants.rotate_left(side.index());
            spec.seat_by_side(occupants);
        }
        Ok(Next::Play(Box::new(spec)))
    }

    pub(super) fn play_on_as_both(&self, launcher: &Launcher) -> Result<Next, Failure> {
        let mut spec = launcher.play_on(self.origin(launcher)?.into());
        spec.seat_by_side([Occupant::Human, Occupant::Human]);
        Ok(Next::Play(Box::new(spec)))
    }
}
