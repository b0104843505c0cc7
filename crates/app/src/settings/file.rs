//! The menu's stored settings. `docs/files.md` gives the format.

use std::{io, str::FromStr};

use board_core::Rules;
use serde_json::{Map, Value, json};
use store::Store;
use words::{Occupant, Strength, clock_text};

use super::{Run, Settings};

pub const NAME: &str = "settings.json";
/// It is never made. The settings are replaced whole, so their own item cannot carry the turn.
const LOCK: &str = "settings.lock";

/// Gives `settings` what the file has. A value that makes no sense costs only itself, and is then the error.
pub fn read(store: &dyn Store, settings: &mut Settings) -> io::Result<()> {
    let bytes = match store.load(NAME.as_ref()) {
        Err(error) if error.kind() == io::ErrorKind::PermissionDenied => return Err(error),
        Err(_) => return Ok(()),
        Ok(bytes) => bytes,
    };
    let text = String::from_utf8_lossy(&bytes);
    let stored: Map<String, Value> = serde_json::from_str(text.trim_start_matches('\u{feff}'))?;
    let mut stored = Stored { values: stored, is_damaged: false };
    let is_game_chosen = stored.get("is_game_chosen", Value::as_bool).unwrap_or(true);
    if let Some(rules) = stored.get("game", |value| serde_json::from_value::<Rules>(value.clone()).ok()) {
        settings.recall_rules(rules, is_game_chosen);
    }
    if let Some(strength) = stored.get("level", strength_of) {
        settings.face_computer(strength);
    }
    // A file never starts a program.
    let built_in = |value: &Value| parsed(value).filter(|opponent| !matches!(opponent, Occupant::Outside(_)));
    match stored.get("opponent", built_in) {
        None | Some(Occupant::Minimax(_)) => {}
        Some(opponent) => settings.opponent = opponent,
    }
    settings.opponent_starts = stored.get("opponent_starts", Value::as_bool).unwrap_or_default();
    settings.clock = stored.get("clock", parsed).unwrap_or_default();
    settings.opening = stored.get("opening", parsed).unwrap_or_default();
    settings.has_coach = stored.get("coach", Value::as_bool).unwrap_or_default();
    settings.lang = stored.get("language", parsed);
    settings.run = stored.get("run", run_of);
    if stored.is_damaged { Err(io::ErrorKind::InvalidData.into()) } else { Ok(()) }
}

struct Stored {
    values: Map<String, Value>,
    is_damaged: bool,
}

impl Stored {
    /// A value that is absent or null is no damage.
    fn get<T>(&mut self, key: &str, read: impl Fn(&Value) -> Option<T>) -> Option<T> {
        let found = read(self.values.get(key).filter(|value| !value.is_null())?);
        self.is_damaged |= found.is_none();
        found
    }
}

/// Stores what a menu has changed from `old` to `new`. What other programs have stored meanwhile stays.
pub fn store_changes(store: &dyn Store, old: &Settings, new: &Settings) -> io::Result<()> {
    let _turn = store.take_turn(LOCK.as_ref())?;
    let mut stored = old.clone();
    // The write mends what is damaged.
    let _ = read(store, &mut stored);
    stored.take_changes(old, new);
    write(store, &stored)
}

fn write(store: &dyn Store, settings: &Settings) -> io::Result<()> {
    let level = |strength| Occupant::Minimax(strength).to_string();
    let run = |run: Run| json!({ "level": level(run.strength), "won": run.is_won, "games": run.length });
    let stored = json!({
        "game": settings.rules(),
        "is_game_chosen": settings.chosen_rules.is_some(),
        "opponent": settings.opponent.to_string(),
        "level": level(settings.strength()),
        "opponent_starts": settings.opponent_starts,
        "clock": settings.clock.0.map(clock_text),
        "opening": settings.opening.name(),
        "coach": settings.has_coach,
        "language": settings.lang.map(|lang| lang.code()),
        "run": settings.run.map(run),
    });
    store.replace(NAME.as_ref(), format!("{stored:#}\n").as_bytes())
}

fn parsed<T: FromStr>(value: &Value) -> Option<T> {
    value.as_str()?.parse().ok()
}

fn strength_of(value: &Value) -> Option<Strength> {
    match parsed(value)? {
        Occupant::Minimax(strength) => Some(strength),
        _ => None,
    }
}

fn run_of(value: &Value) -> Option<Run> {
    Some(Run {
        strength: strength_of(&value["level"])?,
        is_won: value["won"].as_bool()?,
        length: value["games"].as_u64()?.try_into().ok()?,
    })
}
