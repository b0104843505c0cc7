//! A link that ends in `#MOVES&BLACK&WHITE&size&n`, where n only shifts the numbers on the stones.

use board_core::Side;

use super::{Corner, LARGEST};
use crate::{Cause, GameTree, ReadOptions, points};

/// Old links have `%`.
const SEPARATORS: [char; 2] = ['&', '%'];
const FIELDS: usize = 5;

/// The part of a link that holds a position. The tool has many hosts, so its shape decides.
pub fn code_in(link: &str) -> Option<&str> {
    let (address, code) = link.split_once('#')?;
    let first = code.split(SEPARATORS).next().unwrap_or_default();
    let has_moves = points::all(first).is_ok_and(|moves| !moves.is_empty());
    let has_fields = code.matches(SEPARATORS).count() >= 2 && !code.contains('=');
    (has_fields || has_moves && address.to_ascii_lowercase().contains("renju")).then_some(code)
}

pub fn is_whole(code: &str) -> bool {
    code.split(SEPARATORS).filter(|_| !code.ends_with(SEPARATORS)).count() >= FIELDS
}

pub fn read(code: &str, options: ReadOptions) -> Result<GameTree, Cause> {
    // A link from a web page or a chat may have been escaped.
    let code = code.replace("&amp;", "&");
    let code = if code.matches("%26").count() >= 2 { code.replace("%26", "&") } else { code };
    let fields = Vec::from_iter(code.splitn(FIELDS, SEPARATORS));
    let field = |index: usize| fields.get(index).copied().unwrap_or_default();
    let corner = match field(3) {
        "" if fields.len() < FIELDS => Corner { size: LARGEST },
        "" => return Err(Cause::unreadable(&code)),
        size => size.parse().ok().and_then(Corner::new).ok_or_else(|| Cause::unreadable(size))?,
    };
    if !field(4).bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(Cause::unreadable(field(4)));
    }
    let moves = corner.turns(field(0))?;
    let (black, white) = (corner.stones(field(1), Side::X)?, corner.stones(field(2), Side::O)?);
    let mut tree = corner.tree(None, options)?;
    tree.set_up(black.chain(white), (!moves.is_empty()).then_some(Side::X))?;
    tree.push_turns(moves);
    Ok(tree)
}
