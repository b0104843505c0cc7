//! Random stones and decisions.

use board_core::{Act, Decision, Game, Opening, Point, Rules, Side, Task, Zone};
use rand::{
    RngExt,
    seq::{IndexedRandom, IteratorRandom},
};

use super::Rng;

/// Stones stay this close together, so that games on large boards are won too.
const CROWD: Zone = Zone::Within(5);
/// Listing every legal act is slow, so this many guesses come first.
const GUESSES: usize = 12;

fn point_in(zone: Zone, rules: Rules, rng: &mut Rng) -> Point {
    let [low, high] = zone.square(rules).unwrap();
    Point::new(rng.random_range(low.column()..=high.column()), rng.random_range(low.row()..=high.row()))
}

/// It may be taken, forbidden or off the board.
pub fn any_point(rules: Rules, rng: &mut Rng) -> Point {
    if rng.random_bool(0.7) {
        return point_in(CROWD, rules, rng);
    }
    Point::new(rng.random_range(0..=rules.width() + 1), rng.random_range(0..=rules.height() + 1))
}

/// It need not fit the game.
pub fn any_act(rules: Rules, rng: &mut Rng) -> Act {
    match rng.random_range(0..8) {
        0 => Act::Decide(Decision::Take(*Side::ALL.choose(rng).unwrap())),
        1 => Act::Decide(Decision::AddTwo),
        2 => Act::Decide(Decision::Declare(rng.random_range(0..14))),
        3 => Act::Decide(Decision::Offer(any_point(rules, rng))),
        _ => Act::Place(any_point(rules, rng)),
    }
}

/// `None` once the board has decided the game.
pub fn legal_act(game: &Game, opening: Option<Opening>, rng: &mut Rng) -> Option<Act> {
    let rules = game.rules();
    let Some((opening, step)) = opening.and_then(|opening| Some((opening, opening.step(game)?))) else {
        let mut guesses = (0..GUESSES).map(|_| point_in(CROWD, rules, rng));
        let guess = guesses.find(|&point| game.position().check(point).is_ok());
        return guess.or_else(|| game.position().legal_moves().choose(rng)).map(Act::Place);
    };
    let guess = (0..GUESSES).find_map(|_| match step.task {
        Task::Place { zone, .. } => {
            let zone = if matches!(zone, Zone::Within(_)) { zone } else { Zone::Within(9) };
            let point = point_in(zone, rules, rng);
            opening.check(game, point).is_ok().then_some(Act::Place(point))
        }
        Task::Offer { .. } => {
            let offer = Decision::Offer(point_in(Zone::Within(9), rules, rng));
            { opening }.decide(game, offer).is_ok().then_some(Act::Decide(offer))
        }
        Task::Pick => opening.offers().choose(rng).map(Act::Place),
        // Small numbers are favoured, so that sequences get past the offers.
        Task::Declare { .. } if rng.random() => Some(Act::Decide(Decision::Declare(rng.random_range(1..=2)))),
        _ => step.choices().choose(rng).copied().map(Act::Decide),
    });
    guess.or_else(|| opening.acts(game).choose(rng).copied())
}
