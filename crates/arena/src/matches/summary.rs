//! A match's results, added up and put into words.

use std::fmt;

use board_core::Side;

use super::{
    results::{Conditions, Results, Thinking},
    stats::{self, Pairs},
};

/// A player's losses, draws and wins.
#[derive(Clone, Copy, Default)]
pub struct Score([u32; 3]);

impl Score {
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

pub struct Summary<'a> {
    conditions: &'a Conditions,
    /// A's.
    pub score: Score,
    score_of_opener: Score,
    score_of_x: Score,
    pub pairs: Pairs,
    /// By player.
    thinking: [Thinking; 2],
    faults: [u32; 2],
}

impl Summary<'_> {
    pub fn of(results: &Results) -> Summary<'_> {
        let mut summary = Summary {
            conditions: &results.conditions,
            score: Score::default(),
            score_of_opener: Score::default(),
            score_of_x: Score::default(),
            pairs: Pairs([0; 5]),
            thinking: Default::default(),
            faults: [0; 2],
        };
        for game in results.games.values() {
            summary.score.add(game.points);
            summary.score_of_opener.add(game.points_of(game.opener()));
            summary.score_of_x.add(game.points_of(game.seat_of(Side::X)));
            summary.faults[usize::from(game.points > 0)] += u32::from(game.fault.is_some());
            summary.thinking.iter_mut().zip(game.thinking).for_each(|(sum, more)| sum.merge(more));
            if let Some(second) = results.games.get(&(game.number | 1)).filter(|_| game.number % 2 == 0) {
                summary.pairs.0[usize::from(game.points + second.points)] += 1;
            }
        }
        summary
    }
}

impl fmt::Display for Summary<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let count = self.score.games();
        let opening = self.conditions.opening_rule.map_or(String::new(), |rule| format!(", opening {rule}"));
        writeln!(f, "{}{opening}; {count} games", self.conditions.rules)?;
        for (player, letter) in ['A', 'B'].into_iter().enumerate() {
            let Thinking { moves, total_us, longest_us } = self.thinking[player];
            writeln!(f, "{letter}: {}", records::printable(&self.conditions.players[player]))?;
            let (mean, longest) = (total_us as f64 / 1e3 / moves.max(1) as f64, longest_us as f64 / 1e3);
            writeln!(
                f,
                "   move time: mean {mean:.1} ms, longest {longest:.1} ms; games lost by a fault: {}",
                self.faults[player]
            )?;
        }
        if count > 0 {
            writeln!(f, "Score of A: {}", self.score)?;
            let share = self.score.share();
            let interval = self.pairs.margin().map_or("needs a pair of games".to_owned(), |margin| {
                format!("{:+.0} to {:+.0}", stats::elo(share - margin), stats::elo(share + margin))
            });
            writeln!(f, "Elo of A: {:+.0} (95% interval {interval})", stats::elo(share))?;
            writeln!(f, "Pairs in which A scored 0, 0.5, 1, 1.5, 2: {:?}", self.pairs.0)?;
            if self.conditions.opening_rule.is_some() {
                writeln!(f, "Score of the opener: {}", self.score_of_opener)?;
                writeln!(f, "Score of X: {}", self.score_of_x)?;
            }
        }
        Ok(())
    }
}
