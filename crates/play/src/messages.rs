//! What goes into a table and what comes out. As JSON these are part of the network protocol, so no
//! name may change.

use ai::PlayerError;
use board_core::{Decision, MoveError, OpeningError, Point, Side, Swap2Choice};
use serde::{Deserialize, Serialize};

/// What a person at the table asks for. Each command is answered by one [`Update`](crate::Update).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Command {
    /// Place a stone, or offer a fifth move where the opening asks for one.
    Play {
        /// Where.
        #[cfg_attr(feature = "ts", ts(type = "Point"))]
        point: Point,
    },
    /// Take a side in the opening, or add two stones in Swap2.
    Choose {
        /// What.
        #[cfg_attr(feature = "ts", ts(type = "Swap2Choice"))]
        choice: Swap2Choice,
    },
    /// Name the number of fifth moves in the opening.
    Declare {
        /// How many.
        count: u8,
    },
    /// Go back to one's previous turn, or withdraw a resignation or an agreement.
    Undo,
    /// Go forward again to a person's next turn.
    Redo,
    /// Think of a move.
    Hint,
    /// Give up.
    Resign,
    /// End the game as a draw.
    Draw,
    /// Start again on the empty board, with the same rules and players.
    Rematch,
    /// Agree to the opponent's offer.
    Accept {
        /// Named, so that an offer that has changed meanwhile is not accepted unseen.
        proposal: Proposal,
    },
    /// Turn the opponent's offer down.
    Decline,
    /// Take one's own offer back.
    Withdraw,
    /// Ask a computer that has failed once more.
    Retry,
    /// Free the seat of a guest who has not moved, and get a new invitation to it.
    Invite,
}

impl Command {
    /// The command that makes `decision`.
    pub fn deciding(decision: Decision) -> Option<Command> {
        match decision {
            Decision::Declare(count) => Some(Command::Declare { count }),
            Decision::Offer(point) => Some(Command::Play { point }),
            _ => Swap2Choice::of(decision).map(|choice| Command::Choose { choice }),
        }
    }

    /// Whether it answers something that the table is waiting for: an offer, or a choice in the opening.
    pub fn is_answer(self) -> bool {
        matches!(
            self,
            Command::Accept { .. } | Command::Decline | Command::Choose { .. } | Command::Declare { .. }
        )
    }
}

/// What needs the opponent's consent when two people play apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Proposal {
    /// Going back to the proposer's previous turn.
    Undo,
    /// A draw.
    Draw,
    /// A new game, which the other player opens.
    Rematch,
}

/// What has just happened.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(rename = "TableEvent"))]
#[serde(tag = "type", rename_all = "kebab-case")]
#[expect(missing_docs, reason = "each variant's line explains its fields")]
pub enum Event {
    /// The table has opened or been joined, or a new game has begun.
    Started,
    /// A stone of `side` has been placed.
    Moved {
        #[cfg_attr(feature = "ts", ts(type = "Side"))]
        side: Side,
        #[cfg_attr(feature = "ts", ts(type = "Point"))]
        point: Point,
    },
    /// The opener, or else the second player, has taken a side or chosen to add two stones.
    Chose {
        by_opener: bool,
        #[cfg_attr(feature = "ts", ts(type = "Swap2Choice"))]
        choice: Swap2Choice,
    },
    /// The opener, or else the second player, has named the number of fifth moves.
    Declared { by_opener: bool, count: u8 },
    /// X has offered a fifth move.
    FifthOffered {
        #[cfg_attr(feature = "ts", ts(type = "Point"))]
        point: Point,
    },
    /// X has taken an offered fifth move back.
    FifthWithdrawn {
        #[cfg_attr(feature = "ts", ts(type = "Point"))]
        point: Point,
    },
    /// Moves were taken back: none if only a result was withdrawn.
    Undone { count: usize },
    /// Moves were played again.
    Redone { count: usize },
    /// The game has ended by resignation, agreement or time.
    Ended,
    /// A hint or a retry is under way, or a computer that had to wait has begun to think.
    Asked,
    /// The move that the computer suggests.
    Hint {
        #[cfg_attr(feature = "ts", ts(type = "Point"))]
        point: Point,
    },
    /// The snapshot holds a new offer.
    Offered,
    /// The offer was turned down.
    Declined,
    /// The offer was taken back.
    Withdrawn,
    /// The guest's seat is free again. The host gives the new link to the inviter alone.
    Invited { link: Option<String> },
    /// A player has come to the table.
    Joined {
        #[cfg_attr(feature = "ts", ts(type = "Side"))]
        side: Side,
    },
    /// A player at the table has taken another name.
    Renamed {
        #[cfg_attr(feature = "ts", ts(type = "Side"))]
        side: Side,
    },
    /// A player's connection has ended.
    Left {
        #[cfg_attr(feature = "ts", ts(type = "Side"))]
        side: Side,
    },
    /// The command changed nothing.
    Refused {
        #[cfg_attr(feature = "ts", ts(type = "unknown"))]
        reason: Refusal,
    },
    /// A computer gave no move. The game is as it was. The cause may name the host's files, so it is
    /// not sent over the network.
    Failed {
        #[cfg_attr(feature = "ts", ts(type = "Side"))]
        side: Side,
        #[serde(skip)]
        cause: Option<PlayerError>,
    },
    /// The connection to a remote table is lost, and is being made again.
    #[serde(skip)]
    Disconnected,
    /// It is back.
    #[serde(skip)]
    Reconnected,
    /// It is lost for good.
    #[serde(skip)]
    Closed,
    /// Something that a later release has added.
    #[serde(other)]
    Other,
}

impl Event {
    /// What tells of `decision`.
    pub fn of_decision(decision: Decision, by_opener: bool) -> Event {
        match decision {
            Decision::Declare(count) => Event::Declared { by_opener, count },
            Decision::Offer(point) => Event::FifthOffered { point },
            _ => Swap2Choice::of(decision).map_or(Event::Other, |choice| Event::Chose { by_opener, choice }),
        }
    }

    /// Whether a player has placed a stone or made a decision of the opening.
    pub fn is_act(&self) -> bool {
        matches!(
            self,
            Event::Moved { .. } | Event::Chose { .. } | Event::Declared { .. } | Event::FifthOffered { .. }
        )
    }
}

/// Why a command changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Refusal {
    /// It is someone else's turn.
    NotYourTurn,
    /// The game has ended.
    GameOver,
    /// No move of the asker's can be taken back.
    NothingToUndo,
    /// No move has been taken back.
    NothingToRedo,
    /// No computer has failed.
    NothingToRetry,
    /// No such offer stands.
    NoOffer,
    /// An offer is waiting for its answer.
    OfferPending,
    /// The computer agrees to no draw.
    NoDraw,
    /// Hints are off while two people play apart.
    NoAdvice,
    /// The opening needs a choice first.
    MustChoose,
    /// That choice is not open.
    NoSuchChoice,
    /// There is no guest who has yet to move.
    NoFreeSeat,
    /// The guest has yet to come.
    NoOpponent,
    /// Spectators only watch.
    Spectating,
    /// The opening rule refuses the point.
    Opening(OpeningError),
    /// The connection to a remote table is down.
    #[serde(skip)]
    Disconnected,
    /// A reason that a later release has added.
    #[serde(skip)]
    Other,
    /// The rules refuse the move.
    #[serde(untagged)]
    Move(MoveError),
}

impl From<OpeningError> for Refusal {
    fn from(error: OpeningError) -> Refusal {
        match error {
            OpeningError::Move(error) => Refusal::Move(error),
            OpeningError::DecisionDue => Refusal::MustChoose,
            OpeningError::NotOpen(_) => Refusal::NoSuchChoice,
            _ => Refusal::Opening(error),
        }
    }
}
