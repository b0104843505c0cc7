//! A match's results, added up and put into words.

use std::fmt;

use super::{
    results::{Conditions, Results, Thinking},
    stats::{self, Pairs},
};

pub struct Summary<'a> {
    conditions: &'a Conditions,
    /// A's losses, draws and wins.
    games: [u32; 3],
    pub pairs: Pairs,
    /// By player.
    thinking: [Thinking; 2],
    faults: [u32; 2],
}

impl Summary<'_> {
    pub fn of(results: &Results) -> Summary<'_> {
        let mut summary = Summary {
            conditions: &results.conditions,
            games: [0; 3],
            pairs: Pairs([0; 5]),
            thinking: Default::default(),
            faults: [0; 2],
        };
        for game in results.games.values() {
            summary.games[usize::from(game.points)] += 1;
            summary.faults[usize::from(game.points > 0)] += u32::from(game.fault.is_some());
            summary.thinking.iter_mut().zip(game.thinking).for_each(|(sum, more)| sum.merge(more));
            if let Some(second) = results.games.get(&(game.number | 1)).filter(|_| game.number % 2 == 0) {
                summary.pairs.0[usize::from(game.points + second.points)] += 1;
            }
        }
        summary
    }

    fn share(&self) -> f64 {
        let [losses, draws, wins] = self.games.map(f64::from);
        (wins + draws / 2.0) / (wins + draws + losses)
    }

    pub fn score(&self) -> String {
        let [losses, draws, wins] = self.games;
        format!("{wins} won, {draws} drawn, {losses} lost: {:.1}%", 100.0 * self.share())
    }
}

impl fmt::Display for Summary<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let count: u32 = self.games.iter().sum();
        writeln!(f, "{}; {count} games", self.conditions.rules)?;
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
            writeln!(f, "Score of A: {}", self.score())?;
            let interval = self.pairs.margin().map_or("needs a pair of games".to_owned(), |margin| {
                format!(
                    "{:+.0} to {:+.0}",
                    stats::elo(self.share() - margin),
                    stats::elo(self.share() + margin)
                )
            });
            writeln!(f, "Elo of A: {:+.0} (95% interval {interval})", stats::elo(self.share()))?;
            writeln!(f, "Pairs in which A scored 0, 0.5, 1, 1.5, 2: {:?}", self.pairs.0)?;
        }
        Ok(())
    }
}
