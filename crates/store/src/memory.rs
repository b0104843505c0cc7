//! A store that ends with its program.

use std::{
    cmp::Reverse,
    collections::BTreeMap,
    io,
    path::{Path, PathBuf},
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::{Duration, SystemTime},
};

use crate::{Claim, Dating, Item, Store, Turn};

/// Items in memory, which its clones share. It has no clock, so its dates only give the order of the changes. Its
/// turns wait for nothing, so it serves one thread at a time.
#[derive(Clone, Debug, Default)]
pub struct Memory(Arc<Mutex<Items>>);

#[derive(Debug, Default)]
struct Items {
    /// Each with the number of its last change.
    by_name: BTreeMap<PathBuf, (Vec<u8>, u64)>,
    changes: u64,
}

impl Memory {
    fn items(&self) -> MutexGuard<'_, Items> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn change(&self, name: &Path, dating: Dating, change: impl FnOnce(&mut Vec<u8>)) {
        let mut items = self.items();
        items.changes += 1;
        let now = items.changes;
        let (bytes, changed) = items.by_name.entry(name.to_owned()).or_insert((Vec::new(), now));
        change(bytes);
        if dating == Dating::Renew {
            *changed = now;
        }
    }
}

impl Store for Memory {
    fn path_of(&self, name: &Path) -> io::Result<PathBuf> {
        Ok(name.to_owned())
    }

    fn is_at(&self, _: &Path, _: &Path) -> bool {
        false
    }

    fn has(&self, name: &Path) -> bool {
        self.items().by_name.contains_key(name)
    }

    fn load(&self, name: &Path) -> io::Result<Vec<u8>> {
        Ok(self.items().by_name.get(name).ok_or(io::ErrorKind::NotFound)?.0.clone())
    }

    fn replace(&self, name: &Path, bytes: &[u8]) -> io::Result<()> {
        self.change(name, Dating::Renew, |old| bytes.clone_into(old));
        Ok(())
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<Item>> {
        let item = |(name, (bytes, change)): (&PathBuf, &(Vec<u8>, u64))| Item {
            name: name.clone(),
            length: bytes.len() as u64,
            changed: SystemTime::UNIX_EPOCH + Duration::from_millis(*change),
        };
        let items = self.items();
        let in_folder = items.by_name.iter().filter(|(name, _)| name.parent() == Some(folder));
        let mut listed = Vec::from_iter(in_folder.map(item));
        listed.sort_by_key(|item| Reverse(item.changed));
        Ok(listed)
    }

    fn remove(&self, name: &Path) -> io::Result<()> {
        self.items().by_name.remove(name).map(drop).ok_or(io::ErrorKind::NotFound.into())
    }

    fn take_turn(&self, name: &Path) -> io::Result<Box<dyn Turn>> {
        Ok(Box::new(MemoryTurn { memory: self.clone(), name: name.to_owned() }))
    }

    fn claim(&self, name: &Path) -> Option<Claim> {
        if self.has(name) {
            return None;
        }
        self.replace(name, &[]).ok()?;
        Some(Box::new(MemoryClaim { memory: self.clone(), name: name.to_owned() }))
    }
}

struct MemoryTurn {
    memory: Memory,
    name: PathBuf,
}

impl Turn for MemoryTurn {
    fn length(&self) -> io::Result<Option<usize>> {
        Ok(self.memory.items().by_name.get(&self.name).map(|(bytes, _)| bytes.len()))
    }

    fn load(&mut self) -> io::Result<Vec<u8>> {
        Ok(self.memory.load(&self.name).unwrap_or_default())
    }

    fn cut(&mut self, length: usize) -> io::Result<()> {
        self.memory.change(&self.name, Dating::Keep, |bytes| bytes.truncate(length));
        Ok(())
    }

    fn write(&mut self, start: usize, bytes: &[u8], dating: Dating) -> io::Result<()> {
        let end = start + bytes.len();
        self.memory.change(&self.name, dating, |old| {
            old.resize(old.len().max(end), 0);
            old[start..end].copy_from_slice(bytes);
        });
        Ok(())
    }

    fn adopt(&mut self, other: &Path) -> io::Result<()> {
        if self.memory.has(&self.name) {
            return Err(io::ErrorKind::AlreadyExists.into());
        }
        self.memory.replace(&self.name, &self.memory.load(other)?)?;
        self.memory.remove(other)
    }
}

#[derive(Debug)]
struct MemoryClaim {
    memory: Memory,
    name: PathBuf,
}

impl Drop for MemoryClaim {
    fn drop(&mut self) {
        self.memory.items().by_name.remove(&self.name);
    }
}
