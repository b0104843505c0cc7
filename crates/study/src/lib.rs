//! Studying positions and games: the session behind the study board, its storage, analysis, reviews, the
//! opening explorer, the coach and the puzzles. It computes and has no words; `words` has those.
//! This crate is internal to inarow, and may change in any release.

mod analysis;
mod coach;
mod defence;
mod explorer;
mod proof;
mod puzzles;
mod review;
mod session;
mod storage;
mod threats;

pub use analysis::{best_lines, forced_winner, preview};
pub use coach::{Advice, Retry, RetryReason};
pub use defence::{Defence, DefenceMap};
pub use explorer::{Continuation, Exploration, Explorer, Tally, Visit};
pub use proof::Proof;
pub use puzzles::{
    Attempt, Feedback, ForcedWin, Hint, Lesson, Method, Progress, Prover, Puzzle, PuzzleResult, Refutation,
    Try,
};
pub use review::{Conclusion, GameReview, Punishment, Remark, ReviewPlan, ReviewProgress};
pub use session::{
    Arrangement, Cursor, Entry, Flaw, Hand, Listed, NextMove, ReviewWords, ReviewedLine, Session,
    StudyCommand, StudyError, StudyView, marked_as_decoded,
};
pub use storage::{
    Card, Filed, Heading, Identity, Likeness, Mishap, Print, Shelf, Shelved, Sighting, SourceFile,
    StoredStudy, Study, Unreadable, content_of, hash_of,
};
pub use threats::{Threat, ThreatKind, threats};
