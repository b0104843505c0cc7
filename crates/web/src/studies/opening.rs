//! Opening, restoring, listing and deleting studies.

use std::time::UNIX_EPOCH;

use axum::{Json, http::StatusCode};
use frontend::{Diagram, Failure, GameSet, Preset, Record, key, tr};
use serde::Deserialize;
use serde_json::json;
use study::Study;

use super::{Place, desk::VISITOR_NODES, lock};
use crate::{
    call::{Answer, ApiError, Call, field},
    files,
    games::LISTED_GAMES,
    picture::BoardPicture,
};

/// A seed or a name is an id, and no place for a visitor's data.
const MOST_NAME_BYTES: usize = 200;

#[derive(Deserialize)]
#[serde(untagged)]
enum Origin {
    Game { record: serde_json::Value },
    File { collection: String, number: usize },
    Blank { game: Option<String>, seed: String },
    Stored { study: String },
}

/// The answer names the study, which the same origin always leads to.
pub fn open(call: &Call) -> Answer {
    let (mut notes, mut neighbours) = (Vec::new(), None);
    let held = match call.json()? {
        Origin::Game { record } => {
            let malformed =
                |error: serde_json::Error| Failure::Failed(tr!(call.lang, "file-json", detail = error));
            call.hold(frontend::study_of(&serde_json::from_value::<Record>(record).map_err(malformed)?))?
        }
        Origin::Blank { game, seed } => {
            let preset: Option<Preset> = field("game", &game, str::parse, key!("expects-game"), call.lang)?;
            let rules = preset.map_or(board_core::Rules::GOMOKU, |preset| preset.rules);
            call.hold(frontend::blank_study(rules, Some(seed)))?
        }
        Origin::Stored { study } => call.find_study(&study)?,
        Origin::File { collection, number } => {
            let (claim, desk) = (call.claim(&collection)?, &call.server.desks.collections);
            let collection = desk.find(&claim).ok_or_else(|| call.not_held())?;
            let GameSet::File(file) = &collection.games else { return Err(call.not_held()) };
            if file.count() == 1 {
                desk.remove(&claim);
            } else {
                let readable = |step| file.others(number, step).find(|&other| file.game(other).is_ok());
                neighbours = Some([-1, 1].map(readable));
            }
            notes = file.study_notes(number);
            let study = file.study(number)?;
            let rules = study.session().tree().rules();
            notes.extend(files::override_note(&collection.stated_rules, number, rules, call.lang));
            call.hold(study)?
        }
    };
    let study = lock(&held);
    Ok(Json(
        json!({ "study": study.name(), "events": study.event_count(), "neighbours": neighbours, "notes": notes }),
    ))
}

/// The body is the browser's copy of the study's text.
pub fn restore(call: &Call) -> Answer {
    let name = call.parameters.name.as_deref().filter(|name| name.len() <= MOST_NAME_BYTES);
    let study = Study::read(name.ok_or_else(|| call.not_held())?, &call.body).map_err(|error| {
        Failure::Failed(tr!(call.lang, "board-unreadable", cause = call.lang.unreadable_study(&error)))
    })?;
    // Edits may have added to the nodes that it was opened with.
    if !call.is_owner && study.session().tree().node_count() > 2 * VISITOR_NODES {
        return Err(call.too_large());
    }
    let held = call.hold(study)?;
    Ok(Json(json!({ "events": lock(&held).event_count() })))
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
            "game": lang.game(study.heading.game.game.rules()),
            "edited": study.edited.duration_since(UNIX_EPOCH).unwrap_or_default().as_millis(),
            "board": BoardPicture::of(&Diagram::of(&study.heading.game), lang),
        })
    });
    Ok(Json(json!({ "studies": Vec::from_iter(studies), "notes": notes })))
}
