//! The user's stored games, with translated errors.

use std::path::PathBuf;

use records::{History, Record, Stored};

use crate::{Failure, Lang, tr};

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
