//! Every message to a player, in English and Chinese, and the names that people type. This crate is internal to
//! inarow, and may change in any release.
//!
//! What is shown at once is worded by [`tr!`] or a method of [`Lang`]. Logic that has something to say makes a
//! [`Message`], which has no language until it is shown.

mod analysis;
mod coach;
mod describe;
mod files;
mod findings;
mod guide;
mod lang;
mod meanings;
mod message;
mod names;
mod notices;
mod openings;
mod people;
mod problems;
mod puzzles;
mod review;
mod studies;
mod tables;
mod terms;

pub use analysis::{short_score, spaced};
pub use describe::pad;
pub use files::{MoveLine, breach, breaches, converting_notes, reading_notes};
pub use guide::{Passage, Sketch};
pub use lang::{Lang, MessageKey, has_stones};
pub use message::{Message, Worded};
pub use names::{Whose, with_names, with_names_if_apart};
pub use problems::problem_task;
pub use records::printable;
pub use terms::{
    Occupant, OpeningChoice, Preset, Strength, Timing, clock_face, clock_text, fold, parse_duration,
    parse_encoding, parse_moves, parse_number, parse_size, parse_time, typed_path,
};
