//! The data folder, as a store.

use std::{
    cmp::Reverse,
    fs::{self, File},
    io::{self, Read, Seek, SeekFrom, Write},
    path::{Path, PathBuf},
    time::{Duration, SystemTime},
};

use app::Home;
use records::{History, Overwrite};
use store::{Claim, DRAFT_EXTENSION, Dating, Item, Store, Turn};

/// A file cannot be locked before it is there, so whoever may make one locks this.
const MAKING_LOCK: &str = "cache/making.lock";
/// A draft this old was left by a killed program, or else will only be missed by one slow edit.
const LITTER_AGE: Duration = Duration::from_secs(24 * 60 * 60);

/// The home in the user's data folder. More is stored in it only if it `saves`.
pub fn user_home(saves: bool) -> Home {
    Home::new(Disk::of_user(), saves)
}

/// A folder with a file for each item.
#[derive(Clone, Debug)]
pub struct Disk {
    /// The error says why there is none.
    folder: Result<PathBuf, String>,
}

impl Disk {
    /// The folder is made when the first item is stored.
    pub fn at(folder: impl Into<PathBuf>) -> Disk {
        Disk { folder: Ok(folder.into()) }
    }

    /// The user's data folder, in which the library keeps the stored games. Without one, every use fails.
    fn of_user() -> Disk {
        let folder_of = |history: History| history.folder().with_file_name("");
        Disk { folder: History::of_user().map(folder_of).map_err(|error| error.to_string()) }
    }

    /// The item's path, in a folder that is there.
    fn place_for(&self, name: &Path) -> io::Result<PathBuf> {
        let path = self.path_of(name)?;
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        Ok(path)
    }

    fn open_lock(&self, name: &Path) -> io::Result<File> {
        File::options().write(true).create(true).truncate(false).open(self.place_for(name)?)
    }
}

impl Store for Disk {
    fn path_of(&self, name: &Path) -> io::Result<PathBuf> {
        Ok(self.folder.clone().map_err(io::Error::other)?.join(name))
    }

    fn is_at(&self, name: &Path, whole_path: &Path) -> bool {
        self.path_of(name).and_then(fs::canonicalize).is_ok_and(|own| own == whole_path)
    }

    fn has(&self, name: &Path) -> bool {
        self.path_of(name).is_ok_and(|path| path.exists())
    }

    /// Windows lets no one read a locked file.
    fn load(&self, name: &Path) -> io::Result<Vec<u8>> {
        let mut file = File::open(self.path_of(name)?)?;
        // Where there are no locks, an addition under way is a torn line, which readers pass over.
        let _ = file.lock_shared();
        read_whole(&mut file)
    }

    fn replace(&self, name: &Path, bytes: &[u8]) -> io::Result<()> {
        records::write_bytes(&self.place_for(name)?, bytes, Overwrite::Allowed)
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<Item>> {
        let entries = match fs::read_dir(self.path_of(folder)?) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Vec::new()),
            entries => entries?,
        };
        let mut items = Vec::new();
        for entry in entries.flatten() {
            let path = entry.path();
            let Ok(file) = fs::metadata(&path).or_else(|_| entry.metadata()) else { continue };
            let changed = file.modified()?;
            let is_draft = path.extension().is_some_and(|extension| extension == DRAFT_EXTENSION);
            if is_draft && changed.elapsed().is_ok_and(|age| age > LITTER_AGE) {
                // Failing to remove it leaves only litter.
                let _ = fs::remove_file(path);
            } else {
                items.push(Item { name: folder.join(entry.file_name()), length: file.len(), changed });
            }
        }
        items.sort_by_cached_key(|item| Reverse((item.changed, item.name.clone())));
        Ok(items)
    }

    fn remove(&self, name: &Path) -> io::Result<()> {
        fs::remove_file(self.path_of(name)?)
    }

    fn take_turn(&self, name: &Path) -> io::Result<Box<dyn Turn>> {
        let path = self.path_of(name)?;
        // Without this lock, a program that loses the race to make the file tells of it.
        let lock_making = || self.open_lock(MAKING_LOCK.as_ref()).ok().filter(|lock| lock.lock().is_ok());
        let mut making = (!path.exists()).then(lock_making).flatten();
        let file = match File::options().read(true).write(true).open(&path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => None,
            opened => Some(opened?),
        };
        if let Some(file) = &file {
            making = None;
            file.lock()?;
        }
        Ok(Box::new(FileTurn { disk: self.clone(), name: name.to_owned(), file, _making: making }))
    }

    /// The system lets a lock go when its program ends.
    fn claim(&self, name: &Path) -> Option<Claim> {
        let file = self.open_lock(name).ok()?;
        file.try_lock().ok()?;
        Some(Box::new(Lock { path: self.path_of(name).ok()?, _file: file }))
    }
}

fn read_whole(file: &mut File) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    file.rewind()?;
    file.read_to_end(&mut bytes)?;
    Ok(bytes)
}

struct FileTurn {
    disk: Disk,
    name: PathBuf,
    /// Locked, if it is there.
    file: Option<File>,
    _making: Option<File>,
}

impl FileTurn {
    fn make(&mut self, bytes: &[u8]) -> io::Result<()> {
        let path = self.disk.place_for(&self.name)?;
        records::write_bytes(&path, bytes, Overwrite::Never)?;
        // As in `write`.
        let _ = File::options().write(true).open(path).and_then(|file| file.set_modified(SystemTime::now()));
        Ok(())
    }
}

impl Turn for FileTurn {
    fn length(&self) -> io::Result<Option<usize>> {
        self.file.as_ref().map(|file| Ok(file.metadata()?.len() as usize)).transpose()
    }

    fn load(&mut self) -> io::Result<Vec<u8>> {
        self.file.as_mut().map_or(Ok(Vec::new()), read_whole)
    }

    fn cut(&mut self, length: usize) -> io::Result<()> {
        self.file.as_ref().map_or(Ok(()), |file| file.set_len(length as u64))
    }

    fn write(&mut self, start: usize, bytes: &[u8], dating: Dating) -> io::Result<()> {
        let Some(file) = &mut self.file else { return self.make(bytes) };
        let changed = file.metadata()?.modified()?;
        file.seek(SeekFrom::Start(start as u64))?;
        file.write_all(bytes)?;
        file.sync_data()?;
        // The system's own stamp is too coarse to tell which of two files was changed last. Without ours, a list is
        // only in another order.
        let _ = file.set_modified(if dating == Dating::Renew { SystemTime::now() } else { changed });
        Ok(())
    }

    fn adopt(&mut self, other: &Path) -> io::Result<()> {
        let (path, other) = (self.disk.place_for(&self.name)?, self.disk.path_of(other)?);
        let file = File::options().read(true).write(true).open(&other)?;
        file.lock()?;
        if path.exists() {
            return Err(io::ErrorKind::AlreadyExists.into());
        }
        fs::rename(other, path)?;
        self.file = Some(file);
        Ok(())
    }
}

#[derive(Debug)]
struct Lock {
    path: PathBuf,
    _file: File,
}

impl Drop for Lock {
    fn drop(&mut self) {
        // Failing to remove it leaves only litter.
        let _ = fs::remove_file(&self.path);
    }
}
