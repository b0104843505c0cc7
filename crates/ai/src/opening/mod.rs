//! Playing an opening rule, always at full strength.

mod planner;
mod ranking;
mod swap;

use board_core::{Act, Opening, OpeningRule, Task};
use rand::{RngExt, rngs::Xoshiro256PlusPlus};

use self::planner::Planner;
#[cfg(feature = "unstable-tuning")]
pub use self::swap::scatter;
pub use self::swap::{choose_side, place_stones};
use crate::{Minimax, Player, PlayerError, Request};

const HASH_BYTES: usize = 4 << 20;

fn engine(seed: u64) -> Minimax {
    Minimax::new(seed).with_hash_bytes(HASH_BYTES)
}

/// It draws from a copy, so that a seed gives the same stones by [`open`] as by [`place_stones`].
pub fn next_seed(rng: &Xoshiro256PlusPlus) -> u64 {
    rng.clone().random()
}

/// Where one swap is all that matters, `player` is asked for stones and sides, so that it can have its own way.
pub fn open(
    player: &mut (impl Player + ?Sized),
    request: &Request,
    opening: &Opening,
    seed: u64,
) -> Result<Vec<Act>, PlayerError> {
    request.check_answerable()?;
    let Some(step) = opening.step(request.game()) else {
        return Ok(vec![Act::Place(player.choose(request)?.point)]);
    };
    let is_plain_swap =
        matches!(opening.rule(), OpeningRule::Swap | OpeningRule::SwapFirst | OpeningRule::Swap2);
    match step.task {
        Task::Place { last, .. } if is_plain_swap => {
            let stones = player.place_stones(request, last - request.game().move_count())?;
            Ok(stones.into_iter().map(Act::Place).collect())
        }
        Task::Choose { or } if is_plain_swap => {
            Ok(vec![Act::Decide(player.choose_side(request, or.is_some())?.decision())])
        }
        _ => Planner::new(request, seed).answer(*opening, step),
    }
}
