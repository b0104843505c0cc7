use std::{process::ExitStatus, time::Duration};

use board_core::{Act, MoveError, Opening, Point, Swap2Choice};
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

    /// In the [`Swap2`](board_core::Swap2) opening: the next `count` moves, for both sides. By default
    /// they are the most level that [`Minimax`](crate::Minimax) finds, and each is one of the request's
    /// candidates.
    ///
    /// ```
    /// use ai::{Limits, Minimax, Player, Request};
    /// use board_core::{Game, Rules};
    ///
    /// let game = Game::new(Rules::STANDARD);
    /// let request = Request::new(&game).with_limits(Limits::NONE.with_nodes(20_000));
    /// let stones = Minimax::new(7).place_stones(&request, 3)?;
    /// assert_eq!(game.with_moves(stones)?.move_count(), 3);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// As [`choose`](Self::choose), or the game or the candidates would run out before that many moves.
    fn place_stones(&mut self, request: &Request, count: usize) -> Result<Vec<Point>, PlayerError> {
        opening::place_stones(request, count, 0)
    }

    /// In the Swap2 opening: a side or, only if `may_add`, two more stones. By default it is the side
    /// that [`Minimax`](crate::Minimax) prefers.
    ///
    /// ```
    /// use ai::{Limits, Minimax, Player, Request};
    /// use board_core::{Game, MoveList, Rules, Swap2Choice};
    ///
    /// let game = Game::from_moves(Rules::STANDARD, "h8 a1 i8".parse::<MoveList>()?)?;
    /// let request = Request::new(&game).with_limits(Limits::NONE.with_nodes(20_000));
    /// assert_eq!(Minimax::new(7).choose_side(&request, true)?, Swap2Choice::TakeX);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// As [`choose`](Self::choose).
    fn choose_side(&mut self, request: &Request, may_add: bool) -> Result<Swap2Choice, PlayerError> {
        opening::choose_side(request, may_add)
    }

    /// Answers the present step of `opening`: with the stones that the player places in a row, with one
    /// choice, or with the fifth moves that are still to be offered. After the opening it gives one move.
    ///
    /// By default, Swap, Swap2 and the swap after the first stone use [`place_stones`](Self::place_stones) and
    /// [`choose_side`](Self::choose_side). Under the other rules [`Minimax`](crate::Minimax) decides at full
    /// strength, and the request's candidates are ignored.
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
    /// As [`choose`](Self::choose).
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

            fn place_stones(&mut self, request: &Request, count: usize) -> Result<Vec<Point>, PlayerError> {
                (**self).place_stones(request, count)
            }

            fn choose_side(&mut self, request: &Request, may_add: bool) -> Result<Swap2Choice, PlayerError> {
                (**self).choose_side(request, may_add)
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
