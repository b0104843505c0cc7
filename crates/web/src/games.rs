//! Games that are not at a table: the history, and their pictures.

use axum::{Json, http::StatusCode};
use frontend::{Failure, Lang, Record, Whose, tr, with_names};
use serde_json::{Value, json};

use crate::{
    call::{Answer, ApiError, Call},
    picture::Picture,
};

/// A longer list is cut here.
pub const LISTED_GAMES: usize = 1000;
const MOST_PICTURES: usize = 100;

pub fn list(mut games: impl Iterator<Item = Value>, mut notes: Vec<String>, call: &Call) -> Answer {
    let listed: Vec<Value> = games.by_ref().take(LISTED_GAMES).collect();
    notes.extend(games.next().map(|_| tr!(call.lang, "server-list-cut", limit = LISTED_GAMES)));
    Ok(Json(json!({ "games": listed, "notes": notes })))
}

pub fn summary(record: &Record, whose: Whose, lang: Lang) -> String {
    lang.summary(&with_names(record, whose, lang))
}

pub fn history(call: &Call) -> Answer {
    if !call.is_owner {
        return Err(ApiError(StatusCode::FORBIDDEN, tr!(call.lang, "server-not-owner")));
    }
    let mut skipped = Vec::new();
    let stored = frontend::stored_games(call.lang, |warning| skipped.push(warning))?;
    let entry = |record: Record| {
        let summary = summary(&record, Whose::Readers, call.lang);
        json!({ "summary": summary, "record": record, "notes": [] })
    };
    let wanted = call.parameters.limit.unwrap_or(usize::MAX).min(LISTED_GAMES + 1);
    let games: Vec<Value> = stored.take(wanted).map(|(_, record)| entry(record)).collect();
    list(games.into_iter(), skipped, call)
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
    Ok(Json(json!(picture(&record, call))))
}

/// A record that cannot be read has no picture, and does not cost the others theirs.
pub fn views(call: &Call) -> Answer {
    let records: Vec<Value> = call.json()?;
    if records.len() > MOST_PICTURES {
        return Err(Failure::Usage(tr!(call.lang, "server-too-many", limit = MOST_PICTURES)).into());
    }
    let draw = |record: Value| Some(picture(&serde_json::from_value(record).ok()?, call));
    Ok(Json(json!({ "pictures": records.into_iter().map(draw).collect::<Vec<_>>() })))
}
