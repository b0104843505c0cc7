//! Replacing a file so that a crash never damages it.

use std::{
    fs::{self, File},
    io::{self, Write},
    path::{Path, PathBuf},
    thread,
    time::Duration,
};

const DRAFT_PREFIX: &str = ".inarow-";
const DRAFT_SUFFIX: &str = ".tmp";
/// No save takes this long, so whoever left such a file is gone.
const LITTER_AGE: Duration = Duration::from_secs(60);
/// Links are followed this far before they count as a circle.
const MAX_LINKS: usize = 40;
/// A virus scanner or an indexer on Windows may hold a file for a moment.
const RETRY_WAITS_MS: [u64; 5] = [5, 15, 40, 100, 300];

/// What to do where a file exists.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Overwrite {
    /// Fail with [`io::ErrorKind::AlreadyExists`].
    Never,
    /// Replace it.
    Allowed,
}

/// Who may read a new file. A replaced file keeps its permissions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Readers {
    /// Those whom the user's settings allow.
    Usual,
    /// Only its owner.
    Owner,
}

/// Writes `bytes` to a draft beside the file, and then gives the draft the file's name.
pub fn write(path: &Path, bytes: &[u8], overwrite: Overwrite, readers: Readers) -> io::Result<()> {
    write_over(path, bytes, overwrite, readers, None)
}

/// Replaces the file if it still holds `old`, and otherwise fails with [`io::ErrorKind::AlreadyExists`].
#[cfg(feature = "unstable-disk")]
pub fn replace(path: &Path, old: &[u8], bytes: &[u8]) -> io::Result<()> {
    sweep_beside(path);
    write_over(path, bytes, Overwrite::Allowed, Readers::Usual, Some(old))
}

/// Waits until no other program has the turn to change a file in the folder of `path`, and has it until the
/// result is dropped. The file itself cannot carry the lock, since a save replaces it. Not every system can lock a
/// folder.
#[cfg(feature = "unstable-disk")]
pub fn take_turn(path: &Path) -> io::Result<File> {
    let folder = File::open(folder_of(&link_target(path)?))?;
    folder.lock()?;
    Ok(folder)
}

fn write_over(
    path: &Path,
    bytes: &[u8],
    overwrite: Overwrite,
    readers: Readers,
    expected: Option<&[u8]>,
) -> io::Result<()> {
    let path = link_target(path)?;
    let old = fs::metadata(&path).ok();
    match &old {
        Some(_) if overwrite == Overwrite::Never => return Err(io::ErrorKind::AlreadyExists.into()),
        Some(old) if old.is_dir() => return Err(io::ErrorKind::IsADirectory.into()),
        // A device or a pipe must not be turned into a file.
        Some(old) if !old.is_file() => return Err(io::ErrorKind::PermissionDenied.into()),
        // Renaming asks only the folder's permission, and would replace a read-only file.
        Some(old) if old.permissions().readonly() || is_closed_to_us(&path) => {
            return Err(io::ErrorKind::PermissionDenied.into());
        }
        _ => {}
    }
    // Until it has the old file's permissions, the draft is closed to others.
    let readers = if old.is_some() { Readers::Owner } else { readers };
    let (mut file, draft) = tempfile::Builder::new()
        .prefix(DRAFT_PREFIX)
        .suffix(DRAFT_SUFFIX)
        .make_in(folder_of(&path), |draft| create(draft, readers))?
        .into_parts();
    file.write_all(bytes)?;
    if let Some(old) = old {
        // A file system that has no permissions refuses this, and loses nothing by it.
        let _ = file.set_permissions(old.permissions());
    }
    file.sync_all()?;
    drop(file);
    if let Some(expected) = expected
        && fs::read(&path)? != expected
    {
        return Err(io::ErrorKind::AlreadyExists.into());
    }
    if overwrite == Overwrite::Never {
        // A link cannot replace a file that has appeared meanwhile. Not every file system has links.
        match fs::hard_link(&draft, &path) {
            Err(error) if error.kind() != io::ErrorKind::AlreadyExists => {}
            linked => return linked,
        }
    }
    with_retries(|| fs::rename(&draft, &path))
}

fn is_closed_to_us(path: &Path) -> bool {
    File::options().write(true).open(path).is_err_and(|error| error.kind() == io::ErrorKind::PermissionDenied)
}

fn create(path: &Path, readers: Readers) -> io::Result<File> {
    let mut options = File::options();
    if readers == Readers::Owner {
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    }
    options.write(true).create_new(true).open(path)
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Where `path` leads, whether or not a file is there yet.
fn link_target(path: &Path) -> io::Result<PathBuf> {
    let mut path = path.to_owned();
    for _ in 0..MAX_LINKS {
        let Ok(target) = fs::read_link(&path) else { return Ok(path) };
        path = folder_of(&path).join(target);
    }
    fs::canonicalize(path)
}

fn with_retries(mut attempt: impl FnMut() -> io::Result<()>) -> io::Result<()> {
    for wait in RETRY_WAITS_MS {
        if attempt().is_ok() {
            return Ok(());
        }
        thread::sleep(Duration::from_millis(wait));
    }
    attempt()
}

/// Removes the drafts that killed programs left beside `path`. The folder is the user's, so only files
/// with our own kind of name go.
pub(crate) fn sweep_beside(path: &Path) {
    let Ok(path) = link_target(path) else { return };
    let is_draft = |name: &str| name.starts_with(DRAFT_PREFIX) && name.ends_with(DRAFT_SUFFIX);
    old_files(folder_of(&path), is_draft).for_each(remove_litter);
}

/// Removes the drafts that killed programs of any release left in one of our own folders.
pub fn sweep(folder: &Path) {
    let is_draft = |name: &str| name.starts_with(DRAFT_SUFFIX) || name.ends_with(DRAFT_SUFFIX);
    old_files(folder, is_draft).for_each(remove_litter);
}

/// The files in `folder` that have such a name and have not changed lately.
pub(crate) fn old_files(folder: &Path, has_name: impl Fn(&str) -> bool) -> impl Iterator<Item = PathBuf> {
    let age = |entry: &fs::DirEntry| entry.metadata().ok()?.modified().ok()?.elapsed().ok();
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries
        .filter(move |entry| entry.file_name().to_str().is_some_and(&has_name))
        .filter(move |entry| age(entry).is_some_and(|age| age > LITTER_AGE))
        .map(|entry| entry.path())
}

/// Failing to remove it leaves only litter.
pub(crate) fn remove_litter(path: PathBuf) {
    let _ = fs::remove_file(path);
}

#[cfg(test)]
mod tests {
    use std::io;

    use super::{RETRY_WAITS_MS, with_retries};

    #[test]
    fn a_file_that_is_held_for_a_moment_is_tried_again_but_not_for_ever() {
        for (refusals, is_done) in [(2, true), (RETRY_WAITS_MS.len() + 1, false)] {
            let mut answers = (0..refusals).map(|_| Err(io::ErrorKind::PermissionDenied.into()));
            assert_eq!(with_retries(|| answers.next().unwrap_or(Ok(()))).is_ok(), is_done);
            assert_eq!(answers.count(), 0);
        }
    }
}
