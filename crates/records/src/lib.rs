//! Game files for K-in-a-row: the native JSON, SGF, Piskvork's `.psq` and move strings, and the
//! history of stored games.
//!
//! ```
//! use records::{Format, ReadOptions};
//!
//! let sgf = b"(;GM[4]SZ[15]RU[renju];B[hh];W[ig])";
//! let record = records::read(sgf, Format::Sgf, ReadOptions::default())?.remove(0)?;
//! assert_eq!(records::write(&[record], Format::Moves)?.text, "h8i9\n");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Every game is replayed through the rules as it is read. Only its main line is kept.

mod clock;
mod diagram;
#[cfg(not(feature = "unstable-disk"))]
mod disk;
#[cfg(feature = "unstable-disk")]
#[doc(hidden)]
pub mod disk;
mod error;
mod file;
mod format;
mod history;
pub mod limits;
mod move_string;
mod native;
mod psq;
mod reading;
mod record;
mod replay;
mod sgf;
mod svg;
#[cfg(not(feature = "unstable-text"))]
mod text;
#[cfg(feature = "unstable-text")]
#[doc(hidden)]
pub mod text;
mod written;

pub use clock::{Clocks, TimeControl};
pub use diagram::{Diagram, ForbiddenPoint, Stone};
pub use error::{Cause, Place, ReadError, WriteError};
pub use file::{Overwrite, read_file, read_stream, write_bytes, write_file};
pub use format::{Format, read, write};
pub use history::{History, LiveGame, Stored};
pub use reading::{Games, ReadOptions};
pub use record::{Note, Participant, Reason, Record, Verdict};
pub use text::printable;
pub use written::{Dropped, Written};
