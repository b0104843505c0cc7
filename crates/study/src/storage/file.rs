//! Keeping a study and its file alike. The file is locked only for the length of a command, so several
//! programs can work on one study.

use std::{
    fs::{self, File},
    io::{self, Read, Seek, SeekFrom, Write},
    path::{Path, PathBuf},
};

use records::Overwrite;
use tempfile::NamedTempFile;

use super::{Mishap, Study};

/// A longer text is written before the first edit, which would otherwise wait for it.
const LARGE_BYTES: usize = 2 << 20;
pub const DRAFT_EXTENSION: &str = "draft";
const DAMAGED_EXTENSION: &str = "damaged";

#[derive(Debug)]
pub struct StudyFile {
    path: PathBuf,
    /// How much of the text the file is known to hold.
    stored: usize,
    /// A large text without its edits, and its length. It becomes the file at the first edit.
    draft: Option<(NamedTempFile, usize)>,
}

impl Study {
    /// Whether its file holds all of its edits.
    pub fn is_stored(&self) -> bool {
        self.file.as_ref().is_some_and(|file| file.stored == self.text.len())
    }

    /// From now on the study is stored at `path`, once it has an edit. Edits that are there already are taken
    /// up.
    pub(super) fn keep_at(&mut self, path: PathBuf) {
        let is_drafted = self.text.len() > LARGE_BYTES && !path.exists();
        // If this fails, so will the first edit, which tells of it.
        let draft = is_drafted.then(|| write_draft(&path, &self.text).ok()).flatten();
        self.file = Some(StudyFile { path, stored: 0, draft: draft.map(|draft| (draft, self.text.len())) });
        // A file that can only be read is no obstacle until there is an edit.
        drop(self.catch_up());
    }

    /// Gives the file, locked, if there is one.
    pub(super) fn catch_up(&mut self) -> io::Result<Option<File>> {
        let Some(StudyFile { path, stored, .. }) = &self.file else { return Ok(None) };
        let mut locked = match File::options().read(true).write(true).open(path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(None),
            opened => opened?,
        };
        locked.lock()?;
        if *stored > 0 && locked.metadata()?.len() == *stored as u64 {
            return Ok(Some(locked));
        }
        let (path, mut bytes) = (path.clone(), Vec::new());
        locked.read_to_end(&mut bytes)?;
        // A file that is not this study, with or without more edits, is set aside under this extension.
        let misfit = match bytes.strip_prefix(self.text.as_bytes()) {
            Some(events) => (!self.replay(events)).then_some(DAMAGED_EXTENSION),
            None if self.text.as_bytes().starts_with(&bytes) => None,
            None if Study::read("", &bytes).is_ok() => Some(super::shelf::EXTENSION),
            None => Some(DAMAGED_EXTENSION),
        };
        if let Some(extension) = misfit {
            drop(locked);
            self.mishap = Some(Mishap::SetAside(set_aside(&path, extension)?));
            if self.event_count > 0 {
                self.store(Ok(None));
            }
            return self.catch_up();
        }
        let stored = bytes.len().min(self.text.len());
        if stored < bytes.len() {
            // The rest is a line that a kill has torn.
            locked.set_len(stored as u64)?;
        }
        self.file.iter_mut().for_each(|file| file.stored = stored);
        Ok(Some(locked))
    }

    /// `locked` is what [`catch_up`](Self::catch_up) gave.
    pub(super) fn store(&mut self, locked: io::Result<Option<File>>) {
        let Some(file) = &mut self.file else { return };
        let result = locked.and_then(|locked| match locked {
            Some(locked) => file.append(locked, &self.text),
            None => file.create(&self.text),
        });
        if let Err(error) = result {
            self.mishap = Some(Mishap::Unstored(error));
        }
    }
}

impl StudyFile {
    fn append(&mut self, mut file: File, text: &str) -> io::Result<()> {
        file.seek(SeekFrom::Start(self.stored as u64))?;
        file.write_all(&text.as_bytes()[self.stored..])?;
        file.sync_data()?;
        self.stored = text.len();
        Ok(())
    }

    fn create(&mut self, text: &str) -> io::Result<()> {
        if let Some((draft, length)) = self.draft.take()
            && let Ok(file) = draft.persist_noclobber(&self.path)
        {
            self.stored = length;
            file.lock()?;
            return self.append(file, text);
        }
        self.stored = 0;
        fs::create_dir_all(folder_of(&self.path))?;
        records::write_file(&self.path, text, Overwrite::Never)?;
        self.stored = text.len();
        Ok(())
    }
}

fn folder_of(path: &Path) -> &Path {
    path.parent().unwrap_or(Path::new("."))
}

fn write_draft(path: &Path, text: &str) -> io::Result<NamedTempFile> {
    fs::create_dir_all(folder_of(path))?;
    let mut draft = NamedTempFile::with_suffix_in(format!(".{DRAFT_EXTENSION}"), folder_of(path))?;
    draft.write_all(text.as_bytes())?;
    draft.as_file().sync_data()?;
    Ok(draft)
}

/// Gives the file a free name with this extension.
fn set_aside(path: &Path, extension: &str) -> io::Result<PathBuf> {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let mut paths = (2_u32..).map(|number| path.with_file_name(format!("{stem}-{number}.{extension}")));
    let free = paths.find(|path| !path.exists()).ok_or(io::ErrorKind::AlreadyExists)?;
    fs::rename(path, &free)?;
    Ok(free)
}
