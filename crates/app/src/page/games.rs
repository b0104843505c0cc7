//! Games that are not at a table: the history, and their pictures.

use std::collections::BTreeMap;

use records::Record;
use serde::Serialize;
use serde_json::Value;
use words::{Lang, Message, Whose, message, with_names};

use super::{Answer, Call, picture::Picture, reply};
use crate::{Failure, StoredGame};

/// A longer list is cut here.
pub const LISTED_GAMES: usize = 1000;
const MOST_PICTURES: usize = 100;

#[derive(Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export))]
pub struct GameList {
    games: Vec<ListedGame>,
    notes: Vec<String>,
}

#[derive(Default, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct ListedGame {
    pub summary: String,
    /// A broken game has none.
    #[cfg_attr(feature = "ts", ts(type = "GameRecord | null"))]
    pub record: Option<Record>,
    pub notes: Vec<String>,
    /// By how many moves come before each.
    pub comments: BTreeMap<usize, Vec<String>>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export))]
struct Pictures {
    /// A record that cannot be read has none, and does not cost the others theirs.
    pictures: Vec<Option<Picture>>,
}

pub fn list_is_cut() -> Message {
    message!("server-list-cut", limit = LISTED_GAMES)
}

impl GameList {
    pub fn of(mut games: impl Iterator<Item = ListedGame>, mut notes: Vec<Message>, lang: Lang) -> GameList {
        let listed = games.by_ref().take(LISTED_GAMES).collect();
        notes.extend(games.next().map(|_| list_is_cut()));
        GameList { games: listed, notes: lang.each(&notes) }
    }
}

pub fn summary(record: &Record, whose: Whose, lang: Lang) -> String {
    lang.summary(&with_names(record, whose, lang))
}

pub fn history(call: &Call) -> Answer {
    call.check_owner()?;
    let listed = |StoredGame { record, .. }| ListedGame {
        summary: summary(&record, Whose::Readers, call.lang),
        record: Some(record),
        ..ListedGame::default()
    };
    let wanted = call.parameters.limit.unwrap_or(usize::MAX).min(LISTED_GAMES + 1);
    let mut skipped = Vec::new();
    let games = Vec::from_iter(call.home().games(|warning| skipped.push(warning))?.take(wanted).map(listed));
    reply(GameList::of(games.into_iter(), skipped, call.lang))
}

fn picture(record: &Record, call: &Call) -> Picture {
    let whose = if call.parameters.own { Whose::Readers } else { Whose::Anyones };
    Picture::of(record, whose, call.lang)
}

pub fn view(call: &Call) -> Answer {
    let mut record: Record = call.json()?;
    if let Some(moves) = call.parameters.after {
        record = record.after(moves);
    }
    reply(picture(&record, call))
}

pub fn views(call: &Call) -> Answer {
    let records: Vec<Value> = call.json()?;
    if records.len() > MOST_PICTURES {
        return Err(Failure::Usage(message!("server-too-many", limit = MOST_PICTURES)));
    }
    let draw = |record: Value| Some(picture(&serde_json::from_value(record).ok()?, call));
    reply(Pictures { pictures: records.into_iter().map(draw).collect() })
}
