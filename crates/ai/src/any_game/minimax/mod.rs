//! Alpha-beta for any game. `docs/any-game.md` explains it.

mod chance;
mod deepening;
mod goals;
mod lookahead;
mod moves;
mod prover;
mod reachable;
mod root;
mod score;
mod search;
mod swing;
mod table;
mod thinker;

use std::{fmt, time::Duration};

pub use self::thinker::MinimaxThinker;
use self::{
    root::Root,
    search::{Aim, Search},
    table::Table,
};
use super::{
    Choice, Dice, Player, Request,
    handicap::Handicap,
    meter::{Meter, unless_broken},
    playable::Playable,
    walk,
};
use crate::{Level, Limits, PlayerError};

const DEFAULT_HASH_BYTES: usize = 16 << 20;

/// The move that full-strength [`Minimax`] finds within `time`.
///
/// ```
/// use std::time::Duration;
/// use board_core::{Game, MoveList, Rules};
///
/// let game = Game::from_moves(Rules::TIC_TAC_TOE, "a1 a2 b1 b2".parse::<MoveList>()?)?;
/// assert_eq!(ai::any_game::best_move(game.position(), Duration::from_secs(1))?.to_string(), "c1");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// As [`Player::choose`].
pub fn best_move<S: Playable>(state: &S, time: Duration) -> Result<S::Move, PlayerError> {
    let request = Request::new(state).with_limits(Limits::NONE.with_time(time));
    Ok(Minimax::new(0).choose(&request)?.chosen)
}

/// Alpha-beta with iterative deepening and a hash table, for the game `S`. It takes the fastest win and
/// the slowest loss that it finds, or the best [margin](super::Extras::with_margin), and stops as soon as
/// it has the [exact](Choice::is_exact) value. Where dice are rolled it takes the mean of their outcomes
/// (expectimax).
///
/// Given a depth, it searches every move that deep. Otherwise it spends more on moves with a higher
/// [priority](super::State::priority). It never looks more than 250 moves ahead.
///
/// ```
/// use ai::any_game::{Minimax, Player, Request};
/// use ai::{Limits, Score};
/// use board_core::{Game, MoveList, Rules};
///
/// let game = Game::from_moves(Rules::TIC_TAC_TOE, "b2 b1".parse::<MoveList>()?)?;
/// let request = Request::new(game.position()).with_limits(Limits::NONE.with_nodes(10_000));
/// let choice = Minimax::new(7).choose(&request)?;
/// assert_eq!(choice.score, Some(Score::Win(5)));
/// assert!(choice.is_exact);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Minimax<S> {
    /// `None` until a search needs it, and while one has it.
    table: Option<Table<S>>,
    hash_bytes: usize,
    handicap: Handicap,
    dice: Dice,
}

impl<S: Playable> Minimax<S> {
    /// Full strength, with a 16 MiB hash table. The seed decides between moves that look alike.
    pub fn new(seed: u64) -> Self {
        Minimax {
            table: None,
            hash_bytes: DEFAULT_HASH_BYTES,
            handicap: Handicap::NONE,
            dice: Dice::new(seed),
        }
    }

    /// Plays at `level` instead of full strength. A level bounds the depth and the nodes, and levels up
    /// to 5 now and then make a careless move.
    ///
    /// ```
    /// use ai::Level;
    /// use ai::any_game::{Minimax, Player, Request};
    /// use board_core::{Position, Rules};
    ///
    /// let mut beginner = Minimax::new(7).with_level(Level::ALL[0]);
    /// let choice = beginner.choose(&Request::new(&Position::new(Rules::TIC_TAC_TOE)))?;
    /// assert!(!choice.is_exact);
    /// # Ok::<(), ai::PlayerError>(())
    /// ```
    #[must_use]
    pub fn with_level(self, level: Level) -> Self {
        Minimax { handicap: Handicap::of(level), ..self }
    }

    /// Sets the hash table's size, from 64 KiB up. If the system refuses that much memory, the table is
    /// smaller. Only a game with a [key](super::State::key) uses it.
    ///
    /// ```
    /// use ai::any_game::{Minimax, Player, Request};
    /// use ai::Limits;
    /// use board_core::{Position, Rules};
    ///
    /// let start = Position::new(Rules::TIC_TAC_TOE);
    /// let mut player = Minimax::new(0).with_hash_bytes(256 << 20);
    /// assert!(player.choose(&Request::new(&start).with_limits(Limits::NONE))?.is_exact);
    /// # Ok::<(), ai::PlayerError>(())
    /// ```
    #[must_use]
    pub fn with_hash_bytes(self, bytes: usize) -> Self {
        Minimax { table: None, hash_bytes: bytes, ..self }
    }

    /// The same player, thinking in slices.
    pub fn thinker(self) -> MinimaxThinker<S>
    where
        S: PartialEq,
    {
        MinimaxThinker::new(self)
    }

    /// Empties the hash table, which is all that it has to [forget](Player::forget).
    pub fn clear_hash(&mut self) {
        self.table = None;
    }

    /// Looks only for the exact value, which it reaches sooner than [`choose`](Player::choose) does. It
    /// ignores the level, and if a limit comes first, its move may be a poor one.
    ///
    /// ```
    /// use ai::any_game::{Minimax, Request};
    /// use ai::{Limits, Score};
    /// use board_core::{Position, Rule, Rules};
    ///
    /// let start = Position::new(Rules::new(4, 3, 3, Rule::Freestyle)?);
    /// let choice = Minimax::new(0).solve(&Request::new(&start).with_limits(Limits::NONE))?;
    /// assert_eq!(choice.score, Some(Score::Win(7)));
    /// assert!(choice.is_exact);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// As [`Player::choose`].
    pub fn solve(&mut self, request: &Request<S>) -> Result<Choice<S::Move>, PlayerError> {
        Ok(self.search(request, Handicap::NONE, Aim::Solve, 1)?.swap_remove(0))
    }

    /// The `count` best moves, the best first, each with its own score and line. There are fewer if the
    /// position has fewer, and always one. It ignores the level.
    ///
    /// ```
    /// use ai::Value;
    /// use ai::any_game::{Minimax, Request};
    /// use board_core::{Game, MoveList, Rules};
    ///
    /// // Only the centre holds against a corner.
    /// let game = Game::from_moves(Rules::TIC_TAC_TOE, "a1".parse::<MoveList>()?)?;
    /// let best = Minimax::new(0).analyse(&Request::new(game.position()), 2)?;
    /// assert_eq!(best[0].chosen.to_string(), "b2");
    /// assert_eq!([best[0].value(), best[1].value()], [Some(Value::Draw), Some(Value::Loss)]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// As [`Player::choose`].
    pub fn analyse(
        &mut self,
        request: &Request<S>,
        count: usize,
    ) -> Result<Vec<Choice<S::Move>>, PlayerError> {
        self.search(request, Handicap::NONE, Aim::Play, count)
    }

    fn search(
        &mut self,
        request: &Request<S>,
        handicap: Handicap,
        aim: Aim,
        wanted: usize,
    ) -> Result<Vec<Choice<S::Move>>, PlayerError> {
        let mut search = self.begin(request, handicap, aim, wanted)?;
        let choices = self.run(&mut search, request);
        self.table = Some(search.table);
        choices
    }

    /// A search that has the table, and has yet to run.
    fn begin(
        &mut self,
        request: &Request<S>,
        handicap: Handicap,
        aim: Aim,
        wanted: usize,
    ) -> Result<Search<S>, PlayerError> {
        let limits = handicap.tighten(request.limits(), 0);
        let meter = Meter::start(limits, request.stop.clone());
        let root = Root::new(&walk::root_moves(request, wanted, &mut self.dice)?, wanted);
        let table = self.table.take().unwrap_or_else(|| Table::new(self.hash_bytes));
        Ok(Search::new(root, table, meter, limits.depth, aim))
    }

    fn run(
        &mut self,
        search: &mut Search<S>,
        request: &Request<S>,
    ) -> Result<Vec<Choice<S::Move>>, PlayerError> {
        if !search.meter.runs_out() {
            walk::check_search_ends(request, &mut self.dice)?;
        }
        unless_broken(search.run(request))?;
        Ok(search.choices())
    }
}

impl<S: Playable> Player<S> for Minimax<S> {
    fn choose(&mut self, request: &Request<S>) -> Result<Choice<S::Move>, PlayerError> {
        match self.handicap.careless_move(request, &mut self.dice)? {
            Some(chosen) => Ok(Choice::new(chosen)),
            None => Ok(self.search(request, self.handicap, Aim::Play, 1)?.swap_remove(0)),
        }
    }

    fn forget(&mut self) {
        self.clear_hash();
    }
}

impl<S> fmt::Debug for Minimax<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Minimax").finish_non_exhaustive()
    }
}
