//! What a person can do: sit at a table with a coach, study a game, solve puzzles, and open and save files. This crate
//! is internal to inarow, and may change in any release.
//!
//! It has no thread, clock, file or socket. A [`Host`] runs its [jobs](Job) and gives it a [`Home`], so the same use
//! cases serve both terminals, the server and WebAssembly. A terminal holds a [`Sitting`], a [`Desk`] or a [`Solving`],
//! and the page asks through [`page::ROUTES`].

mod advice;
mod backup;
mod coach;
mod collection;
mod desk;
mod failure;
mod files;
mod home;
mod host;
pub mod page;
mod puzzles;
mod retry;
mod settings;
mod setup;
mod sitting;
mod studies;

pub use advice::{Follower, review};
// What the front-ends draw, and the commands that they give.
pub use ai::{Choice, Score};
pub use coach::{Coach, Turn};
pub use collection::Collection;
pub use desk::{Desk, Explored, Opening, Pasted, Preview, Task};
pub use failure::Failure;
pub use files::{
    Consent, Document, Draft, Files, GameFile, GameSet, GivenMoves, OutsideChange, SaveOutcome, is_link,
    lacks_rule, main_line, needs_rule, save_study,
};
pub use home::{Home, StoredGame};
pub use host::{Errand, Found, Host, Job, MoveWish, Order};
pub use play::{Command, Event, Snapshot, Status, Update};
pub use puzzles::{PuzzleCommand, Solving};
pub use records::{Diagram, Label, NodeId, Overwrite, Record, Shape, limits::FILE_BYTES};
pub use retry::SecondGo;
pub use settings::{Preferences, Setting, Settings, Suggestion, Value};
pub use setup::{
    BoardWish, Defaults, GameSpec, Plan, PlayOn, Seater, Seats, across_swap, built_in, minimax, seat_of,
};
pub use sitting::Sitting;
pub use studies::{OpenStudy, Subject};
pub use study::{
    Arrangement, Defence, DefenceMap, Entry, Exploration, Listed, ReviewProgress, ReviewedLine, StoredStudy,
    StudyCommand, StudyView, Visit,
};
