//! All of a user's work as one file, and merging such a file into a home. `docs/files.md` gives the format.

use std::{
    collections::{BTreeMap, HashMap, HashSet},
    hash::{DefaultHasher, Hash, Hasher},
    io,
    path::Path,
};

use records::Record;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use study::{Progress, Shelved, Study};
use words::{Message, message};

use crate::{
    Failure, Home,
    home::{PUZZLES, add_lines, game_in},
};

const VERSION: u64 = 1;

#[derive(Default, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export))]
#[serde(default)]
pub struct Backup {
    inarow_backup: u64,
    /// The oldest first. Each is read by itself, so that a damaged one costs only itself.
    #[cfg_attr(feature = "ts", ts(type = "GameRecord[]"))]
    games: Vec<Value>,
    /// Those that were on a table.
    #[cfg_attr(feature = "ts", ts(type = "GameRecord[]"))]
    in_play: Vec<Value>,
    /// The oldest first.
    studies: Vec<StudyText>,
    /// The lines of progress.
    puzzles: String,
    /// The page's, which it keeps itself.
    pub settings: BTreeMap<String, String>,
}

#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
struct StudyText {
    name: String,
    text: String,
}

#[derive(Deserialize)]
struct Version {
    inarow_backup: u64,
}

/// What a home has gained from a backup.
#[derive(Default)]
pub struct Gains {
    pub games: Vec<Record>,
    /// Those of the games that were on a table.
    pub in_play: Vec<Record>,
    /// By name.
    pub studies: Vec<String>,
    /// Lines of progress.
    pub tries: String,
    /// How many games and studies could not be read.
    pub damaged: usize,
}

impl Backup {
    pub fn read(text: &str) -> Result<Backup, Failure> {
        let damaged = || Failure::Refused(message!("backup-damaged"));
        match serde_json::from_str(text) {
            Ok(Version { inarow_backup: ..=VERSION }) => serde_json::from_str(text).map_err(|_| damaged()),
            Ok(Version { .. }) => Err(Failure::Refused(message!("backup-newer"))),
            Err(_) if text.contains("\"inarow_backup\"") => Err(damaged()),
            Err(_) => Err(Failure::Refused(message!("backup-other-file"))),
        }
    }
}

impl Home {
    /// Each file that cannot be read is named to `warn` and left out.
    pub(crate) fn back_up(&self, mut warn: impl FnMut(Message)) -> Result<Backup, Failure> {
        let mut backup = Backup { inarow_backup: VERSION, puzzles: self.progress(), ..Backup::default() };
        let mut skip = |file: &Path, cause: io::Error| {
            warn(message!("file-skipped", file = file.to_owned(), cause = cause));
        };
        for file in self.game_files()?.rev() {
            match self.store().load(&file.name).and_then(|bytes| Ok(serde_json::from_slice(&bytes)?)) {
                Ok(game) => backup.games.push(game),
                Err(cause) => skip(&file.name, cause),
            }
        }
        for Shelved { name, path, .. } in self.shelved()?.into_iter().rev() {
            match self.shelf().text_of(&name) {
                Ok(text) => backup.studies.push(StudyText { name, text }),
                Err(cause) => skip(&path, cause),
            }
        }
        Ok(backup)
    }

    /// Adds what the home lacks. Doing so again changes nothing, so a failure midway costs nothing.
    pub(crate) fn restore(&self, backup: &Backup) -> Result<Gains, Failure> {
        let mut gains = Gains::default();
        let mut known = KnownGames::default();
        self.games(|_| {})?.for_each(|game| _ = known.add(&game.record));
        let unstored = |error| Failure::Failed(message!("backup-unstored", cause = error));
        self.restore_games(&backup.in_play, &mut known, &mut gains).map_err(unstored)?;
        gains.in_play = gains.games.clone();
        self.restore_games(&backup.games, &mut known, &mut gains).map_err(unstored)?;
        for StudyText { name, text } in &backup.studies {
            if Study::read(name, text.as_bytes()).is_err() {
                gains.damaged += 1;
                continue;
            }
            gains.studies.extend(self.shelf().merge(name, text).map_err(unstored)?);
        }
        gains.tries = self.restore_progress(&backup.puzzles).map_err(unstored)?;
        Ok(gains)
    }

    /// A game always gets a file of its own, since a table may hold the one that it goes on from.
    fn restore_games(&self, games: &[Value], known: &mut KnownGames, gains: &mut Gains) -> io::Result<()> {
        for game in games {
            let text = format!("{game:#}\n");
            let Ok(record) = game_in(text.as_bytes()) else {
                gains.damaged += 1;
                continue;
            };
            // A file of this name has come from an earlier restore, and may have been played on.
            let name = Home::game_name(&record, study::hash_of(game));
            if known.add(&record) && !self.store().has(&name) {
                self.store().replace(&name, text.as_bytes())?;
                gains.games.push(record);
            }
        }
        Ok(())
    }

    /// A go counts as often as the side that has more of it says. Returns the lines that were added.
    fn restore_progress(&self, lines: &str) -> io::Result<String> {
        let mut turn = self.store().take_turn(PUZZLES.as_ref())?;
        let stored = turn.load()?;
        let mut counts = HashMap::<String, usize>::new();
        for go in Progress::of_text(&String::from_utf8_lossy(&stored)).tries() {
            *counts.entry(go.to_string()).or_default() += 1;
        }
        let mut news = String::new();
        for line in Progress::of_text(lines).tries().iter().map(ToString::to_string) {
            match counts.get_mut(&line) {
                Some(count) if *count > 0 => *count -= 1,
                _ => news += &format!("{line}\n"),
            }
        }
        if !news.is_empty() {
            add_lines(&mut *turn, &stored, &news)?;
        }
        Ok(news)
    }
}

/// Games by their hashes, each at every stage that it has gone through.
#[derive(Default)]
struct KnownGames(HashSet<u64>);

impl KnownGames {
    /// Returns whether `record` was new: no known game, and not the start of one.
    fn add(&mut self, record: &Record) -> bool {
        let mut hasher = DefaultHasher::new();
        (&record.date, record.game.start()).hash(&mut hasher);
        let mut is_new = self.0.insert(hasher.finish());
        for point in record.moves() {
            point.hash(&mut hasher);
            is_new = self.0.insert(hasher.finish());
        }
        if let Some(verdict) = record.verdict() {
            // A swap changes the sides that the names have, so they count only at the end.
            (verdict.winner, record.players.each_ref().map(|player| &player.name)).hash(&mut hasher);
            is_new = self.0.insert(hasher.finish());
        }
        is_new
    }
}
