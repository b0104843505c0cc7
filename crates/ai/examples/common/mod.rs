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
    any_game::{Minimax, Player, State, TreeSearch},
};
use board_core::Side;

/// A game that can be shown, and whose moves can be typed.
pub trait Example: State<Move: Display + FromStr> + Default + Display + 'static {
    /// The rules in short, and how to type a move.
    const HELP: &str;
    /// The search that suits the game.
    const SEARCH: Search;
}

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Search {
    Minimax,
    Tree,
}

impl Search {
    pub fn player<S: Example>(self, seed: u64) -> Box<dyn Player<S>> {
        match self {
            Search::Minimax => Box::new(Minimax::new(seed)),
            Search::Tree => Box::new(TreeSearch::new(seed)),
        }
    }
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
    /// Use minimax at this level, 1 to 8
    #[arg(long, value_parser = level, conflicts_with = "search")]
    level: Option<Level>,
    /// The computer's time for a move
    #[arg(long, value_parser = humantime::parse_duration, default_value = "1s")]
    time: Duration,
    /// Limit the computer by nodes instead of time
    #[arg(long, conflicts_with = "time")]
    nodes: Option<u64>,
    /// Have the computer play this many games against win/block instead
    #[arg(long = "match", value_name = "GAMES", conflicts_with = "second")]
    games: Option<u64>,
}

fn level(text: &str) -> Result<Level, &'static str> {
    text.parse().ok().and_then(Level::new).ok_or("a level is 1 to 8")
}

impl Options {
    pub fn run<S: Example>(&self) -> Result<(), Box<dyn Error>> {
        let limits =
            self.nodes.map_or(Limits::NONE.with_time(self.time), |nodes| Limits::NONE.with_nodes(nodes));
        let computer = |seed| match self.level {
            Some(level) => Box::new(Minimax::new(seed).with_level(level)),
            None => self.search.unwrap_or(S::SEARCH).player::<S>(seed),
        };
        if let Some(games) = self.games {
            println!("{}", contest::against_win_block(computer, limits, games)?);
            return Ok(());
        }
        let person = if self.second { Side::O } else { Side::X };
        let seed = RandomState::new().hash_one(0);
        dialogue::play(person, computer(seed), limits, io::stdin().lock(), io::stdout())
    }
}

/// Ends `main`, with any error as a plain sentence.
pub fn exit(result: Result<(), Box<dyn Error>>) -> ExitCode {
    let Err(error) = result else { return ExitCode::SUCCESS };
    eprintln!("{error}");
    ExitCode::FAILURE
}
