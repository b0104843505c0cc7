//! Many games, to list or to explore.

use std::sync::Arc;

use board_core::Rules;
use records::Record;
use study::Explorer;
use words::Lang;

use super::GameFile;

/// Games that are each known by a key.
#[derive(Clone, Debug)]
pub enum GameSet {
    /// A record's key is its place, from 0.
    Records(Arc<[Record]>),
    /// A game's key is its number, from 1.
    File(Arc<GameFile>),
}

impl GameSet {
    /// Broken games are not counted.
    pub fn explorer(&self, rules: Rules) -> Explorer {
        let mut explorer = Explorer::new(rules);
        match self {
            GameSet::Records(records) => {
                records.iter().enumerate().for_each(|(key, record)| explorer.add(key, record))
            }
            GameSet::File(file) => {
                for number in 1..=file.count() {
                    file.game(number).iter().for_each(|record| explorer.add(number, record));
                }
            }
        }
        explorer
    }

    /// A game in one line of a list.
    pub fn summary(&self, key: usize, lang: Lang) -> String {
        match self {
            GameSet::Records(records) => {
                records.get(key).map(|record| lang.summary(record)).unwrap_or_default()
            }
            GameSet::File(file) => file.summary(key, lang),
        }
    }

    /// The same for a narrow list.
    pub fn brief(&self, key: usize, lang: Lang) -> String {
        let brief = match self {
            GameSet::Records(records) => records.get(key).map(|record| lang.brief(record)),
            GameSet::File(file) => {
                file.game(key).ok().map(|record| format!("{key}. {}", lang.brief(&record)))
            }
        };
        brief.unwrap_or_default()
    }
}
