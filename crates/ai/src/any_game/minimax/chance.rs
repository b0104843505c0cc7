//! The lookahead where a roll is due: expectimax, pruned by the bounds of a score (Ballard's Star1).
//!
//! A roll scores the weighted mean of its outcomes, with a forced result counted as certain. Only if
//! every outcome wins, or every outcome loses, is the result forced, and then it is the slowest of them.

use std::cmp::Reverse;

use super::{
    lookahead::Node,
    score::{self, BARE_WIN},
    search::Search,
};
use crate::any_game::{Ply, dice::total_weight, dice_state::CERTAIN, meter::Halt, playable::Playable};

/// The outcomes of one roll, and the scores of those searched so far.
pub struct Average {
    /// Where they begin in `Search::rolls`.
    start: usize,
    next: usize,
    total_weight: i64,
    weight_left: i64,
    weighted_sum: i64,
    lowest: i32,
    highest: i32,
}

impl Average {
    fn add(&mut self, score: i32, weight: i64) {
        self.next += 1;
        self.weight_left -= weight;
        self.weighted_sum += weight * i64::from(score.clamp(-CERTAIN, CERTAIN));
        self.lowest = self.lowest.min(score);
        self.highest = self.highest.max(score);
    }

    /// The roll's score if each outcome that is left should score `rest`, which is a forced result.
    fn score_with(&self, rest: i32) -> i32 {
        let is_whole = self.weight_left == 0;
        if score::is_win(self.lowest) && (is_whole || score::is_win(rest)) {
            return self.lowest;
        }
        if score::is_loss(self.highest) && (is_whole || score::is_loss(rest)) {
            return self.highest;
        }
        let sum = self.weighted_sum + self.weight_left * i64::from(rest.clamp(-CERTAIN, CERTAIN));
        // Halves round away from 0, so that both sides see the same score.
        (sum.signum() * ((sum.abs() + self.total_weight / 2) / self.total_weight)) as i32
    }

    /// The highest score of the next outcome that keeps the roll at `alpha` or less, whatever the rest
    /// bring. With `sign` at -1, all scores are the opponent's.
    fn alpha_for_next(&self, alpha: i32, weight: i64, sign: i64) -> i32 {
        if score::is_forced(alpha) {
            return alpha;
        }
        let best_of_rest = (self.weight_left - weight) * i64::from(CERTAIN);
        let room = i64::from(alpha) * self.total_weight - sign * self.weighted_sum - best_of_rest;
        room.div_euclid(weight).clamp((-BARE_WIN).into(), CERTAIN.into()) as i32
    }
}

impl<S: Playable> Search<S> {
    /// `None` if no roll is due.
    #[inline]
    pub fn begin_average(&mut self, state: &S) -> Option<Average> {
        if !S::HAS_DICE {
            return None;
        }
        self.listed_rolls.clear();
        state.rolls(&mut self.listed_rolls);
        // The likeliest outcomes narrow the bounds most.
        self.listed_rolls.sort_by_key(|&(_, weight)| Reverse(weight));
        let total_weight = total_weight(&self.listed_rolls) as i64;
        let start = self.rolls.len();
        self.rolls.extend(&self.listed_rolls);
        (total_weight > 0).then_some(Average {
            start,
            next: start,
            total_weight,
            weight_left: total_weight,
            weighted_sum: 0,
            lowest: score::INFINITE,
            highest: -score::INFINITE,
        })
    }

    pub fn average(&mut self, state: &mut S, node: Node, average: &mut Average) -> Result<i32, Halt> {
        let utmost = score::utmost::<S>(node.ply);
        let score = loop {
            let (rolled, weight) = self.rolls[average.next];
            let weight = i64::from(weight);
            let alpha = average.alpha_for_next(node.alpha, weight, 1);
            let beta = -average.alpha_for_next(-node.beta, weight, -1);
            let score =
                self.search_ply(state, Ply::Roll(rolled), Node { alpha, beta, is_on_line: false, ..node })?;
            average.add(score, weight);
            let (floor, ceiling) = (average.score_with(-utmost), average.score_with(utmost));
            if ceiling <= node.alpha || average.weight_left == 0 {
                break ceiling;
            }
            if floor >= node.beta {
                break floor;
            }
        };
        self.rolls.truncate(average.start);
        Ok(score)
    }
}
