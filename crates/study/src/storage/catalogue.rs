//! The cards of a shelf's studies. Making one means reading the whole study, so they are kept in a file, which may be
//! deleted at any time.

use std::{collections::BTreeMap, fs, path::Path, time::SystemTime};

use records::Overwrite;
use serde::{Deserialize, Serialize};

use super::{Card, Heading, Unreadable, fact::facts_in, shelf, split_head, version_1::Past, whole_lines};

/// What a study's file held when it had this length and date.
#[derive(Serialize, Deserialize)]
pub struct Entry {
    pub stamp: (u64, SystemTime),
    pub heading: Heading,
    pub card: Option<Card>,
}

/// By the studies' names.
pub type Catalogue = BTreeMap<String, Entry>;

pub fn read(path: &Path) -> Catalogue {
    fs::read(path).ok().and_then(|bytes| serde_json::from_slice(&bytes).ok()).unwrap_or_default()
}

/// If this fails, the cards are made again.
pub fn write(path: &Path, catalogue: &Catalogue) {
    let _ = path.parent().map(fs::create_dir_all);
    let _ = records::write_file(path, &super::json_line(catalogue), Overwrite::Allowed);
}

impl Entry {
    pub fn of_file(path: &Path, stamp: (u64, SystemTime), wants_card: bool) -> Result<Entry, Unreadable> {
        let text = shelf::read_file(path).map_err(Unreadable::Io)?;
        let mut heading = Heading::read(whole_lines(&text).next().unwrap_or_default())?;
        let facts = Vec::from_iter(facts_in(split_head(&text).1));
        let card = wants_card.then(|| Card::of(&heading, Past::of(&heading, &text), facts.iter().cloned()));
        facts.iter().for_each(|fact| heading.learn(fact));
        Ok(Entry { stamp, heading, card })
    }
}
