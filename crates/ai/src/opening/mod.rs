//! Playing an opening rule, always at full strength.

mod judge;
mod planner;
mod ranking;
mod swap;

use board_core::{Act, Opening, OpeningRule, Step, Task};

use self::planner::Planner;
#[cfg(feature = "unstable-tuning")]
pub use self::swap::scatter;
use crate::{PlayerError, Request};

pub fn answer(request: &Request, opening: &Opening, step: Step, seed: u64) -> Result<Vec<Act>, PlayerError> {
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
