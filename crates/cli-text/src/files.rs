//! The commands for files and stored games.

use std::{io, path::Path, sync::Arc};

use frontend::{
    Consent, Document, Failure, GameFile, Lang, MessageKey, OpenStudy, OutsideChange, Overwrite, SaveOutcome,
    Subject, fold, key, tr, warn,
};
use native::Launcher;

use crate::dialogue::{Dialogue, say};

/// How many games a list shows.
pub const LISTED_GAMES: usize = 20;
const LISTED_COMMENTS: usize = 10;

/// The file's game with this number, after telling of its notes and its main line's comments.
pub fn pick(file: Arc<GameFile>, number: Option<usize>, lang: Lang) -> Result<Document, Failure> {
    let number = file.pick(number)?;
    let document = Document::of_file(file.clone(), number)?;
    document.notes().iter().for_each(|note| warn(file.about(number, note)));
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

/// `--force` overrides someone else's change to the game only once the user has been told of that change.
#[derive(Default)]
pub struct Saver {
    told: Option<OutsideChange>,
}

impl Saver {
    pub fn save(
        &mut self,
        write: impl FnOnce(Consent) -> Result<SaveOutcome, Failure>,
        path: &Path,
        overwrite: Overwrite,
        lang: Lang,
    ) -> Result<(), Failure> {
        let is_forced = overwrite == Overwrite::Allowed;
        let (lines, closing) = match write(Consent { replaces: is_forced, told: self.told.take() })? {
            SaveOutcome::Written(lines) => (lines, key!("saved")),
            SaveOutcome::Exists(lines, Consent { told, .. }) => {
                self.told = told;
                (lines, if told.is_some() { key!("text-save-again") } else { key!("exists") })
            }
        };
        lines.iter().try_for_each(say)?;
        Ok(say(tr!(lang, closing, file = path.display()))?)
    }
}

/// The file that the user has named. `-` is the text that was pasted last.
pub fn open(path: &Path, launcher: &Launcher, dialogue: &Dialogue) -> Result<Arc<GameFile>, Failure> {
    if path != Path::new("-") {
        return launcher.open_file(path);
    }
    dialogue.pasted.clone().ok_or_else(|| Failure::Failed(tr!(launcher.lang, "text-nothing-pasted")))
}

/// The game, or `None` after listing the file's several.
pub fn load(file: Arc<GameFile>, number: Option<usize>, lang: Lang) -> Result<Option<Document>, Failure> {
    if number.is_some() || file.count() == 1 {
        return pick(file, number, lang).map(Some);
    }
    list_games(&file, key!("text-pick-game"), lang)?;
    Ok(None)
}

fn list_games(file: &GameFile, how_to_pick: MessageKey, lang: Lang) -> io::Result<()> {
    for number in 1..=file.count().min(LISTED_GAMES) {
        say(format!("{number:>3}  {}", file.summary(number)))?;
    }
    let how_to_pick = if file.path == Path::new("-") { key!("text-pick-pasted") } else { how_to_pick };
    say(tr!(lang, how_to_pick, count = file.count()))
}

/// The user's study of `subject`, or else a new one.
pub fn study(subject: Subject, launcher: &Launcher) -> Result<OpenStudy, Failure> {
    let mut study = OpenStudy::of(subject.clone(), !launcher.options.no_save, launcher.lang)?;
    if let Subject::File(file, number) = subject {
        study.notes.drain(..).for_each(|note| warn(file.about(number, &note)));
    }
    Ok(study)
}

/// The study of a file's game, or `None` after listing its several. `s1` is the first stored study, and so on.
pub fn find_study(
    path: &Path,
    number: Option<usize>,
    launcher: &Launcher,
    dialogue: &Dialogue,
) -> Result<Option<OpenStudy>, Failure> {
    let lang = launcher.lang;
    let stored_number =
        fold(&path.to_string_lossy()).strip_prefix('s').and_then(|digits| digits.parse().ok());
    if let Some(number) = stored_number.filter(|_| !path.exists()) {
        let studies = frontend::stored_studies(lang, warn)?;
        let stored = studies.get(usize::wrapping_sub(number, 1));
        let stored =
            stored.ok_or_else(|| Failure::Failed(tr!(lang, "text-no-stored", number = path.display())))?;
        return OpenStudy::stored(&stored.name, !launcher.options.no_save, lang).map(Some);
    }
    study_in(open(path, launcher, dialogue)?, number, launcher)
}

/// The study of the file's game, or `None` after listing its several.
pub fn study_in(
    file: Arc<GameFile>,
    number: Option<usize>,
    launcher: &Launcher,
) -> Result<Option<OpenStudy>, Failure> {
    if let Ok(number) = file.pick(number) {
        return study(Subject::File(file, number), launcher).map(Some);
    }
    list_games(&file, key!("text-pick-to-study"), launcher.lang)?;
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
    let mut closings = Vec::new();
    for (number, record) in (1..=LISTED_GAMES).zip(games) {
        say(format!("{number:>3}  {}", lang.summary(&record)))?;
        closings = vec![tr!(lang, "text-pick-stored")];
    }
    let studies = frontend::stored_studies(lang, warn)?;
    for (number, study) in (1..=LISTED_GAMES).zip(&studies) {
        say(format!("{:>3}  {}", format!("s{number}"), lang.study_summary(study)))?;
    }
    closings.extend((!studies.is_empty()).then(|| tr!(lang, "text-pick-study")));
    say(if closings.is_empty() { tr!(lang, "history-empty") } else { lang.paragraph(&closings) })?;
    Ok(None)
}
