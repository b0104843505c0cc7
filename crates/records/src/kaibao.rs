//! The problem sets of Kaibao: a JSON list of problems, each a list of stones such as `"H8,1"`.

use board_core::{Point, Side};
use serde_json::value::RawValue;

use crate::{
    Cause, GameTree, ReadError, ReadOptions, Trees, collected::Collected, native, points, replay::Replay,
    text,
};

const SIZE: (u8, u8) = (15, 15);

pub fn is_set(start: &str) -> bool {
    let start = text::json_in(start);
    let first = start.trim_start_matches(|c: char| c.is_whitespace() || matches!(c, '[' | ']' | ','));
    let first_string = first.strip_prefix('"').and_then(|opened| opened.split('"').next());
    start.trim_start().starts_with('[') && first_string.and_then(stone).is_some()
}

pub fn read(text: &str, options: ReadOptions) -> Result<Trees, ReadError> {
    let json = text::json_in(text);
    let problems: Vec<&RawValue> = serde_json::from_str(&json).map_err(native::json_error)?;
    // One problem may have been copied out of its set.
    if problems.first().is_some_and(|first| first.get().starts_with('"')) {
        return Ok(vec![problem(&json, options)]);
    }
    Collected::all(problems.iter().map(|stones| problem(stones.get(), options)), options)
}

fn problem(json: &str, options: ReadOptions) -> Result<GameTree, ReadError> {
    let words: Vec<String> = serde_json::from_str(json).map_err(|_| Cause::unreadable(json))?;
    let stones = words.iter().map(|word| stone(word).ok_or_else(|| Cause::unreadable(word)));
    let mut tree = GameTree::under(Replay::new(SIZE, Some(5), None, options)?);
    tree.set_up(stones.collect::<Result<Vec<_>, _>>()?, None)?;
    Ok(tree)
}

fn stone(word: &str) -> Option<(Point, Side)> {
    let word = text::fold(word);
    let (point, colour) = word.split_once(',')?;
    let side = match colour.trim() {
        "1" => Side::X,
        "2" => Side::O,
        _ => return None,
    };
    Some((points::one(point.trim())?, side))
}
