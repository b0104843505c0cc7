//! A match against win/block.

use ai::{
    PlayerError,
    any_game::{Match, Results, WinBlock},
};

use super::{Example, Options};

/// Every game is from the start, since win/block varies its own moves.
pub fn against_win_block<S: Example>(options: &Options, games: usize) -> Result<Results, PlayerError> {
    let contest = Match::new(vec![S::default(); games.div_ceil(2)]).with_limits(options.limits());
    contest.play(&mut options.computer::<S>(0), &mut WinBlock::new(0))
}

/// The games that the example's own search wins, at `nodes` a move.
#[cfg(test)]
pub fn wins_in_100<S: Example>(nodes: u64) -> u32 {
    against_win_block::<S>(&Options::with_nodes(nodes), 100).unwrap().won
}
