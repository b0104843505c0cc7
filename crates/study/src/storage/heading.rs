//! The first line of a study, which is all that a list needs.

use std::hash::{BuildHasher, RandomState};

use board_core::{Game, Rules};
use records::{GameTree, Record};
use serde::{Deserialize, Serialize};

use super::{Identity, Sighting, Unreadable, identity::hash_of};

const VERSION: u64 = 2;
/// Version 2 only adds to version 1, so a study is brought up to date by changing the digit in this.
const OLD_START: &[u8] = b"{\"study\":1,";
pub const DIGIT_PLACE: usize = OLD_START.len() - 2;

/// What a study is of.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Heading {
    study: u64,
    /// The main line as it was opened.
    pub game: Record,
    /// The file that it came from.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub file: Option<SourceFile>,
    /// What the user calls it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub title: Option<String>,
    /// Tells apart the studies that began from an empty board, or afresh.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    seed: Option<String>,
    /// The game as it was opened. A study that began in version 1 has none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    identity: Option<Identity>,
}

/// A file that a study was opened from, or saved to.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SourceFile {
    /// Its whole path, or only its name if it was uploaded or downloaded.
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
    /// For a study of `tree`, under the rules that it was read with.
    pub fn of(tree: &GameTree, file: Option<SourceFile>) -> Heading {
        let stated = (!tree.is_rule_assumed()).then_some(tree.rules());
        Heading::of_sighting(tree, Sighting { file, identity: Identity::of(tree, stated) })
    }

    /// For a study of `tree`, which was met as `sighting` says.
    pub fn of_sighting(tree: &GameTree, Sighting { file, identity }: Sighting) -> Heading {
        let game = tree.legal_record().unwrap_or_else(|_| Record::new(Game::new(tree.rules())));
        Heading { study: VERSION, game, file, title: None, seed: None, identity: Some(identity) }
    }

    /// For a study that is apart from those with another seed. Without a `seed` it is unlike every other.
    #[must_use]
    pub fn apart(self, seed: Option<String>) -> Heading {
        Heading { seed: Some(seed.unwrap_or_else(random_name)), ..self }
    }

    /// The rules that it is studied under.
    pub fn rules(&self) -> Rules {
        self.game.game.rules()
    }

    /// Programs that begin a study of the same game get the same name, and so share its file.
    pub(super) fn name(&self) -> Option<String> {
        let print = self.identity.as_ref()?.print;
        Some(format!("{:016x}", hash_of(&(print, self.rules(), &self.seed))))
    }

    /// How the study began, unless that was on an empty board, which is no game.
    pub(super) fn sighting(&self) -> Option<Sighting> {
        let is_blank = self.seed.is_some() && self.is_of_empty_board();
        let identity = self.identity.clone().filter(|_| !is_blank)?;
        Some(Sighting { file: self.file.clone(), identity })
    }

    pub(super) fn is_of_empty_board(&self) -> bool {
        self.file.is_none() && self.game.game.position().board().stone_count() == 0
    }

    /// Whether the study began in version 1, which noted no saves and no assumptions.
    pub(super) fn began_in_version_1(&self) -> bool {
        self.identity.is_none()
    }

    pub(super) fn read(line: &[u8]) -> Result<Heading, Unreadable> {
        match serde_json::from_slice(line) {
            Ok(Version { study }) if study > VERSION => Err(Unreadable::Newer(study)),
            _ => serde_json::from_slice(line).map_err(|_| Unreadable::Damaged),
        }
    }
}

/// Makes a text of version 1 one of version 2, and returns whether it was.
pub fn bring_up_to_date(text: &mut [u8]) -> bool {
    let is_old = text.starts_with(OLD_START);
    if is_old {
        text[DIGIT_PLACE] = b'2';
    }
    is_old
}

pub fn random_name() -> String {
    format!("{:016x}", RandomState::new().hash_one(()))
}
