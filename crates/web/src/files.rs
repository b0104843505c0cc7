//! Files that are uploaded and downloaded. The server keeps none of them.

use std::path::Path;

use axum::Json;
use base64::prelude::{BASE64_STANDARD, Engine};
use frontend::{Draft, Failure, GameFile, ReadOptions, Record, key, parse_encoding};
use records::GameTree;
use serde_json::json;

use crate::{
    call::{Answer, Call, field},
    games,
};

fn path(name: &Option<String>) -> &Path {
    Path::new(name.as_deref().unwrap_or("-"))
}

fn uploaded(call: &Call) -> Result<GameFile, Failure> {
    let lang = call.lang;
    let mut options = ReadOptions::default();
    options.rule = call.parameters.rule;
    options.encoding =
        field("encoding", &call.parameters.encoding, parse_encoding, key!("expects-encoding"), lang)?;
    GameFile::from_bytes(path(&call.parameters.name), &call.body, options, lang)
}

pub fn read(call: &Call) -> Answer {
    let file = uploaded(call)?;
    if file.count() == 1 {
        file.game(1)?;
    }
    let game = |number| {
        let record = file.game(number).ok();
        let notes = record.as_ref().map(|record| file.notes(number, record)).unwrap_or_default();
        let comments = record.as_ref().map(|record| file.comments(number, record)).unwrap_or_default();
        json!({ "summary": file.summary(number), "record": record, "notes": notes, "comments": comments })
    };
    let Json(mut answer) = games::list((1..=file.count()).map(game), Vec::new(), call)?;
    answer["needs_encoding"] = file.needs_encoding().into();
    Ok(Json(answer))
}

pub fn write(call: &Call) -> Answer {
    let tree = GameTree::from(&call.json::<Record>()?);
    download(Draft::of(&[&tree], path(&call.parameters.name), None, call.lang)?)
}

/// One game of an uploaded file in another format, with all of it that the format can hold.
pub fn convert(call: &Call) -> Answer {
    let file = uploaded(call)?;
    let number = file.pick(call.parameters.index)?;
    file.game(number)?;
    download(file.draft(number, path(&call.parameters.to), call.lang)?)
}

fn download(Draft { bytes, notes, .. }: Draft) -> Answer {
    Ok(Json(match str::from_utf8(&bytes) {
        Ok(text) => json!({ "text": text, "notes": notes }),
        Err(_) => json!({ "base64": BASE64_STANDARD.encode(&bytes), "notes": notes }),
    }))
}
