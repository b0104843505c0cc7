use super::{Choice, Request, playable::Playable};
use crate::PlayerError;

/// Anything that chooses moves in the game `S`.
///
/// ```
/// use ai::PlayerError;
/// use ai::any_game::{Choice, Player, Request, State};
/// use board_core::{Position, Rules};
///
/// struct FirstLegal;
///
/// impl<S: State> Player<S> for FirstLegal {
///     fn choose(&mut self, request: &Request<S>) -> Result<Choice<S::Move>, PlayerError> {
///         Ok(Choice::new(request.moves()?[0]))
///     }
/// }
///
/// let choice = FirstLegal.choose(&Request::new(&Position::new(Rules::GOMOKU)))?;
/// assert_eq!(choice.chosen.to_string(), "a1");
/// # Ok::<(), PlayerError>(())
/// ```
pub trait Player<S: Playable>: Send {
    /// Chooses a legal move for the side to move. When a limit or the stop signal ends its thinking, a
    /// player answers with the best move it has.
    ///
    /// # Errors
    /// As [`Request::moves`], or the game breaks a promise of [`State`](super::State).
    fn choose(&mut self, request: &Request<S>) -> Result<Choice<S::Move>, PlayerError>;

    /// Forgets what earlier searches found. Call it when the same position has come to mean something
    /// else, as when you change the weights of an estimate.
    fn forget(&mut self) {}
}

impl<S: Playable, P: Player<S> + ?Sized> Player<S> for Box<P> {
    fn choose(&mut self, request: &Request<S>) -> Result<Choice<S::Move>, PlayerError> {
        (**self).choose(request)
    }

    fn forget(&mut self) {
        (**self).forget();
    }
}

impl<S: Playable, P: Player<S> + ?Sized> Player<S> for &mut P {
    fn choose(&mut self, request: &Request<S>) -> Result<Choice<S::Move>, PlayerError> {
        (**self).choose(request)
    }

    fn forget(&mut self) {
        (**self).forget();
    }
}
