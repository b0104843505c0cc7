//! Games that come as text, and in no file: pasted, or given with `--moves`.

use std::{convert::Infallible, path::Path, str::FromStr, sync::Arc};

use board_core::MoveList;
use records::{Diagram, Format, NodeId, ReadOptions};

use crate::{Failure, GameFile, Lang, files::Channel, parse_moves, typed_path};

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
    /// Reads what the user has pasted, as UTF-8.
    pub fn from_paste(text: &[u8], options: ReadOptions, lang: Lang) -> Result<GameFile, Failure> {
        GameFile::from_text(Channel::Paste, &String::from_utf8_lossy(text), options, lang)
    }

    /// Reads the text of `--moves`. Whatever is wrong with it is a wrong call.
    pub fn from_argument(text: &str, options: ReadOptions, lang: Lang) -> Result<GameFile, Failure> {
        GameFile::from_text(Channel::Argument, text, options, lang)
    }

    /// Text has been decoded on its way here, so the options' encoding does not apply.
    fn from_text(
        channel: Channel,
        text: &str,
        mut options: ReadOptions,
        lang: Lang,
    ) -> Result<GameFile, Failure> {
        options.encoding = None;
        let bytes = Arc::new(study::marked_as_decoded(text));
        GameFile::through(channel, Path::new("-"), Ok(bytes), options, lang)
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

/// Whether `text`, which was pasted where a file's name may stand, holds the games itself.
pub fn is_game_text(text: &str) -> bool {
    let (text, path) = (text.trim(), typed_path(text));
    if text.contains(['\r', '\n']) {
        return true;
    }
    !path.exists() && (is_link(text) || Format::of_path(&path).is_none() && looks_like_a_game(text))
}

/// One point alone is more likely the start of a name.
fn looks_like_a_game(line: &str) -> bool {
    if Format::of_content(line.as_bytes()) != Format::Moves {
        return true;
    }
    let trees = records::read_trees(line.as_bytes(), Format::Moves, ReadOptions::default());
    let mut readable = trees.iter().flatten().flatten();
    readable.any(|tree| tree.node_count() + Diagram::at(tree, NodeId::ROOT).stones().len() > 1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_path_is_told_from_a_game() {
        for path in [
            "game.sgf",
            "h8i9.txt",
            "g1",
            "club/round 2",
            "\"C:\\My Games\\a.lib\"\r\n",
            "../a#1.sgf",
            "v1.2/a",
        ] {
            assert!(!is_game_text(path), "{path}");
        }
        for game in
            ["h8i9", "h8\ni9", "(;B[hh])", "https://www.playok.com/p/?g=gm1.txt", "playok.com/p/?g=gm+h8"]
        {
            assert!(is_game_text(game), "{game}");
        }
    }
}
