//! A shell script as an engine.

use std::{fs, os::unix::fs::symlink, time::Duration};

use ai::{Limits, Player, PlayerError, Request};
use board_core::{Game, MoveList, Rules};
use pbrain::{OutsideEngine, Patience};
use tempfile::TempDir;

/// For a wait that a test lets run out.
pub const SHORT: Duration = Duration::from_millis(200);
/// For a wait that must never run out. A test that sat through it would be seen to hang.
pub const ENDLESS: Duration = Duration::from_secs(3600);
pub const PATIENT: Patience = Patience { start: ENDLESS, about: ENDLESS, grace: ENDLESS, exit: ENDLESS };

pub struct Mock {
    pub engine: OutsideEngine,
    pub folder: TempDir,
}

impl Mock {
    /// `script` redefines functions of `pbrain-mock`.
    pub fn new(script: &str) -> Mock {
        Mock::with_patience(script, PATIENT)
    }

    pub fn with_patience(script: &str, patience: Patience) -> Mock {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("script"), script).unwrap();
        // A program that was just written cannot be run while another thread's child has it open.
        let path = folder.path().join("pbrain-mock");
        symlink(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/manager/pbrain-mock"), &path).unwrap();
        Mock { engine: OutsideEngine::start(&path).unwrap().with_patience(patience), folder }
    }

    pub fn answer(&mut self, moves: &str, limits: Limits) -> Result<String, PlayerError> {
        let choice = self.engine.choose(&Request::new(&game(moves)).with_limits(limits))?;
        Ok(choice.point.to_string())
    }

    /// The lines that the engine has read.
    pub fn log(&self) -> Vec<String> {
        fs::read_to_string(self.folder.path().join("log")).unwrap().lines().map(str::to_owned).collect()
    }

    /// The log without its settings.
    pub fn commands(&self) -> String {
        let mut lines = self.log();
        lines.retain(|line| !line.starts_with("INFO") && line != "ABOUT");
        lines.join("|")
    }

    /// Each value that the engine was sent for an `INFO` key.
    pub fn told(&self, key: &str) -> Vec<u64> {
        let prefix = format!("INFO {key} ");
        self.log().iter().filter_map(|line| line.strip_prefix(&prefix)?.parse().ok()).collect()
    }
}

pub fn game(moves: &str) -> Game {
    Game::from_moves(Rules::RENJU, moves.parse::<MoveList>().unwrap()).unwrap()
}
