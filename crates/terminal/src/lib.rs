//! What the programs with a command line share: their options, typed input, and boards and reports as text. This crate
//! is internal to inarow, and may change in any release.

mod args;
mod board_options;
mod chart;
mod columns;
mod game_options;
mod guide;
mod input;
mod pasted;
mod reports;
mod study_input;
mod text_board;
mod view;

pub use args::{exit_code, expecting, parse_args, requested_lang, system_lang, warn, warner, word_help};
pub use board_options::{BoardOptions, EncodingOption};
pub use chart::Chart;
pub use columns::wrap;
pub use game_options::{GameOptions, parse_address};
pub use guide::guide_lines;
pub use input::{Detour, Typed};
pub use pasted::is_game_text;
pub use reports::{analysis_text, exploration_table, progress_text, review_text};
pub use study_input::StudyWish;
pub use text_board::TextForm;
pub use view::{Mark, Marks, Rows, View, ViewOptions};
