//! Monte Carlo tree search for any game. `docs/any-game.md` explains it.

mod answers;
mod guide;
mod node;
mod search;
mod shift;
mod thinker;
mod tree;

use std::{slice, sync::atomic::AtomicBool};

pub use self::{guide::Guide, thinker::TreeThinker};
use self::{guide::Unguided, search::Search, shift::Shift};
use super::{
    Choice, Dice, Player, Request, handicap::Handicap, meter::unless_broken, playable::Playable, walk,
};
use crate::{Level, Limits, PlayerError};

const DEFAULT_TREE_BYTES: usize = 64 << 20;

/// Monte Carlo tree search, which judges a move by how random games after it end. It needs no
/// [estimate](super::State::estimate).
///
/// It also proves wins, losses and draws, and stops when it has proven the position's
/// [value](Choice::value). Until then, [`Score::winning_chance`](crate::Score::winning_chance) gives its
/// move's share of the points. A depth limit is met when its games stay in the tree for that many moves
/// on average. It plays to win, and not for a margin.
///
/// It starts afresh for each request. Its [`thinker`](Self::thinker) keeps the tree.
///
/// ```
/// use ai::any_game::{Player, Request, TreeSearch};
/// use ai::{Limits, Value};
/// use board_core::{Game, MoveList, Rules};
///
/// let game = Game::from_moves(Rules::TIC_TAC_TOE, "b2 b1".parse::<MoveList>()?)?;
/// let request = Request::new(game.position()).with_limits(Limits::NONE.with_nodes(100_000));
/// assert_eq!(TreeSearch::new(7).choose(&request)?.value(), Some(Value::Win));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct TreeSearch {
    dice: Dice,
    tree_bytes: usize,
    handicap: Handicap,
}

impl TreeSearch {
    /// A player whose random games follow from `seed`, with 64 MiB for its tree.
    pub fn new(seed: u64) -> TreeSearch {
        TreeSearch { dice: Dice::new(seed), tree_bytes: DEFAULT_TREE_BYTES, handicap: Handicap::NONE }
    }

    /// Plays at `level` instead of full strength. A level sets the games played for each legal move, and
    /// levels up to 5 now and then make a careless move.
    ///
    /// ```
    /// use ai::any_game::{Player, Request, TreeSearch};
    /// use ai::{Level, Limits};
    /// use board_core::{Position, Rules};
    ///
    /// let start = Position::new(Rules::GOMOKU_9);
    /// let mut player = TreeSearch::new(0).with_level(Level::ALL[5]);
    /// assert_eq!(player.choose(&Request::new(&start).with_limits(Limits::NONE))?.playouts, Some(81 * 150));
    /// # Ok::<(), ai::PlayerError>(())
    /// ```
    #[must_use]
    pub fn with_level(self, level: Level) -> TreeSearch {
        TreeSearch { handicap: Handicap::of(level), ..self }
    }

    /// Sets the size at which the tree stops growing. A search with a limit on time or nodes then goes on
    /// in the tree that it has, and any other search ends.
    ///
    /// ```
    /// use ai::Limits;
    /// use ai::any_game::{Player, Request, TreeSearch};
    /// use board_core::{Position, Rules};
    ///
    /// let start = Position::new(Rules::GOMOKU_9);
    /// let mut player = TreeSearch::new(0).with_tree_bytes(64 << 10);
    /// assert_eq!(player.choose(&Request::new(&start).with_limits(Limits::NONE))?.value(), None);
    /// # Ok::<(), ai::PlayerError>(())
    /// ```
    #[must_use]
    pub fn with_tree_bytes(self, tree_bytes: usize) -> TreeSearch {
        TreeSearch { tree_bytes, ..self }
    }

    /// The same player for the game `S`, keeping its tree between slices and moves.
    pub fn thinker<S: Playable + PartialEq>(self) -> TreeThinker<S> {
        TreeThinker::new(self)
    }

    /// The `count` best moves, the best first, each with its own score and line. There are fewer if the
    /// position has fewer, and always one. A move that looks worse has been tried less, so its score is
    /// rougher.
    ///
    /// # Errors
    /// As [`Player::choose`].
    pub fn analyse<S: Playable>(
        &mut self,
        request: &Request<S>,
        count: usize,
    ) -> Result<Vec<Choice<S::Move>>, PlayerError> {
        if let Some(chosen) = self.careless_move(request, count)? {
            return Ok(vec![Choice::new(chosen)]);
        }
        let shift = self.shift(request, &Unguided, 1, count)?;
        let meter = shift.start_meter();
        let mut search = self.begin(request, 1, count)?;
        unless_broken(shift.run(&mut search, meter, |search| report(request, search)))?;
        report(request, &search);
        Ok(answers::choices(&[search], count))
    }

    /// A list of moves has none.
    fn careless_move<S: Playable>(
        &mut self,
        request: &Request<S>,
        wanted: usize,
    ) -> Result<Option<S::Move>, PlayerError> {
        if wanted > 1 { Ok(None) } else { self.handicap.careless_move(request, &mut self.dice) }
    }

    /// The search of one of `threads` threads.
    fn begin<S: Playable>(
        &mut self,
        request: &Request<S>,
        threads: usize,
        wanted: usize,
    ) -> Result<Search<S>, PlayerError> {
        let moves = walk::root_moves(request, wanted, &mut self.dice)?;
        let max_games = self
            .handicap
            .is_limit()
            .then(|| (self.handicap.playouts * moves.len() as u64).div_ceil(threads as u64));
        Ok(Search::new(
            request.state(),
            moves,
            self.tree_bytes / threads,
            max_games,
            Dice::new(self.dice.bits()),
        ))
    }

    fn shift<'a, S: Playable>(
        &mut self,
        request: &Request<S>,
        guide: &'a dyn Guide<S>,
        threads: usize,
        wanted: usize,
    ) -> Result<Shift<'a, S>, PlayerError> {
        request.moves()?;
        if !self.handicap.is_limit() {
            walk::check_search_ends(request, &mut self.dice)?;
        }
        let limits = request.limits();
        Ok(Shift {
            guide,
            limits: Limits { nodes: limits.nodes.map(|nodes| nodes / threads as u64), ..limits },
            stop: request.stop.clone(),
            wanted,
            is_slice: false,
            is_proven: AtomicBool::new(false),
        })
    }
}

fn report<S: Playable>(request: &Request<S>, search: &Search<S>) {
    request.report(|| answers::choices(slice::from_ref(search), 1).swap_remove(0));
}

impl<S: Playable> Player<S> for TreeSearch {
    fn choose(&mut self, request: &Request<S>) -> Result<Choice<S::Move>, PlayerError> {
        Ok(self.analyse(request, 1)?.swap_remove(0))
    }
}
