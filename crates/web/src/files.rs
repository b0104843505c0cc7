//! Files that are uploaded and downloaded. None of them reaches the disk.

use std::{num::NonZeroUsize, path::Path};

use axum::Json;
use base64::prelude::{BASE64_STANDARD, Engine};
use frontend::{
    Draft, Failure, GameFile, ReadOptions, Record, Whose, key, parse_encoding, parse_number, parse_size,
};
use records::{Format, GameTree};
use serde_json::json;

use crate::{
    call::{Answer, Call, field},
    games::{self, LISTED_GAMES},
};

pub fn path(name: &Option<String>) -> &Path {
    Path::new(name.as_deref().unwrap_or("-"))
}

pub fn read_options(call: &Call) -> Result<ReadOptions, Failure> {
    let (asked, lang) = (&call.parameters, call.lang);
    let mut options = ReadOptions::default();
    options.rule = asked.rule;
    options.size = field("size", &asked.size, parse_size, key!("expects-size"), lang)?;
    options.k = field("k", &asked.k, parse_number, key!("expects-k"), lang)?;
    options.encoding = field("encoding", &asked.encoding, parse_encoding, key!("expects-encoding"), lang)?;
    // One more than is listed shows that the list is cut.
    options.most_games = NonZeroUsize::new((LISTED_GAMES + 1).max(asked.index.unwrap_or(0)));
    Ok(options)
}

pub fn uploaded(call: &Call, options: ReadOptions) -> Result<GameFile, Failure> {
    if call.parameters.pasted {
        return GameFile::from_paste(&call.body, options, call.lang);
    }
    GameFile::from_bytes(path(&call.parameters.name), &call.body, options, call.lang)
}

pub fn read(call: &Call) -> Answer {
    let file = uploaded(call, read_options(call)?)?;
    if file.count() == 1 {
        file.game(1)?;
    }
    let game = |number| {
        let Ok(record) = file.game(number) else {
            return json!({ "summary": file.summary(number), "record": null, "notes": [], "comments": {} });
        };
        let mut notes = file.notes(number, &record);
        notes.extend(file.override_note(number));
        let as_problem = file.tree(number).ok().and_then(|tree| call.lang.problem_summary(tree, &record));
        json!({
            "summary": as_problem.unwrap_or_else(|| games::summary(&record, Whose::Anyones, call.lang)),
            "record": record,
            "notes": notes,
            "comments": file.comments(number, &record),
        })
    };
    let Json(mut answer) = games::list((1..=file.count()).map(game), Vec::new(), call)?;
    answer["needs_encoding"] = file.needs_encoding().into();
    answer["lacks"] = json!(lacks(&file));
    Ok(Json(answer))
}

/// The parameters that the file's format cannot give, so that the user is asked.
fn lacks(file: &GameFile) -> &'static [&'static str] {
    match file.format() {
        Format::Moves if !file.states_size() => &["size", "k", "rule"],
        Format::Rec => &["size", "rule"],
        Format::Sgf => &[],
        _ if file.lacks_rule(1) => &["rule"],
        _ => &[],
    }
}

pub fn write(call: &Call) -> Answer {
    let tree = GameTree::from(&call.json::<Record>()?);
    download(Draft::of(&[&tree], path(&call.parameters.name), None, call.lang)?)
}

/// One game of an uploaded file in another format, with all of it that the format can hold.
pub fn convert(call: &Call) -> Answer {
    let file = uploaded(call, read_options(call)?)?;
    let number = file.pick(call.parameters.index)?;
    file.game(number)?;
    download(file.draft(number, path(&call.parameters.to), call.lang)?)
}

pub fn download(Draft { bytes, notes, .. }: Draft) -> Answer {
    Ok(Json(match str::from_utf8(&bytes) {
        Ok(text) => json!({ "text": text, "notes": notes }),
        Err(_) => json!({ "base64": BASE64_STANDARD.encode(&bytes), "notes": notes }),
    }))
}
