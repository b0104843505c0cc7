//! What is played: by whom, under which rules, and in what order.

use anyhow::{Result, bail, ensure};
use board_core::{Game, MoveList, OpeningRule, Rules};
use serde::{Deserialize, Serialize};

use super::{entrant::Entrant, options::Options};

const VERSION: u32 = 2;
/// A file has this version if it needs no later one, so that an older arena can read it.
const PLAIN_VERSION: u32 = 1;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Tournament {
    RoundRobin,
    /// The first player meets each of the others.
    Gauntlet,
}

/// What must be equal for results to belong to one match or tournament.
///
/// Games are numbered from 0, and come in pairs with the same players and opening. A round has one pair for
/// each pairing, so more games add rounds and leave the earlier numbers as they are.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Conditions {
    version: u32,
    pub players: Vec<String>,
    /// `None` for a match.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub tournament: Option<Tournament>,
    pub rules: Rules,
    openings: Vec<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub opening_rule: Option<OpeningRule>,
    pub seed: u64,
    pub draw_after: Option<usize>,
}

impl Conditions {
    /// There is at least one opening.
    pub fn new(
        entrants: &[Entrant],
        tournament: Option<Tournament>,
        openings: &[Game],
        options: &Options,
    ) -> Conditions {
        let is_plain = tournament.is_none() && options.opening_rule().is_none();
        Conditions {
            version: if is_plain { PLAIN_VERSION } else { VERSION },
            players: entrants.iter().map(|entrant| entrant.name.clone()).collect(),
            tournament,
            rules: openings[0].rules(),
            openings: openings.iter().map(|game| MoveList::from(game.moves()).to_string()).collect(),
            opening_rule: options.opening_rule(),
            seed: options.seed,
            draw_after: options.draw_after,
        }
    }

    /// For conditions that come from a file.
    pub fn check(&self) -> Result<()> {
        ensure!(self.version <= VERSION, "format version {} needs a newer arena", self.version);
        let count = self.players.len();
        ensure!(
            count == 2 || (count > 2 && self.tournament.is_some()),
            "a match has two players, and a tournament at least two"
        );
        Ok(())
    }

    pub fn check_same(&self, other: &Conditions) -> Result<()> {
        let differences = [
            (self.tournament != other.tournament, "pairings"),
            (self.players != other.players, "players or limits"),
            (self.rules != other.rules, "rules"),
            (self.openings != other.openings || self.opening_rule != other.opening_rule, "openings"),
            (self != other, "--seed or --draw-after"),
        ];
        let Some((_, part)) = differences.iter().find(|(differs, _)| *differs) else { return Ok(()) };
        let event = if other.tournament.is_some() { "tournament" } else { "match" };
        bail!("this is another {event}, with other {part}")
    }

    fn pairings(&self) -> Vec<[usize; 2]> {
        let count = self.players.len();
        let hosts = if self.tournament == Some(Tournament::Gauntlet) { 1 } else { count };
        (0..hosts).flat_map(|a| (a + 1..count).map(move |b| [a, b])).collect()
    }

    /// The places in `players` of a game's A and B.
    pub fn pairing(&self, number: usize) -> [usize; 2] {
        let pairings = self.pairings();
        pairings[number / 2 % pairings.len()]
    }

    pub fn round(&self, number: usize) -> usize {
        number / 2 / self.pairings().len()
    }

    /// The numbers of the games that give each pairing this many.
    pub fn game_numbers(&self, games: usize) -> impl Iterator<Item = usize> {
        let round_length = 2 * self.pairings().len();
        let whole_rounds = 0..games.div_ceil(2) * round_length;
        whole_rounds.filter(move |number| 2 * (number / round_length) + number % 2 < games)
    }
}
