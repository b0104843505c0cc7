//! The moves and lines that Yixin-Board's user has barred.

use std::collections::BTreeSet;

use board_core::{Game, Point};

const MAX_PATHS: usize = 10_000;

#[derive(Default)]
pub struct Blocks {
    /// Barred as the move that is asked for, in any position.
    pub points: BTreeSet<Point>,
    /// Each is a game from its first move. Its last move is barred after the others.
    pub paths: BTreeSet<Vec<Point>>,
}

impl Blocks {
    pub fn add_path(&mut self, path: Vec<Point>) -> Result<(), String> {
        if self.paths.len() >= MAX_PATHS {
            return Err(format!("at most {MAX_PATHS} lines can be blocked"));
        }
        self.paths.insert(path);
        Ok(())
    }

    /// The legal moves that may be given as the answer.
    pub fn open_answers(&self, game: &Game) -> Vec<Point> {
        let mut moves = self.open_moves(game);
        moves.retain(|point| !self.points.contains(point));
        moves
    }

    /// The legal moves that end no barred line.
    pub fn open_moves(&self, game: &Game) -> Vec<Point> {
        let is_barred = |point| path_to(game, point).is_some_and(|path| self.paths.contains(&path));
        game.position().legal_moves().filter(|&point| !is_barred(point)).collect()
    }

    /// Whether a barred line runs through the move at `point`.
    pub fn lie_beyond(&self, game: &Game, point: Point) -> bool {
        path_to(game, point).is_some_and(|path| {
            self.paths.range(path.clone()..).next().is_some_and(|barred| barred.starts_with(&path))
        })
    }
}

/// `None` if the game began from set-up stones, and so has no path.
fn path_to(game: &Game, point: Point) -> Option<Vec<Point>> {
    (game.start().board().stone_count() == 0).then(|| [game.moves(), &[point]].concat())
}
