//! Collections of games, and the opening explorer over them.

use std::{
    num::NonZeroUsize,
    sync::{Arc, Mutex},
};

use axum::Json;
use frontend::{GameSet, Record, tr};
use serde::Deserialize;
use serde_json::{Value, json};
use study::{Explorer, Visit};

use super::{Place, desk::NODE_BYTES, lock};
use crate::{
    call::{Answer, Call},
    files,
    games::LISTED_GAMES,
};

/// What a record takes in memory, with its positions.
const RECORD_BYTES: usize = 3_000;

pub struct Collection {
    pub games: GameSet,
    /// What the user should know of them.
    notes: Vec<String>,
    /// For the rules that were asked for last.
    explorer: Mutex<Option<Explorer>>,
}

impl Collection {
    fn new(games: GameSet, notes: Vec<String>) -> Collection {
        Collection { games, notes, explorer: Mutex::default() }
    }

    fn hold(self, bytes: usize, call: &Call) -> Answer {
        let claim = call.claim(call.parameters.collection.as_deref().unwrap_or_default())?;
        call.server.desks.collections.put(claim, self, bytes);
        Ok(Json(json!({})))
    }
}

/// The body is a file, as for `/api/read`.
pub fn hold_file(call: &Call) -> Answer {
    let mut options = files::read_options(call)?;
    options.most_games = NonZeroUsize::new(LISTED_GAMES).filter(|_| !call.is_owner);
    let file = files::uploaded(call, options)?;
    let count = file.count();
    let nodes: usize = (1..=count).flat_map(|number| file.tree(number)).map(|tree| tree.node_count()).sum();
    let may_be_cut = options.most_games.is_some_and(|most| count == most.get());
    let notes = Vec::from_iter(may_be_cut.then(|| tr!(call.lang, "server-list-cut", limit = LISTED_GAMES)));
    let collection = Collection::new(GameSet::File(Arc::new(file)), notes);
    collection.hold(NODE_BYTES * nodes + call.body.len(), call)
}

/// The body is the games that the browser keeps. The owner's history takes their place.
pub fn hold_stored(call: &Call) -> Answer {
    let mut notes = Vec::new();
    let records: Arc<[Record]> = if call.stores_studies() {
        frontend::stored_games(call.lang, |warning| notes.push(warning))?.map(|(_, record)| record).collect()
    } else {
        let kept = call.json::<Vec<Value>>()?;
        notes.extend(
            (kept.len() > LISTED_GAMES).then(|| tr!(call.lang, "server-list-cut", limit = LISTED_GAMES)),
        );
        kept.into_iter().take(LISTED_GAMES).filter_map(|record| serde_json::from_value(record).ok()).collect()
    };
    let bytes = RECORD_BYTES * records.len();
    Collection::new(GameSet::Records(records), notes).hold(bytes, call)
}

#[derive(Deserialize)]
struct Question {
    #[serde(flatten)]
    place: Place,
    collection: String,
}

pub fn explore(call: &Call) -> Answer {
    let (Question { place, collection }, lang) = (call.json()?, call.lang);
    let collection =
        call.server.desks.collections.find(&call.claim(&collection)?).ok_or_else(|| call.not_held())?;
    let (record, view) = call.with_session(&place, |session| Ok((session.record()?, session.view())))?;
    call.check_uncontested(&record)?;
    let (rules, mut explorer) = (record.game.rules(), lock(&collection.explorer));
    explorer.take_if(|explorer| explorer.rules() != rules);
    let found = view.explore(explorer.get_or_insert_with(|| collection.games.explorer(rules)));
    let game = |&Visit { key, moves }: &Visit| {
        let summary = collection.games.brief(key, lang);
        match &collection.games {
            GameSet::Records(records) => {
                json!({ "summary": summary, "after": moves, "record": records[key] })
            }
            GameSet::File(_) => json!({ "summary": summary, "after": moves, "number": key }),
        }
    };
    Ok(Json(json!({
        "summary": lang.paragraph(&lang.on(rules).exploration(&found)),
        "notes": collection.notes,
        "next": found.next,
        "games": Vec::from_iter(found.visits.iter().map(game)),
    })))
}
