//! Reading a library.

use std::borrow::Cow;

use board_core::{Point, Rule};

use super::*;
use crate::{
    Cause, Label, Mark, Note, Property, ReadError, ReadOptions, Shape, decoder::Decoder, limits,
    replay::Replay, text, tree::CommentParts,
};

/// How an old comment spells Swedish letters in seven bits.
const OLD_LETTERS: [(u8, char); 6] =
    [(b'}', 'å'), (b'{', 'ä'), (b'|', 'ö'), (b']', 'Å'), (b'[', 'Ä'), (b'\\', 'Ö')];

pub fn read(bytes: &[u8], options: ReadOptions) -> Result<GameTree, ReadError> {
    let mut tree = GameTree::under(Replay::new((SIDE, SIDE), Some(5), None, options)?.assuming(Rule::Renju));
    let mut input = Input { bytes, at: first_node(bytes)? };
    tree.reserve(input.count_moves()?);
    let mut decoder = Decoder::new(options.encoding.unwrap_or_default());
    let mut comments = CommentParts::default();
    // The parents of the variations that are still to come.
    let mut forks: Vec<NodeId> = Vec::new();
    let (mut current, mut is_first, mut is_ended) = (NodeId::ROOT, true, false);
    while let Some(node) = input.node()? {
        let is_root = std::mem::take(&mut is_first) && node.point.is_none();
        if node.flags & HAS_LATER_SIBLING != 0 {
            forks.push(current);
        }
        let parent = current;
        if !is_root && node.flags & IS_NO_MOVE == 0 {
            current = child_at(&mut tree, parent, node.point);
        }
        is_ended = node.flags & IS_LEAF != 0;
        node.annotate(&mut tree, parent, current, &mut decoder, &mut comments);
        if is_ended {
            current = forks.pop().unwrap_or(NodeId::ROOT);
        }
    }
    // The oldest files have no header, so only a clean end tells them from other files.
    let ends_cleanly = is_ended && forks.is_empty();
    if !has_header(bytes) && !ends_cleanly {
        return Err(Cause::NoGame.into());
    }
    comments.finish(&mut tree);
    tree.sort_extras();
    tree.info.notes.extend(decoder.note());
    tree.info.notes.extend((!forks.is_empty()).then_some(Note::MayBeCutOff));
    Ok(tree)
}

/// Where the nodes begin.
fn first_node(bytes: &[u8]) -> Result<usize, Cause> {
    if !has_header(bytes) {
        return match bytes.first() {
            _ if MAGIC.starts_with(bytes) => Err(Cause::CutOff),
            Some(&CENTRE) => Ok(0),
            _ => Err(Cause::NoGame),
        };
    }
    let header = bytes.get(..HEADER_BYTES).ok_or(Cause::CutOff)?;
    let [major, minor] = [header[MAGIC.len()], header[MAGIC.len() + 1]];
    if [major, minor] > LATEST_VERSION {
        return Err(Cause::Unreadable(format!("RenLib {major}.{minor}")));
    }
    Ok(HEADER_BYTES)
}

struct StoredNode<'a> {
    point: Option<Point>,
    flags: u8,
    comment: &'a [u8],
    board_text: &'a [u8],
}

impl StoredNode<'_> {
    /// A board text is shown before its move is played, so it is a label of the parent.
    fn annotate(
        self,
        tree: &mut GameTree,
        parent: NodeId,
        at: NodeId,
        decoder: &mut Decoder,
        comments: &mut CommentParts,
    ) {
        let is_old = self.flags & HAS_OLD_COMMENT != 0;
        let comment = if is_old { old_text(self.comment).into() } else { decoder.decode(self.comment) };
        comments.add(tree, at, &with_title_as_line(&comment));
        match self.point {
            _ if self.board_text.is_empty() => {}
            Some(point) => {
                let labels = &mut tree.extras_mut(parent).labels;
                // Most nodes have one label, and a library has many nodes.
                labels.reserve_exact(usize::from(labels.is_empty()));
                labels.push(Label::new(point, text::with_plain_line_ends(&decoder.decode(self.board_text))));
            }
            None => comments.add(tree, at, &decoder.decode(self.board_text)),
        }
        match self.point.or(tree.action(at).point()) {
            _ if self.flags & IS_MARKED == 0 => {}
            Some(point) => tree.extras_mut(at).marks.push(Mark::new(point, Shape::Triangle)),
            None => set_flag(tree, at, MARKED_PROPERTY),
        }
        if self.flags & OPENS_HERE != 0 {
            set_flag(tree, at, OPENS_HERE_PROPERTY);
        }
    }
}

fn set_flag(tree: &mut GameTree, at: NodeId, name: &str) {
    let (properties, flag) = (&mut tree.extras_mut(at).properties, Property::new(name, "1"));
    if !properties.contains(&flag) {
        properties.push(flag);
    }
}

#[derive(Clone, Copy)]
struct Input<'a> {
    bytes: &'a [u8],
    at: usize,
}

impl<'a> Input<'a> {
    /// A quick pass, so that a file past the limit is refused before anything is built.
    fn count_moves(mut self) -> Result<usize, Cause> {
        let mut count = 0;
        while let Some(node) = self.node()? {
            count += usize::from(node.flags & IS_NO_MOVE == 0);
        }
        // One may be the root.
        if count > 1 + limits::TREE_NODES { Err(Cause::TreesTooLarge) } else { Ok(count) }
    }

    /// `None` at the end. Real files may have one stray byte there.
    fn node(&mut self) -> Result<Option<StoredNode<'a>>, Cause> {
        let Some([place, flags]) = self.pair() else { return Ok(None) };
        let point = point_of(place);
        if point.is_none() && place != NO_POINT {
            return Err(Cause::Damaged(self.at - 1));
        }
        let extension = if flags & HAS_EXTENSION == 0 { [0; 2] } else { self.pair().ok_or(Cause::CutOff)? };
        let comment = if flags & HAS_OLD_COMMENT != 0 {
            self.until(|byte| !byte.is_ascii())?
        } else if flags & HAS_COMMENT != 0 {
            self.text()?
        } else {
            &[]
        };
        let board_text = if extension[1] & HAS_BOARD_TEXT == 0 { &[] } else { self.text()? };
        Ok(Some(StoredNode { point, flags, comment, board_text }))
    }

    fn pair(&mut self) -> Option<[u8; 2]> {
        let pair = *self.bytes.get(self.at..)?.first_chunk()?;
        self.at += 2;
        Some(pair)
    }

    /// The bytes up to and with the first that `is_last`. Texts are padded to an even length.
    fn until(&mut self, is_last: impl Fn(&u8) -> bool) -> Result<&'a [u8], Cause> {
        let rest = self.bytes.get(self.at..).unwrap_or_default();
        let length = 1 + rest.iter().position(is_last).ok_or(Cause::CutOff)?;
        self.at += length.next_multiple_of(2);
        Ok(&rest[..length])
    }

    fn text(&mut self) -> Result<&'a [u8], Cause> {
        self.until(|&byte| byte == 0).map(|bytes| &bytes[..bytes.len() - 1])
    }
}

/// The top bit only marks the last character.
fn old_text(bytes: &[u8]) -> String {
    let letter =
        |byte: u8| OLD_LETTERS.iter().find(|old| old.0 == byte).map_or(char::from(byte), |old| old.1);
    bytes.iter().map(|byte| byte & 0x7f).filter(|&byte| byte != 0).map(letter).collect()
}

fn with_title_as_line(comment: &str) -> Cow<'_, str> {
    match comment.split_once(TITLE_END) {
        None => comment.into(),
        Some(("", only) | (only, "")) => only.into(),
        Some((title, body)) => format!("{title}\n{body}").into(),
    }
}
