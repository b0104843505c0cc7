use std::{
    fmt,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
};

use board_core::Game;

use crate::{Choice, Limits, PlayerError};

/// What a [`Player`](crate::Player) is asked: a game, limits, a stop signal and where to report
/// progress.
#[derive(Clone)]
pub struct Request<'a> {
    game: &'a Game,
    limits: Limits,
    stop: Stop,
    progress: Option<&'a (dyn Fn(&Choice) + Sync)>,
}

impl<'a> Request<'a> {
    /// Asks for the next move of `game` within the default limit, one second.
    pub fn new(game: &'a Game) -> Request<'a> {
        Request { game, limits: Limits::default(), stop: Stop::new(), progress: None }
    }

    /// Replaces the limits.
    #[must_use]
    pub fn with_limits(self, limits: Limits) -> Request<'a> {
        Request { limits, ..self }
    }

    /// Lets the holder of a clone of `stop` end the thinking early.
    #[must_use]
    pub fn with_stop(self, stop: Stop) -> Request<'a> {
        Request { stop, ..self }
    }

    /// Has `progress` called, on the asking thread, with the best choice so far.
    #[must_use]
    pub fn with_progress(self, progress: &'a (dyn Fn(&Choice) + Sync)) -> Request<'a> {
        Request { progress: Some(progress), ..self }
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
    pub fn report(&self, choice: impl FnOnce() -> Choice) {
        if let Some(progress) = self.progress {
            progress(&choice());
        }
    }

    pub(crate) fn check_unfinished(&self) -> Result<(), PlayerError> {
        self.game.outcome().map_or(Ok(()), |_| Err(PlayerError::GameOver))
    }

    pub(crate) fn silent(self) -> Request<'a> {
        Request { progress: None, ..self }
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
    pub fn raise(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    /// Whether the signal has been raised.
    pub fn is_raised(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}
