//! The cards of a shelf's studies. Making one means reading the whole study, so they are kept in a file, which may be
//! deleted at any time.

use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
    time::SystemTime,
};

use serde::{Deserialize, Serialize};
use store::{Item, Store};

use super::{
    CACHE, Card, Heading, Study, Unreadable, fact::facts_in, split_head, version_1::Past, whole_lines,
};

/// What a study's file held when it had this length and date.
#[derive(Serialize, Deserialize)]
pub struct Entry {
    stamp: (u64, SystemTime),
    pub heading: Heading,
    pub card: Option<Card>,
}

/// By the studies' names.
pub type Catalogue = BTreeMap<String, Entry>;

fn name() -> PathBuf {
    Path::new(CACHE).join("studies.json")
}

pub fn read(store: &dyn Store) -> Catalogue {
    store.load(&name()).ok().and_then(|bytes| serde_json::from_slice(&bytes).ok()).unwrap_or_default()
}

/// If this fails, the cards are made again.
pub fn write(store: &dyn Store, catalogue: &Catalogue) {
    let _ = store.replace(&name(), super::json_line(catalogue).as_bytes());
}

impl Entry {
    /// Whether the file is as it was.
    pub fn describes(&self, file: &Item) -> bool {
        self.stamp == (file.length, file.changed)
    }

    pub fn of_file(store: &dyn Store, file: &Item, wants_card: bool) -> Result<Entry, Unreadable> {
        let text = store.load(&file.name).map_err(Unreadable::Io)?;
        let mut heading = Heading::read(whole_lines(&text).next().unwrap_or_default())?;
        let facts = Vec::from_iter(facts_in(split_head(&text).1));
        let card = wants_card.then(|| Card::of(&heading, Past::of(&heading, &text), facts.iter().cloned()));
        facts.iter().for_each(|fact| heading.learn(fact));
        if heading.is_of_empty_board() {
            heading = Study::read("", &text).map_or(heading, |study| study.cover());
        }
        Ok(Entry { stamp: (file.length, file.changed), heading, card })
    }
}
