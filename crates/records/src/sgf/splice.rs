//! Writing one game of a collection, and leaving the bytes of the others as they are.

use std::ops::Range;

use super::scanner::{Allowance, Scanner};
use crate::{Encoding, WriteError, limits};

/// The SGF `file`, with the SGF `game` in place of the one at `index`, counted from 0. Past the last, the game is
/// added. Every other byte stays, even in games that cannot be read. `encoding` is as for reading the file.
///
/// ```
/// use records::Encoding;
///
/// let file = b"(;GM[1]SZ[19];B[pd]) (;GM[4];B[hh])";
/// let changed = records::put_sgf_game(file, 1, "(;GM[4];B[hh];W[ig])", Encoding::UTF_8)?;
/// assert_eq!(changed, b"(;GM[1]SZ[19];B[pd]) (;GM[4];B[hh];W[ig])");
/// # Ok::<(), records::WriteError>(())
/// ```
///
/// # Errors
/// The other games would change, or the file could not be read again.
pub fn put_sgf_game(
    file: &[u8],
    index: usize,
    game: &str,
    encoding: Encoding,
) -> Result<Vec<u8>, WriteError> {
    let encoding = encoding.unless_marked(file);
    let changed = if encoding.extends_ascii() {
        spliced(file, index, game)?
    } else {
        let text = encoding.decode_exactly(file).ok_or(WriteError::OtherGames)?;
        let changed = String::from_utf8(spliced(text.as_bytes(), index, game)?);
        changed.ok().and_then(|text| encoding.encode_as_utf16(&text)).ok_or(WriteError::OtherGames)?
    };
    if changed.len() > limits::FILE_BYTES { Err(WriteError::TooLarge) } else { Ok(changed) }
}

fn spliced(file: &[u8], index: usize, game: &str) -> Result<Vec<u8>, WriteError> {
    let (spans, game) = (spans_of(file)?, game.trim_end().as_bytes());
    let changed = match spans.get(index) {
        Some(span) => [&file[..span.start], game, &file[span.end..]].concat(),
        None if file.ends_with(b"\n") => [file, game, b"\n"].concat(),
        None => [file, b"\n", game, b"\n"].concat(),
    };
    // A game that is never closed can swallow the one after it.
    let is_apart = spans_of(&changed)?.len() == spans.len() + usize::from(index >= spans.len());
    if is_apart { Ok(changed) } else { Err(WriteError::OtherGames) }
}

fn spans_of(file: &[u8]) -> Result<Vec<Range<usize>>, WriteError> {
    let (mut scanner, mut allowance, mut spans) = (Scanner::new(file), Allowance::WHOLE, Vec::new());
    while let Some(game) = scanner.next_game(&allowance).map_err(|_| WriteError::TooLarge)? {
        let spent = allowance.spend(game.nodes.len().saturating_sub(1), game.values.len());
        if spent.is_err() || spans.len() == limits::GAMES {
            return Err(WriteError::TooLarge);
        }
        spans.push(file.len() - game.bytes_left()..file.len() - scanner.bytes_left());
    }
    Ok(spans)
}
