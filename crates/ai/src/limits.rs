use std::time::Duration;

/// When a player must stop thinking. The first limit reached applies.
///
/// `wasm32-unknown-unknown` has no clock, so there each millisecond of a time limit counts as 500 nodes.
///
/// ```
/// use std::time::Duration;
/// use ai::Limits;
///
/// let limits = Limits::NONE.with_time(Duration::from_secs(2)).with_nodes(50_000);
/// assert_eq!(limits.depth, None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "unstable-serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Limits {
    /// The time for this move.
    pub time: Option<Duration>,
    /// The time for the rest of the game, which the player shares out itself.
    pub clock: Option<Clock>,
    /// The number of moves that the search may make.
    pub nodes: Option<u64>,
    /// The depth to search to.
    pub depth: Option<u32>,
}

impl Limits {
    /// No limit: the player thinks until it is stopped or has nothing left to find.
    pub const NONE: Limits = Limits { time: None, clock: None, nodes: None, depth: None };

    /// These limits with a time for the move.
    ///
    /// ```
    /// use std::time::Duration;
    /// use ai::Limits;
    ///
    /// assert_eq!(Limits::NONE.with_time(Duration::from_secs(1)), Limits::default());
    /// ```
    #[must_use]
    pub const fn with_time(self, time: Duration) -> Limits {
        Limits { time: Some(time), ..self }
    }

    /// These limits with a game clock.
    ///
    /// ```
    /// use std::time::Duration;
    /// use ai::{Clock, Limits};
    ///
    /// // Three minutes are left, each move adds two seconds, and no move may take more than ten.
    /// let clock = Clock::new(Duration::from_secs(180), Duration::from_secs(2));
    /// let limits = Limits::NONE.with_clock(clock).with_time(Duration::from_secs(10));
    /// assert_eq!(limits.clock, Some(clock));
    /// ```
    #[must_use]
    pub const fn with_clock(self, clock: Clock) -> Limits {
        Limits { clock: Some(clock), ..self }
    }

    /// These limits with a number of nodes.
    ///
    /// ```
    /// use ai::Limits;
    ///
    /// // Start from `NONE` for a search that repeats exactly. The default has a time limit.
    /// assert_eq!(Limits::NONE.with_nodes(5_000).time, None);
    /// assert!(Limits::default().with_nodes(5_000).time.is_some());
    /// ```
    #[must_use]
    pub const fn with_nodes(self, nodes: u64) -> Limits {
        Limits { nodes: Some(nodes), ..self }
    }

    /// These limits with a depth.
    ///
    /// ```
    /// use ai::{Limits, Minimax, Player, Request};
    /// use board_core::{Game, MoveList, Rules};
    ///
    /// let game = Game::from_moves(Rules::GOMOKU, "h8 i9".parse::<MoveList>()?)?;
    /// let request = Request::new(&game).with_limits(Limits::NONE.with_depth(4));
    /// assert_eq!(Minimax::new(0).choose(&request)?.depth, Some(4));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub const fn with_depth(self, depth: u32) -> Limits {
        Limits { depth: Some(depth), ..self }
    }

    /// Whether a search that keeps going uses these up. It may never reach a depth.
    pub(crate) fn run_out(self) -> bool {
        self.time.is_some() || self.clock.is_some() || self.nodes.is_some()
    }

    /// The limits for one of `parts` tasks that share these.
    pub(crate) fn divided(self, parts: u32) -> Limits {
        Limits {
            time: self.time.map(|time| time / parts),
            clock: self.clock.map(|clock| Clock::new(clock.remaining / parts, clock.increment / parts)),
            nodes: self.nodes.map(|nodes| nodes / u64::from(parts)),
            ..self
        }
    }

    /// The limits for a task that gets `factor` times as much.
    pub(crate) fn scaled(self, factor: f32) -> Limits {
        let scale = |amount: f64| amount * f64::from(factor);
        let times =
            |time: Duration| Duration::try_from_secs_f64(scale(time.as_secs_f64())).unwrap_or(Duration::MAX);
        Limits {
            time: self.time.map(times),
            clock: self.clock.map(|clock| Clock::new(times(clock.remaining), times(clock.increment))),
            nodes: self.nodes.map(|nodes| scale(nodes as f64) as u64),
            ..self
        }
    }

    /// These limits with no more than `nodes`.
    pub(crate) fn capped(self, nodes: u64) -> Limits {
        self.with_nodes(self.nodes.map_or(nodes, |own| own.min(nodes)))
    }
}

/// One second for the move.
impl Default for Limits {
    fn default() -> Limits {
        Limits::NONE.with_time(Duration::from_secs(1))
    }
}

/// The game clock of the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "unstable-serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Clock {
    /// The time left, this move included.
    pub remaining: Duration,
    /// The time added after each move.
    pub increment: Duration,
}

impl Clock {
    /// A clock with `remaining` on it, which gains `increment` after each move.
    pub const fn new(remaining: Duration, increment: Duration) -> Clock {
        Clock { remaining, increment }
    }
}
