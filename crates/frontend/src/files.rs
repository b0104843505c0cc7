//! Opening and saving game files, with translated errors.

use std::{
    io,
    path::{Path, PathBuf},
};

use records::{Cause, Format, Games, History, Overwrite, ReadOptions, Record, Stored};

use crate::{Failure, Lang, tr};

/// The games of one file.
#[derive(Debug)]
pub struct GameFile {
    /// Where they were read from; `-` is stdin.
    pub path: PathBuf,
    /// The options that they were read with.
    pub options: ReadOptions,
    games: Games,
    lang: Lang,
}

impl GameFile {
    /// Reads the file at `path`.
    pub fn open(path: &Path, options: ReadOptions, lang: Lang) -> Result<GameFile, Failure> {
        GameFile::new(path, records::read_file(path, options), options, lang)
    }

    /// Reads an uploaded file called `name`.
    pub fn from_bytes(
        name: &Path,
        bytes: &[u8],
        options: ReadOptions,
        lang: Lang,
    ) -> Result<GameFile, Failure> {
        let format = Format::of_path(name)
            .filter(|&format| format != Format::Moves)
            .unwrap_or_else(|| Format::of_content(bytes));
        GameFile::new(name, records::read(bytes, format, options), options, lang)
    }

    /// Reads stdin.
    pub fn from_stdin(options: ReadOptions, lang: Lang) -> Result<GameFile, Failure> {
        GameFile::new(Path::new("-"), records::read_stream(io::stdin(), options), options, lang)
    }

    fn new(
        path: &Path,
        games: Result<Games, records::ReadError>,
        options: ReadOptions,
        lang: Lang,
    ) -> Result<GameFile, Failure> {
        let games = games.map_err(|error| {
            Failure::Failed(tr!(lang, "in-file", file = path.display(), cause = lang.read_error(&error)))
        })?;
        let sizes = games
            .iter()
            .flatten()
            .map(|record| record.game.rules())
            .map(|rules| (rules.width(), rules.height()));
        if let Some((width, height)) =
            sizes.into_iter().find(|&size| options.size.is_some_and(|asked| asked != size))
        {
            return Err(Failure::Usage(tr!(
                lang,
                "size-conflict",
                file = path.display(),
                width = width,
                height = height
            )));
        }
        Ok(GameFile { path: path.to_owned(), options, games, lang })
    }

    /// How many games the file holds, broken ones included. It is at least one.
    pub fn count(&self) -> usize {
        self.games.len()
    }

    /// The game with this number, from 1.
    pub fn game(&self, number: usize) -> Result<&Record, Failure> {
        let lang = self.lang;
        match self.games.get(number.wrapping_sub(1)) {
            Some(Ok(record)) => Ok(record),
            Some(Err(error)) => Err(Failure::Failed(self.about(number, &lang.read_error(error)))),
            None => Err(Failure::Usage(tr!(
                lang,
                "no-such-game",
                file = self.path.display(),
                number = number,
                count = self.count()
            ))),
        }
    }

    /// The game with this number in one line of a list, or why it is broken.
    pub fn summary(&self, number: usize) -> String {
        match self.games.get(number.wrapping_sub(1)) {
            Some(Ok(record)) => self.lang.summary(record),
            Some(Err(error)) => self.lang.read_error(error),
            None => String::new(),
        }
    }

    /// The number that the user gave, or 1 if there is no choice to make.
    pub fn pick(&self, number: Option<usize>) -> Result<usize, Failure> {
        let only = (self.count() == 1).then_some(1);
        number.or(only).ok_or_else(|| {
            Failure::Usage(tr!(self.lang, "several-games", file = self.path.display(), count = self.count()))
        })
    }

    /// Whether the file names no rule for this game, so that another may be tried.
    pub fn lacks_rule(&self, number: usize) -> bool {
        self.games.get(number.wrapping_sub(1)).is_some_and(|game| match game {
            Ok(record) => record.notes.contains(&records::Note::RuleAssumed),
            Err(error) => matches!(error.cause, Cause::NeedsRule),
        })
    }

    /// `text`, headed by the file's name and, among several games, the game's number.
    pub fn about(&self, number: usize, text: &str) -> String {
        let cause = if self.count() > 1 {
            tr!(self.lang, "in-game", number = number, cause = text)
        } else {
            text.to_owned()
        };
        tr!(self.lang, "in-file", file = self.path.display(), cause = cause)
    }
}

/// What to tell the user after a save.
#[derive(Debug)]
pub enum SaveOutcome {
    /// The file was written. These lines name what it could not hold.
    Written(Vec<String>),
    /// The file exists and was left alone.
    Exists,
}

/// `records` in the format of the path's extension, and lines that name what it cannot hold.
pub fn encode(records: &[Record], path: &Path, lang: Lang) -> Result<(String, Vec<String>), Failure> {
    let about = |cause: String| tr!(lang, "in-file", file = path.display(), cause = cause);
    let format =
        Format::of_path(path).ok_or_else(|| Failure::Usage(about(tr!(lang, "unknown-extension"))))?;
    let written =
        records::write(records, format).map_err(|error| Failure::Failed(about(lang.write_error(error))))?;
    Ok((written.text, written.dropped.iter().map(|&part| about(lang.dropped(part))).collect()))
}

/// Writes `records` in the format of the path's extension.
pub fn save(
    records: &[Record],
    path: &Path,
    overwrite: Overwrite,
    lang: Lang,
) -> Result<SaveOutcome, Failure> {
    let (text, dropped) = encode(records, path, lang)?;
    match records::write_file(path, &text, overwrite) {
        Ok(()) => Ok(SaveOutcome::Written(dropped)),
        Err(error) if error.kind() == io::ErrorKind::AlreadyExists && overwrite == Overwrite::Never => {
            Ok(SaveOutcome::Exists)
        }
        Err(error) => {
            Err(Failure::Failed(tr!(lang, "in-file", file = path.display(), cause = lang.io_error(&error))))
        }
    }
}

/// The user's stored games with their files, the latest first. Each damaged file is named to
/// `warn` and skipped.
pub fn stored_games(
    lang: Lang,
    mut warn: impl FnMut(String),
) -> Result<impl Iterator<Item = (PathBuf, Record)>, Failure> {
    let files = History::of_user().and_then(|history| history.list());
    let files = files
        .map_err(|error| Failure::Failed(tr!(lang, "history-unreadable", cause = lang.io_error(&error))))?;
    Ok(files.filter_map(move |Stored { path, record, .. }| {
        let record = record.map_err(|error| warn(lang.skipped_file(&path, &error))).ok()?;
        Some((path, record))
    }))
}
