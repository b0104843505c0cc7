//! The commands for files and stored games.

use std::{io, path::Path, sync::Arc};

use app::{Consent, Document, Failure, GameFile, Opening, Overwrite, SaveOutcome, StoredStudy, Subject};
use native::Launcher;
use terminal::{Typed, warner};
use words::{Lang, MessageKey, key, message, tr};

use crate::dialogue::{Dialogue, say};

/// How many games a list shows.
pub const LISTED_GAMES: usize = 20;
const LISTED_COMMENTS: usize = 10;

/// The file's game with this number, after telling of its notes and its main line's comments.
pub fn pick(file: Arc<GameFile>, number: Option<usize>, lang: Lang) -> Result<Document, Failure> {
    let number = file.pick(number)?;
    let document = Document::of_file(file.clone(), number)?;
    document.notes().into_iter().map(|note| file.about(number, note)).for_each(warner(lang));
    if file.tree(number)?.contents().variations > 0 {
        say(tr!(lang, "text-has-variations"))?;
    }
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

pub fn save(
    write: impl FnOnce(Consent) -> Result<SaveOutcome, Failure>,
    path: &Path,
    overwrite: Overwrite,
    dialogue: &mut Dialogue,
    lang: Lang,
) -> Result<(), Failure> {
    let consent = Consent { replaces: overwrite == Overwrite::Allowed, told: dialogue.told.take() };
    let (lines, closing) = match write(consent)? {
        SaveOutcome::Written(lines) => (lines, key!("saved")),
        SaveOutcome::Exists(lines, Consent { told, .. }) => {
            dialogue.told = told;
            (lines, if told.is_some() { key!("text-save-again") } else { key!("exists") })
        }
    };
    lang.each(&lines).iter().try_for_each(say)?;
    Ok(say(tr!(lang, closing, file = path.display()))?)
}

/// The file that the user has named. `-` is the text that was pasted last.
pub fn open(path: &Path, launcher: &Launcher, dialogue: &Dialogue) -> Result<Arc<GameFile>, Failure> {
    if path != Path::new("-") {
        return launcher.open_file(path);
    }
    dialogue.pasted.clone().ok_or_else(|| Failure::Refused(message!("text-nothing-pasted")))
}

/// The game, or `None` after listing the file's several.
pub fn load(file: Arc<GameFile>, number: Option<usize>, lang: Lang) -> Result<Option<Document>, Failure> {
    if file.pick(number).is_ok() {
        return pick(file, number, lang).map(Some);
    }
    list_games(&file, key!("text-pick-game"), lang)?;
    Ok(None)
}

fn list_games(file: &GameFile, how_to_pick: MessageKey, lang: Lang) -> io::Result<()> {
    for number in 1..=file.count().min(LISTED_GAMES) {
        say(format!("{number:>3}  {}", file.summary(number, lang)))?;
    }
    let how_to_pick = if file.is_text() { key!("text-pick-pasted") } else { how_to_pick };
    say(tr!(lang, how_to_pick, count = file.count()))
}

/// A file's game, or `None` after listing its several. `s1` is the first stored study, and so on.
pub fn find_study(
    path: &Path,
    number: Option<usize>,
    launcher: &Launcher,
    dialogue: &Dialogue,
) -> Result<Option<Opening>, Failure> {
    match Typed::stored_study(&path.to_string_lossy()).filter(|_| !path.exists()) {
        Some(number) => Ok(Some(Opening::of_stored(&stored_study(number, launcher)?.name))),
        None => study_in(open(path, launcher, dialogue)?, number, launcher.lang()),
    }
}

/// The file's game, or `None` after listing its several.
pub fn study_in(file: Arc<GameFile>, number: Option<usize>, lang: Lang) -> Result<Option<Opening>, Failure> {
    if let Ok(number) = file.pick(number) {
        return Ok(Some(Opening::of(Subject::File(file, number))));
    }
    list_games(&file, key!("text-pick-to-study"), lang)?;
    Ok(None)
}

fn stored_study(number: usize, launcher: &Launcher) -> Result<StoredStudy, Failure> {
    let mut studies = launcher.home().studies(warner(launcher.lang()))?.into_iter();
    studies
        .nth(number.wrapping_sub(1))
        .ok_or_else(|| Failure::Refused(message!("text-no-stored", number = format!("s{number}"))))
}

/// Asks first.
pub fn delete_study(number: usize, launcher: &Launcher, dialogue: &mut Dialogue) -> Result<(), Failure> {
    let (lang, study) = (launcher.lang(), stored_study(number, launcher)?);
    say(lang.study_summary(&study))?;
    if dialogue.ask(&tr!(lang, "text-ask-delete"))?.is_none_or(|answer| Typed::read(&answer) != Typed::Accept)
    {
        return Ok(say(tr!(lang, "text-not-deleted"))?);
    }
    launcher.home().delete_study(&study.name)?;
    Ok(say(tr!(lang, "text-deleted"))?)
}

/// The stored game with this number, or `None` after listing them.
pub fn history(number: Option<usize>, launcher: &Launcher) -> Result<Option<Document>, Failure> {
    let lang = launcher.lang();
    let mut games = launcher.home().games(warner(lang))?.map(|game| game.record);
    if let Some(number) = number {
        let missing = || Failure::Refused(message!("text-no-stored", number = number));
        return Ok(Some(games.nth(number.wrapping_sub(1)).ok_or_else(missing)?.into()));
    }
    let mut closings = Vec::new();
    for (number, record) in (1..=LISTED_GAMES).zip(games) {
        say(format!("{number:>3}  {}", lang.summary(&record)))?;
        closings = vec![tr!(lang, "text-pick-stored")];
    }
    let studies = launcher.home().studies(warner(lang))?;
    for (number, study) in (1..=LISTED_GAMES).zip(&studies) {
        say(format!("{:>3}  {}", format!("s{number}"), lang.study_summary(study)))?;
    }
    closings.extend((!studies.is_empty()).then(|| tr!(lang, "text-pick-study")));
    say(if closings.is_empty() { tr!(lang, "history-empty") } else { lang.paragraph(&closings) })?;
    Ok(None)
}
