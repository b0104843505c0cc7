//! What a display can show of a search at work.

use board_core::Point;

/// What a search has just done with one of the moves that it is choosing among. See
/// [`Request::with_watcher`](crate::Request::with_watcher).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum SearchEvent {
    /// It has begun to search this move.
    Began(Point),
    /// It has left this move for now.
    Left(Point),
    /// It has found that this move loses by force.
    Refuted(Point),
}
