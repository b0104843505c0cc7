//! The searches that an opening's decisions rest on.

use std::collections::HashMap;

use board_core::{Game, Opening, Point};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::SliceRandom};

use super::judge::Judge;
use crate::{Limits, Request, Score};

/// Above every estimate.
pub const DECIDED: i32 = 10_000;
/// A move that is further than this from every stone is not among the best.
const REACH: u8 = 3;

/// A move, and its score for the side that plays it.
pub type Scored = (Point, i32);

pub struct Ranker<'a> {
    request: Request<'a>,
    judge: Judge,
    rng: Xoshiro256PlusPlus,
    /// Those of each search.
    limits: Limits,
    /// By the game's moves.
    known: HashMap<Vec<Point>, Vec<Scored>>,
}

impl<'a> Ranker<'a> {
    pub fn new(request: Request<'a>, seed: u64) -> Ranker<'a> {
        let limits = request.limits();
        Ranker {
            request,
            judge: Judge::new(seed),
            rng: Xoshiro256PlusPlus::seed_from_u64(seed),
            limits,
            known: HashMap::new(),
        }
    }

    /// Shares the request's limits among this many searches from now on, and forgets earlier ones.
    pub fn plan_for(&mut self, searches: usize) {
        self.limits = self.request.limits().divided(searches as u32);
        self.known.clear();
    }

    /// One move for each shape that `points` make: the one nearest the centre, or else one by lot.
    pub fn different(&mut self, game: &Game, mut points: Vec<Point>) -> Vec<Point> {
        let rules = game.rules();
        let centre = Point::new(rules.width().div_ceil(2), rules.height().div_ceil(2));
        points.shuffle(&mut self.rng);
        points.sort_by_key(|&point| distance(point, centre));
        Opening::different_moves(game, points)
    }

    /// The best `count` of `points` that make different shapes, best first. There are fewer only if there are
    /// no more. A position is searched once, so it must always be asked about in the same way.
    pub fn best(&mut self, game: &Game, points: Vec<Point>, count: usize) -> Vec<Scored> {
        if let Some(known) = self.known.get(game.moves()) {
            return known.clone();
        }
        let mut points = self.different(game, points);
        let remoteness = |point: Point| game.moves().iter().map(|&stone| distance(point, stone)).min();
        points.sort_by_key(|&point| remoteness(point));
        let near = points.partition_point(|&point| remoteness(point) <= Some(REACH));
        points.truncate(near.max(count));

        let request =
            self.request.clone().with_game(game).with_limits(self.limits).with_candidates(points.clone());
        let lines = self.judge.best_lines(&request, count.max(1)).unwrap_or_default();
        let mut ranked = Vec::from_iter(lines.iter().map(|line| (line.point, number(line.score))));
        // A search that is cut short leaves some moves without a score.
        let worst = ranked.last().map_or(0, |&(_, score)| score);
        points.retain(|&point| lines.iter().all(|line| line.point != point));
        ranked.extend(points.into_iter().map(|point| (point, worst)));
        ranked.truncate(count);
        self.known.insert(game.moves().to_vec(), ranked.clone());
        ranked
    }
}

fn distance(from: Point, to: Point) -> u8 {
    from.column().abs_diff(to.column()).max(from.row().abs_diff(to.row()))
}

fn number(score: Option<Score>) -> i32 {
    match score {
        Some(Score::Estimate(value)) => value,
        Some(score) if score.is_win() => DECIDED,
        Some(score) if score.is_loss() => -DECIDED,
        _ => 0,
    }
}
