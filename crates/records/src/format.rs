//! Choosing a format, and reading or writing in it.

use std::path::Path;

use crate::{
    Cause, Dropped, Games, ReadError, ReadOptions, Record, WriteError, Written, limits, move_string, native,
    psq, sgf, svg, text, written::dropped,
};

/// A kind of game file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// Our own `.json`, which holds everything in a [`Record`].
    Native,
    /// `.sgf`, the only format for several games in one file.
    Sgf,
    /// Piskvork's `.psq`.
    Psq,
    /// `.txt`: a move string such as `h8i9j10`.
    Moves,
    /// `.svg`: a numbered diagram. It cannot be read back.
    Svg,
}

impl Format {
    /// The format that a file name's extension stands for, in either case.
    ///
    /// ```
    /// use std::path::Path;
    ///
    /// use records::Format;
    ///
    /// assert_eq!(Format::of_path(Path::new("games/final.SGF")), Some(Format::Sgf));
    /// assert_eq!(Format::of_path(Path::new("final.pdf")), None);
    /// ```
    pub fn of_path(path: &Path) -> Option<Format> {
        Some(match path.extension()?.to_ascii_lowercase().to_str()? {
            "json" => Format::Native,
            "sgf" => Format::Sgf,
            "psq" => Format::Psq,
            "txt" => Format::Moves,
            "svg" => Format::Svg,
            _ => return None,
        })
    }

    /// The format that `bytes` look like, for input with no telling name.
    ///
    /// ```
    /// use records::Format;
    ///
    /// assert_eq!(Format::of_content(b"(;GM[4];B[hh])"), Format::Sgf);
    /// assert_eq!(Format::of_content(b"h8 i9"), Format::Moves);
    /// // Anything unknown is taken for a move string, and fails only when it is read.
    /// assert_eq!(Format::of_content(b"Dear Ann,"), Format::Moves);
    /// ```
    pub fn of_content(bytes: &[u8]) -> Format {
        let start = text::decode(&bytes[..bytes.len().min(4096)]);
        let opens_tree = |rest: &str| rest.trim_start().starts_with(';');
        if start.trim_start().starts_with('{') {
            Format::Native
        } else if text::lines(&start).any(|(_, line)| psq::is_header(line)) {
            Format::Psq
        } else if start.trim_start().starts_with("((") || start.split('(').skip(1).any(opens_tree) {
            Format::Sgf
        } else {
            Format::Moves
        }
    }
}

/// Reads every game in `bytes`.
///
/// ```
/// use records::{Format, ReadOptions};
///
/// let sgf = b"(;GM[4]SZ[15];B[hh];W[hh]) (;GM[4]SZ[15];B[hh];W[ig])";
/// let mut games = records::read(sgf, Format::Sgf, ReadOptions::default())?;
/// let broken = games.remove(0).unwrap_err();
/// assert_eq!(broken.to_string(), "move 2: h8 is occupied");
/// let sound = games.remove(0)?;
/// assert_eq!(sound.game.move_count(), 2);
/// # Ok::<(), records::ReadError>(())
/// ```
///
/// # Errors
/// There is no game at all, or one of the [`limits`] is passed.
pub fn read(bytes: &[u8], format: Format, options: ReadOptions) -> Result<Games, ReadError> {
    if bytes.len() > limits::FILE_BYTES {
        return Err(Cause::TooLarge.into());
    }
    let read_one = match format {
        Format::Sgf => return sgf::read(bytes, options),
        Format::Svg => return Err(Cause::NoGame.into()),
        Format::Native => native::read,
        Format::Psq => psq::read,
        Format::Moves => move_string::read,
    };
    match read_one(&text::decode(bytes), options) {
        Err(error @ ReadError { cause: Cause::NoGame, .. }) => Err(error),
        game => Ok(vec![game]),
    }
}

/// Writes `records` as one file.
///
/// ```
/// use board_core::{Game, MoveList, Rules};
/// use records::{Dropped, Format, Record, WriteError};
///
/// let game = Game::from_moves(Rules::RENJU, "h8 i9".parse::<MoveList>()?)?;
/// let written = records::write(&[Record::new(game)], Format::Moves)?;
/// assert_eq!(written.text, "h8i9\n");
/// assert_eq!(written.dropped, [Dropped::Rules(Rules::RENJU)]);
///
/// let small = Record::new(Game::new(Rules::TIC_TAC_TOE));
/// assert_eq!(records::write(&[small], Format::Psq), Err(WriteError::OnlyFive));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// The format would turn them into other games.
pub fn write(records: &[Record], format: Format) -> Result<Written, WriteError> {
    let whole = |text: String| Ok(Written { text, dropped: Vec::new() });
    let mut written = match (format, records) {
        (Format::Sgf, [_, ..]) => whole(records.iter().map(sgf::write).collect()),
        (Format::Native, [record]) => whole(native::write(record)),
        (Format::Svg, [record]) => whole(svg::write(record)),
        (Format::Psq, [record]) => psq::write(record),
        (Format::Moves, [record]) => move_string::write(record),
        _ => Err(WriteError::NotOneGame),
    }?;
    if !matches!(format, Format::Native | Format::Svg) {
        written.dropped.extend(dropped([
            (records.iter().any(|record| record.clocks.is_some()), Dropped::Clocks),
            (records.iter().any(|record| record.swap2.is_some()), Dropped::Opening),
        ]));
    }
    Ok(written)
}
