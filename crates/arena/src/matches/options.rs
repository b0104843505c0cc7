//! The command lines of `match` and `report`.

use std::{fmt::Display, path::PathBuf, str::FromStr};

use anyhow::{Result, ensure};
use board_core::{OpeningRule, Rule, Rules};
use frontend::{BoardOptions, Lang, Occupant, Timing};

use super::stats::Sprt;
use crate::usage;

const PER_PLAYER: &str = "An option marked A[,B] takes one value for both players, or one for each, where - means \
none. A player with no time, clock or nodes gets 200ms a move; a level needs none of them.";

#[derive(clap::Args)]
#[command(after_help = PER_PLAYER)]
pub struct Options {
    /// random, win-block, minimax, minimax:1 to minimax:8, or pbrain:PATH
    pub a: Occupant,
    /// The opponent
    pub b: Occupant,
    #[command(flatten)]
    pub board: BoardOptions,
    /// Openings, one a line: move strings or Gomocup's offsets [default: the empty board]
    #[arg(long, value_name = "FILE")]
    pub openings: Option<PathBuf>,
    /// Let the players open by this rule, such as swap2 or rif; each opens every other game
    #[arg(long, value_name = "RULE", default_value = "free")]
    opening: OpeningChoice,
    /// B does each step of the opening rule at random
    #[arg(long)]
    pub random_opening: bool,
    /// The encoding of the openings' text, such as gbk or utf-16le
    #[arg(long, value_name = "NAME", default_value = "utf-8", value_parser = frontend::parse_encoding)]
    pub encoding: records::Encoding,
    /// How many games [default: two for each opening]
    #[arg(long, value_parser = clap::value_parser!(u32).range(1..=10_000_000))]
    pub games: Option<u32>,
    /// The time for a move, such as 200ms
    #[arg(long, value_name = "A[,B]", allow_hyphen_values = true)]
    pub time: Option<Each<humantime::Duration>>,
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
    /// Change one of A's search parameters; may be repeated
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

    /// The rules, if the opening's options fit them and each other.
    pub fn rules(&self) -> Result<Rules> {
        let Some(opening) = self.opening_rule() else {
            ensure!(!self.random_opening, usage("--random-opening needs an --opening rule"));
            return Ok(self.board.rules(Rules::GOMOKU, Lang::EN)?);
        };
        ensure!(
            self.openings.is_none(),
            usage(format!("--opening {opening} starts from the empty board, so it takes no --openings"))
        );
        let mut board = self.board.clone();
        if opening.is_for_renju() && board.game.is_none() {
            board.rule.get_or_insert(Rule::Renju);
        }
        let rules = board.rules(Rules::GOMOKU, Lang::EN)?;
        opening.check_rules(rules).map_err(|error| usage(format!("--opening {opening}: {error}")))?;
        Ok(rules)
    }
}

#[derive(clap::Args)]
pub struct ReportOptions {
    /// Files from `arena match --out`
    #[arg(required = true)]
    pub files: Vec<PathBuf>,
    #[command(flatten)]
    pub output: Output,
}

#[derive(clap::Args)]
pub struct Output {
    /// Test whether A is ELO0 or ELO1 stronger, with 5% errors; a match stops at the verdict
    #[arg(long, value_name = "ELO0,ELO1", allow_hyphen_values = true)]
    pub sprt: Option<Sprt>,
    /// Write the games to this SGF file
    #[arg(long, value_name = "FILE")]
    pub sgf: Option<PathBuf>,
    /// Replace the SGF file if it exists
    #[arg(long)]
    pub force: bool,
}

/// An opening rule, or `free`.
#[derive(Clone, Copy)]
struct OpeningChoice(Option<OpeningRule>);

impl FromStr for OpeningChoice {
    type Err = String;

    fn from_str(text: &str) -> Result<OpeningChoice, String> {
        let name = frontend::fold(text);
        let rule = (name != "free").then(|| name.parse()).transpose();
        rule.map(OpeningChoice).map_err(|_| {
            let names = Vec::from_iter(OpeningRule::ALL.iter().map(|rule| rule.name()));
            format!("use free, {}", names.join(", "))
        })
    }
}

/// A value, or none, for each of the two players.
#[derive(Clone)]
pub struct Each<T>([Option<T>; 2]);

pub fn of_player<T>(option: &Option<Each<T>>, player: usize) -> Option<&T> {
    option.as_ref()?.0[player].as_ref()
}

impl<T: FromStr<Err: Display>> FromStr for Each<T> {
    type Err = String;

    fn from_str(text: &str) -> Result<Each<T>, String> {
        let (a, b) = text.split_once(',').unwrap_or((text, text));
        if b.starts_with('0') && b.len() == 3 && b.bytes().all(|byte| byte.is_ascii_digit()) {
            return Err("a comma parts the two players' values; write thousands without one".to_owned());
        }
        let value = |text: &str| {
            (text != "-").then(|| text.parse().map_err(|error: T::Err| error.to_string())).transpose()
        };
        Ok(Each([value(a.trim())?, value(b.trim())?]))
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
