//! The screens. Each draws itself and turns actions into what should happen next.

mod game;
mod list;
mod puzzle;
mod start;
mod study;

use std::time::Duration;

use app::{Desk, Failure, Opening, PlayOn};
use native::{Entry, Launcher};
use words::Lang;

use crate::{
    canvas::{Action, Canvas},
    overlay::Overlay,
};

pub use self::{
    game::GameScreen, list::ListScreen, puzzle::PuzzleScreen, start::StartScreen, study::StudyScreen,
};

pub trait Screen {
    /// Returns the line for messages, or `None` if there is nothing to put one under.
    fn draw(&mut self, canvas: &mut Canvas, launcher: &Launcher) -> Option<u16>;

    fn act(&mut self, action: Action, launcher: &mut Launcher) -> Result<Next, Failure>;

    /// Is asked after every message, so that work on another thread can lead somewhere.
    fn catch_up(&mut self, _launcher: &Launcher) -> Result<Next, Failure> {
        Ok(Next::Stay)
    }

    /// Whether keys are text, and not commands.
    fn is_typing(&self) -> bool {
        false
    }

    fn paste(&mut self, _text: &str, _lang: Lang) -> Next {
        Next::Stay
    }

    /// When the screen must be drawn again, even if nothing happens.
    fn next_tick(&self) -> Option<Duration> {
        None
    }

    /// The program is about to end.
    fn finish(&mut self) {}

    fn desk(&mut self) -> Option<&mut Desk> {
        None
    }
}

pub enum Next {
    Stay,
    Tell(String),
    Ask(Overlay),
    /// Put a screen over this one.
    Show(Box<dyn Screen>),
    /// Go to the screen under this one, or exit if there is none.
    Leave,
    StartScreen,
    /// Open a table, and then show the notice.
    Play(Entry, Option<String>),
    PlayOn(Box<PlayOn>),
    Study(Box<Opening>),
    /// Open a pasted text as a file.
    OpenText(String),
    Resume,
    History,
    Puzzles,
}

impl From<Opening> for Next {
    fn from(opening: Opening) -> Next {
        Next::Study(Box::new(opening))
    }
}
