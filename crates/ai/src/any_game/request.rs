use std::fmt;

use super::{Choice, playable::Playable};
use crate::{Limits, PlayerError, Stop};

type Progress<'a, M> = &'a dyn Fn(&Choice<M>);

/// What a [`Player`](super::Player) is asked: a position, limits, the moves to choose among, a stop
/// signal and where to report progress.
#[derive(Clone)]
pub struct Request<'a, S: Playable> {
    state: &'a S,
    limits: Limits,
    pub(super) candidates: Option<Vec<S::Move>>,
    pub(super) stop: Stop,
    progress: Option<Progress<'a, S::Move>>,
}

impl<'a, S: Playable> Request<'a, S> {
    /// Asks for a move in `state` within the default limit, one second.
    pub fn new(state: &'a S) -> Self {
        Request { state, limits: Limits::default(), candidates: None, stop: Stop::new(), progress: None }
    }

    /// Replaces the limits.
    ///
    /// ```
    /// use ai::Limits;
    /// use ai::any_game::{Minimax, Player, Request};
    /// use board_core::{Position, Rules};
    ///
    /// let start = Position::new(Rules::GOMOKU_9);
    /// let request = Request::new(&start).with_limits(Limits::NONE.with_nodes(5_000));
    /// assert_eq!(Minimax::new(0).choose(&request)?.nodes, Some(5_000));
    /// # Ok::<(), ai::PlayerError>(())
    /// ```
    #[must_use]
    pub fn with_limits(self, limits: Limits) -> Self {
        Request { limits, ..self }
    }

    /// Allows only these moves as the answer. Any that is not legal is passed over. A score is then that
    /// of the best among them.
    ///
    /// ```
    /// use ai::any_game::{Minimax, Player, Request};
    /// use board_core::{Game, MoveList, Point, Rules};
    ///
    /// let game = Game::from_moves(Rules::TIC_TAC_TOE, "b2".parse::<MoveList>()?)?;
    /// let edges = [Point::new(2, 1), Point::new(1, 2)];
    /// let choice = Minimax::new(0).choose(&Request::new(game.position()).with_candidates(edges))?;
    /// assert!(edges.contains(&choice.chosen));
    /// assert_eq!(choice.value(), Some(ai::Value::Loss));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn with_candidates(self, candidates: impl IntoIterator<Item = S::Move>) -> Self {
        Request { candidates: Some(candidates.into_iter().collect()), ..self }
    }

    /// Lets the holder of a clone of `stop` end the thinking early.
    ///
    /// ```
    /// use ai::any_game::{Player, Request, TreeSearch};
    /// use ai::{Limits, Stop};
    /// use board_core::{Position, Rules};
    ///
    /// let start = Position::new(Rules::GOMOKU);
    /// let stop = Stop::new();
    /// let request = Request::new(&start).with_limits(Limits::NONE).with_stop(stop.clone());
    /// std::thread::spawn(move || stop.raise());
    /// assert!(start.check(TreeSearch::new(0).choose(&request)?.chosen).is_ok());
    /// # Ok::<(), ai::PlayerError>(())
    /// ```
    #[must_use]
    pub fn with_stop(self, stop: Stop) -> Self {
        Request { stop, ..self }
    }

    /// Has `progress` called, on the asking thread, with the best choice so far.
    ///
    /// ```
    /// use std::cell::Cell;
    /// use ai::Limits;
    /// use ai::any_game::{Choice, Minimax, Player, Request};
    /// use board_core::{Point, Position, Rules};
    ///
    /// let start = Position::new(Rules::GOMOKU_9);
    /// let depth = Cell::new(None);
    /// let progress = |choice: &Choice<Point>| depth.set(choice.depth);
    /// let request = Request::new(&start).with_limits(Limits::NONE.with_depth(2));
    /// Minimax::new(0).choose(&request.with_progress(&progress))?;
    /// assert_eq!(depth.get(), Some(2));
    /// # Ok::<(), ai::PlayerError>(())
    /// ```
    #[must_use]
    pub fn with_progress(self, progress: &'a dyn Fn(&Choice<S::Move>)) -> Self {
        Request { progress: Some(progress), ..self }
    }

    /// The position to move in.
    pub const fn state(&self) -> &'a S {
        self.state
    }

    /// When to stop thinking.
    pub const fn limits(&self) -> Limits {
        self.limits
    }

    /// Whether the asker wants an answer now.
    pub fn is_stopped(&self) -> bool {
        self.stop.is_raised()
    }

    /// The legal moves, or those among the candidates. There is at least one.
    ///
    /// ```
    /// use ai::any_game::Request;
    /// use board_core::{Position, Rules};
    ///
    /// assert_eq!(Request::new(&Position::new(Rules::TIC_TAC_TOE)).moves()?.len(), 9);
    /// # Ok::<(), ai::PlayerError>(())
    /// ```
    ///
    /// # Errors
    /// The game is over, a roll is due, the game has no move, or no candidate is legal.
    pub fn moves(&self) -> Result<Vec<S::Move>, PlayerError> {
        if self.state.result().is_some() {
            return Err(PlayerError::GameOver);
        }
        let mut rolls = Vec::new();
        self.state.rolls(&mut rolls);
        if !rolls.is_empty() {
            return Err(PlayerError::RollDue);
        }
        let mut moves = Vec::new();
        self.state.moves(&mut moves);
        if moves.is_empty() {
            return Err(PlayerError::NoMoves);
        }
        if let Some(candidates) = &self.candidates {
            moves.retain(|chosen| candidates.contains(chosen));
        }
        if moves.is_empty() { Err(PlayerError::NoCandidate) } else { Ok(moves) }
    }

    /// Tells the asker the best choice so far. `choice` is called only if the asker listens.
    ///
    /// ```
    /// use std::cell::Cell;
    /// use ai::any_game::{Choice, Request};
    /// use board_core::{Point, Position, Rules};
    ///
    /// let start = Position::new(Rules::GOMOKU);
    /// let heard = Cell::new(None);
    /// let progress = |choice: &Choice<Point>| heard.set(Some(choice.chosen));
    /// Request::new(&start).with_progress(&progress).report(|| Choice::new(Point::new(8, 8)));
    /// assert_eq!(heard.get(), Some(Point::new(8, 8)));
    /// ```
    pub fn report(&self, choice: impl FnOnce() -> Choice<S::Move>) {
        if let Some(progress) = self.progress {
            progress(&choice());
        }
    }
}

impl<S: Playable + fmt::Debug> fmt::Debug for Request<'_, S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Request")
            .field("state", self.state)
            .field("limits", &self.limits)
            .finish_non_exhaustive()
    }
}
