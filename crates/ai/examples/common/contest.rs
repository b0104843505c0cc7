//! A match against win/block.

use std::fmt;

use ai::{
    Limits, PlayerError,
    any_game::{Ending, Player, Request, State, WinBlock},
};
use board_core::Side;

#[derive(Debug, Default)]
pub struct Results {
    pub won: u64,
    pub drawn: u64,
    pub lost: u64,
}

/// The computer has X and O by turns. Each game's number is the seed of both players.
pub fn against_win_block<S: State + Default>(
    computer: impl Fn(u64) -> Box<dyn Player<S>>,
    limits: Limits,
    games: u64,
) -> Result<Results, PlayerError> {
    let mut results = Results::default();
    for (seed, side) in (0..games).zip(Side::ALL.into_iter().cycle()) {
        let mut computer = computer(seed);
        let mut opponent = WinBlock::new(seed);
        let mut state = S::default();
        while state.result().is_none() {
            let mover: &mut dyn Player<S> =
                if state.to_move() == side { &mut computer } else { &mut opponent };
            let choice = mover.choose(&Request::new(&state).with_limits(limits))?;
            state.play(choice.chosen);
        }
        match state.result() {
            Some(Ending::Win(winner)) if winner == side => results.won += 1,
            Some(Ending::Win(_)) => results.lost += 1,
            _ => results.drawn += 1,
        }
    }
    Ok(results)
}

impl fmt::Display for Results {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "against win/block: {} won, {} drawn, {} lost", self.won, self.drawn, self.lost)
    }
}

/// The games that the example's own search wins, at `nodes` a move.
#[cfg(test)]
pub fn wins_in_100<S: super::Example>(nodes: u64) -> u64 {
    against_win_block(|seed| S::SEARCH.player::<S>(seed), Limits::NONE.with_nodes(nodes), 100).unwrap().won
}
