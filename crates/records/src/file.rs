//! Reading and writing on disk.

use std::{
    fs::File,
    io::{self, Read},
    path::Path,
};

use crate::{
    Cause, Format, Games, ReadError, ReadOptions,
    disk::{self, Overwrite, Readers},
    limits, read,
};

/// Reads a file in the format that [`Format::of_file`] finds, and gives each game's main line.
///
/// ```
/// use board_core::Rules;
/// use records::ReadOptions;
///
/// let folder = tempfile::tempdir()?;
/// let path = folder.path().join("really-sgf.txt");
/// std::fs::write(&path, "(;GM[4]SZ[15]RU[renju];B[hh])")?;
/// let record = records::read_file(&path, ReadOptions::default())?.remove(0)?;
/// assert_eq!(record.game.rules(), Rules::RENJU);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// As [`read`], or the file cannot be read.
pub fn read_file(path: &Path, options: ReadOptions) -> Result<Games, ReadError> {
    read_named(File::open(path)?, path, options)
}

/// Reads input such as stdin, in the format of its content.
///
/// ```
/// use board_core::Rules;
/// use records::ReadOptions;
///
/// // A move string does not give its board, so the options do.
/// let mut options = ReadOptions::default();
/// options.size = Some((3, 3));
/// let record = records::read_stream("b2 a1".as_bytes(), options)?.remove(0)?;
/// assert_eq!(record.game.rules(), Rules::TIC_TAC_TOE);
/// # Ok::<(), records::ReadError>(())
/// ```
///
/// # Errors
/// As [`read`], or the input cannot be read.
pub fn read_stream(input: impl Read, options: ReadOptions) -> Result<Games, ReadError> {
    read_named(input, Path::new(""), options)
}

fn read_named(input: impl Read, name: &Path, options: ReadOptions) -> Result<Games, ReadError> {
    let bytes = read_bytes(input)?;
    read(&bytes, Format::of_file(name, &bytes, options.encoding.unwrap_or_default()), options)
}

/// The bytes of a file or a stream, for [`read_trees`](crate::read_trees).
///
/// ```
/// use records::Cause;
///
/// assert_eq!(records::read_bytes("h8".as_bytes())?, b"h8");
/// let endless = records::read_bytes(std::io::repeat(b' '));
/// assert!(matches!(endless.unwrap_err().cause, Cause::TooLarge));
/// # Ok::<(), records::ReadError>(())
/// ```
///
/// # Errors
/// The input cannot be read, or passes [`limits::FILE_BYTES`].
pub fn read_bytes(input: impl Read) -> Result<Vec<u8>, ReadError> {
    let mut bytes = Vec::with_capacity(4096);
    input.take(limits::FILE_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > limits::FILE_BYTES { Err(Cause::TooLarge.into()) } else { Ok(bytes) }
}

/// Writes a file atomically: whatever happens, `path` holds all of `text` or what it held before.
/// A symbolic link is followed, and a replaced file keeps its permissions. A read-only file is refused.
///
/// ```
/// use records::Overwrite;
///
/// let folder = tempfile::tempdir()?;
/// let path = folder.path().join("game.txt");
/// records::write_file(&path, "h8", Overwrite::Never)?;
/// let refused = records::write_file(&path, "h8i9", Overwrite::Never);
/// assert_eq!(refused.unwrap_err().kind(), std::io::ErrorKind::AlreadyExists);
/// records::write_file(&path, "h8i9", Overwrite::Allowed)?;
/// assert_eq!(std::fs::read_to_string(&path)?, "h8i9");
/// # Ok::<(), std::io::Error>(())
/// ```
///
/// # Errors
/// The file cannot be written, or it exists and must not be replaced.
pub fn write_file(path: &Path, text: &str, overwrite: Overwrite) -> io::Result<()> {
    write_bytes(path, text.as_bytes(), overwrite)
}

/// As [`write_file`], for a file that need not be text.
///
/// ```
/// use records::Overwrite;
///
/// let folder = tempfile::tempdir()?;
/// let path = folder.path().join("centre.pos");
/// records::write_bytes(&path, &[1, 112], Overwrite::Never)?;
/// assert_eq!(std::fs::read(&path)?, [1, 112]);
/// # Ok::<(), std::io::Error>(())
/// ```
///
/// # Errors
/// The file cannot be written, or it exists and must not be replaced.
pub fn write_bytes(path: &Path, bytes: &[u8], overwrite: Overwrite) -> io::Result<()> {
    disk::sweep_beside(path);
    disk::write(path, bytes, overwrite, Readers::Usual)
}
