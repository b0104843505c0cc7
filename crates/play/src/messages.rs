//! What goes into a table and what comes out.

use ai::PlayerError;
use board_core::{MoveError, Point, Side};
use records::Record;

/// What a person at the table asks for. Each command brings exactly one [`Update`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    /// Move for the person whose turn it is.
    Play(Point),
    /// Go back to a person's previous turn, or withdraw a resignation.
    Undo,
    /// Go forward again to a person's next turn.
    Redo,
    /// Think of a move for the person whose turn it is.
    Hint,
    /// Give up, for the person whose turn it is or the only person.
    Resign,
    /// Start again on the empty board, with the same rules and players.
    NewGame,
    /// Ask a computer that has failed once more.
    Retry,
}

/// What has just happened.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// The table has opened, or a new game has begun.
    Started,
    /// This side has played this point.
    Moved(Side, Point),
    /// This many moves were taken back: none if only a result was withdrawn.
    Undone(usize),
    /// This many moves were played again.
    Redone(usize),
    /// A person has resigned.
    Resigned,
    /// A hint or a retry is under way.
    Asked,
    /// The move that the computer suggests.
    Hint(Point),
    /// The command changed nothing.
    Refused(Refusal),
    /// This side's computer gave no move. The game is as it was.
    Failed(Side, PlayerError),
}

/// Why a command changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// The rules refuse the move.
    Move(MoveError),
    /// It is a computer's turn.
    NotYourTurn,
    /// The game has ended.
    GameOver,
    /// No person's move can be taken back.
    NothingToUndo,
    /// No move has been taken back.
    NothingToRedo,
    /// No computer has failed.
    NothingToRetry,
}

/// What the table is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// A person's move.
    Person,
    /// A computer's move, which will come as an update.
    Thinking,
    /// A hint, which will come as an update unless the person moves first.
    Hinting,
    /// The computer to move has failed.
    Stalled,
    /// The game has ended.
    Over,
}

/// Everything that a front-end shows.
#[derive(Clone, Debug)]
pub struct Snapshot {
    /// The game, its players and its result.
    pub record: Record,
    /// What the table is waiting for.
    pub status: Status,
    /// By side: whether a person plays it.
    pub is_person: [bool; 2],
    /// A hint for the present position.
    pub hint: Option<Point>,
}

/// An event, and the table after it.
#[derive(Debug)]
pub struct Update {
    /// What happened.
    pub event: Event,
    /// How things stand now.
    pub snapshot: Snapshot,
    /// Why the game could not be stored. It is given once; play goes on.
    pub storage_failure: Option<crate::StorageFailure>,
}
