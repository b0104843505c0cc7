//! The screens. Each draws itself and turns actions into what should happen next.

mod game;
mod game_keys;
mod list;
mod replay;
mod review;
mod start;

use board_core::{Game, Point};
use frontend::Record;
use launch::{GameSpec, Launcher};

pub use self::{
    game::GameScreen, list::ListScreen, replay::ReplayScreen, review::ReviewScreen, start::StartScreen,
};
use crate::{
    canvas::{Action, Canvas},
    overlay::Overlay,
};

pub trait Screen {
    /// Returns the line for messages, or `None` if there is nothing to put one under.
    fn draw(&mut self, canvas: &mut Canvas, launcher: &Launcher) -> Option<u16>;

    fn act(&mut self, action: Action, launcher: &Launcher) -> Next;

    /// The game on the screen, if it may be analysed.
    fn game_to_analyse(&self) -> Option<&Game> {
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
    /// Open a table, and perhaps make a first move at it.
    Play(Box<GameSpec>, Option<Point>),
    Review(Box<Record>),
    Resume,
    History,
}
