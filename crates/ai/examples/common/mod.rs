//! What the game examples share: options, a game by typed lines, and a match. None of it knows a game.

pub mod contest;
pub mod dialogue;

use std::{
    error::Error,
    fmt::Display,
    hash::{BuildHasher, RandomState},
    io,
    process::ExitCode,
    str::FromStr,
    time::Duration,
};

use ai::{
    Level, Limits,
    any_game::{Minimax, Player, TreeSearch, TreeThinker, playable::Playable},
};
use board_core::Side;

/// A game that can be shown, and whose moves can be typed.
pub trait Example:
    Playable<Move: Display + FromStr + Send, Roll: Display + Send>
    + Default
    + Display
    + PartialEq
    + Send
    + 'static
{
    /// The rules in short, and how to type a move.
    const HELP: &str;
    /// The search that suits the game.
    const SEARCH: Search;

    /// Gives the tree search whatever help the game has for it.
    fn guided(search: TreeThinker<Self>) -> TreeThinker<Self> {
        search
    }
}

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Search {
    Minimax,
    Tree,
}

/// Play against the computer, typing one move a line.
#[derive(clap::Parser)]
pub struct Options {
    /// Let the computer move first
    #[arg(long)]
    second: bool,
    /// Use this search instead of the one that suits the game
    #[arg(long, ignore_case = true)]
    search: Option<Search>,
    /// Play at this level, 1 to 8, instead of full strength
    #[arg(long, value_parser = level)]
    level: Option<Level>,
    /// The threads of the tree search
    #[arg(long, default_value_t = 1)]
    threads: usize,
    /// The computer's time for a move
    #[arg(long, value_parser = humantime::parse_duration, default_value = "1s")]
    time: Duration,
    /// Limit the computer by nodes instead of time
    #[arg(long, conflicts_with = "time")]
    nodes: Option<u64>,
    /// Have the computer play this many games against win/block instead, in pairs
    #[arg(long = "match", value_name = "GAMES", conflicts_with = "second")]
    games: Option<usize>,
}

fn level(text: &str) -> Result<Level, &'static str> {
    text.parse().ok().and_then(Level::new).ok_or("a level is 1 to 8")
}

impl Options {
    pub fn run<S: Example>(&self) -> Result<(), Box<dyn Error>> {
        if let Some(games) = self.games {
            println!("against win/block: {}", contest::against_win_block::<S>(self, games)?);
            return Ok(());
        }
        let person = if self.second { Side::O } else { Side::X };
        let seed = RandomState::new().hash_one(0);
        dialogue::play::<S>(person, self, seed, io::stdin().lock(), io::stdout())
    }

    fn limits(&self) -> Limits {
        self.nodes.map_or(Limits::NONE.with_time(self.time), |nodes| Limits::NONE.with_nodes(nodes))
    }

    fn computer<S: Example>(&self, seed: u64) -> Box<dyn Player<S>> {
        let mut minimax = Minimax::new(seed);
        let mut tree_search = TreeSearch::new(seed);
        if let Some(level) = self.level {
            minimax = minimax.with_level(level);
            tree_search = tree_search.with_level(level);
        }
        match self.search.unwrap_or(S::SEARCH) {
            Search::Minimax => Box::new(minimax),
            Search::Tree => Box::new(S::guided(tree_search.thinker().with_threads(self.threads))),
        }
    }

    #[cfg(test)]
    fn with_nodes(nodes: u64) -> Options {
        clap::Parser::parse_from(["example", "--nodes", &nodes.to_string()])
    }
}

/// Ends `main`, with any error as a plain sentence.
pub fn exit(result: Result<(), Box<dyn Error>>) -> ExitCode {
    let Err(error) = result else { return ExitCode::SUCCESS };
    eprintln!("{error}");
    ExitCode::FAILURE
}
