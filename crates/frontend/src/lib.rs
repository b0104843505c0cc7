//! What inarow's front-ends share: translated messages, typed input and boards as text. This crate is
//! internal to inarow, and may change in any release.

mod analysis;
mod args;
mod board_options;
mod chart;
mod clock;
mod coach_words;
mod columns;
mod describe;
mod document;
mod draft;
mod failure;
mod file_words;
mod files;
mod finding_words;
mod game_set;
mod guide;
mod input;
mod lang;
mod losses;
mod meanings;
mod names;
mod occupant;
mod open_study;
mod opening_choice;
mod opening_words;
mod pasted;
mod preset;
mod problem_words;
mod puzzle_words;
mod recognition;
mod review;
mod saving;
mod stated;
mod stored_games;
mod studies;
mod study_words;
mod subject;
mod table_words;
mod text_board;
mod view;

pub use analysis::{short_score, spaced};
pub use args::{exit_code, expecting, parse_args, requested_lang, warn, word_help};
pub use board_options::{BoardOptions, EncodingOption, after_moves};
pub use chart::Chart;
pub use clock::{Timing, clock_face, clock_text};
pub use columns::{pad, wrap};
pub use document::Document;
pub use draft::Draft;
pub use failure::Failure;
pub use files::{GameFile, lacks_rule, main_line, needs_rule};
pub use game_set::GameSet;
pub use guide::{Passage, Sketch};
pub use input::{
    Typed, fold, parse_duration, parse_encoding, parse_moves, parse_number, parse_size, parse_time,
    typed_path,
};
pub use lang::{Lang, MessageKey, has_stones};
pub use names::{Whose, with_names, with_names_if_apart};
pub use occupant::{Occupant, Strength};
pub use open_study::OpenStudy;
pub use opening_choice::OpeningChoice;
pub use pasted::{GivenMoves, is_game_text, is_link};
pub use preset::Preset;
pub use records::{Diagram, Encoding, Note, Overwrite, ReadOptions, Record, printable};
pub use saving::{Consent, OutsideChange, SaveOutcome, save_study};
pub use stored_games::stored_games;
pub use studies::{StoredStudy, delete_study, shelf, stored_studies, stored_study};
pub use subject::{Found, Subject};
pub use text_board::TextForm;
pub use view::{Mark, Marks, Rows, View, ViewOptions};
