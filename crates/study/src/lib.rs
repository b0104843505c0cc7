//! Exploring positions and reviewing games. It computes and has no words; `frontend` has those. This
//! crate is internal to inarow, and may change in any release.

mod analysis;
mod review;

pub use analysis::{analyst, best_lines, forced_winner};
pub use review::{Conclusion, GameReview, Punishment, REVIEW_TIME, Remark};
