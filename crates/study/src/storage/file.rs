//! Keeping a study and its file alike. A program has the file only for the length of a command, so several can work
//! on one study.

use std::{
    io,
    path::{Path, PathBuf},
    sync::Arc,
};

use store::{DRAFT_EXTENSION, Dating, Store, Turn};

use super::{
    EXTENSION, Mishap, Study, Unreadable,
    heading::{DIGIT_PLACE, bring_up_to_date, random_name},
    identity::hash_of,
    presence::Presence,
};

/// A longer text is written before the first edit, which would otherwise wait for it.
const LARGE_BYTES: usize = 2 << 20;
const DAMAGED_EXTENSION: &str = "damaged";

#[derive(Debug)]
pub struct StudyFile {
    store: Arc<dyn Store>,
    name: PathBuf,
    /// How much of the text the file is known to hold.
    stored: usize,
    /// Whether the file still says that it is of version 1.
    is_old: bool,
    draft: Option<Draft>,
    pub presence: Presence,
}

/// A large text without its edits. It becomes the study's file at the first edit.
#[derive(Debug)]
struct Draft {
    store: Arc<dyn Store>,
    name: PathBuf,
    length: usize,
}

/// The turn to add to a study. There is none if it has no file.
pub type FileTurn = io::Result<Option<Box<dyn Turn>>>;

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

    /// From now on the study is stored as `name`, once it has an edit. Edits that are there already are taken up.
    pub(super) fn keep_in(&mut self, store: Arc<dyn Store>, name: PathBuf) {
        let is_drafted = self.text.len() > LARGE_BYTES && !store.has(&name);
        // If this fails, so will the first edit, which tells of it.
        let draft = is_drafted.then(|| Draft::write(&store, &name, &self.text).ok()).flatten();
        let presence = Presence::in_store(store.clone());
        self.file = Some(StudyFile { store, name, stored: 0, is_old: false, draft, presence });
        // A file that can only be read is no obstacle until there is an edit.
        drop(self.catch_up());
    }

    /// Takes up what other programs have added.
    pub(super) fn catch_up(&mut self) -> FileTurn {
        let Some(file) = &self.file else { return Ok(None) };
        let mut turn = file.store.take_turn(&file.name)?;
        if turn.length()?.is_none_or(|length| length == file.stored && length > 0) {
            return Ok(Some(turn));
        }
        let (store, name) = (file.store.clone(), file.name.clone());
        let mut bytes = turn.load()?;
        let is_old = bring_up_to_date(&mut bytes);
        match self.take_up(&bytes) {
            Fit::Same => {}
            Fit::Another => {
                drop(turn);
                return self.move_from(&*store, &name);
            }
            Fit::Damaged => {
                drop(turn);
                self.mishap = Some(Mishap::SetAside(set_aside(&*store, &name)?));
                return self.store_anew();
            }
        }
        let stored = bytes.len().min(self.text.len());
        if stored < bytes.len() {
            // The rest is a line that a kill has torn.
            turn.cut(stored)?;
        }
        if let Some(file) = &mut self.file {
            (file.stored, file.is_old, file.draft) = (stored, is_old, None);
        }
        Ok(Some(turn))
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
    fn move_from(&mut self, store: &dyn Store, name: &Path) -> FileTurn {
        let taken = name.file_name().map(|name| name.to_string_lossy());
        let own = name.with_file_name(format!("{:016x}.{EXTENSION}", hash_of(&(taken, &self.text))));
        self.mishap = Some(Mishap::Parted(store.path_of(&own)?));
        if let Some(file) = &mut self.file {
            (file.name, file.stored) = (own, 0);
        }
        self.store_anew()
    }

    fn store_anew(&mut self) -> FileTurn {
        let turn = self.catch_up();
        if self.event_count == 0 {
            return turn;
        }
        self.store(turn, Dating::Renew);
        self.catch_up()
    }

    /// `turn` is what [`catch_up`](Self::catch_up) gave. Only an edit renews the file's date.
    pub(super) fn store(&mut self, turn: FileTurn, dating: Dating) {
        let (Some(file), Some(turn)) = (&mut self.file, turn.transpose()) else { return };
        if let Err(error) = turn.and_then(|mut turn| file.write(&mut *turn, self.text.as_bytes(), dating)) {
            self.mishap = Some(Mishap::Unstored(error));
        }
    }
}

impl StudyFile {
    fn write(&mut self, turn: &mut dyn Turn, text: &[u8], mut dating: Dating) -> io::Result<()> {
        if turn.length()?.is_none() {
            let adopted = self.draft.take().filter(|draft| turn.adopt(&draft.name).is_ok());
            self.stored = adopted.map_or(0, |draft| draft.length);
            self.is_old = false;
            dating = Dating::Renew;
        }
        if self.is_old {
            turn.write(DIGIT_PLACE, &text[DIGIT_PLACE..=DIGIT_PLACE], Dating::Keep)?;
            self.is_old = false;
        }
        turn.write(self.stored, &text[self.stored..], dating)?;
        self.stored = text.len();
        Ok(())
    }
}

impl Draft {
    fn write(store: &Arc<dyn Store>, beside: &Path, text: &str) -> io::Result<Draft> {
        let name = beside.with_file_name(format!(".{}.{DRAFT_EXTENSION}", random_name()));
        store.replace(&name, text.as_bytes())?;
        Ok(Draft { store: store.clone(), name, length: text.len() })
    }
}

impl Drop for Draft {
    fn drop(&mut self) {
        // It has been adopted, or else is only litter.
        let _ = self.store.remove(&self.name);
    }
}

/// Gives a damaged file a free name, and returns where it is then.
fn set_aside(store: &dyn Store, name: &Path) -> io::Result<PathBuf> {
    let stem = name.file_stem().unwrap_or_default().to_string_lossy();
    let mut names =
        (2_u32..).map(|number| name.with_file_name(format!("{stem}-{number}.{DAMAGED_EXTENSION}")));
    let free = names.find(|name| !store.has(name)).ok_or(io::ErrorKind::AlreadyExists)?;
    store.take_turn(&free)?.adopt(name)?;
    store.path_of(&free)
}
