//! Links to the site's viewer: `?g=gm+h8i9#2` has the moves, `?g=gm.BASE64` the whole text, and `?g=gm123` neither.

use base64::{
    Engine, alphabet,
    engine::{DecodePaddingMode, GeneralPurpose, GeneralPurposeConfig},
};
use percent_encoding::percent_decode_str;

use super::{Games, USUAL_SIZE, slots};
use crate::{Cause, GameTree, ReadError, ReadOptions, collected::Stream, points, replay::Replay, text};

const GOMOKU: &str = "gm";
const BASE64: GeneralPurpose = GeneralPurpose::new(
    &alphabet::STANDARD,
    GeneralPurposeConfig::new().with_decode_padding_mode(DecodePaddingMode::Indifferent),
);

/// The part of a link that names the game.
pub fn code_in(link: &str) -> Option<&str> {
    let small = link.to_ascii_lowercase();
    let start = ["?g=", "&g="].iter().find_map(|key| Some(small.find(key)? + key.len()))?;
    let is_the_sites =
        small[start..].starts_with(GOMOKU) || small.contains("playok") || small.contains("kurnik");
    is_the_sites.then_some(&link[start..])
}

/// Whether the link shows that nothing was cut from its end.
pub fn is_whole(code: &str) -> bool {
    let whole_text = code.get(GOMOKU.len()..).and_then(|rest| rest.strip_prefix('.')).and_then(decoded);
    code.contains('#') || whole_text.is_some_and(|text| slots::ends_game(&text))
}

fn decoded(base64: &str) -> Option<String> {
    let unescaped = percent_decode_str(base64).decode_utf8_lossy();
    let bytes = BASE64.decode(unescaped.replace('-', "+").replace('_', "/")).ok()?;
    Some(String::from_utf8_lossy(&bytes).into_owned())
}

pub fn read(code: &str, options: ReadOptions) -> Result<GameTree, ReadError> {
    let (code, shown_move) = code.split_once('#').unwrap_or((code, ""));
    if !shown_move.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(Cause::unreadable(shown_move).into());
    }
    let (game, rest) = code.split_at_checked(GOMOKU.len()).ok_or_else(|| Cause::unreadable(code))?;
    if !game.eq_ignore_ascii_case(GOMOKU) {
        return Err(Cause::OtherGame(text::quote(&format!("PlayOK {game}"))).into());
    }
    if rest.starts_with(|c: char| c.is_ascii_digit()) {
        return Err(Cause::LinkWithoutGame.into());
    }
    if let Some(base64) = rest.strip_prefix('.') {
        return only_game(&decoded(base64).ok_or_else(|| Cause::unreadable(base64))?, options);
    }
    let rest = rest.to_ascii_lowercase().replace("%2b", " ").replace("%20", " ").replace('+', " ");
    let moves = rest
        .strip_prefix(' ')
        .filter(|moves| !moves.contains("--"))
        .ok_or_else(|| Cause::unreadable(code))?;
    let mut tree = GameTree::under(Replay::new((USUAL_SIZE, USUAL_SIZE), Some(5), None, options)?);
    tree.push_turns(points::all(moves)?.into_iter().map(Some));
    Ok(super::under_fitting_rule(tree))
}

fn only_game(text: &str, options: ReadOptions) -> Result<GameTree, ReadError> {
    let mut games = Games::default();
    let tree = games.next_game(text, options).ok_or(Cause::NoGame)??;
    let rest = &text[games.at..];
    // A score closes every game, so without one the link has lost its end.
    if !slots::ends_game(&text[..games.at]) {
        return Err(Cause::CutOff.into());
    }
    match games.next_game(text, options) {
        None => Ok(tree),
        Some(_) => Err(Cause::unreadable(rest).into()),
    }
}
