//! Alpha-beta for any game. `docs/any-game.md` explains it.

mod handicap;
mod lookahead;
mod moves;
mod prover;
mod root;
mod score;
mod search;
mod table;

use std::{fmt, marker::PhantomData, time::Duration};

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use self::{handicap::Handicap, root::Root, search::Search, table::Table};
use super::{
    Choice, Player, Request, State,
    meter::{Meter, unless_broken},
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
pub fn best_move<S: State>(state: &S, time: Duration) -> Result<S::Move, PlayerError> {
    let request = Request::new(state).with_limits(Limits::NONE.with_time(time));
    Ok(Minimax::new(0).choose(&request)?.chosen)
}

/// Alpha-beta with iterative deepening and a hash table, for the game `S`. It takes the fastest win and
/// the slowest loss that it finds, and stops as soon as it has the [exact](Choice::is_exact) value.
///
/// Given a depth, it searches every move that deep. Otherwise it spends more on moves with a higher
/// [priority](State::priority). It never looks more than 250 moves ahead.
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
    table: Table,
    handicap: Option<Handicap>,
    rng: Xoshiro256PlusPlus,
    /// The table's keys mean something in one game only.
    game: PhantomData<fn(&S)>,
}

#[derive(Clone, Copy)]
enum Aim {
    Play,
    Solve,
}

impl<S: State> Minimax<S> {
    /// Full strength, with a 16 MiB hash table. The seed decides between moves that look alike.
    pub fn new(seed: u64) -> Self {
        Minimax {
            table: Table::new(DEFAULT_HASH_BYTES),
            handicap: None,
            rng: Xoshiro256PlusPlus::seed_from_u64(seed),
            game: PhantomData,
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
        Minimax { handicap: Some(Handicap::of(level)), ..self }
    }

    /// Sets the hash table's size, from 64 KiB up. If the system refuses that much memory, the table is
    /// smaller. Only a game with a [key](State::key) uses it.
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
        Minimax { table: Table::new(bytes), ..self }
    }

    /// Forgets what earlier searches found.
    pub fn clear_hash(&mut self) {
        self.table.clear();
    }

    /// Looks only for the exact value, which it reaches sooner than [`choose`](Player::choose) does. It
    /// uses neither estimates nor the level, so if a limit comes first, its move may be a poor one.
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
        self.search(request, request.limits(), Aim::Solve)
    }

    fn search(
        &mut self,
        request: &Request<S>,
        limits: Limits,
        aim: Aim,
    ) -> Result<Choice<S::Move>, PlayerError> {
        let meter = Meter::start(limits, request.stop.clone());
        let mut root = Root::new(&walk::ranked(request.state(), &request.moves()?, &mut self.rng));
        walk::check_search_ends(&request.clone().with_limits(limits), &mut self.rng)?;
        let mut state = request.state().clone();
        let mut search = Search::new(request, meter, &mut self.table);
        unless_broken(match aim {
            Aim::Play => search.play(&mut state, &mut root),
            Aim::Solve => search.solve(&mut state, &mut root),
        })?;
        root.tidy();
        Ok(search.choice(&root))
    }

    /// Now and then a weak level plays any move. It never overlooks a win at once.
    fn careless_move(&mut self, state: &S, moves: &[S::Move], handicap: Handicap) -> Option<S::Move> {
        if self.rng.random_range(0..100) >= handicap.careless_percent {
            return None;
        }
        let can_win = walk::winning_move(&mut state.clone(), moves).is_some();
        (!can_win).then(|| moves[self.rng.random_range(0..moves.len())])
    }
}

impl<S: State> Player<S> for Minimax<S> {
    fn choose(&mut self, request: &Request<S>) -> Result<Choice<S::Move>, PlayerError> {
        let Some(handicap) = self.handicap else {
            return self.search(request, request.limits(), Aim::Play);
        };
        match self.careless_move(request.state(), &request.moves()?, handicap) {
            Some(chosen) => Ok(Choice::new(chosen)),
            None => self.search(request, handicap.tighten(request.limits()), Aim::Play),
        }
    }
}

impl<S> fmt::Debug for Minimax<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Minimax").finish_non_exhaustive()
    }
}
