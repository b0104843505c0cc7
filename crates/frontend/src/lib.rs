//! What inarow's front-ends share: options, typed input, translated messages, seating players and
//! opening a table. This crate is internal to inarow, and may change in any release.

mod analysis;
mod args;
mod chart;
mod club;
mod describe;
mod failure;
mod files;
mod input;
mod lang;
mod launcher;
mod network;
mod occupant;
mod options;
mod plan;
mod preset;
mod review;
mod seater;
mod table_words;
mod view;

pub use analysis::spaced;
pub use args::{exit_code, parse_args, warn};
pub use chart::Chart;
pub use club::{Club, OpeningRule, clock_face, clock_text, parse_clock};
pub use failure::Failure;
pub use files::{GameFile, SaveOutcome, encode, save, stored_games};
pub use input::{Typed, fold, parse_moves, parse_number, parse_size, parse_time, typed_path};
pub use lang::Lang;
pub use launcher::Launcher;
pub use net::Links;
pub use network::{Opened, hosts_folder, parse_address, ticket_for};
pub use occupant::{Occupant, Strength};
pub use options::{BoardOptions, GameOptions};
pub use plan::{Entry, Opening, Plan};
pub use preset::Preset;
pub use records::{Note, Overwrite, ReadOptions, Record, printable};
pub use seater::Seater;
pub use view::{Mark, Marks, Rows, View, ViewOptions, pad};
