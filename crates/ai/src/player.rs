use board_core::{Act, Opening};

use crate::{Choice, PlayerError, Request, opening};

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
///         Ok(Choice::new(request.moves()?[0]))
///     }
/// }
///
/// let choice = FirstLegal.choose(&Request::new(&Game::new(Rules::GOMOKU)))?;
/// assert_eq!(choice.point.to_string(), "a1");
/// # Ok::<(), PlayerError>(())
/// ```
pub trait Player: Send {
    /// Chooses one of the request's [`moves`](Request::moves) for the side to move. When a limit or the
    /// stop signal ends its thinking, a player answers with the best move it has.
    ///
    /// # Errors
    /// The game is over, no candidate is legal, or the player depends on something that failed.
    fn choose(&mut self, request: &Request) -> Result<Choice, PlayerError>;

    /// Answers the present step of `opening`: with the stones that the player places in a row, with one
    /// choice, or with the fifth moves that are still to be offered. After the opening it gives one move.
    ///
    /// By default [`Minimax`](crate::Minimax) decides at full strength. Under Swap, Swap2 and the swap after the
    /// first stone, each stone is one of the request's candidates. Under the other rules those are ignored.
    ///
    /// ```
    /// use ai::{Limits, Minimax, Player, Request};
    /// use board_core::{Game, Opening, OpeningRule, Rules};
    ///
    /// let mut game = Game::new(Rules::RENJU);
    /// let mut opening = Opening::new(OpeningRule::Soosyrv8);
    /// let mut player = Minimax::new(7);
    /// while opening.step(&game).is_some() {
    ///     let request = Request::new(&game).with_limits(Limits::NONE.with_nodes(5_000));
    ///     for act in player.open(&request, &opening)? {
    ///         opening.apply(&mut game, act)?;
    ///     }
    /// }
    /// assert_eq!(game.move_count(), 5);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// As [`choose`](Self::choose), or the candidates would run out before the step's last stone.
    fn open(&mut self, request: &Request, opening: &Opening) -> Result<Vec<Act>, PlayerError> {
        open_by_seed(self, request, opening, 0)
    }
}

/// [`Player::open`]. The `player` itself is asked only once the opening is over.
pub(crate) fn open_by_seed(
    player: &mut (impl Player + ?Sized),
    request: &Request,
    opening: &Opening,
    seed: u64,
) -> Result<Vec<Act>, PlayerError> {
    request.check_answerable()?;
    match opening.step(request.game()) {
        Some(step) => opening::answer(request, opening, step, seed),
        None => Ok(vec![Act::Place(player.choose(request)?.point)]),
    }
}

macro_rules! forward_player {
    ($pointer:ty) => {
        impl<P: Player + ?Sized> Player for $pointer {
            fn choose(&mut self, request: &Request) -> Result<Choice, PlayerError> {
                (**self).choose(request)
            }

            fn open(&mut self, request: &Request, opening: &Opening) -> Result<Vec<Act>, PlayerError> {
                (**self).open(request, opening)
            }
        }
    };
}

forward_player!(Box<P>);
forward_player!(&mut P);
