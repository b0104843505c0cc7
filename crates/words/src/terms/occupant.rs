//! Who can sit at a table.

use std::{fmt, path::PathBuf, str::FromStr};

use ai::Level;

use crate::fold;

/// How well the searching computer plays: at a level, or at full strength.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Strength(pub Option<Level>);

impl Strength {
    /// Every strength, weakest first.
    pub fn all() -> Vec<Strength> {
        Level::ALL.into_iter().map(Some).chain([None]).map(Strength).collect()
    }

    /// Its place among the levels. Full strength has none.
    pub(crate) fn level_index(self) -> Option<usize> {
        Level::ALL.iter().position(|&level| Some(level) == self.0)
    }
}

/// The middle level, which plays where the options name no other.
impl Default for Strength {
    fn default() -> Strength {
        Strength(Some(Level::default()))
    }
}

/// A value of `--x` or `--o`. As text it is also what stored games record.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Occupant {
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

impl Occupant {
    /// Whether a person sits here.
    pub fn is_person(&self) -> bool {
        matches!(self, Occupant::Human | Occupant::Remote)
    }

    /// As [`recorded`](Self::recorded), for a table that is hosted again.
    pub fn hosted(player: &records::Participant) -> Option<Occupant> {
        Occupant::recorded(player)
            .or((player.kind.as_deref() == Some(play::REMOTE)).then_some(Occupant::Remote))
    }

    /// The occupant that a file records, unless that would start a program or wait for a guest.
    pub fn recorded(player: &records::Participant) -> Option<Occupant> {
        player.kind.as_deref()?.parse().ok().filter(|occupant| !matches!(occupant, Occupant::Outside(_)))
    }
}

impl FromStr for Occupant {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Occupant, Self::Err> {
        if let Some((kind, path)) = text.split_once([':', '：'])
            && fold(kind) == "pbrain"
            && !path.is_empty()
        {
            return Ok(Occupant::Outside(crate::typed_path(path)));
        }
        let level = |name: &str| Level::new(name.strip_prefix("minimax:")?.parse().ok()?);
        match fold(text).as_str() {
            "human" => Ok(Occupant::Human),
            "random" => Ok(Occupant::Random),
            "win-block" => Ok(Occupant::WinBlock),
            "minimax" => Ok(Occupant::Minimax(Strength(None))),
            name => level(name)
                .map(|level| Occupant::Minimax(Strength(Some(level))))
                .ok_or("use random, win-block, minimax, minimax:1 to minimax:8, or pbrain:PATH"),
        }
    }
}

impl fmt::Display for Occupant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Occupant::Human => f.write_str(play::HUMAN),
            Occupant::Remote => f.write_str(play::REMOTE),
            Occupant::Random => f.write_str("random"),
            Occupant::WinBlock => f.write_str("win-block"),
            Occupant::Minimax(Strength(None)) => f.write_str("minimax"),
            Occupant::Minimax(Strength(Some(level))) => write!(f, "minimax:{level}"),
            // Games get shared, so the folder stays out of them.
            Occupant::Outside(path) => write!(f, "pbrain:{}", path.file_name().unwrap_or_default().display()),
        }
    }
}
