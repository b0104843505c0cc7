use std::{process::ExitStatus, time::Duration};

use board_core::{Act, MoveError, Opening};
use thiserror::Error;

use crate::{Choice, Request, opening};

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
        opening::open(self, request, opening, 0)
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

/// Why a player gave no move.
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
    /// The player is another program, which has ended in the way given.
    #[error("the program has exited ({status}){}", after_colon(.last_words.as_deref()))]
    Died {
        /// Its exit status.
        status: ExitStatus,
        /// The last line that it wrote to stderr.
        last_words: Option<String>,
    },
    /// The player is another program, which was not ready for a game within this time.
    #[error("the program was not ready within {} s", .0.as_secs())]
    SlowStart(Duration),
    /// The player cannot go on, for the reason given.
    #[error("{0}")]
    Failed(String),
    /// The player panicked with this message, and its caller caught the panic.
    #[error("the player panicked: {0}")]
    Panicked(String),
    /// The list given to [`Request::with_candidates`] is empty, or holds no legal move.
    #[error("no candidate is a legal move")]
    NoCandidate,
    /// A [`State`](crate::any_game::State) has a position with no result and no legal move.
    #[error("an unfinished position has no legal move: give it a result, or a move that passes")]
    NoMoves,
    /// A [`State`](crate::any_game::State) can be played on for ever, and the request has no limit.
    #[error("the game need not end: limit the search by time or nodes, or add a rule that ends it")]
    Endless,
}

fn after_colon(text: Option<&str>) -> String {
    text.map(|text| format!(": {text}")).unwrap_or_default()
}
