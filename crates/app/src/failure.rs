//! Why something that was asked for is not done.

use std::io;

use study::{StudyError, Unreadable};
use words::{Lang, Message, Worded, message, tr};

/// Each kind has its own exit status or HTTP status. It is put into words only where it is shown.
#[derive(Debug)]
pub enum Failure {
    /// An option or a field has a wrong value.
    Usage(Message),
    /// A request cannot be read at all.
    Malformed(Message),
    /// The rules, the state of things or a file's content do not allow it.
    Refused(Message),
    /// It is not the caller's to ask.
    Forbidden(Message),
    /// It is past a limit of size.
    TooLarge(Message),
    /// The host has no room for it now.
    Busy(Message),
    /// The disk, the network or a search has failed.
    Failed(Message),
    /// The host no longer holds the study or the collection, and must be given it again.
    NotHeld,
    /// The computer gives no advice, since two people are playing the position.
    Contested,
    /// The program's own input or output has failed.
    Io(io::Error),
}

impl Failure {
    /// That a search has ended without a result.
    pub(crate) fn of_search() -> Failure {
        Failure::Failed(message!("server-search-failed"))
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Failure {
        Failure::Io(error)
    }
}

impl From<StudyError> for Failure {
    fn from(error: StudyError) -> Failure {
        Failure::Refused(Message::of(error))
    }
}

impl From<Unreadable> for Failure {
    fn from(error: Unreadable) -> Failure {
        Failure::Refused(message!("board-unreadable", cause = error))
    }
}

impl Worded for Failure {
    fn words(&self, lang: Lang) -> String {
        match self {
            Failure::Usage(message)
            | Failure::Malformed(message)
            | Failure::Refused(message)
            | Failure::Forbidden(message)
            | Failure::TooLarge(message)
            | Failure::Busy(message)
            | Failure::Failed(message) => message.words(lang),
            Failure::NotHeld => tr!(lang, "server-study-not-held"),
            Failure::Contested => tr!(lang, "refused-advice"),
            Failure::Io(error) => error.to_string(),
        }
    }
}
