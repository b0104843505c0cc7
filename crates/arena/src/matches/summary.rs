//! Results, added up and put into words.

use std::fmt;

use ai::elo::{self, Pairs};
use board_core::Side;

use super::{
    conditions::Tournament,
    cross_table::CrossTable,
    results::{Played, Results},
    score::Score,
    thinking::Thinking,
};

pub struct Summary<'a>(pub &'a Results);

impl Summary<'_> {
    /// The score of whoever has the seat that `seat_in` picks in each game.
    fn score_of(&self, seat_in: impl Fn(&Played) -> usize) -> Score {
        let mut score = Score::default();
        for game in self.0.games.values() {
            score.add(game.points_of(seat_in(game)));
        }
        score
    }

    pub fn score_of_a(&self) -> Score {
        self.score_of(|_| 0)
    }

    pub fn pairs(&self) -> Pairs {
        let mut pairs = Pairs([0; 5]);
        for first in self.0.games.values().filter(|game| game.number % 2 == 0) {
            if let Some(second) = self.0.games.get(&(first.number + 1)) {
                pairs.0[usize::from(first.points + second.points)] += 1;
            }
        }
        pairs
    }

    fn write_heading(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let conditions = &self.0.conditions;
        write!(f, "{}", conditions.rules)?;
        if let Some(rule) = conditions.opening_rule {
            write!(f, ", opening {rule}")?;
        }
        match conditions.tournament {
            Some(Tournament::RoundRobin) => write!(f, "; round robin")?,
            Some(Tournament::Gauntlet) => write!(f, "; gauntlet")?,
            None => {}
        }
        writeln!(f, "; {} games", self.0.games.len())
    }

    fn write_players(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let conditions = &self.0.conditions;
        let mut thinking = vec![Thinking::default(); conditions.players.len()];
        let mut faults = vec![0; conditions.players.len()];
        for game in self.0.games.values() {
            let pairing = conditions.pairing(game.number);
            for (player, times) in pairing.into_iter().zip(game.thinking) {
                thinking[player].merge(times);
            }
            faults[pairing[game.loser()]] += u32::from(game.fault.is_some());
        }
        for (player, name) in conditions.players.iter().enumerate() {
            match conditions.tournament {
                Some(_) => write!(f, "{}", player + 1)?,
                None => write!(f, "{}", ['A', 'B'][player])?,
            }
            writeln!(f, ": {}", records::printable(name))?;
            let Thinking { moves, total_us, longest_us } = thinking[player];
            let (mean, longest) = (total_us as f64 / 1e3 / moves.max(1) as f64, longest_us as f64 / 1e3);
            writeln!(
                f,
                "   move time: mean {mean:.1} ms, longest {longest:.1} ms; games lost by a fault: {}",
                faults[player]
            )?;
        }
        Ok(())
    }

    fn write_match(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (score, pairs) = (self.score_of_a(), self.pairs());
        let share = score.share();
        let interval = pairs.interval(share).map_or("needs a pair of games".to_owned(), |interval| {
            format!("{:+.0} to {:+.0}", interval.start(), interval.end())
        });
        writeln!(f, "Score of A: {score}")?;
        writeln!(f, "Elo of A: {:+.0} (95% interval {interval})", elo::of_share(share))?;
        writeln!(f, "Pairs in which A scored 0, 0.5, 1, 1.5, 2: {:?}", pairs.0)
    }
}

impl fmt::Display for Summary<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write_heading(f)?;
        self.write_players(f)?;
        if self.0.games.is_empty() {
            return Ok(());
        }
        match self.0.conditions.tournament {
            Some(_) => write!(f, "{}", CrossTable::of(self.0))?,
            None => self.write_match(f)?,
        }
        if self.0.conditions.opening_rule.is_some() {
            writeln!(f, "Score of the opener: {}", self.score_of(Played::opener))?;
            writeln!(f, "Score of X: {}", self.score_of(|game| game.seat_of(Side::X)))?;
        }
        Ok(())
    }
}
