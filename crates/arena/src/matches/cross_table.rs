//! A tournament's players by rating, with what each scored against each.

use std::fmt;

use ndarray::Array2;

use super::{ratings, results::Results, score::Score};

/// By player and opponent.
pub struct CrossTable(Array2<Score>);

impl CrossTable {
    pub fn of(results: &Results) -> CrossTable {
        let count = results.conditions.players.len();
        let mut scores = Array2::<Score>::default((count, count));
        for game in results.games.values() {
            let [a, b] = results.conditions.pairing(game.number);
            scores[[a, b]].add(game.points_of(0));
            scores[[b, a]].add(game.points_of(1));
        }
        CrossTable(scores)
    }

    /// The heading, and a row for each player that has played.
    fn rows(&self) -> Vec<Vec<String>> {
        let ratings = ratings::estimate(&self.0.map(|score| score.points()));
        let total = |player: usize| self.0.row(player).iter().copied().sum::<Score>();
        let mut ranking = Vec::from_iter((0..ratings.len()).filter(|&player| total(player).games() > 0));
        // Rounding keeps equal players in the order in which they were listed.
        ranking.sort_by_key(|&player| -ratings[player].elo.round() as i64);

        let mut heading = Vec::from(["Player", "Elo", "95% interval", "Score"].map(str::to_owned));
        heading.extend(ranking.iter().map(|player| (player + 1).to_string()));
        let mut rows = vec![heading];
        for &player in &ranking {
            let ratings::Rating { elo, margin } = ratings[player];
            let mut row = vec![
                (player + 1).to_string(),
                format!("{:+}", elo.round() as i64),
                format!("{:+.0} to {:+.0}", elo - margin, elo + margin),
                format!("{:.1}%", 100.0 * total(player).share()),
            ];
            row.extend(ranking.iter().map(|&opponent| cell(self.0[[player, opponent]])));
            rows.push(row);
        }
        rows
    }
}

fn cell(score: Score) -> String {
    if score.games() == 0 { "-".to_owned() } else { format!("{}/{}", score.points(), score.games()) }
}

impl fmt::Display for CrossTable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rows = self.rows();
        let width = |column: usize| rows.iter().map(|row| row[column].len()).max().unwrap_or(0);
        for row in &rows {
            let cells = row.iter().enumerate().map(|(column, text)| format!("{text:>0$}", width(column)));
            writeln!(f, "{}", Vec::from_iter(cells).join("  "))?;
        }
        Ok(())
    }
}
