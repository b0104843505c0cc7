//! The screens. Each draws itself and turns actions into what should happen next.

mod game;
mod list;
mod puzzle;
mod start;
mod study;

use std::time::Duration;

use ::study::Study;
use board_core::Game;
use frontend::Lang;
use native::{GameSpec, Launcher, Settings};

pub use self::{
    game::GameScreen,
    list::ListScreen,
    puzzle::PuzzleScreen,
    start::StartScreen,
    study::{Opening, StudyScreen},
};
use crate::{
    canvas::{Action, Canvas},
    overlay::Overlay,
};

pub trait Screen {
    /// Returns the line for messages, or `None` if there is nothing to put one under.
    fn draw(&mut self, canvas: &mut Canvas, launcher: &Launcher) -> Option<u16>;

    fn act(&mut self, action: Action, launcher: &Launcher) -> Next;

    /// Is asked after every message, so that work on another thread can lead somewhere.
    fn take_finished_work(&mut self, _launcher: &Launcher) -> Next {
        Next::Stay
    }

    /// The game on the screen, if the program is to analyse it when asked.
    fn game_to_analyse(&self) -> Option<&Game> {
        None
    }

    /// Says, before each frame, whether the screen may give advice of its own.
    fn allow_advice(&mut self, _is_allowed: bool) {}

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
    fn finish(&mut self, _lang: Lang) {}

    fn study_to_save(&mut self) -> Option<&mut Study> {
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
    /// Open a table.
    Play(Box<GameSpec>),
    Study(Box<Opening>),
    /// Open a pasted text as a file.
    OpenText(String),
    Resume,
    History,
    Puzzles,
    /// Replace the menu's settings.
    Change(Box<Settings>),
    /// These in turn, until one fails.
    Several(Vec<Next>),
}
