//! The page's own links: any address, then `#sgf/`, and one game as SGF in URL-safe Base64.

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};

use crate::{Cause, GameTree, ReadError, ReadOptions, sgf};

const START: &str = "#sgf/";

/// What follows the address in a link to `tree`, from its `#` on.
#[cfg(feature = "unstable-text")]
pub fn link_fragment(tree: &GameTree) -> Result<String, crate::WriteError> {
    let written = crate::write_trees([tree], crate::Format::Sgf, crate::WriteOptions::default())?;
    Ok(format!("{START}{}", BASE64_URL_SAFE_NO_PAD.encode(written.bytes.trim_ascii_end())))
}

/// The part of a link that holds the game.
pub fn code_in(link: &str) -> Option<&str> {
    Some(link.split_once(START)?.1)
}

/// Whether the link shows that nothing was cut from its end.
pub fn is_whole(code: &str) -> bool {
    whole_text(code).is_some()
}

fn whole_text(code: &str) -> Option<Vec<u8>> {
    BASE64_URL_SAFE_NO_PAD.decode(code).ok().filter(|text| text.ends_with(b")"))
}

pub fn read(code: &str, options: ReadOptions) -> Result<GameTree, ReadError> {
    let text = whole_text(code).ok_or(Cause::CutOff)?;
    // Whatever encoding the text around the link has, this names its own.
    let options = ReadOptions { encoding: None, most_games: None, ..options };
    match <[_; 1]>::try_from(sgf::read(&text, options)?) {
        Ok([tree]) => tree,
        Err(_) => Err(Cause::unreadable(code).into()),
    }
}
