//! The two players that do not search.

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::SliceRandom};

use super::{
    Choice, Ending, Player, Request, State,
    walk::{after, ending_after, winning_move},
};
use crate::PlayerError;

/// Plays any legal move, each as likely as the others.
///
/// ```
/// use ai::any_game::{Player, Random, Request};
/// use board_core::{Position, Rules};
///
/// let start = Position::new(Rules::GOMOKU);
/// let request = Request::new(&start);
/// assert_eq!(Random::new(7).choose(&request), Random::new(7).choose(&request));
/// ```
#[derive(Clone, Debug)]
pub struct Random(Xoshiro256PlusPlus);

impl Random {
    /// A player whose moves follow from `seed`.
    pub fn new(seed: u64) -> Random {
        Random(Xoshiro256PlusPlus::seed_from_u64(seed))
    }
}

impl<S: State> Player<S> for Random {
    fn choose(&mut self, request: &Request<S>) -> Result<Choice<S::Move>, PlayerError> {
        let moves = request.moves()?;
        Ok(Choice::new(moves[self.0.random_range(0..moves.len())]))
    }
}

/// Wins with one move if it can. Otherwise it plays at random among the moves that leave the opponent
/// the fewest ways to win with one.
///
/// ```
/// use ai::any_game::{Player, Request, WinBlock};
/// use board_core::{Game, MoveList, Rules};
///
/// let game = Game::from_moves(Rules::TIC_TAC_TOE, "a1 a2 b1".parse::<MoveList>()?)?;
/// assert_eq!(WinBlock::new(0).choose(&Request::new(game.position()))?.chosen.to_string(), "c1");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct WinBlock(Xoshiro256PlusPlus);

impl WinBlock {
    /// A player whose moves follow from `seed`.
    pub fn new(seed: u64) -> WinBlock {
        WinBlock(Xoshiro256PlusPlus::seed_from_u64(seed))
    }
}

impl<S: State> Player<S> for WinBlock {
    fn choose(&mut self, request: &Request<S>) -> Result<Choice<S::Move>, PlayerError> {
        let mut moves = request.moves()?;
        moves.shuffle(&mut self.0);
        let state = &mut request.state().clone();
        if let Some(chosen) = winning_move(state, &moves) {
            return Ok(Choice::new(chosen));
        }
        let mut safest = moves[0];
        let mut least_danger = usize::MAX;
        for chosen in moves {
            let danger = danger(state, chosen);
            if danger < least_danger {
                safest = chosen;
                least_danger = danger;
            }
            if danger == 0 || request.is_stopped() {
                break;
            }
        }
        Ok(Choice::new(safest))
    }
}

/// How many replies to `chosen` win at once. A move that itself loses is worse than any other.
fn danger<S: State>(state: &mut S, chosen: S::Move) -> usize {
    let opponent = state.to_move().opponent();
    let loss = Some(Ending::Win(opponent));
    after(state, chosen, |next| match next.result() {
        None if next.to_move() == opponent => {
            let mut replies = Vec::new();
            next.moves(&mut replies);
            replies.into_iter().filter(|&reply| ending_after(next, reply) == loss).count()
        }
        ending if ending == loss => usize::MAX,
        _ => 0,
    })
}
