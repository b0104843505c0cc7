//! Playing an opening rule, always at full strength.

mod planner;
mod ranking;
mod swap;

use board_core::{Act, Opening, OpeningRule, Task};

use self::planner::Planner;
#[cfg(feature = "unstable-tuning")]
pub use self::swap::scatter;
use crate::{Minimax, Player, PlayerError, Request};

const HASH_BYTES: usize = 4 << 20;

fn engine(seed: u64) -> Minimax {
    Minimax::new(seed).with_hash_bytes(HASH_BYTES)
}

/// `player` is asked only once the opening is over.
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
            let stones = swap::place_stones(request, last - request.game().move_count(), seed, 0)?;
            Ok(stones.into_iter().map(Act::Place).collect())
        }
        Task::Choose { or } if is_plain_swap => {
            Ok(vec![Act::Decide(swap::choose_side(request, or.is_some())?)])
        }
        _ => Planner::new(request, seed).answer(*opening, step),
    }
}
