//! Openings with zones and fifth moves.
//!
//! A position's own score says little here: what X gets is the worst of several fifth moves, and a swap gives
//! the better side away. So the planner looks ahead through the opening's steps, with each player doing what is
//! best for them, as far as the ranking of the fifth moves.

use std::cmp::Reverse;

use board_core::{Act, Decision, Game, Opening, OpeningRule, Point, Step, Task};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};

use super::{
    ranking::{Ranker, Scored},
    swap::place_stones,
};
use crate::{PlayerError, Request};

/// The most that one step may take.
const MOST_NODES: u64 = 3_000_000;
/// How many of the best fourth moves are looked at.
const FOURTHS: usize = 6;
/// For each round of choosing the first three stones: how many ways are left, and how many fourth moves each gets.
const ROUNDS: [(usize, usize); 3] = [(26, 2), (8, 4), (3, FOURTHS)];
/// What it costs to place a stone before a swap, because no position is quite level.
const COST_OF_PLACING: i32 = 20;
/// What each further offer costs X beyond the scores, because it is one more move that may be worse than it looks.
const COST_OF_AN_OFFER: i32 = 15;
/// The score that X needs after a fifth stone that was placed to be level. Such a stone is worse than it looks.
const LEVEL_FOR_X: i32 = 80;
/// Openings whose scores are this close are equally good, which keeps games varied.
const VARIETY: i32 = 30;

/// An opening at one of its steps.
#[derive(Clone)]
struct Stage {
    opening: Opening,
    game: Game,
}

impl Stage {
    fn after(&self, act: Act) -> Option<Stage> {
        let mut next = self.clone();
        next.opening.apply(&mut next.game, act).ok()?;
        Some(next)
    }

    /// Where the next stone may go.
    fn open_points(&self) -> Vec<Point> {
        let points = self.game.position().legal_moves();
        points.filter(|&point| self.opening.check(&self.game, point).is_ok()).collect()
    }

    fn is_openers_turn(&self) -> bool {
        self.opening.turn(&self.game) == self.opening.opener()
    }
}

pub struct Planner<'a> {
    request: Request<'a>,
    ranker: Ranker<'a>,
    rng: Xoshiro256PlusPlus,
    fourths: usize,
}

impl<'a> Planner<'a> {
    pub fn new(request: &Request<'a>, seed: u64) -> Planner<'a> {
        let request =
            request.clone().with_limits(request.limits().capped(MOST_NODES)).unrestricted().silent();
        let ranker = Ranker::new(request.clone(), seed);
        Planner { request, ranker, rng: Xoshiro256PlusPlus::seed_from_u64(seed), fourths: FOURTHS }
    }

    pub fn answer(mut self, opening: Opening, step: Step) -> Result<Vec<Act>, PlayerError> {
        let stage = Stage { opening, game: self.request.game().clone() };
        let stones = stage.game.move_count();
        let points = match step.task {
            Task::Offer { count } => return Ok(self.offers(&stage, count)),
            Task::Pick => Vec::from_iter(self.worst_offer(&stage)),
            Task::Place { .. } if !opening.rule().is_for_renju() => self.best_stone(&stage),
            Task::Place { last: ..=2, .. } => {
                Vec::from_iter(stage.open_points().choose(&mut self.rng).copied())
            }
            Task::Place { last: 3, .. } => self.first_three(&stage),
            Task::Place { last: 5, .. } => {
                let request = self.request.clone().with_candidates(stage.open_points());
                place_stones(&request, 1, self.rng.random(), -LEVEL_FOR_X)?
            }
            _ => {
                self.ranker.plan_for(if stones < 4 { 1 + FOURTHS } else { 1 });
                let (act, _) = self.best_act(&stage, step).ok_or(PlayerError::NoCandidate)?;
                return Ok(vec![act]);
            }
        };
        if points.is_empty() {
            return Err(PlayerError::NoCandidate);
        }
        Ok(points.into_iter().map(Act::Place).collect())
    }

    /// No swap follows, so the stone is one's own.
    fn best_stone(&mut self, stage: &Stage) -> Vec<Point> {
        let best = self.ranker.best(&stage.game, stage.open_points(), 1);
        best.into_iter().map(|(point, _)| point).collect()
    }

    /// The best different fifth moves that are still to be offered.
    fn offers(&mut self, stage: &Stage, count: u8) -> Vec<Act> {
        let open_points = stage.opening.acts(&stage.game).into_iter().filter_map(|act| match act {
            Act::Decide(Decision::Offer(point)) => Some(point),
            _ => None,
        });
        let lacking = usize::from(count) - stage.opening.offers().count();
        let mut best = self.ranker.best(&stage.game, open_points.collect(), lacking);
        // Their order would tell the opponent which to keep.
        best.sort_unstable();
        best.into_iter().map(|(point, _)| Act::Decide(Decision::Offer(point))).collect()
    }

    fn worst_offer(&mut self, stage: &Stage) -> Option<Point> {
        let offers = stage.open_points();
        if let [only] = offers[..] {
            return Some(only);
        }
        self.ranker.plan_for(offers.len());
        offers
            .into_iter()
            .max_by_key(|&point| stage.after(Act::Place(point)).map(|next| self.plain_score(&next)))
    }

    /// The rest of the first three stones. Each round looks harder at the ways that did best in the one before.
    fn first_three(&mut self, stage: &Stage) -> Vec<Point> {
        let mut ways = vec![stage.clone()];
        for _ in stage.game.move_count()..3 {
            ways = ways.iter().flat_map(|way| self.after_each_stone(way)).collect();
        }
        let mut ways = Vec::from_iter(ways.into_iter().map(|way| (way, self.rng.random_range(0..VARIETY))));
        for (kept, fourths) in ROUNDS {
            ways.truncate(kept);
            self.fourths = fourths;
            self.ranker.plan_for(ROUNDS.len() * ways.len().max(1) * (1 + fourths));
            ways.sort_by_cached_key(|(way, whim)| Reverse(self.worth(stage, way) + whim));
        }
        ways.first().map_or(Vec::new(), |(way, _)| way.game.moves()[stage.game.move_count()..].to_vec())
    }

    fn after_each_stone(&mut self, stage: &Stage) -> Vec<Stage> {
        let points = self.ranker.different(&stage.game, stage.open_points());
        points.into_iter().filter_map(|point| stage.after(Act::Place(point))).collect()
    }

    /// The best choice or fourth stone, and its worth to the player who acts.
    fn best_act(&mut self, stage: &Stage, step: Step) -> Option<(Act, i32)> {
        let acts: Vec<Act> = match step.task {
            Task::Place { .. } => {
                let fourths = self.ranker.best(&stage.game, stage.open_points(), self.fourths);
                fourths.into_iter().map(|(point, _)| Act::Place(point)).collect()
            }
            _ => step.choices().into_iter().map(Act::Decide).collect(),
        };
        let weighed = acts.into_iter().filter_map(|act| Some((act, self.worth(stage, &stage.after(act)?))));
        weighed.min_by_key(|&(_, worth)| Reverse(worth))
    }

    /// What reaching `next` is worth to the player who acts at `stage`.
    fn worth(&mut self, stage: &Stage, next: &Stage) -> i32 {
        let worth = self.worth_to_next_player(next);
        if stage.is_openers_turn() == next.is_openers_turn() { worth } else { -worth }
    }

    fn worth_to_next_player(&mut self, stage: &Stage) -> i32 {
        let Some(step) = stage.opening.step(&stage.game) else {
            // Only the swap after a single fifth stone is followed this far, so O is to move.
            return self.plain_score(stage) + LEVEL_FOR_X;
        };
        match step.task {
            Task::Offer { count } => self.fifth_score(stage, count),
            Task::Place { last: ..=3, .. } => -COST_OF_PLACING,
            // If even the best fifth stone is bad for X, then none is level.
            Task::Place { last: 5, .. } => {
                (self.fifth_score(stage, 1) - LEVEL_FOR_X).min(0) - COST_OF_PLACING
            }
            _ => self.best_act(stage, step).map_or(0, |(_, worth)| worth),
        }
    }

    /// What X can expect after offering its best `count` fifth moves.
    fn fifth_score(&mut self, stage: &Stage, count: u8) -> i32 {
        let points = stage.game.position().legal_moves().collect();
        let fifths = self.ranker.best(&stage.game, points, most_offers(stage.opening));
        score_at(&fifths, count) - COST_OF_AN_OFFER * (i32::from(count) - 1)
    }

    /// The score for the side to move, once the opening is over.
    fn plain_score(&mut self, stage: &Stage) -> i32 {
        score_at(&self.ranker.best(&stage.game, stage.open_points(), 1), 1)
    }
}

fn score_at(ranked: &[Scored], rank: u8) -> i32 {
    ranked.iter().take(rank.into()).next_back().map_or(0, |&(_, score)| score)
}

fn most_offers(opening: Opening) -> usize {
    match opening.rule() {
        OpeningRule::Rif => 2,
        OpeningRule::Soosyrv8 => 8,
        OpeningRule::Taraguchi10 => 10,
        _ => 12,
    }
}
