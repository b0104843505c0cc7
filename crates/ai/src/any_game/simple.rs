//! The two players that do not search.

use board_core::Side;

use super::{
    Choice, Dice, Ending, Player, Ply, Request,
    dice::total_weight,
    playable::Playable,
    walk::{after, after_ply, ending_after, rolls_due, winning_move},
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
pub struct Random(Dice);

impl Random {
    /// A player whose moves follow from `seed`.
    pub fn new(seed: u64) -> Random {
        Random(Dice::new(seed))
    }
}

impl<S: Playable> Player<S> for Random {
    fn choose(&mut self, request: &Request<S>) -> Result<Choice<S::Move>, PlayerError> {
        Ok(Choice::new(self.0.pick(&request.moves()?)))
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
pub struct WinBlock(Dice);

impl WinBlock {
    /// A player whose moves follow from `seed`.
    pub fn new(seed: u64) -> WinBlock {
        WinBlock(Dice::new(seed))
    }
}

impl<S: Playable> Player<S> for WinBlock {
    fn choose(&mut self, request: &Request<S>) -> Result<Choice<S::Move>, PlayerError> {
        let mut moves = request.moves()?;
        self.0.shuffle(&mut moves);
        let state = &mut request.state().clone();
        if let Some(chosen) = winning_move(state, &moves) {
            return Ok(Choice::new(chosen));
        }
        let mut safest = moves[0];
        let mut least_danger = f64::INFINITY;
        for chosen in moves {
            let danger = danger(state, chosen);
            if danger < least_danger {
                safest = chosen;
                least_danger = danger;
            }
            if danger == 0.0 || request.is_stopped() {
                break;
            }
        }
        Ok(Choice::new(safest))
    }
}

/// How many replies to `chosen` win at once, on average if a roll comes first.
fn danger<S: Playable>(state: &mut S, chosen: S::Move) -> f64 {
    let opponent = state.to_move().opponent();
    after(state, chosen, |next| {
        let rolls = rolls_due(next);
        if rolls.is_empty() {
            return ways_to_win(next, opponent);
        }
        let weighted = |&(rolled, weight): &(S::Roll, u32)| {
            f64::from(weight) * after_ply(next, Ply::Roll(rolled), |next| ways_to_win(next, opponent))
        };
        rolls.iter().map(weighted).sum::<f64>() / total_weight(&rolls) as f64
    })
}

/// The moves with which `side` wins at once. Having won already counts for more than any number of them.
fn ways_to_win<S: Playable>(state: &mut S, side: Side) -> f64 {
    let win = Some(Ending::Win(side));
    match state.result() {
        None if state.to_move() == side && rolls_due(state).is_empty() => {
            let mut moves = Vec::new();
            state.moves(&mut moves);
            moves.into_iter().filter(|&chosen| ending_after(state, chosen) == win).count() as f64
        }
        ending if ending == win => f64::from(u32::MAX),
        _ => 0.0,
    }
}
