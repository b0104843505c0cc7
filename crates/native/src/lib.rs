//! From a wish to a table, here or elsewhere. Only the three front-ends that play games use this crate. It
//! is internal to inarow, and may change in any release.

mod defaults;
mod guest;
mod launcher;
mod memory;
mod menu;
mod network;
mod opening_files;
mod options;
mod plan;
mod run;
mod seater;
mod seats;
mod setting;
mod settings_file;
mod spec;
mod table;
pub mod words;

pub use defaults::Defaults;
pub use launcher::Launcher;
pub use menu::Settings;
pub use net::Links;
pub use network::{Opened, hosts_folder, parse_address, ticket_for};
pub use options::GameOptions;
pub use plan::{Entry, Plan, Start};
pub use run::{Run, Suggestion};
pub use seater::Seater;
pub use setting::{Setting, Value};
pub use spec::GameSpec;
pub use table::{Effort, LaidTable, Pool};
