//! The commands for files and stored games.

use std::path::Path;

use frontend::{Failure, GameFile, Lang, Overwrite, ReadOptions, Record, SaveOutcome, tr, warn};
use launch::Launcher;

use crate::dialogue::say;

/// How many games a list shows.
pub const LISTED_GAMES: usize = 20;

/// The file's game with this number, after telling of its notes.
pub fn pick(file: &GameFile, number: Option<usize>, lang: Lang) -> Result<&Record, Failure> {
    let number = file.pick(number)?;
    let record = file.game(number)?;
    lang.reading_notes(record).iter().for_each(|note| warn(file.about(number, note)));
    Ok(record)
}

pub fn save(record: &Record, path: &Path, overwrite: Overwrite, lang: Lang) -> Result<(), Failure> {
    match frontend::save(std::slice::from_ref(record), path, overwrite, lang)? {
        SaveOutcome::Exists => say(tr!(lang, "exists", file = path.display()))?,
        SaveOutcome::Written(dropped) => {
            dropped.iter().try_for_each(say)?;
            say(tr!(lang, "saved", file = path.display()))?;
        }
    }
    Ok(())
}

/// The game, or `None` after listing the file's several.
pub fn load(path: &Path, number: Option<usize>, launcher: &Launcher) -> Result<Option<Record>, Failure> {
    let (mut options, lang) = (ReadOptions::default(), launcher.lang);
    options.rule = launcher.options.board.rule;
    let file = GameFile::open(path, options, lang)?;
    if number.is_some() || file.count() == 1 {
        return pick(&file, number, lang).cloned().map(Some);
    }
    for number in 1..=file.count().min(LISTED_GAMES) {
        say(format!("{number:>3}  {}", file.summary(number)))?;
    }
    say(tr!(lang, "text-pick-game", count = file.count()))?;
    Ok(None)
}

/// The stored game with this number, or `None` after listing them.
pub fn history(number: Option<usize>, lang: Lang) -> Result<Option<Record>, Failure> {
    let mut games = frontend::stored_games(lang, warn)?.map(|(_, record)| record);
    if let Some(number) = number {
        return games
            .nth(number.wrapping_sub(1))
            .map(Some)
            .ok_or_else(|| Failure::Failed(tr!(lang, "text-no-stored", number = number)));
    }
    let mut closing = tr!(lang, "history-empty");
    for (number, record) in (1..=LISTED_GAMES).zip(games) {
        say(format!("{number:>3}  {}", lang.summary(&record)))?;
        closing = tr!(lang, "text-pick-stored");
    }
    say(closing)?;
    Ok(None)
}
