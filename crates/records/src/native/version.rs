//! Telling our files from other programs' JSON, which may have a version too.

use std::collections::BTreeMap;

use board_core::{Rule, Rules};
use serde::{Deserialize, de::IgnoredAny};
use serde_json::Value;

use super::{VERSION, parse};
use crate::{Cause, ReadError};

/// A later version may have any other shape, so these are read alone first.
#[derive(Deserialize)]
struct Signs {
    #[serde(default)]
    version: Value,
    #[serde(default)]
    rules: Value,
    moves: Option<IgnoredAny>,
}

pub fn of(json: &str) -> Result<u64, ReadError> {
    let is_object = json.trim_start().starts_with('{');
    let has_our_keys = || ["\"rules\"", "\"width\""].iter().all(|key| json.contains(key));
    let signs: Signs = match parse(json) {
        Ok(signs) if is_object => signs,
        Err(error) if has_our_keys() || is_object && matches!(error.cause, Cause::CutOff) => {
            return Err(error);
        }
        _ => return Err(Cause::NoGame.into()),
    };
    let has_board = signs.rules.get("width").is_some();
    let has_only_version = || parse::<BTreeMap<String, IgnoredAny>>(json).is_ok_and(|keys| keys.len() == 1);
    match signs.version.as_u64() {
        Some(version @ ..=VERSION) if has_board => check_rules(&signs.rules).map(|()| version),
        Some(version) if has_board || signs.moves.is_some() || has_only_version() => Ok(version),
        None if has_board => Err(Cause::unreadable(&format!("version: {}", signs.version)).into()),
        _ => Err(Cause::NoGame.into()),
    }
}

/// The parser would find the same fault, but could give it only in its own words.
fn check_rules(rules: &Value) -> Result<(), ReadError> {
    let number = |key: &str| rules[key].as_u64().map(|number| number.try_into().unwrap_or(u8::MAX));
    let [Some(width), Some(height), Some(k)] = ["width", "height", "k"].map(number) else { return Ok(()) };
    let rule = rules["rule"].as_str().and_then(|name| name.parse::<Rule>().ok());
    Rules::new(width, height, k, rule.unwrap_or_default())?;
    Ok(())
}
