//! Games that come as text, and in no file: pasted, or given with `--moves`.

use std::{convert::Infallible, path::Path, str::FromStr, sync::Arc};

use board_core::MoveList;
use records::ReadOptions;
use words::parse_moves;

use super::{GameFile, game_file::Channel};
use crate::Failure;

/// The value of `--moves`.
#[derive(Clone, Debug)]
pub enum GivenMoves {
    /// Moves and nothing else, which are played on whatever board the other options give.
    Plain(MoveList),
    /// Anything else, which is read as a file of that content would be.
    Text(String),
}

impl FromStr for GivenMoves {
    type Err = Infallible;

    fn from_str(text: &str) -> Result<GivenMoves, Infallible> {
        Ok(parse_moves(text).map_or_else(|_| GivenMoves::Text(text.to_owned()), GivenMoves::Plain))
    }
}

impl GameFile {
    /// Reads what the user has pasted.
    pub fn from_paste(text: &str, options: ReadOptions) -> Result<GameFile, Failure> {
        GameFile::from_text(Channel::Paste, text, options)
    }

    /// Reads the text of `--moves`. Whatever is wrong with it is a wrong call.
    pub fn from_argument(text: &str, options: ReadOptions) -> Result<GameFile, Failure> {
        GameFile::from_text(Channel::Argument, text, options)
    }

    /// Text has been decoded on its way here, so the options' encoding does not apply.
    fn from_text(channel: Channel, text: &str, mut options: ReadOptions) -> Result<GameFile, Failure> {
        options.encoding = None;
        let bytes = Arc::new(study::marked_as_decoded(text));
        GameFile::through(channel, Path::new("-"), Ok(bytes), options)
    }
}

/// Whether `text` is one web address. A browser's address bar may leave out the `https://`.
pub fn is_link(text: &str) -> bool {
    let text = text.trim();
    let Some((start, rest)) = text.split_once('/') else { return false };
    let has_scheme = ["http:", "https:"].iter().any(|scheme| start.eq_ignore_ascii_case(scheme));
    let has_host = start.trim_matches('.').contains('.') && rest.contains(['?', '#']);
    (has_scheme || has_host) && !text.contains(char::is_whitespace)
}
