//! Who can sit at a table.

use std::{fmt, path::PathBuf, str::FromStr};

use ai::{Level, Minimax, Player, Random, WinBlock};
use board_core::Rules;
use pbrain::OutsideEngine;

use crate::{Failure, Lang, fold, tr};

/// How well the searching computer plays: at a level, or at full strength.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Strength(pub Option<Level>);

impl Strength {
    /// Every strength, weakest first.
    pub fn all() -> Vec<Strength> {
        Level::ALL.into_iter().map(Some).chain([None]).map(Strength).collect()
    }

    /// The searching player at this strength.
    pub fn player(self, seed: u64) -> Minimax {
        self.0.into_iter().fold(Minimax::new(seed), Minimax::with_level)
    }
}

/// The middle level that menus preselect.
impl Default for Strength {
    fn default() -> Strength {
        Strength(Some(Level::default()))
    }
}

/// A value of `--x` or `--o`. As text it is also what stored games record.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Seat {
    /// A person.
    Human,
    /// A person who joins by invitation. It is no value of `--x` or `--o`.
    Remote,
    /// Any legal move.
    Random,
    /// Wins, else blocks, else any legal move.
    WinBlock,
    /// The searching computer.
    Minimax(Strength),
    /// A Gomocup engine at this path.
    Outside(PathBuf),
}

impl Seat {
    /// The computer for this seat, or `None` for a person. This starts an outside engine.
    pub fn player(&self, rules: Rules, seed: u64, lang: Lang) -> Result<Option<Box<dyn Player>>, Failure> {
        Ok(Some(match self {
            Seat::Human | Seat::Remote => return Ok(None),
            Seat::Random => Box::new(Random::new(seed)),
            Seat::WinBlock => Box::new(WinBlock::new(seed)),
            Seat::Minimax(strength) => Box::new(strength.player(seed)),
            Seat::Outside(_) if !OutsideEngine::can_play(rules) => {
                return Err(Failure::Usage(tr!(lang, "engine-needs-five")));
            }
            Seat::Outside(path) => Box::new(OutsideEngine::start(path).map_err(|error| {
                Failure::Failed(tr!(
                    lang,
                    "engine-cannot-start",
                    path = path.display(),
                    cause = lang.io_error(&error)
                ))
            })?),
        }))
    }

    /// Whether a person sits here.
    pub fn is_person(&self) -> bool {
        matches!(self, Seat::Human | Seat::Remote)
    }

    /// As [`recorded`](Self::recorded), for a table that is hosted again.
    pub fn hosted(player: &records::Participant) -> Option<Seat> {
        Seat::recorded(player).or((player.kind.as_deref() == Some(play::REMOTE)).then_some(Seat::Remote))
    }

    /// The seat that a file records, unless that would start a program or wait for a guest.
    pub fn recorded(player: &records::Participant) -> Option<Seat> {
        player.kind.as_deref()?.parse().ok().filter(|seat| !matches!(seat, Seat::Outside(_)))
    }
}

impl FromStr for Seat {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Seat, Self::Err> {
        if let Some((kind, path)) = text.split_once([':', '：'])
            && fold(kind) == "pbrain"
            && !path.is_empty()
        {
            return Ok(Seat::Outside(crate::typed_path(path)));
        }
        let level = |name: &str| Level::new(name.strip_prefix("minimax:")?.parse().ok()?);
        match fold(text).as_str() {
            "human" => Ok(Seat::Human),
            "random" => Ok(Seat::Random),
            "win-block" => Ok(Seat::WinBlock),
            "minimax" => Ok(Seat::Minimax(Strength(None))),
            name => level(name)
                .map(|level| Seat::Minimax(Strength(Some(level))))
                .ok_or("use random, win-block, minimax, minimax:1 to minimax:8, or pbrain:PATH"),
        }
    }
}

impl fmt::Display for Seat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Seat::Human => f.write_str(play::HUMAN),
            Seat::Remote => f.write_str(play::REMOTE),
            Seat::Random => f.write_str("random"),
            Seat::WinBlock => f.write_str("win-block"),
            Seat::Minimax(Strength(None)) => f.write_str("minimax"),
            Seat::Minimax(Strength(Some(level))) => write!(f, "minimax:{level}"),
            // Games get shared, so the folder stays out of them.
            Seat::Outside(path) => write!(f, "pbrain:{}", path.file_name().unwrap_or_default().display()),
        }
    }
}
