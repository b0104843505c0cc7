//! The first line of a study, which is all that a list needs.

use std::{
    process,
    time::{SystemTime, UNIX_EPOCH},
};

use board_core::{Game, Rules};
use records::{GameTree, Record};
use serde::{Deserialize, Serialize};

use super::Unreadable;

const VERSION: u64 = 1;

/// What a study is of.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Heading {
    study: u64,
    /// The main line as it was opened.
    pub game: Record,
    /// The file that it came from.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub file: Option<SourceFile>,
    /// Tells apart the studies that began from an empty board.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    seed: Option<String>,
}

/// The file that a study was opened from.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SourceFile {
    /// Its whole path, or only its name if it was uploaded.
    pub path: String,
    /// Which of its games, from 1.
    pub number: usize,
    /// How many games it held.
    pub count: usize,
    /// The encoding that the user named.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub encoding: Option<String>,
}

#[derive(Deserialize)]
struct Version {
    study: u64,
}

impl Heading {
    /// For a study of `tree`.
    pub fn of(tree: &GameTree, file: Option<SourceFile>) -> Heading {
        let game = tree.legal_record().unwrap_or_else(|_| Record::new(Game::new(tree.rules())));
        Heading { study: VERSION, game, file, seed: None }
    }

    /// For a study of the empty board. Without a `seed` it is unlike every other.
    pub fn blank(rules: Rules, seed: Option<String>) -> Heading {
        let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default();
        let seed = seed.unwrap_or_else(|| format!("{}-{}", now.as_nanos(), process::id()));
        Heading { study: VERSION, game: Record::new(Game::new(rules)), file: None, seed: Some(seed) }
    }

    pub(super) fn read(line: &[u8]) -> Result<Heading, Unreadable> {
        match serde_json::from_slice(line) {
            Ok(Version { study }) if study > VERSION => Err(Unreadable::Newer(study)),
            _ => serde_json::from_slice(line).map_err(|_| Unreadable::Damaged),
        }
    }
}
