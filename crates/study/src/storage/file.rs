//! Keeping a study and its file alike. The file is locked only for the length of a command, so several
//! programs can work on one study.

use std::{
    fs::{self, File},
    io::{self, Read, Seek, SeekFrom, Write},
    path::{Path, PathBuf},
    time::SystemTime,
};

use records::Overwrite;
use tempfile::NamedTempFile;

use super::{
    Mishap, Study, Unreadable,
    heading::{DIGIT_PLACE, bring_up_to_date},
    identity::hash_of,
    presence::Presence,
    shelf::EXTENSION,
};

/// A longer text is written before the first edit, which would otherwise wait for it.
const LARGE_BYTES: usize = 2 << 20;
pub const DRAFT_EXTENSION: &str = "draft";
const DAMAGED_EXTENSION: &str = "damaged";

#[derive(Debug)]
pub struct StudyFile {
    path: PathBuf,
    /// How much of the text the file is known to hold.
    stored: usize,
    /// Whether the file still says that it is of version 1.
    is_old: bool,
    /// A large text without its edits, and its length. It becomes the file at the first edit.
    draft: Option<(NamedTempFile, usize)>,
    pub presence: Presence,
}

/// The turn to add to a study.
pub enum Turn {
    /// Its file, locked.
    Append(File),
    /// There is no file yet.
    Create { _lock: Option<File> },
}

/// How a file stands to the study that is kept in it.
enum Fit {
    /// It holds the study, or the start of it.
    Same,
    Another,
    Damaged,
}

impl Study {
    /// Whether its file holds all of its edits.
    pub fn is_stored(&self) -> bool {
        self.file.as_ref().is_some_and(|file| file.stored == self.text.len())
    }

    /// From now on the study is stored at `path`, once it has an edit. Edits that are there already are taken
    /// up.
    pub(super) fn keep_at(&mut self, path: PathBuf, presence: Presence) {
        let is_drafted = self.text.len() > LARGE_BYTES && !path.exists();
        // If this fails, so will the first edit, which tells of it.
        let draft = is_drafted.then(|| write_draft(&path, &self.text).ok()).flatten();
        let draft = draft.map(|draft| (draft, self.text.len()));
        self.file = Some(StudyFile { path, stored: 0, is_old: false, draft, presence });
        // A file that can only be read is no obstacle until there is an edit.
        drop(self.catch_up());
    }

    /// Takes up what other programs have added.
    pub(super) fn catch_up(&mut self) -> io::Result<Turn> {
        let Some(file) = &self.file else { return Ok(Turn::Create { _lock: None }) };
        let mut locked = match file.take_turn()? {
            Turn::Append(locked) if file.stored == 0 || locked.metadata()?.len() != file.stored as u64 => {
                locked
            }
            turn => return Ok(turn),
        };
        let (path, mut bytes) = (file.path.clone(), Vec::new());
        locked.read_to_end(&mut bytes)?;
        let is_old = bring_up_to_date(&mut bytes);
        match self.take_up(&bytes) {
            Fit::Same => {}
            Fit::Another => {
                drop(locked);
                return self.move_from(&path);
            }
            Fit::Damaged => {
                drop(locked);
                self.mishap = Some(Mishap::SetAside(set_aside(&path)?));
                return self.store_anew();
            }
        }
        let stored = bytes.len().min(self.text.len());
        if stored < bytes.len() {
            // The rest is a line that a kill has torn.
            locked.set_len(stored as u64)?;
        }
        if let Some(file) = &mut self.file {
            (file.stored, file.is_old, file.draft) = (stored, is_old, None);
        }
        Ok(Turn::Append(locked))
    }

    fn take_up(&mut self, bytes: &[u8]) -> Fit {
        if let Some(events) = bytes.strip_prefix(self.text.as_bytes()) {
            return if self.replay(events) { Fit::Same } else { Fit::Damaged };
        }
        if self.text.as_bytes().starts_with(bytes) {
            return Fit::Same;
        }
        match Study::read(&self.name, bytes) {
            // Another program has begun a study of the same game, which it met in another file.
            Ok(begun) if self.event_count == 0 => {
                self.become_like(begun);
                self.take_up(bytes)
            }
            Ok(_) | Err(Unreadable::Newer(_)) => Fit::Another,
            Err(_) => Fit::Damaged,
        }
    }

    /// Leaves the file to the other study, whose program may still be running.
    fn move_from(&mut self, path: &Path) -> io::Result<Turn> {
        let own =
            path.with_file_name(format!("{:016x}.{EXTENSION}", hash_of(&(path.file_name(), &self.text))));
        if let Some(file) = &mut self.file {
            (file.path, file.stored) = (own.clone(), 0);
        }
        self.mishap = Some(Mishap::Parted(own));
        self.store_anew()
    }

    fn store_anew(&mut self) -> io::Result<Turn> {
        let turn = self.catch_up();
        if self.event_count == 0 {
            return turn;
        }
        self.store(turn, true);
        self.catch_up()
    }

    /// `turn` is what [`catch_up`](Self::catch_up) gave. Only an edit changes the file's date.
    pub(super) fn store(&mut self, turn: io::Result<Turn>, is_edit: bool) {
        let Some(file) = &mut self.file else { return };
        let result = turn.and_then(|turn| match turn {
            Turn::Append(locked) => file.append(locked, &self.text, is_edit),
            Turn::Create { _lock } => file.create(&self.text),
        });
        if let Err(error) = result {
            self.mishap = Some(Mishap::Unstored(error));
        }
    }
}

impl StudyFile {
    fn take_turn(&self) -> io::Result<Turn> {
        // Without this lock, a program that loses the race to make the file tells of it.
        let creating = (!self.path.exists()).then(|| self.presence.take_turn().ok()).flatten();
        let file = match File::options().read(true).write(true).open(&self.path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => {
                return Ok(Turn::Create { _lock: creating });
            }
            opened => opened?,
        };
        drop(creating);
        file.lock()?;
        Ok(Turn::Append(file))
    }

    fn append(&mut self, mut file: File, text: &str, is_edit: bool) -> io::Result<()> {
        let edited = file.metadata()?.modified()?;
        if self.is_old {
            file.seek(SeekFrom::Start(DIGIT_PLACE as u64))?;
            file.write_all(&text.as_bytes()[DIGIT_PLACE..=DIGIT_PLACE])?;
            self.is_old = false;
        }
        file.seek(SeekFrom::Start(self.stored as u64))?;
        file.write_all(&text.as_bytes()[self.stored..])?;
        file.sync_data()?;
        self.stored = text.len();
        // The system's own stamp is too coarse to tell which of two studies was edited last. Without ours, a list
        // is only in another order.
        let _ = file.set_modified(if is_edit { SystemTime::now() } else { edited });
        Ok(())
    }

    fn create(&mut self, text: &str) -> io::Result<()> {
        if let Some((draft, length)) = self.draft.take()
            && draft.as_file().lock().is_ok()
            && let Ok(file) = draft.persist_noclobber(&self.path)
        {
            self.stored = length;
            return self.append(file, text, true);
        }
        self.stored = 0;
        fs::create_dir_all(folder_of(&self.path))?;
        records::write_file(&self.path, text, Overwrite::Never)?;
        self.stored = text.len();
        let _ = File::options()
            .write(true)
            .open(&self.path)
            .and_then(|file| file.set_modified(SystemTime::now()));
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

/// Gives a damaged file a free name.
fn set_aside(path: &Path) -> io::Result<PathBuf> {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let mut paths =
        (2_u32..).map(|number| path.with_file_name(format!("{stem}-{number}.{DAMAGED_EXTENSION}")));
    let free = paths.find(|path| !path.exists()).ok_or(io::ErrorKind::AlreadyExists)?;
    fs::rename(path, &free)?;
    Ok(free)
}
