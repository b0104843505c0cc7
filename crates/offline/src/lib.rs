//! The page's back end inside a browser, as WebAssembly. This crate is internal to inarow, and may change in any release.
//!
//! Each tab has a [`Clerk`], which answers the requests that `inarow-web` would. The scripts in `page` tell it the time,
//! keep its store in IndexedDB, and take its searches to `offline-thinker`.

mod clerk;
mod host;
mod now;
mod saving;
mod tables;

pub use clerk::Clerk;
pub use saving::Entry;
