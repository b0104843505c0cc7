//! RenLib's `.lib`: a header, and then the nodes of one tree in depth-first order.

mod read;
mod write;

use board_core::{Point, Rules};

pub use self::{read::read, write::write};
use crate::{Action, GameTree, NodeId};

const MAGIC: &[u8] = b"\xffRenLib\xff";
const HEADER_BYTES: usize = 20;
const LATEST_VERSION: [u8; 2] = [3, 4];
const SIDE: u8 = Rules::RENJU.width();

/// In place of a point: a pass, or the root if it comes first.
const NO_POINT: u8 = 0;
const CENTRE: u8 = 0x78;

const HAS_LATER_SIBLING: u8 = 0x80;
const IS_LEAF: u8 = 0x40;
const HAS_OLD_COMMENT: u8 = 0x20;
const IS_MARKED: u8 = 0x10;
const HAS_COMMENT: u8 = 0x08;
const OPENS_HERE: u8 = 0x04;
/// The node only holds a board text.
const IS_NO_MOVE: u8 = 0x02;
const HAS_EXTENSION: u8 = 0x01;
/// In the extension's second byte.
const HAS_BOARD_TEXT: u8 = 0x01;

/// In a comment, between the one-line title and the body.
const TITLE_END: char = '\u{8}';

/// The SGF property of our own that keeps [`OPENS_HERE`].
const OPENS_HERE_PROPERTY: &str = "XO";
/// SGF's "hotspot" keeps the mark of a node that has no point to put a mark on.
const MARKED_PROPERTY: &str = "HO";

pub fn has_header(bytes: &[u8]) -> bool {
    bytes.starts_with(MAGIC)
}

/// The low four bits are the column from 1, and the high four the row from the top.
fn point_of(byte: u8) -> Option<Point> {
    let (column, from_top) = (byte & 0x0f, byte >> 4);
    (column > 0 && from_top < SIDE).then(|| Point::new(column, SIDE - from_top))
}

fn byte_of(point: Point) -> Option<u8> {
    let is_on_board = [point.column(), point.row()].iter().all(|place| (1..=SIDE).contains(place));
    is_on_board.then(|| (SIDE - point.row()) << 4 | point.column())
}

/// Colours alternate from black, and RenLib has one child for each point.
fn child_at(tree: &mut GameTree, parent: NodeId, point: Option<Point>) -> NodeId {
    let action = Action::turn_of(next_side(tree, parent), point);
    let existing = tree.children(parent).find(|&child| *tree.action(child) == action);
    existing.unwrap_or_else(|| tree.push(parent, action))
}

fn next_side(tree: &GameTree, at: NodeId) -> board_core::Side {
    tree.action(at).mover().map_or(board_core::Side::X, board_core::Side::opponent)
}
