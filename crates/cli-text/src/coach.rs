//! What the coach says before a person's turn.

use std::io;

use ai::Stop;
use board_core::Position;
use frontend::tr;
use native::Launcher;
use play::Snapshot;
use study::Advice;

use crate::{dialogue::say, narrate};

#[derive(Default)]
pub struct Coach {
    /// The position that it has spoken of last.
    position: Option<Position>,
    advice: Advice,
}

impl Coach {
    /// Speaks once of each position, if it is on.
    pub fn speak(&mut self, snapshot: &Snapshot, launcher: &Launcher) -> io::Result<()> {
        let (lang, position) = (launcher.lang, snapshot.record.game.position());
        let Some(side) = snapshot.side_against_computer().filter(|_| launcher.settings().has_coach) else {
            *self = Coach::default();
            return Ok(());
        };
        if self.position.replace(*position) == Some(*position) {
            return Ok(());
        }
        self.advice = Advice::of(&snapshot.record, side, &Stop::new());
        let mistake = lang.mistake(&self.advice);
        for text in mistake.iter().chain(&lang.threats(&self.advice, position)) {
            say(tr!(lang, "coach-says", text = text))?;
        }
        mistake.iter().try_for_each(|_| say(tr!(lang, "text-take-back")))
    }

    pub fn show_line(&self, launcher: &Launcher) -> io::Result<()> {
        match self.advice.line() {
            Some(diagram) => narrate::show_diagram(&diagram, true, launcher),
            None => say(tr!(launcher.lang, "coach-no-line")),
        }
    }
}

/// `wanted` is on or off, or else the other way than it is.
pub fn switch(wanted: Option<bool>, launcher: &mut Launcher) -> io::Result<()> {
    let mut settings = launcher.settings().clone();
    settings.has_coach = wanted.unwrap_or(!settings.has_coach);
    let lang = launcher.lang;
    say(if settings.has_coach { tr!(lang, "coach-on") } else { tr!(lang, "coach-off") })?;
    launcher.change(settings).into_iter().for_each(frontend::warn);
    Ok(())
}
