//! Where a host keeps what a user has made: named items, which several programs may use at once. This crate is
//! internal to inarow, and may change in any release.
//!
//! A name is a relative path, such as `studies/a.study`. [`Memory`] is one form of a [`Store`], and `native` has the
//! form on disk. A browser keeps a `Memory`'s [changes](Change).

mod memory;

use std::{
    fmt::Debug,
    io,
    path::{Path, PathBuf},
    time::SystemTime,
};

pub use memory::{Change, Memory};

/// That of an item which waits to be [adopted](Turn::adopt). A store may remove one that is a day old.
pub const DRAFT_EXTENSION: &str = "draft";

/// Named items. One that is not there gives [`io::ErrorKind::NotFound`].
pub trait Store: Debug + Send + Sync {
    /// Where the user would find the item.
    fn path_of(&self, name: &Path) -> io::Result<PathBuf>;

    /// Whether `whole_path`, which has no links in it, is that of the item.
    fn is_at(&self, name: &Path, whole_path: &Path) -> bool;

    /// Whether the item is there.
    fn has(&self, name: &Path) -> bool;

    /// All of the item, once no program is adding to it.
    fn load(&self, name: &Path) -> io::Result<Vec<u8>>;

    /// Writes the item whole. After a failure or a kill it is as it was.
    fn replace(&self, name: &Path, bytes: &[u8]) -> io::Result<()>;

    /// The items in `folder`, the one that changed last first.
    fn list(&self, folder: &Path) -> io::Result<Vec<Item>>;

    /// Deletes the item.
    fn remove(&self, name: &Path) -> io::Result<()>;

    /// Waits until no other program is adding to the item, which need not be there yet.
    fn take_turn(&self, name: &Path) -> io::Result<Box<dyn Turn>>;

    /// Makes the item, and holds it for as long as the result and its program last. `None` if it is held already, or
    /// that cannot be told.
    fn claim(&self, name: &Path) -> Option<Claim>;
}

/// What holds a [claimed](Store::claim) item. Dropping it removes the item.
pub type Claim = Box<dyn Debug + Send>;

/// An item in a list.
#[derive(Clone, Debug)]
pub struct Item {
    /// With its folder.
    pub name: PathBuf,
    /// In bytes.
    pub length: u64,
    /// When it was last changed.
    pub changed: SystemTime,
}

/// One program's turn to add to an item. It ends when this is dropped.
pub trait Turn {
    /// In bytes, or `None` while the item is not there.
    fn length(&self) -> io::Result<Option<usize>>;

    /// All of the item, which is empty while it is not there.
    fn load(&mut self) -> io::Result<Vec<u8>>;

    /// Shortens the item.
    fn cut(&mut self, length: usize) -> io::Result<()>;

    /// Writes `bytes` from `start` on. An item that is not there is made whole or not at all, and that is the turn's last write.
    fn write(&mut self, start: usize, bytes: &[u8], dating: Dating) -> io::Result<()>;

    /// Gives this item's name, which must be free, to the item called `other`.
    fn adopt(&mut self, other: &Path) -> io::Result<()>;
}

/// What a write does to the time of an item's last change.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dating {
    /// It becomes the present.
    Renew,
    /// It stays.
    Keep,
}
