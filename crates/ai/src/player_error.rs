use std::{process::ExitStatus, time::Duration};

use board_core::MoveError;
use thiserror::Error;

/// Why a player gave no move.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum PlayerError {
    /// There is no move to choose.
    #[error("the game is over")]
    GameOver,
    /// The player did not answer within its time.
    #[error("no answer in time")]
    Timeout,
    /// The player answered with a move that the rules refuse.
    #[error("illegal move: {0}")]
    Illegal(#[from] MoveError),
    /// The player is another program, which has ended.
    #[error("the program has exited")]
    Exited,
    /// The player is another program, which has ended in the way given.
    #[error("the program has exited ({status}){}", after_colon(.last_words.as_deref()))]
    Died {
        /// Its exit status.
        status: ExitStatus,
        /// The last line that it wrote to stderr.
        last_words: Option<String>,
    },
    /// The player is another program, which was not ready for a game within this time.
    #[error("the program was not ready within {} s", .0.as_secs())]
    SlowStart(Duration),
    /// The player cannot go on, for the reason given.
    #[error("{0}")]
    Failed(String),
    /// The player panicked with this message, and its caller caught the panic.
    #[error("the player panicked: {0}")]
    Panicked(String),
    /// The list given to [`Request::with_candidates`](crate::Request::with_candidates) is empty, or holds no legal move.
    #[error("no candidate is a legal move")]
    NoCandidate,
    /// A [`State`](crate::any_game::State) has a position with no result and no legal move.
    #[error("an unfinished position has no legal move: give it a result, or a move that passes")]
    NoMoves,
    /// In a game with [dice](crate::any_game::DiceState), a roll comes before the next move.
    #[error("the dice must be rolled before a move is chosen")]
    RollDue,
    /// A [`State`](crate::any_game::State) can be played on for ever, and the request has no limit.
    #[error("the game need not end: limit the search by time or nodes, or add a rule that ends it")]
    Endless,
}

fn after_colon(text: Option<&str>) -> String {
    text.map(|text| format!(": {text}")).unwrap_or_default()
}
