//! Collections of games, and the opening explorer over them.

use std::{num::NonZeroUsize, sync::Arc};

use records::Record;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use study::{Continuation, Visit};

use super::{Place, holdings::NODE_BYTES};
use crate::{
    Collection, Failure, GameSet, advice,
    page::{
        Answer, Call,
        call::Done,
        files,
        games::{LISTED_GAMES, list_is_cut},
        reply,
    },
};

/// What a record takes in memory, with its positions.
const RECORD_BYTES: usize = 3_000;

#[derive(Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export))]
struct ExplorerWish {
    #[serde(flatten)]
    place: Place,
    collection: String,
}

#[derive(Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export))]
struct ExplorerView {
    summary: String,
    notes: Vec<String>,
    next: Vec<Continuation>,
    games: Vec<ExploredGame>,
}

/// A file's game has a number, and any other its record.
#[derive(Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(optional_fields))]
struct ExploredGame {
    summary: String,
    after: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "ts", ts(type = "GameRecord", optional))]
    record: Option<Record>,
    #[serde(skip_serializing_if = "Option::is_none")]
    number: Option<usize>,
}

fn hold(collection: Collection, bytes: usize, call: &Call) -> Answer {
    let claim = call.claim(call.parameters.collection.as_deref().unwrap_or_default())?;
    call.holdings.collections.put(claim, collection, bytes);
    reply(Done {})
}

/// The body is a file, as for `/api/read`.
pub fn hold_file(call: &Call) -> Answer {
    let mut options = files::read_options(call)?;
    options.most_games = NonZeroUsize::new(LISTED_GAMES).filter(|_| !call.caller.is_owner);
    let file = files::uploaded(call, options)?;
    let count = file.count();
    let nodes: usize = file.readable().map(|(_, tree)| tree.node_count()).sum();
    let may_be_cut = options.most_games.is_some_and(|most| count == most.get());
    let collection =
        Collection::new(GameSet::File(Arc::new(file)), Vec::from_iter(may_be_cut.then(list_is_cut)));
    hold(collection, NODE_BYTES * nodes + call.body.len(), call)
}

/// The body is the games that the browser keeps. A home that saves has its own in their place.
pub fn hold_stored(call: &Call) -> Answer {
    if call.home().saves() {
        // Only visitors' holdings are weighed.
        return hold(Collection::of_stored(call.home())?, 0, call);
    }
    let kept: Vec<Value> = call.json()?;
    let notes = Vec::from_iter((kept.len() > LISTED_GAMES).then(list_is_cut));
    let records: Arc<[Record]> = kept
        .into_iter()
        .take(LISTED_GAMES)
        .filter_map(|record| serde_json::from_value(record).ok())
        .collect();
    let bytes = RECORD_BYTES * records.len();
    hold(Collection::new(GameSet::Records(records), notes), bytes, call)
}

pub fn explore(call: &Call) -> Answer {
    let (ExplorerWish { place, collection }, lang) = (call.json()?, call.lang);
    let collection = call.holdings.collections.find(&call.claim(&collection)?).ok_or(Failure::NotHeld)?;
    let view = call.with_session(&place, |session| session.record().map(|_| session.view()))?;
    let found = advice::explore(&collection, &view, &*call.host)?;
    let game = |&Visit { key, moves }: &Visit| {
        let (record, number) = match &collection.games {
            GameSet::Records(records) => (Some(records[key].clone()), None),
            GameSet::File(_) => (None, Some(key)),
        };
        ExploredGame { summary: collection.games.brief(key, lang), after: moves, record, number }
    };
    reply(ExplorerView {
        summary: lang.paragraph(&lang.on(view.diagram.rules()).exploration(&found)),
        notes: lang.each(&collection.notes),
        games: found.visits.iter().map(game).collect(),
        next: found.next,
    })
}
