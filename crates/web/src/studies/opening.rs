//! Opening, restoring, listing and deleting studies.

use std::{
    cmp::Reverse,
    sync::{Arc, Mutex},
    time::{Duration, UNIX_EPOCH},
};

use axum::{Json, http::StatusCode};
use frontend::{Diagram, Failure, GameSet, Preset, Record, Subject, key, tr};
use serde::Deserialize;
use serde_json::{Value, json};
use study::{Filed, Study};

use super::{Place, desk::VISITOR_NODES, lock};
use crate::{
    call::{Answer, ApiError, Call, field},
    games::LISTED_GAMES,
    picture::BoardPicture,
};

/// A seed or a name is an id, and no place for a visitor's data.
const MOST_NAME_BYTES: usize = 200;
/// The year 9999. A later date could not be written.
const LATEST_DATE_MS: u64 = 253_400_000_000_000;

#[derive(Deserialize)]
#[serde(untagged)]
enum Origin {
    Game { record: Value },
    File { collection: String, number: usize },
    Blank { game: Option<String>, seed: String },
    Stored { study: String },
}

/// What bears on which study an origin leads to.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Wishes {
    /// The studies that the browser keeps.
    copies: Vec<BrowserCopy>,
    /// The study that the tab has shown here. It comes before any other of the same game.
    shown: Option<String>,
    afresh: bool,
}

#[derive(Deserialize)]
struct BrowserCopy {
    name: String,
    /// In milliseconds since 1970.
    edited: u64,
    events: usize,
    /// As [`card_text`].
    card: String,
}

/// A page would round the numbers in a card, so it gets it as a text.
pub fn card_text(study: &Study) -> String {
    json!(study.card()).to_string()
}

/// The answer names the study, or else the browser's copy that is `wanted` before the request is made again.
pub fn open(call: &Call) -> Answer {
    let lang = call.lang;
    let subject = match call.json()? {
        Origin::Stored { study } => return Ok(Json(describe(&lock(&*call.find_study(&study)?)))),
        Origin::File { collection, number } => return open_file(&collection, number, call),
        Origin::Game { record } => {
            let malformed =
                |error: serde_json::Error| Failure::Failed(tr!(lang, "file-json", detail = error));
            serde_json::from_value::<Record>(record).map_err(malformed)?.into()
        }
        Origin::Blank { game, seed } => {
            let preset: Option<Preset> = field("game", &game, str::parse, key!("expects-game"), lang)?;
            Subject::Blank(preset.map_or(board_core::Rules::GOMOKU, |preset| preset.rules), Some(seed))
        }
    };
    open_subject(&subject, None, call).map(Json)
}

fn open_file(collection: &str, number: usize, call: &Call) -> Answer {
    let (claim, desk) = (call.claim(collection)?, &call.server.desks.collections);
    let collection = desk.find(&claim).ok_or_else(|| call.not_held())?;
    let GameSet::File(file) = &collection.games else { return Err(call.not_held()) };
    let mut answer = open_subject(&Subject::File(file.clone(), number), file.override_note(number), call)?;
    if file.count() > 1 {
        let readable = |step| file.others(number, step).find(|&other| file.tree_to_study(other).is_ok());
        answer["neighbours"] = json!([-1, 1].map(readable));
    } else if answer["wanted"].is_null() {
        desk.remove(&claim);
    }
    Ok(Json(answer))
}

fn open_subject(subject: &Subject, note: Option<String>, call: &Call) -> Result<Value, ApiError> {
    let wishes: Wishes = call.json()?;
    let shelf = call.stores_studies().then(|| frontend::shelf(call.lang)).transpose()?;
    let mut cards = Vec::from_iter(wishes.copies.iter().filter_map(BrowserCopy::filed));
    // A folder that cannot be read is told of at the first edit.
    cards.extend(shelf.iter().filter(|_| subject.is_game()).flat_map(|shelf| shelf.cards()).flatten());
    cards.sort_by_key(|filed| Reverse((Some(&filed.name) == wishes.shown.as_ref(), filed.edited)));
    let mut found = subject.search(&cards);

    let own = found.own.map(|own| &own.name).filter(|_| !wishes.afresh);
    let held = own.and_then(|name| call.find_study(name).ok());
    let is_ahead =
        |copy: &&BrowserCopy| held.as_ref().is_none_or(|held| lock(held).event_count() < copy.events);
    if let Some(copy) = wishes.copies.iter().find(|copy| Some(&copy.name) == own).filter(is_ahead) {
        return Ok(json!({ "wanted": copy.name }));
    }
    let held: Arc<Mutex<Study>> = match held {
        Some(held) => held,
        None if wishes.afresh => call.hold(subject.study_afresh()?)?,
        None => call.hold(subject.study(shelf.as_ref())?)?,
    };
    let mut study = lock(&held);
    if wishes.afresh {
        study.begin();
        found.earlier = found.own;
    }
    study.refresh();
    let notes = Vec::from_iter(subject.meet(&mut study).into_iter().chain(note));

    let mut answer = describe(&study);
    answer["notes"] = json!(notes);
    answer["has_earlier_notes"] = (subject.is_game() && study.session().has_edits()).into();
    let offer = |earlier: &Filed| json!({ "study": earlier.name, "text": call.lang.earlier_study(earlier) });
    answer["earlier"] = json!(found.earlier.map(offer));
    Ok(answer)
}

fn describe(study: &Study) -> Value {
    json!({
        "study": study.name(),
        "events": study.event_count(),
        "authors": study.absent_authors(),
        "neighbours": null,
        "notes": [],
    })
}

impl BrowserCopy {
    fn filed(&self) -> Option<Filed> {
        let edited = UNIX_EPOCH + Duration::from_millis(self.edited.min(LATEST_DATE_MS));
        Some(Filed { name: self.name.clone(), edited, card: serde_json::from_str(&self.card).ok()? })
    }
}

/// The body is the browser's copy of the study's text.
pub fn restore(call: &Call) -> Answer {
    let name = call.parameters.name.as_deref().filter(|name| name.len() <= MOST_NAME_BYTES);
    let study = Study::read(name.ok_or_else(|| call.not_held())?, &call.body)
        .map_err(|error| call.lang.unopened_study(&error))?;
    // Edits may have added to the nodes that it was opened with.
    if !call.is_owner && study.session().tree().node_count() > 2 * VISITOR_NODES {
        return Err(call.too_large());
    }
    let held = call.hold(study)?;
    let study = lock(&held);
    Ok(Json(json!({ "events": study.event_count(), "card": card_text(&study) })))
}

pub fn delete(call: &Call) -> Answer {
    let Place { study, .. } = call.json()?;
    call.server.desks.studies.remove(&call.claim(&study)?);
    if call.stores_studies() {
        frontend::delete_study(&study, call.lang)?;
    }
    Ok(Json(json!({})))
}

pub fn list(call: &Call) -> Answer {
    if !call.is_owner {
        return Err(ApiError(StatusCode::FORBIDDEN, tr!(call.lang, "server-not-owner")));
    }
    let (lang, mut notes) = (call.lang, Vec::new());
    let stored = if call.stores_studies() {
        frontend::stored_studies(lang, |note| notes.push(note))?
    } else {
        Vec::new()
    };
    let studies = stored.iter().take(LISTED_GAMES).map(|study| {
        json!({
            "name": study.name,
            "title": lang.study_title(&study.heading),
            "game": lang.game(study.heading.rules()),
            "edited": study.edited.duration_since(UNIX_EPOCH).unwrap_or_default().as_millis(),
            "board": BoardPicture::of(&Diagram::of(&study.heading.game), lang),
        })
    });
    Ok(Json(json!({ "studies": Vec::from_iter(studies), "notes": notes })))
}
