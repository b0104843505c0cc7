use std::{fmt, io};

/// Why a program, or one of its commands, cannot go on. Messages are in the user's language.
#[derive(Debug)]
pub enum Failure {
    /// The program was called wrongly: exit status 2.
    Usage(String),
    /// Something failed: exit status 1.
    Failed(String),
    /// The program's own input or output failed.
    Io(io::Error),
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Failure {
        Failure::Io(error)
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Failure::Usage(message) | Failure::Failed(message) => f.write_str(message),
            Failure::Io(error) => error.fmt(f),
        }
    }
}

impl std::error::Error for Failure {}
