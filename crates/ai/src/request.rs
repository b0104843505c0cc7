use std::{
    fmt,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
};

use board_core::{Game, Point};

use crate::{Choice, Limits, PlayerError, SearchEvent};

/// What a [`Player`](crate::Player) is asked: a game, limits, a stop signal and where to report
/// progress.
#[derive(Clone)]
pub struct Request<'a> {
    game: &'a Game,
    limits: Limits,
    stop: Stop,
    progress: Option<&'a (dyn Fn(&Choice) + Sync)>,
    watcher: Option<&'a (dyn Fn(SearchEvent) + Sync)>,
    /// Sorted. `None` allows every point.
    candidates: Option<Arc<[Point]>>,
}

impl<'a> Request<'a> {
    /// Asks for the next move of `game` within the default limit, one second.
    pub fn new(game: &'a Game) -> Request<'a> {
        Request {
            game,
            limits: Limits::default(),
            stop: Stop::new(),
            progress: None,
            watcher: None,
            candidates: None,
        }
    }

    /// Replaces the limits.
    ///
    /// ```
    /// use ai::{Limits, Request};
    /// use board_core::{Game, Rules};
    ///
    /// let game = Game::new(Rules::GOMOKU);
    /// let request = Request::new(&game).with_limits(Limits::NONE.with_nodes(5_000));
    /// assert_eq!(request.limits().time, None);
    /// ```
    #[must_use]
    pub fn with_limits(self, limits: Limits) -> Request<'a> {
        Request { limits, ..self }
    }

    /// Lets the holder of a clone of `stop` end the thinking early.
    ///
    /// ```
    /// use ai::{Limits, Minimax, Player, Request, Stop};
    /// use board_core::{Game, MoveList, Rules};
    ///
    /// let game = Game::from_moves(Rules::GOMOKU, "h8 i9".parse::<MoveList>()?)?;
    /// let stop = Stop::new();
    /// let request = Request::new(&game).with_limits(Limits::NONE).with_stop(stop.clone());
    /// std::thread::spawn(move || stop.raise());
    /// let choice = Minimax::new(0).choose(&request)?;
    /// assert!(game.position().check(choice.point).is_ok());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn with_stop(self, stop: Stop) -> Request<'a> {
        Request { stop, ..self }
    }

    /// Has `progress` called, on the asking thread, with the best choice so far.
    ///
    /// ```
    /// use std::sync::mpsc;
    /// use ai::{Choice, Limits, Minimax, Player, Request};
    /// use board_core::{Game, MoveList, Rules};
    ///
    /// let game = Game::from_moves(Rules::GOMOKU, "h8 i9".parse::<MoveList>()?)?;
    /// let (sender, depths) = mpsc::channel();
    /// let progress = |choice: &Choice| _ = sender.send(choice.depth);
    /// let request = Request::new(&game).with_limits(Limits::NONE.with_depth(3));
    /// Minimax::new(0).choose(&request.with_progress(&progress))?;
    /// assert_eq!(Vec::from_iter(depths.try_iter()), [Some(1), Some(2), Some(3)]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn with_progress(self, progress: &'a (dyn Fn(&Choice) + Sync)) -> Request<'a> {
        Request { progress: Some(progress), ..self }
    }

    /// Has `watcher` told, on the asking thread, which move [`Minimax`](crate::Minimax) is searching and which
    /// it has found to lose. It hears of a move many times, and not at all of one that is never searched.
    ///
    /// ```
    /// use std::sync::mpsc;
    /// use ai::{Limits, Minimax, Player, Request, SearchEvent};
    /// use board_core::{Game, MoveList, Rules};
    ///
    /// // Only an edge holds against two opposite corners.
    /// let game = Game::from_moves(Rules::TIC_TAC_TOE, "a1 b2 c3".parse::<MoveList>()?)?;
    /// let (sender, events) = mpsc::channel();
    /// let watcher = |event| _ = sender.send(event);
    /// let request = Request::new(&game).with_limits(Limits::NONE.with_depth(6));
    /// let request = request.with_candidates("b1 c1".parse::<MoveList>()?).with_watcher(&watcher);
    /// Minimax::new(0).analyse(&request, 2, &|_| {})?;
    /// let events = Vec::from_iter(events.try_iter());
    /// assert!(events.contains(&SearchEvent::Refuted("c1".parse()?)));
    /// assert!(!events.contains(&SearchEvent::Refuted("b1".parse()?)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn with_watcher(self, watcher: &'a (dyn Fn(SearchEvent) + Sync)) -> Request<'a> {
        Request { watcher: Some(watcher), ..self }
    }

    /// Restricts the answer to these points, for an opening, a handicap or a house rule. Those that are
    /// not legal are ignored, and if none is left a player gives [`PlayerError::NoCandidate`].
    ///
    /// Only the move asked for is restricted. A search takes all later moves to be free.
    ///
    /// ```
    /// use ai::{Minimax, Player, PlayerError, Request};
    /// use board_core::{Game, MoveList, Rules};
    ///
    /// let game = Game::from_moves(Rules::TIC_TAC_TOE, "b2".parse::<MoveList>()?)?;
    /// let request = Request::new(&game).with_candidates("b1 c3 a2".parse::<MoveList>()?);
    /// assert_eq!(Minimax::new(0).choose(&request)?.point.to_string(), "c3");
    ///
    /// let request = Request::new(&game).with_candidates(["b2".parse()?]);
    /// assert_eq!(Minimax::new(0).choose(&request), Err(PlayerError::NoCandidate));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn with_candidates(self, points: impl IntoIterator<Item = Point>) -> Request<'a> {
        let mut points = Vec::from_iter(points);
        points.sort_unstable();
        Request { candidates: Some(points.into()), ..self }
    }

    /// The moves that a player may answer with, row by row: the legal ones, less any that
    /// [`with_candidates`](Self::with_candidates) left out. There is at least one.
    ///
    /// ```
    /// use ai::Request;
    /// use board_core::{Game, MoveList, Rules};
    ///
    /// let game = Game::from_moves(Rules::TIC_TAC_TOE, "b2".parse::<MoveList>()?)?;
    /// let request = Request::new(&game).with_candidates("b2 c3 z9".parse::<MoveList>()?);
    /// assert_eq!(request.moves()?, ["c3".parse()?]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// The game is over, or no candidate is legal.
    pub fn moves(&self) -> Result<Vec<Point>, PlayerError> {
        self.check_answerable()?;
        Ok(self.allowed_moves().collect())
    }

    /// The game to move in.
    pub const fn game(&self) -> &'a Game {
        self.game
    }

    /// When to stop thinking.
    pub const fn limits(&self) -> Limits {
        self.limits
    }

    /// Whether the asker wants an answer now.
    pub fn is_stopped(&self) -> bool {
        self.stop.is_raised()
    }

    /// Tells the asker the best choice so far. `choice` is called only if the asker listens.
    ///
    /// ```
    /// use std::sync::mpsc;
    /// use ai::{Choice, Request};
    /// use board_core::{Game, Point, Rules};
    ///
    /// let game = Game::new(Rules::GOMOKU);
    /// let (sender, heard) = mpsc::channel();
    /// let progress = |choice: &Choice| _ = sender.send(choice.point);
    /// Request::new(&game).with_progress(&progress).report(|| Choice::new(Point::new(8, 8)));
    /// assert_eq!(heard.try_recv(), Ok(Point::new(8, 8)));
    /// ```
    pub fn report(&self, choice: impl FnOnce() -> Choice) {
        if let Some(progress) = self.progress {
            progress(&choice());
        }
    }

    pub(crate) fn check_answerable(&self) -> Result<(), PlayerError> {
        if self.game.outcome().is_some() {
            Err(PlayerError::GameOver)
        } else if self.allowed_moves().next().is_none() {
            Err(PlayerError::NoCandidate)
        } else {
            Ok(())
        }
    }

    pub(crate) fn has_candidates(&self) -> bool {
        self.candidates.is_some()
    }

    /// Whether the candidates leave `point` open. It need not be legal.
    pub(crate) fn allows(&self, point: Point) -> bool {
        self.candidates.as_ref().is_none_or(|points| points.binary_search(&point).is_ok())
    }

    pub(crate) fn allowed_moves(&self) -> impl Iterator<Item = Point> {
        self.game.position().legal_moves().filter(|&point| self.allows(point))
    }

    pub(crate) fn unrestricted(self) -> Request<'a> {
        Request { candidates: None, ..self }
    }

    pub(crate) fn silent(self) -> Request<'a> {
        Request { progress: None, watcher: None, ..self }
    }

    pub(crate) fn tell_watcher(&self, event: SearchEvent) {
        if let Some(watcher) = self.watcher {
            watcher(event);
        }
    }

    pub(crate) fn has_listener(&self) -> bool {
        self.progress.is_some()
    }

    pub(crate) fn with_game(self, game: &'a Game) -> Request<'a> {
        Request { game, ..self }
    }
}

impl fmt::Debug for Request<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Request")
            .field("game", self.game)
            .field("limits", &self.limits)
            .field("candidates", &self.candidates)
            .finish_non_exhaustive()
    }
}

/// A signal that asks a player to answer now. Clones share one signal, which stays raised.
#[derive(Clone, Debug, Default)]
pub struct Stop(Arc<AtomicBool>);

impl Stop {
    /// A signal that has not been raised.
    pub fn new() -> Stop {
        Stop::default()
    }

    /// Raises the signal, from any thread.
    ///
    /// ```
    /// let stop = ai::Stop::new();
    /// stop.clone().raise();
    /// assert!(stop.is_raised());
    /// ```
    pub fn raise(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    /// Whether the signal has been raised.
    pub fn is_raised(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}
