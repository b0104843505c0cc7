//! Files that are uploaded and downloaded. None of them reaches the disk.

use std::{num::NonZeroUsize, path::Path};

use axum::Json;
use base64::prelude::{BASE64_STANDARD, Engine};
use board_core::Rules;
use frontend::{
    Draft, Failure, GameFile, Lang, ReadOptions, Record, Whose, key, parse_encoding, parse_number,
    parse_size, tr,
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
    GameFile::from_bytes(path(&call.parameters.name), &call.body, options, call.lang)
}

pub fn read(call: &Call) -> Answer {
    let options = read_options(call)?;
    let stated = stated_rules(call, options);
    let file = uploaded(call, options)?;
    if file.count() == 1 {
        file.game(1)?;
    }
    let game = |number| {
        let Ok(record) = file.game(number) else {
            return json!({ "summary": file.summary(number), "record": null, "notes": [], "comments": {} });
        };
        let mut notes = file.notes(number, &record);
        notes.extend(override_note(&stated, number, record.game.rules(), call.lang));
        json!({
            "summary": games::summary(&record, Whose::Anyones, call.lang),
            "record": record,
            "notes": notes,
            "comments": file.comments(number, &record),
        })
    };
    let Json(mut answer) = games::list((1..=file.count()).map(game), Vec::new(), call)?;
    answer["needs_encoding"] = file.needs_encoding().into();
    answer["lacks"] = json!(lacks(format_of(call, options), &file));
    Ok(Json(answer))
}

/// That the game with this number is read under `rules` that are not its own.
pub fn override_note(stated: &[Option<Rules>], number: usize, rules: Rules, lang: Lang) -> Option<String> {
    let own = stated.get(number.wrapping_sub(1)).copied().flatten().filter(|&own| own != rules)?;
    Some(tr!(lang, "note-overridden", rules = lang.rules(own)))
}

fn format_of(call: &Call, options: ReadOptions) -> Format {
    Format::of_file(path(&call.parameters.name), &call.body, options.encoding.unwrap_or_default())
}

/// What each game says of its own rules, if the options override any.
pub fn stated_rules(call: &Call, mut options: ReadOptions) -> Vec<Option<Rules>> {
    let overrides = (options.rule.take(), options.k.take());
    if overrides == (None, None) || matches!(format_of(call, options), Format::Moves | Format::Rec) {
        return Vec::new();
    }
    let Ok(file) = uploaded(call, options) else { return Vec::new() };
    let stated = |number| Some(file.tree(number).ok()?.rules()).filter(|_| !file.lacks_rule(number));
    (1..=file.count()).map(stated).collect()
}

/// The parameters that the file's format cannot give, so that the user is asked.
fn lacks(format: Format, file: &GameFile) -> &'static [&'static str] {
    match format {
        Format::Moves => &["size", "k", "rule"],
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
