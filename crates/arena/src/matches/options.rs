//! The command lines of `match`, `tournament` and `report`.

use std::{fmt::Display, path::PathBuf, str::FromStr, time::Duration};

use anyhow::{Result, ensure};
use board_core::{OpeningRule, Rules};
use terminal::BoardOptions;
use words::{Occupant, OpeningChoice, Timing};

use super::sprt::Sprt;
use crate::usage;

const PER_PLAYER: &str = "An option marked A[,B] takes one value for all players, or one for each, where - means \
none. A player with no time, clock or nodes gets 200ms a move; a level needs none of them.";

#[derive(clap::Args)]
#[command(after_help = PER_PLAYER)]
pub struct MatchOptions {
    /// random, win-block, minimax, minimax:1 to minimax:8, or pbrain:PATH
    pub a: Occupant,
    /// The opponent
    pub b: Occupant,
    #[command(flatten)]
    pub shared: Options,
    #[command(flatten)]
    pub test: Test,
}

#[derive(clap::Args)]
#[command(after_help = PER_PLAYER)]
pub struct TournamentOptions {
    /// Two or more of random, win-block, minimax, minimax:1 to minimax:8, and pbrain:PATH
    #[arg(required = true)]
    pub players: Vec<Occupant>,
    /// Only the first player meets each of the others
    #[arg(long)]
    pub gauntlet: bool,
    #[command(flatten)]
    pub shared: Options,
}

/// What matches and tournaments share.
#[derive(clap::Args)]
#[command(about = None, long_about = None)]
pub struct Options {
    #[command(flatten)]
    pub board: BoardOptions,
    /// Openings, one a line: move strings or Gomocup's offsets [default: the empty board]
    #[arg(long, value_name = "FILE")]
    pub openings: Option<PathBuf>,
    /// Let the players open by this rule, such as swap2 or rif; each opens every other game
    #[arg(long, value_name = "RULE", default_value = "free", value_parser = parse_opening)]
    opening: OpeningChoice,
    /// Every player but the first takes each step of the opening rule at random
    #[arg(long)]
    pub random_opening: bool,
    /// The encoding of the openings' text, such as gbk or utf-16le
    #[arg(long, value_name = "NAME", default_value = "utf-8", value_parser = words::parse_encoding)]
    pub encoding: records::Encoding,
    /// How many games, for each pairing [default: two for each opening]
    #[arg(long, value_parser = clap::value_parser!(u32).range(1..=10_000_000))]
    pub games: Option<u32>,
    /// The time for a move, such as 200ms
    #[arg(long, value_name = "A[,B]", allow_hyphen_values = true)]
    pub time: Option<Each<MoveTime>>,
    /// The time for a game and the increment, such as 10s+100ms; a player whose clock runs out loses
    #[arg(long, value_name = "A[,B]", allow_hyphen_values = true)]
    pub clock: Option<Each<Timing>>,
    /// The nodes for a move
    #[arg(long, value_name = "A[,B]", allow_hyphen_values = true)]
    pub nodes: Option<Each<u64>>,
    /// Search threads [default: 1]
    #[arg(long, value_name = "A[,B]", allow_hyphen_values = true)]
    pub threads: Option<Each<u8>>,
    /// MiB for our hash table, or for an outside engine in all [default: 64]
    #[arg(long, value_name = "A[,B]", allow_hyphen_values = true)]
    pub memory: Option<Each<u16>>,
    /// A network from `arena tune`, in place of the embedded one
    #[arg(long, value_name = "A[,B]", allow_hyphen_values = true)]
    pub network: Option<Each<PathBuf>>,
    /// Change one of the first player's search parameters; may be repeated
    #[arg(long, value_name = "NAME=VALUE")]
    pub set: Vec<String>,
    /// Call a game drawn when it has this many moves
    #[arg(long, value_name = "MOVES")]
    pub draw_after: Option<usize>,
    /// Games played at once
    #[arg(long, default_value_t = 1)]
    pub jobs: usize,
    /// Play only this share of the games, such as 2/8
    #[arg(long, value_name = "I/N", default_value = "1/1")]
    pub shard: Shard,
    /// The seed of the built-in players
    #[arg(long, default_value_t = 0)]
    pub seed: u64,
    /// Add each result to this file, and skip the games that it has already
    #[arg(long, value_name = "FILE")]
    pub out: Option<PathBuf>,
    #[command(flatten)]
    pub output: Output,
}

impl Options {
    pub fn opening_rule(&self) -> Option<OpeningRule> {
        self.opening.0
    }

    pub fn check_value_counts(&self, players: usize) -> Result<()> {
        for (option, count) in [
            ("time", value_count(&self.time)),
            ("clock", value_count(&self.clock)),
            ("nodes", value_count(&self.nodes)),
            ("threads", value_count(&self.threads)),
            ("memory", value_count(&self.memory)),
            ("network", value_count(&self.network)),
        ] {
            ensure!(
                count == 1 || count == players,
                usage(format!(
                    "--{option} has {count} values; give one, or one for each of the {players} players"
                ))
            );
        }
        Ok(())
    }

    /// The rules, if the opening's options fit them and each other.
    pub fn rules(&self) -> Result<Rules> {
        let rules = crate::rules_of(&self.board, self.opening)?;
        let Some(opening) = self.opening_rule() else {
            ensure!(!self.random_opening, usage("--random-opening needs an --opening rule"));
            return Ok(rules);
        };
        ensure!(
            self.openings.is_none(),
            usage(format!("--opening {opening} starts from the empty board, so it takes no --openings"))
        );
        opening.check_rules(rules).map_err(|error| usage(format!("--opening {opening}: {error}")))?;
        Ok(rules)
    }
}

#[derive(clap::Args)]
pub struct ReportOptions {
    /// Files that `--out` wrote
    #[arg(required = true)]
    pub files: Vec<PathBuf>,
    #[command(flatten)]
    pub test: Test,
    #[command(flatten)]
    pub output: Output,
}

#[derive(clap::Args)]
pub struct Test {
    /// Test whether A is ELO0 or ELO1 stronger, with 5% errors; a match stops at the verdict
    #[arg(long, value_name = "ELO0,ELO1", allow_hyphen_values = true)]
    pub sprt: Option<Sprt>,
}

#[derive(clap::Args)]
pub struct Output {
    /// Write the games to this SGF file
    #[arg(long, value_name = "FILE")]
    pub sgf: Option<PathBuf>,
    /// Replace the SGF file if it exists
    #[arg(long)]
    pub force: bool,
}

fn parse_opening(text: &str) -> Result<OpeningChoice, String> {
    let names = Vec::from_iter(OpeningChoice::all().map(OpeningChoice::name));
    text.parse().map_err(|_| format!("use {}", names.join(", ")))
}

/// One value for all players, or one for each. `None` stands for `-`.
#[derive(Clone)]
pub struct Each<T>(Vec<Option<T>>);

pub fn of_player<T>(option: &Option<Each<T>>, player: usize) -> Option<&T> {
    let values = &option.as_ref()?.0;
    values.get(player).unwrap_or(&values[0]).as_ref()
}

fn value_count<T>(option: &Option<Each<T>>) -> usize {
    option.as_ref().map_or(1, |each| each.0.len())
}

impl<T: FromStr<Err: Display>> FromStr for Each<T> {
    type Err = String;

    fn from_str(text: &str) -> Result<Each<T>, String> {
        let is_thousands = |part: &str| {
            part.starts_with('0') && part.len() == 3 && part.bytes().all(|byte| byte.is_ascii_digit())
        };
        if text.split(',').skip(1).any(is_thousands) {
            return Err("a comma parts the players' values; write thousands without one".to_owned());
        }
        let value = |text: &str| {
            (text != "-").then(|| text.parse().map_err(|error: T::Err| error.to_string())).transpose()
        };
        text.split(',').map(|part| value(part.trim())).collect::<Result<_, _>>().map(Each)
    }
}

#[derive(Clone, Copy)]
pub struct MoveTime(pub Duration);

impl FromStr for MoveTime {
    type Err = humantime::DurationError;

    fn from_str(text: &str) -> Result<MoveTime, Self::Err> {
        words::parse_duration(text).map(MoveTime)
    }
}

/// One of several equal shares of a match. Both games of an opening are in the same share.
#[derive(Clone, Copy)]
pub struct Shard {
    number: usize,
    count: usize,
}

impl Shard {
    pub fn holds(self, pair: usize) -> bool {
        pair % self.count + 1 == self.number
    }
}

impl FromStr for Shard {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Shard, Self::Err> {
        let numbers =
            text.split_once('/').and_then(|(number, count)| number.parse().ok().zip(count.parse().ok()));
        let shard = numbers.map(|(number, count)| Shard { number, count });
        shard.filter(|shard| (1..=shard.count).contains(&shard.number)).ok_or("use I/N, with I from 1 to N")
    }
}
