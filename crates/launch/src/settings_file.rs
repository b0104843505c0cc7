//! The menu's settings on disk. `docs/files.md` gives the format.

use std::{
    fs, io,
    path::{Path, PathBuf},
    str::FromStr,
};

use board_core::Rules;
use frontend::{Occupant, Strength, clock_text};
use records::{History, Overwrite};
use serde_json::{Map, Value, json};

use crate::{Run, Settings};

/// Beside the user's stored games.
pub fn path() -> io::Result<PathBuf> {
    Ok(History::of_user()?.folder().with_file_name("settings.json"))
}

/// Gives `settings` what the file has. A value that makes no sense costs only itself.
pub fn read(path: &Path, settings: &mut Settings) -> io::Result<()> {
    if !path.is_file() {
        return Ok(());
    }
    let text = fs::read_to_string(path)?;
    let stored: Map<String, Value> = serde_json::from_str(text.trim_start_matches('\u{feff}'))?;
    let stored = Value::Object(stored);
    if let Ok(rules) = serde_json::from_value::<Rules>(stored["game"].clone()) {
        settings.recall_rules(rules, stored["is_game_chosen"] != false);
    }
    if let Some(strength) = strength_of(&stored["level"]) {
        settings.face_computer(strength);
    }
    match parsed(&stored["opponent"]) {
        // A file never starts a program.
        None | Some(Occupant::Minimax(_) | Occupant::Outside(_)) => {}
        Some(opponent) => settings.opponent = opponent,
    }
    settings.opponent_starts = stored["opponent_starts"] == true;
    settings.clock = parsed(&stored["clock"]).unwrap_or_default();
    settings.opening = parsed(&stored["opening"]).unwrap_or_default();
    settings.has_coach = stored["coach"] == true;
    settings.lang = parsed(&stored["language"]);
    settings.run = run_of(&stored["run"]);
    Ok(())
}

pub fn write(path: &Path, settings: &Settings) -> io::Result<()> {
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
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    records::write_bytes(path, format!("{stored:#}\n").as_bytes(), Overwrite::Allowed)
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
