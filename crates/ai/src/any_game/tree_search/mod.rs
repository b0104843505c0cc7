//! Monte Carlo tree search for any game. `docs/any-game.md` explains it.

mod search;
mod tree;

use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

use self::search::Search;
use super::{Choice, Player, Request, State, meter::unless_broken, walk};
use crate::PlayerError;

const DEFAULT_TREE_BYTES: usize = 64 << 20;

/// Monte Carlo tree search, which judges a move by how random games after it end. It needs no
/// [estimate](State::estimate).
///
/// It also proves wins, losses and draws, and stops when it has proven the position's
/// [value](Choice::value). Until then, [`Score::winning_chance`](crate::Score::winning_chance) gives its
/// move's share of the points. A depth limit is met when its games stay in the tree for that many moves
/// on average.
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
    rng: Xoshiro256PlusPlus,
    tree_bytes: usize,
}

impl TreeSearch {
    /// A player whose random games follow from `seed`, with 64 MiB for its tree.
    pub fn new(seed: u64) -> TreeSearch {
        TreeSearch { rng: Xoshiro256PlusPlus::seed_from_u64(seed), tree_bytes: DEFAULT_TREE_BYTES }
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
}

impl<S: State> Player<S> for TreeSearch {
    fn choose(&mut self, request: &Request<S>) -> Result<Choice<S::Move>, PlayerError> {
        let moves = request.moves()?;
        walk::check_search_ends(request, &mut self.rng)?;
        let mut search = Search::new(request, moves, &mut self.rng, self.tree_bytes);
        unless_broken(search.run())?;
        let choice = search.choice();
        request.report(|| choice.clone());
        Ok(choice)
    }
}
