//! A store that ends with its program.

use std::{
    cmp::Reverse,
    collections::BTreeMap,
    io,
    path::{Path, PathBuf},
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::{Duration, SystemTime},
};

use crate::{Claim, DRAFT_EXTENSION, Dating, Item, Store, Turn};

/// Items in memory, which its clones share. Unless it is told the time, its dates only give the order of the changes.
/// Its turns wait for nothing, so it serves one thread at a time.
#[derive(Clone, Debug, Default)]
pub struct Memory(Arc<Mutex<Items>>);

#[derive(Debug, Default)]
struct Items {
    /// Each with the date of its last change.
    by_name: BTreeMap<PathBuf, (Vec<u8>, u64)>,
    /// In milliseconds since 1970.
    now: u64,
    /// The items that have changed since they were saved, each with the first byte that may differ.
    unsaved: BTreeMap<PathBuf, usize>,
}

/// What has become of an item. With these a host keeps a [`Memory`] beyond its program, and in step with others.
#[derive(Clone, Debug)]
pub struct Change {
    /// With its folder.
    pub name: PathBuf,
    /// How many of its bytes stay. With none, all of its earlier changes are obsolete.
    pub start: usize,
    /// What follows those, or `None` if the item is gone.
    pub bytes: Option<Vec<u8>>,
    /// In milliseconds since 1970.
    pub date: u64,
}

impl Items {
    fn note_unsaved(&mut self, name: &Path, start: usize) {
        // A draft is of use only to the program that wrote it.
        if name.extension().is_none_or(|extension| extension != DRAFT_EXTENSION) {
            let first = self.unsaved.entry(name.to_owned()).or_insert(start);
            *first = start.min(*first);
        }
    }
}

impl Memory {
    fn items(&self) -> MutexGuard<'_, Items> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// `change` leaves the bytes before `start` alone.
    fn change(&self, name: &Path, start: usize, dating: Dating, change: impl FnOnce(&mut Vec<u8>)) {
        let mut items = self.items();
        items.now += 1;
        let now = items.now;
        let (bytes, changed) = items.by_name.entry(name.to_owned()).or_insert((Vec::new(), now));
        let start = start.min(bytes.len());
        change(bytes);
        if dating == Dating::Renew {
            *changed = now;
        }
        items.note_unsaved(name, start);
    }

    /// Dates the next changes, in milliseconds since 1970. Dates never go back.
    pub fn set_time(&self, now: u64) {
        let mut items = self.items();
        items.now = items.now.max(now);
    }

    /// One change for each item that is not saved as it is. Claims and drafts are never saved.
    pub fn unsaved(&self) -> Vec<Change> {
        let items = self.items();
        let change = |(name, &start): (&PathBuf, &usize)| {
            let item = items.by_name.get(name);
            let bytes = item.map(|(bytes, _)| bytes[start..].to_vec());
            Change { name: name.clone(), start, bytes, date: item.map_or(items.now, |&(_, date)| date) }
        };
        items.unsaved.iter().map(change).collect()
    }

    /// The host has saved all that was [unsaved](Self::unsaved).
    pub fn note_saved(&self) {
        self.items().unsaved.clear();
    }

    /// The host has lost all that it had saved.
    pub fn note_lost(&self) {
        let mut items = self.items();
        // A claim is empty, and an empty item holds nothing to lose.
        let filled = items.by_name.iter().filter(|(_, (bytes, _))| !bytes.is_empty());
        for name in Vec::from_iter(filled.map(|(name, _)| name.clone())) {
            items.note_unsaved(&name, 0);
        }
    }

    /// Takes up a change that is saved. It takes the place of any unsaved one of its item.
    pub fn apply(&self, Change { name, start, bytes, date }: Change) {
        let mut items = self.items();
        let length = items.by_name.get(&name).map_or(0, |(bytes, _)| bytes.len());
        let saved_length = items.unsaved.get(&name).map_or(length, |&first| first.min(length));
        if start > saved_length {
            // What it adds to has been replaced or removed here.
            return;
        }
        items.unsaved.remove(&name);
        items.now = items.now.max(date);
        let earlier = items.by_name.remove(&name);
        if let Some(bytes) = bytes {
            let mut whole = earlier.map(|(whole, _)| whole).unwrap_or_default();
            whole.truncate(start);
            whole.extend(bytes);
            items.by_name.insert(name, (whole, date));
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
        self.change(name, 0, Dating::Renew, |old| bytes.clone_into(old));
        Ok(())
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<Item>> {
        let item = |(name, (bytes, change)): (&PathBuf, &(Vec<u8>, u64))| Item {
            name: name.clone(),
            length: bytes.len() as u64,
            changed: SystemTime::UNIX_EPOCH + Duration::from_millis(*change),
        };
        let items = self.items();
        let below = items.by_name.range(folder.to_owned()..).take_while(|(name, _)| name.starts_with(folder));
        let in_folder = below.filter(|(name, _)| name.parent() == Some(folder));
        let mut listed = Vec::from_iter(in_folder.map(item));
        listed.sort_by_key(|item| Reverse(item.changed));
        Ok(listed)
    }

    fn remove(&self, name: &Path) -> io::Result<()> {
        let mut items = self.items();
        items.by_name.remove(name).ok_or(io::ErrorKind::NotFound)?;
        items.note_unsaved(name, 0);
        Ok(())
    }

    fn take_turn(&self, name: &Path) -> io::Result<Box<dyn Turn>> {
        Ok(Box::new(MemoryTurn { memory: self.clone(), name: name.to_owned() }))
    }

    fn claim(&self, name: &Path) -> Option<Claim> {
        if self.has(name) {
            return None;
        }
        self.items().by_name.insert(name.to_owned(), Default::default());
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
        self.memory.change(&self.name, length, Dating::Keep, |bytes| bytes.truncate(length));
        Ok(())
    }

    fn write(&mut self, start: usize, bytes: &[u8], dating: Dating) -> io::Result<()> {
        let end = start + bytes.len();
        self.memory.change(&self.name, start, dating, |old| {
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
