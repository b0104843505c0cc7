use board_core::MoveError;
use thiserror::Error;

use crate::{Choice, Request};

/// Anything that chooses moves.
///
/// ```
/// use ai::{Choice, Player, PlayerError, Request};
/// use board_core::{Game, Rules};
///
/// struct FirstLegal;
///
/// impl Player for FirstLegal {
///     fn choose(&mut self, request: &Request) -> Result<Choice, PlayerError> {
///         let first = request.game().position().legal_moves().next();
///         first.map(Choice::new).ok_or(PlayerError::GameOver)
///     }
/// }
///
/// let choice = FirstLegal.choose(&Request::new(&Game::new(Rules::GOMOKU)))?;
/// assert_eq!(choice.point.to_string(), "a1");
/// # Ok::<(), PlayerError>(())
/// ```
pub trait Player: Send {
    /// Chooses a legal move for the side to move. When a limit or the stop signal ends its
    /// thinking, a player answers with the best move it has.
    ///
    /// # Errors
    /// The game is over, or the player depends on something that failed.
    fn choose(&mut self, request: &Request) -> Result<Choice, PlayerError>;
}

impl<P: Player + ?Sized> Player for Box<P> {
    fn choose(&mut self, request: &Request) -> Result<Choice, PlayerError> {
        (**self).choose(request)
    }
}

/// Why a player gave no move. The built-in players give only `GameOver`.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum PlayerError {
    /// There is no move to choose.
    #[error("the game is over")]
    GameOver,
    /// The player did not answer within its time.
    #[error("no answer in time")]
    Timeout,
    /// The player answered with a move that the rules refuse.
    #[error("illegal move: {0}")]
    Illegal(#[from] MoveError),
    /// The player is another program, which has ended.
    #[error("the program has exited")]
    Exited,
    /// The player cannot go on, for the reason given.
    #[error("{0}")]
    Failed(String),
}
