//! Openings that end in a swap: offering level positions, and taking the better side.

use board_core::{Decision, Game, Point, Side};
use rand::{Rng, RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};

use super::judge::Judge;
use crate::{PlayerError, Request, Score};

/// For each round: how many offers are left, and the nodes that each gets.
const ROUNDS: [(usize, u64); 3] = [(96, 1_500), (12, 15_000), (3, 80_000)];
const CHOICE_NODES: u64 = 500_000;
/// Closer to level than this, neither side is worth more than the chance to set a problem.
const LEVEL: i32 = 15;

/// The score for the side to move.
fn score_of(judge: &mut Judge, request: &Request, nodes: u64) -> Result<Option<Score>, PlayerError> {
    let request = request.clone().with_limits(request.limits().capped(nodes)).unrestricted().silent();
    Ok(judge.best_lines(&request, 1)?[0].score)
}

/// Scatters stones near a random spot, near the last one or over the request's candidates, and keeps
/// the most level. `aim` is the score, for the side that then moves, that counts as level.
pub fn place_stones(request: &Request, count: usize, seed: u64, aim: i32) -> Result<Vec<Point>, PlayerError> {
    request.check_answerable()?;
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut judge = Judge::new(seed);
    let (game, rules) = (request.game(), request.game().rules());
    let offer = |_| {
        if request.has_candidates() {
            return scatter_over(game, |point| request.allows(point), count, &mut rng);
        }
        let anywhere = Point::new(rng.random_range(1..=rules.width()), rng.random_range(1..=rules.height()));
        scatter(game, game.last_move().unwrap_or(anywhere), count, &mut rng)
    };
    let mut offers: Vec<Game> = (0..ROUNDS[0].0).filter_map(offer).collect();
    for (kept, nodes) in ROUNDS {
        offers.truncate(kept);
        let limits = request.limits().divided((ROUNDS.len() * kept) as u32);
        offers.sort_by_cached_key(|game| {
            let score = (!request.is_stopped())
                .then(|| score_of(&mut judge, &request.clone().with_game(game).with_limits(limits), nodes));
            match score {
                Some(Ok(Some(Score::Estimate(score)))) => (score - aim).abs(),
                _ => i32::MAX,
            }
        });
    }
    let shortage = if request.has_candidates() { PlayerError::NoCandidate } else { PlayerError::GameOver };
    let level = offers.first().ok_or(shortage)?;
    Ok(level.moves()[request.game().move_count()..].to_vec())
}

/// `game` after `count` random moves near `spot`, unless they would end it.
pub fn scatter(game: &Game, spot: Point, count: usize, rng: &mut impl Rng) -> Option<Game> {
    let radius = rng.random_range(2..=4);
    let is_near =
        |point: Point| point.column().abs_diff(spot.column()).max(point.row().abs_diff(spot.row())) <= radius;
    scatter_over(game, is_near, count, rng)
}

/// `game` after `count` random moves on points that are `wanted`, unless they would end it.
fn scatter_over(
    game: &Game,
    wanted: impl Fn(Point) -> bool,
    count: usize,
    rng: &mut impl Rng,
) -> Option<Game> {
    let mut game = game.clone();
    for _ in 0..count {
        let points: Vec<Point> = game.position().legal_moves().filter(|&point| wanted(point)).collect();
        game.play(*points.choose(rng)?).ok()?;
    }
    game.outcome().is_none().then_some(game)
}

pub fn choose_side(request: &Request, may_add: bool) -> Result<Decision, PlayerError> {
    let score = score_of(&mut Judge::new(0), request, CHOICE_NODES)?;
    let mover_is_better = score.is_none_or(|score| score.winning_chance() >= 0.5);
    Ok(match score {
        Some(Score::Estimate(score)) if may_add && score.abs() < LEVEL => Decision::AddTwo,
        _ if mover_is_better == (request.game().to_move() == Side::X) => Decision::Take(Side::X),
        _ => Decision::Take(Side::O),
    })
}
