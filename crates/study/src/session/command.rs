//! What a front-end can ask of a session, and why that may be refused.

use board_core::{MoveError, Point, Side};
use records::{NodeId, ReadError, Shape, TreeError};
use serde::Deserialize;

/// A step or an edit. Each applies at the cursor.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum StudyCommand {
    /// To the start, and back onto the main line.
    First,
    /// One node back.
    Back,
    /// One node on, along the line that was last followed.
    Forward,
    /// To the end of that line.
    Last,
    /// To the alternative before this move, or else back.
    Up,
    /// To the alternative after this move, or else on.
    Down,
    /// To a node.
    GoTo {
        /// As a view names it.
        #[cfg_attr(feature = "ts", ts(type = "NodeId"))]
        node: NodeId,
    },
    /// To a node, from where the steps then lead on to another.
    GoAlong {
        /// As a view names it.
        #[cfg_attr(feature = "ts", ts(type = "NodeId"))]
        node: NodeId,
        /// A later node of its line.
        #[cfg_attr(feature = "ts", ts(type = "NodeId"))]
        end: NodeId,
    },
    /// To the main line's position after so many moves.
    AfterMoves {
        /// Past the end means the end.
        count: usize,
    },
    /// To the review's next mistake.
    NextMistake,
    /// To the review's mistake before this place.
    PreviousMistake,
    /// From a mistake to the review's better move.
    PlayBetter,
    /// Follows the move, and adds it first if it is new. At a mistake, the better move's point chooses that.
    Play {
        /// Where.
        #[cfg_attr(feature = "ts", ts(type = "Point"))]
        point: Point,
    },
    /// The same for a pass.
    Pass,
    /// Adds moves in turn, and goes to the first.
    AddLine {
        /// Those after an illegal one are left out.
        #[cfg_attr(feature = "ts", ts(type = "Point[]"))]
        moves: Vec<Point>,
    },
    /// Adds the position of a text, and goes to it.
    Paste {
        /// Moves, a link, a set-up or a diagram.
        text: String,
    },
    /// Makes the cursor's line the main line.
    Promote,
    /// Deletes the cursor's move, and all that follows it.
    Delete,
    /// Takes back the latest edit that is the [hand's](super::Hand) own.
    Undo,
    /// Makes it again.
    Redo,
    /// Replaces the comment.
    Comment {
        /// Empty for none.
        text: String,
        /// The comment that the writer had before them. What someone else has added to that since is kept.
        #[serde(default)]
        #[cfg_attr(feature = "ts", ts(optional = nullable))]
        replaces: Option<String>,
        /// Whether it carries on the typing of the edit before, so that one undo takes back both.
        #[serde(default)]
        #[cfg_attr(feature = "ts", ts(optional = nullable))]
        is_continued: bool,
    },
    /// Replaces a point's label.
    Label {
        /// Where.
        #[cfg_attr(feature = "ts", ts(type = "Point"))]
        point: Point,
        /// Empty for none.
        text: String,
    },
    /// Puts a shape on a point, or takes it off if it is there.
    Mark {
        /// Where.
        #[cfg_attr(feature = "ts", ts(type = "Point"))]
        point: Point,
        /// Which.
        #[cfg_attr(feature = "ts", ts(type = "Shape"))]
        shape: Shape,
    },
    /// Gives a point each shape in turn, and then none.
    NextMark {
        /// Where.
        #[cfg_attr(feature = "ts", ts(type = "Point"))]
        point: Point,
    },
    /// Edits the position.
    Arrange {
        /// How.
        how: Arrangement,
    },
}

/// An edit of the position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Arrangement {
    /// Puts a stone on a point, or takes it off if that side's is there.
    Toggle(
        #[cfg_attr(feature = "ts", ts(type = "Point"))] Point,
        #[cfg_attr(feature = "ts", ts(type = "Side"))] Side,
    ),
    /// Empties a point.
    Remove(#[cfg_attr(feature = "ts", ts(type = "Point"))] Point),
    /// Gives this side the move.
    Turn(#[cfg_attr(feature = "ts", ts(type = "Side"))] Side),
    /// Empties the board.
    Clear,
    /// A quarter turn clockwise, or a half turn of a board that is not square.
    Rotate,
    /// Exchanges left and right.
    MirrorColumns,
    /// Exchanges top and bottom.
    MirrorRows,
    /// Moves every stone by so many columns and rows.
    Shift(i8, i8),
}

/// Why a session refused a command.
#[derive(Debug)]
pub enum StudyError {
    /// The rules refuse the move.
    Move(MoveError),
    /// The position at the cursor is impossible, or its line breaks the rules.
    NoPosition(ReadError),
    /// The game is over at the cursor.
    Finished,
    /// What was pasted cannot be read.
    Unreadable(ReadError),
    /// What was pasted holds several games.
    SeveralGames,
    /// What was pasted has another board or rule, or more than a position, such as names or a result.
    WholeGame,
    /// A shift would push a stone off the board.
    ShiftedOff,
    /// The cursor is on the main line already.
    AlreadyMain,
    /// The cursor is at the start, where there is no move.
    AtStart,
    /// There is no edit to take back.
    NothingToUndo,
    /// No edit has been taken back.
    NothingToRedo,
    /// There is no mistake that way, or no better move here.
    NoMistake,
    /// The line has no moves.
    NothingToReview,
    /// The node has been deleted, as from another window.
    Gone,
    /// Someone else has since worked on what an undo or a redo would change.
    BuiltOn,
    /// Someone else has worked on the line. It is deleted if that is asked for again.
    SharedLine,
    /// The study has reached its limit.
    Full,
}

impl StudyError {
    /// Whether what was pasted should be opened as a file is.
    pub fn asks_for_opening(&self) -> bool {
        matches!(self, StudyError::SeveralGames | StudyError::WholeGame)
    }
}

impl From<MoveError> for StudyError {
    fn from(error: MoveError) -> StudyError {
        StudyError::Move(error)
    }
}

impl From<TreeError> for StudyError {
    fn from(error: TreeError) -> StudyError {
        match error {
            TreeError::OffBoard(point) => StudyError::Move(MoveError::OutOfBounds(point)),
            TreeError::Full => StudyError::Full,
            TreeError::Root => StudyError::AtStart,
            _ => StudyError::Gone,
        }
    }
}
