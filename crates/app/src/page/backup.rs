//! Backing up and restoring. The page adds what the browser keeps, and keeps what the home does not.

use std::collections::BTreeMap;

use records::{Diagram, Record};
use serde::{Deserialize, Serialize};
use store::Memory;
use study::Study;
use words::{Lang, tr};

use super::{Answer, Call, picture::BoardPicture, reply, studies::opening::card_text};
use crate::{
    Failure, Home,
    backup::{Backup, Gains},
};

#[derive(Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export))]
struct BackupDraft {
    backup: Backup,
    notes: Vec<String>,
}

#[derive(Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export))]
struct RestoreWish {
    /// The file's text.
    file: String,
    /// What the browser keeps. It counts only if the home does not save.
    #[serde(default)]
    #[cfg_attr(feature = "ts", ts(type = "Partial<Backup>"))]
    kept: Backup,
}

#[derive(Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export))]
struct Restored {
    notes: Vec<String>,
    settings: BTreeMap<String, String>,
    /// The new games that want a table.
    #[cfg_attr(feature = "ts", ts(type = "GameRecord[]"))]
    in_play: Vec<Record>,
    to_keep: ToKeep,
}

/// What the browser lacks. It is empty if the home saves.
#[derive(Default, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
struct ToKeep {
    #[cfg_attr(feature = "ts", ts(type = "GameRecord[]"))]
    games: Vec<Record>,
    studies: Vec<StudyToKeep>,
    puzzles: String,
}

#[derive(Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
struct StudyToKeep {
    id: String,
    tree: String,
    edits: String,
    events: usize,
    card: String,
    title: String,
    game: String,
    board: BoardPicture,
}

pub fn back_up(call: &Call) -> Answer {
    let mut notes = Vec::new();
    let backup = call.home().back_up(|note| notes.push(note))?;
    reply(BackupDraft { backup, notes: call.lang.each(&notes) })
}

pub fn restore(call: &Call) -> Answer {
    let RestoreWish { file, kept } = call.json()?;
    let backup = Backup::read(&file)?;
    let (gains, to_keep) = if call.home().saves() {
        (call.home().restore(&backup)?, ToKeep::default())
    } else {
        merge_for_browser(&kept, &backup, call.lang)?
    };
    let notes = notes_on(&gains, call.lang);
    reply(Restored { notes, settings: backup.settings, in_play: gains.in_play, to_keep })
}

fn merge_for_browser(kept: &Backup, backup: &Backup, lang: Lang) -> Result<(Gains, ToKeep), Failure> {
    let home = Home::new(Memory::default(), true);
    home.restore(kept)?;
    let gains = home.restore(backup)?;
    let studies = gains.studies.iter().map(|name| Ok(StudyToKeep::of(&home.study(name)?, lang)));
    let studies = studies.collect::<Result<_, Failure>>()?;
    let to_keep = ToKeep { games: gains.games.clone(), studies, puzzles: gains.tries.clone() };
    Ok((gains, to_keep))
}

fn notes_on(gains: &Gains, lang: Lang) -> Vec<String> {
    let (games, studies, tries) = (gains.games.len(), gains.studies.len(), gains.tries.lines().count());
    let mut notes = Vec::new();
    if games + studies + tries > 0 {
        notes.push(tr!(lang, "backup-restored", games = games, studies = studies, tries = tries));
    } else if gains.damaged == 0 {
        notes.push(tr!(lang, "backup-nothing-new"));
    }
    if gains.damaged > 0 {
        notes.push(tr!(lang, "backup-partly-damaged", count = gains.damaged));
    }
    notes
}

impl StudyToKeep {
    fn of(study: &Study, lang: Lang) -> StudyToKeep {
        let heading = &study.cover();
        StudyToKeep {
            id: study.name().to_owned(),
            tree: study.head().to_owned(),
            edits: study.events_after(0).to_owned(),
            events: study.event_count(),
            card: card_text(study),
            title: lang.study_title(heading),
            game: lang.game(heading.rules()),
            board: BoardPicture::of(&Diagram::of(&heading.game), lang),
        }
    }
}
