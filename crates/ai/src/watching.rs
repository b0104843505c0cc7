//! What a display can show of a search at work.

use board_core::Point;

use crate::Minimax;

/// What a search has just done with one of the moves that it is choosing among. See
/// [`Request::with_watcher`](crate::Request::with_watcher).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum SearchEvent {
    /// It has begun to search this move.
    Began(Point),
    /// It has left this move for now.
    Left(Point),
    /// It has found that this move loses by force.
    Refuted(Point),
}

impl Minimax {
    /// About how many bytes of the hash table hold results.
    ///
    /// ```
    /// use ai::{Limits, Minimax, Player, Request};
    /// use board_core::{Game, MoveList, Rules};
    ///
    /// let game = Game::from_moves(Rules::GOMOKU, "h8 i9".parse::<MoveList>()?)?;
    /// let mut player = Minimax::new(0).with_hash_bytes(1 << 20);
    /// player.choose(&Request::new(&game).with_limits(Limits::NONE.with_nodes(10_000)))?;
    /// assert!((1..=1 << 20).contains(&player.hash_bytes_used()));
    /// player.clear_hash();
    /// assert_eq!(player.hash_bytes_used(), 0);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn hash_bytes_used(&self) -> usize {
        self.engine.hash_bytes_used()
    }
}
