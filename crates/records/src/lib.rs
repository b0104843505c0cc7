//! Game files for K-in-a-row: the native JSON, SGF, RenLib, Piskvork's `.psq`, move strings, PlayOK,
//! RenjuNet, text diagrams, problem sets and other club formats, and the history of stored games.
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
//! [`read`] gives each game's main line as a [`Record`], replayed through the rules. [`read_trees`] gives the
//! whole of it as a [`GameTree`], with its variations, comments and marks.

mod chess;
mod clock;
mod club;
mod collected;
mod contest;
mod course;
mod decoder;
mod diagram;
#[cfg(not(feature = "unstable-disk"))]
mod disk;
#[cfg(feature = "unstable-disk")]
#[doc(hidden)]
pub mod disk;
mod encoding;
mod error;
mod file;
mod format;
mod grid;
mod history;
mod kaibao;
mod katagomo;
pub mod limits;
mod markup;
mod move_string;
mod native;
mod note;
mod own_link;
mod playok;
mod points;
mod problem_words;
mod psq;
mod read_options;
mod reading;
mod record;
mod renju_tool;
mod renjunet;
mod renlib;
mod replay;
mod sgf;
mod svg;
#[cfg(not(feature = "unstable-text"))]
mod text;
#[cfg(feature = "unstable-text")]
#[doc(hidden)]
pub mod text;
mod text_diagram;
mod tree;
mod words;
mod writing;
mod written;

pub use clock::{Clocks, TimeControl};
pub use collected::Trees;
pub use diagram::{Diagram, ForbiddenPoint, Stone};
pub use disk::Overwrite;
pub use encoding::Encoding;
pub use error::{Cause, Place, ReadError, WriteError};
pub use file::{read_bytes, read_file, read_stream, write_bytes, write_file};
pub use format::Format;
pub use history::{History, LiveGame, Stored};
#[cfg(feature = "unstable-text")]
#[doc(hidden)]
pub use move_string::typed_moves;
pub use note::{Note, Quote};
#[cfg(feature = "unstable-text")]
#[doc(hidden)]
pub use own_link::link_fragment;
pub use read_options::ReadOptions;
pub use reading::{Games, each_tree, read, read_trees};
pub use record::{Participant, Reason, Record, Verdict};
pub use sgf::put_sgf_game;
pub use text::printable;
pub use tree::{
    Action, Breach, Contents, Edit, GameInfo, GameTree, Goal, Label, Mark, NodeId, Offence, Property, Shape,
    TreeError,
};
pub use writing::{WriteOptions, write, write_trees};
pub use written::{Dropped, Written, WrittenBytes};
