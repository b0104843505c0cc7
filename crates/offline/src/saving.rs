//! The clerk's store, as the script that keeps it in IndexedDB sees it.

use store::Change;
use wasm_bindgen::prelude::*;

use crate::Clerk;

/// A [`Change`] to an item.
#[wasm_bindgen(getter_with_clone)]
pub struct Entry {
    /// With its folder.
    pub name: String,
    /// How many of its bytes stay. With none, all of its earlier entries are obsolete.
    pub start: usize,
    /// What follows those, unless the item is gone.
    pub bytes: Option<Vec<u8>>,
    /// In milliseconds since 1970.
    pub date: f64,
}

#[wasm_bindgen]
impl Clerk {
    /// What the browser has yet to store.
    pub fn unsaved(&self) -> Vec<Entry> {
        let entry = |Change { name, start, bytes, date }| Entry {
            name: name.to_string_lossy().into_owned(),
            start,
            bytes,
            date: date as f64,
        };
        self.memory.unsaved().into_iter().map(entry).collect()
    }

    /// The browser has stored all that was [unsaved](Self::unsaved).
    pub fn note_saved(&self) {
        self.memory.note_saved();
    }

    /// The browser has lost what it had stored, so all is unsaved again.
    pub fn note_lost(&self) {
        self.memory.note_lost();
    }

    /// Takes up an [`Entry`] that an earlier visit or another tab has stored.
    pub fn apply(&self, name: String, start: usize, bytes: Option<Vec<u8>>, date: f64) {
        self.memory.apply(Change { name: name.into(), start, bytes, date: date as u64 });
    }
}
