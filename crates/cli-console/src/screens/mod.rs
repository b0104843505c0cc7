//! The screens. Each draws itself and turns actions into what should happen next.

mod game;
mod game_keys;
mod game_panel;
mod list;
mod start;
mod study;

use std::time::Duration;

use ::study::Study;
use board_core::Game;
use frontend::Lang;
use launch::{GameSpec, Launcher};

pub use self::{
    game::GameScreen,
    list::ListScreen,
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

    fn paste(&mut self, _text: &str, _lang: Lang) {}

    /// When the screen must be drawn again, even if nothing happens.
    fn next_tick(&self) -> Option<Duration> {
        None
    }

    /// The program is about to end.
    fn finish(&mut self, _lang: Lang) {}

    fn study(&self) -> Option<&Study> {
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
    Resume,
    History,
}
