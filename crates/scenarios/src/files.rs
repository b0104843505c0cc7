//! The data folders that scenarios begin with.

use std::fs;

use board_core::{Game, Rules};
use records::{Format, Record};
use tempfile::TempDir;

/// The one file that a data folder begins with.
pub const FILE: &str = "club.sgf";

pub fn empty_home() -> TempDir {
    tempfile::tempdir().unwrap()
}

pub fn home_with_text(sgf: &str) -> TempDir {
    let home = empty_home();
    fs::write(home.path().join(FILE), sgf).unwrap();
    home
}

/// Each game is its moves, with spaces between them.
pub fn home_with_games(rules: Rules, games: &[&str]) -> TempDir {
    let record = |moves: &&str| {
        Record::new(Game::from_moves(rules, moves.split(' ').map(|name| name.parse().unwrap())).unwrap())
    };
    home_with_text(&records::write(&Vec::from_iter(games.iter().map(record)), Format::Sgf).unwrap().text)
}
