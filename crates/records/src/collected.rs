//! Gathering a file's games, one at a time or all within the limits.

use crate::{Cause, GameTree, ReadError, ReadOptions, limits};

/// A file's games, whole, and at least one. A broken game does not cost the others.
pub type Trees = Vec<Result<GameTree, ReadError>>;

/// A reader that keeps its place in a text, and reads one game at a time.
pub trait Stream {
    fn next_game(&mut self, text: &str, options: ReadOptions) -> Option<Result<GameTree, ReadError>>;
}

pub struct Collected {
    pub trees: Trees,
    wanted: usize,
    nodes: usize,
}

impl Collected {
    pub fn new(options: ReadOptions) -> Collected {
        Collected { trees: Trees::new(), wanted: options.games_wanted(), nodes: 0 }
    }

    /// As many of `games` as the options want.
    pub fn all(
        games: impl Iterator<Item = Result<GameTree, ReadError>>,
        options: ReadOptions,
    ) -> Result<Trees, ReadError> {
        let mut collected = Collected::new(options);
        games.take(collected.wanted).try_for_each(|game| collected.push(game))?;
        collected.finish()
    }

    /// How many more games need to be read. One past the limit is enough to refuse the file.
    pub fn room(&self) -> usize {
        self.wanted.min(limits::GAMES + 1) - self.trees.len()
    }

    /// A game that is not wanted is dropped. An error is the whole file's.
    pub fn push(&mut self, game: Result<GameTree, ReadError>) -> Result<(), Cause> {
        if self.room() == 0 {
            return Ok(());
        }
        let nodes = game.as_ref().map_or(0, GameTree::node_count);
        self.nodes += nodes;
        match game {
            Err(ReadError { cause: Cause::TreesTooLarge, .. }) => return Err(Cause::TreesTooLarge),
            _ if nodes > limits::TREE_NODES => return Err(Cause::TreesTooLarge),
            _ if self.nodes > limits::FILE_NODES => return Err(Cause::GamesTooLarge),
            _ if self.trees.len() == limits::GAMES => return Err(Cause::TooManyGames),
            game => self.trees.push(game),
        }
        Ok(())
    }

    pub fn finish(self) -> Result<Trees, ReadError> {
        if self.trees.is_empty() { Err(Cause::NoGame.into()) } else { Ok(self.trees) }
    }
}
