//! Carries out on this machine what `app` asks for: threads, the data folder and the user's files. With the feature
//! `network` it also seats outside engines, and hosts and joins tables. This crate is internal to inarow, and may change
//! in any release.

mod disk;
#[cfg(feature = "network")]
mod launcher;
#[cfg(feature = "network")]
pub mod network_words;
#[cfg(feature = "network")]
mod seater;
mod table;
mod user_files;

pub use disk::{Disk, user_home};
#[cfg(feature = "network")]
pub use launcher::{Entry, Launcher, Start};
pub use play::{SystemClock, Time};
#[cfg(feature = "network")]
pub use seater::{lay_table, random_seed, ticket_for};
pub use table::{Effort, LaidTable, Pool};
pub use user_files::UserFiles;
