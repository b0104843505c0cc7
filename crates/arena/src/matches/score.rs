//! Games won, drawn and lost.

use std::{fmt, iter::Sum};

/// A player's losses, draws and wins.
#[derive(Clone, Copy, Default)]
pub struct Score([u32; 3]);

impl Score {
    /// `points` are 2 for a win, 1 for a draw and 0 for a loss.
    pub fn add(&mut self, points: u8) {
        self.0[usize::from(points)] += 1;
    }

    pub fn games(self) -> u32 {
        self.0.iter().sum()
    }

    pub fn points(self) -> f64 {
        let [_, draws, wins] = self.0.map(f64::from);
        wins + draws / 2.0
    }

    pub fn share(self) -> f64 {
        self.points() / f64::from(self.games())
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [losses, draws, wins] = self.0;
        write!(f, "{wins} won, {draws} drawn, {losses} lost: {:.1}%", 100.0 * self.share())
    }
}

impl Sum for Score {
    fn sum<I: Iterator<Item = Score>>(scores: I) -> Score {
        scores.fold(Score::default(), |sum, more| Score([0, 1, 2].map(|kind| sum.0[kind] + more.0[kind])))
    }
}
