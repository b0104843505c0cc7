//! The Smart Game Format.

mod game;
mod scanner;
mod write;

use std::borrow::Cow;

pub use self::write::write;
use crate::{Cause, Games, ReadError, ReadOptions, limits, text};

/// Our own property for K, which SGF has none for.
const K_PROPERTY: &str = "KR";

pub fn read(bytes: &[u8], options: ReadOptions) -> Result<Games, ReadError> {
    // An editor that adds a byte-order mark has also re-encoded the file, whatever `CA` says.
    let marked: Option<Cow<str>> = encoding_rs::Encoding::for_bom(bytes).map(|_| text::decode(bytes));
    let mut scanner = scanner::Scanner::new(marked.as_deref().map_or(bytes, str::as_bytes));
    let mut games = Games::new();
    while let Some(main_line) = scanner.next_game()? {
        if games.len() == limits::GAMES {
            return Err(Cause::TooManyGames.into());
        }
        games.push(game::interpret(main_line, marked.is_some(), options));
    }
    if games.is_empty() { Err(Cause::NoGame.into()) } else { Ok(games) }
}
