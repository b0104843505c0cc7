//! The commands for files and stored games.

use std::{path::Path, sync::Arc};

use frontend::{Document, Failure, GameFile, Lang, Overwrite, SaveOutcome, key, tr, warn};
use launch::Launcher;

use crate::dialogue::say;

/// How many games a list shows.
pub const LISTED_GAMES: usize = 20;
const LISTED_COMMENTS: usize = 10;

/// The file's game with this number, after telling of its notes and its main line's comments.
pub fn pick(file: Arc<GameFile>, number: Option<usize>, lang: Lang) -> Result<Document, Failure> {
    let number = file.pick(number)?;
    let document = Document::of_file(file.clone(), number)?;
    document.notes().iter().for_each(|note| warn(file.about(number, note)));
    let comments = document.comments();
    // An engine's game has a comment on every move.
    if comments.len() > LISTED_COMMENTS {
        say(tr!(lang, "text-many-comments", count = comments.len()))?;
        return Ok(document);
    }
    for (moves, lines) in comments {
        let heading = if moves == 0 { key!("text-first-comment") } else { key!("text-comment") };
        say(tr!(lang, heading, number = moves, comment = lines.join(" ")))?;
    }
    Ok(document)
}

pub fn save(document: &Document, path: &Path, overwrite: Overwrite, lang: Lang) -> Result<(), Failure> {
    match document.draft(path, lang)?.save(overwrite)? {
        SaveOutcome::Exists(loss) => {
            loss.iter().try_for_each(say)?;
            say(tr!(lang, "exists", file = path.display()))?;
        }
        SaveOutcome::Written(dropped) => {
            dropped.iter().try_for_each(say)?;
            say(tr!(lang, "saved", file = path.display()))?;
        }
    }
    Ok(())
}

/// The game, or `None` after listing the file's several.
pub fn load(path: &Path, number: Option<usize>, launcher: &Launcher) -> Result<Option<Document>, Failure> {
    let (file, lang) = (launcher.open_file(path)?, launcher.lang);
    if number.is_some() || file.count() == 1 {
        return pick(file, number, lang).map(Some);
    }
    for number in 1..=file.count().min(LISTED_GAMES) {
        say(format!("{number:>3}  {}", file.summary(number)))?;
    }
    say(tr!(lang, "text-pick-game", count = file.count()))?;
    Ok(None)
}

/// The stored game with this number, or `None` after listing them.
pub fn history(number: Option<usize>, lang: Lang) -> Result<Option<Document>, Failure> {
    let mut games = frontend::stored_games(lang, warn)?.map(|(_, record)| record);
    if let Some(number) = number {
        return games
            .nth(number.wrapping_sub(1))
            .map(|record| Some(record.into()))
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
