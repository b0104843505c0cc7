//! Studying positions and games: the session behind the study board, its storage, analysis, reviews and the
//! opening explorer. It computes and has no words; `frontend` has those. This crate is internal to inarow,
//! and may change in any release.

mod analysis;
mod defence;
mod explorer;
mod proof;
mod review;
mod session;
mod storage;

pub use analysis::{analyst, best_lines, forced_winner, preview};
pub use defence::{Defence, DefenceMap};
pub use explorer::{Continuation, Exploration, Explorer, Tally, Visit};
pub use proof::Proof;
pub use review::{Conclusion, GameReview, Punishment, REVIEW_TIME, Remark};
pub use session::{
    Arrangement, Cursor, Entry, Flaw, Listed, NextMove, ReviewWords, ReviewedLine, Session, StudyCommand,
    StudyError, StudyView,
};
pub use storage::{Heading, Mishap, Shelf, Shelved, SourceFile, Study, Unreadable};
