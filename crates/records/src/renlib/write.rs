//! Writing a tree as a library.

use super::*;
use crate::{Dropped, Encoding, Label, Mark, Shape, WriteError, WrittenBytes, tree::CommentParts, written};

/// The version for a library whose every line starts at the centre and has no pass.
const PLAIN_VERSION: [u8; 2] = [3, 0];
/// A longer first line goes into the comment's body, where RenLib wraps it.
const MAX_TITLE_CHARS: usize = 60;

pub fn write(tree: &GameTree, encoding: Encoding) -> Result<WrittenBytes, WriteError> {
    let rules = tree.rules();
    if (rules.width(), rules.height()) != (SIDE, SIDE) {
        return Err(WriteError::OnlyFifteen);
    }
    if rules.k() != 5 {
        return Err(WriteError::OnlyFive);
    }
    let mut before_play =
        tree.main_line().map(|at| tree.action(at)).take_while(|action| action.mover().is_none());
    if before_play.any(|action| matches!(action, Action::SetUp(edit) if !edit.changes().is_empty())) {
        return Err(WriteError::NoSetUp);
    }
    let (library, lost) = fitted(tree);
    let mut output = Output { bytes: Vec::new(), encoding, lacks_characters: false };
    output.library(&library);

    let mut dropped = written::facts_dropped(tree, Rules::RENJU);
    dropped.extend(written::dropped([
        (lost.lines, Dropped::Lines),
        (lost.marks, Dropped::Marks),
        (lost.details, Dropped::Details),
        (output.lacks_characters, Dropped::Characters),
    ]));
    Ok(WrittenBytes { bytes: output.bytes, dropped })
}

#[derive(Default)]
struct Lost {
    lines: bool,
    marks: bool,
    details: bool,
}

/// What RenLib can hold of `tree`: moves in turn, one child for a point, one label on a point, and a mark
/// only on the move itself.
fn fitted(tree: &GameTree) -> (GameTree, Lost) {
    let (mut library, mut lost) = (GameTree::new(tree.rules()), Lost::default());
    let mut comments = CommentParts::default();
    // For each node of `tree`, the node that it became.
    let mut copies: Vec<Option<NodeId>> = vec![None; tree.id_count()];
    for at in tree.nodes() {
        let Some(parent) = tree.parent(at).map_or(Some(NodeId::ROOT), |parent| copies[parent.index()]) else {
            continue;
        };
        let action = tree.action(at);
        let is_in_turn = action.mover() == Some(next_side(&library, parent));
        let copy = match action {
            Action::Nothing => parent,
            Action::SetUp(edit) if edit.changes().is_empty() => parent,
            _ if is_in_turn && action.point().is_none_or(|point| byte_of(point).is_some()) => {
                child_at(&mut library, parent, action.point())
            }
            _ => {
                lost.lines = true;
                continue;
            }
        };
        copies[at.index()] = Some(copy);
        comments.add(&mut library, copy, tree.comment(at));
        copy_notes(tree, at, &mut library, copy, &mut lost);
    }
    comments.finish(&mut library);
    library.sort_extras();
    let shares_a_point = |at| library.labels(at).windows(2).any(|pair| pair[0].point == pair[1].point);
    lost.marks |= library.nodes().any(shares_a_point);
    (library, lost)
}

fn copy_notes(tree: &GameTree, at: NodeId, library: &mut GameTree, copy: NodeId, lost: &mut Lost) {
    for label in tree.labels(at) {
        match byte_of(label.point) {
            Some(_) if !label.text.is_empty() => library.extras_mut(copy).labels.push(label.clone()),
            _ => lost.marks = true,
        }
    }
    for mark in tree.marks(at) {
        let is_on_the_move = Some(mark.point) == library.action(copy).point();
        lost.marks |= !is_on_the_move || mark.shape != Shape::Triangle;
        if is_on_the_move {
            library.extras_mut(copy).marks.push(Mark::new(mark.point, Shape::Triangle));
        }
    }
    for property in tree.properties(at) {
        match property.name.as_str() {
            OPENS_HERE_PROPERTY | MARKED_PROPERTY => {
                library.extras_mut(copy).properties.push(property.clone())
            }
            _ => lost.details |= property.is_detail(),
        }
    }
}

struct Output {
    bytes: Vec<u8>,
    encoding: Encoding,
    lacks_characters: bool,
}

impl Output {
    fn library(&mut self, library: &GameTree) {
        let root = NodeId::ROOT;
        let first_points: Vec<_> = library.children(root).map(|at| library.action(at).point()).collect();
        let is_plain = first_points == [point_of(CENTRE)]
            && library.comment(root).is_empty()
            && library.properties(root).is_empty()
            && spare_labels(library, root).is_empty()
            && library.nodes().all(|at| !matches!(library.action(at), Action::Pass(_)));
        self.bytes.extend(MAGIC);
        self.bytes.extend(if is_plain { PLAIN_VERSION } else { LATEST_VERSION });
        self.bytes.resize(HEADER_BYTES, 0xff);
        for at in library.nodes().skip(usize::from(is_plain)) {
            self.node(library, at);
        }
    }

    /// The labels that no child stands on come before the children, as nodes that are no moves.
    fn node(&mut self, library: &GameTree, at: NodeId) {
        let (point, spare) = (library.action(at).point(), spare_labels(library, at));
        let has_children = library.first_child(at).is_some();
        let has = |name: &str| library.properties(at).iter().any(|property| property.name == name);
        let flags = [
            (library.next_sibling(at).is_some(), HAS_LATER_SIBLING),
            (!has_children && spare.is_empty(), IS_LEAF),
            (!library.marks(at).is_empty() || has(MARKED_PROPERTY), IS_MARKED),
            (has(OPENS_HERE_PROPERTY), OPENS_HERE),
        ];
        let flags = flags.into_iter().filter(|&(is_set, _)| is_set).map(|(_, flag)| flag).sum();
        let labels = library.parent(at).map_or(&[][..], |parent| library.labels(parent));
        let label = labels.iter().find(|label| Some(label.point) == point);
        self.stored_node(point, flags, library.comment(at), label);
        for (index, label) in spare.iter().enumerate() {
            let is_followed = has_children || index + 1 < spare.len();
            let flags = IS_NO_MOVE | IS_LEAF | if is_followed { HAS_LATER_SIBLING } else { 0 };
            self.stored_node(Some(label.point), flags, "", Some(label));
        }
    }

    fn stored_node(&mut self, point: Option<Point>, mut flags: u8, comment: &str, label: Option<&Label>) {
        if !comment.is_empty() {
            flags |= HAS_COMMENT;
        }
        if label.is_some() {
            flags |= HAS_EXTENSION;
        }
        self.bytes.extend([point.and_then(byte_of).unwrap_or(NO_POINT), flags]);
        if label.is_some() {
            self.bytes.extend([0, HAS_BOARD_TEXT]);
        }
        if !comment.is_empty() {
            let comment = self.without_markers(comment);
            self.text(&with_title(&comment).replace('\n', "\r\n"));
        }
        if let Some(label) = label {
            let text = self.without_markers(&label.text);
            self.text(&text);
        }
    }

    fn without_markers(&mut self, text: &str) -> String {
        let markers = ['\0', TITLE_END];
        self.lacks_characters |= text.contains(markers);
        text.replace(markers, " ")
    }

    fn text(&mut self, text: &str) {
        let (bytes, lacks_characters) = self.encoding.encode(text);
        self.lacks_characters |= lacks_characters;
        self.bytes.extend(&*bytes);
        self.bytes.resize((self.bytes.len() + 1).next_multiple_of(2), 0);
    }
}

/// The node's labels on points where it has no child.
fn spare_labels(library: &GameTree, at: NodeId) -> Vec<&Label> {
    let has_child = |point| library.children(at).any(|child| library.action(child).point() == Some(point));
    let one_a_point = library.labels(at).chunk_by(|first, second| first.point == second.point);
    one_a_point.map(|labels| &labels[0]).filter(|label| !has_child(label.point)).collect()
}

/// A short first line becomes the title.
fn with_title(comment: &str) -> String {
    let is_title = |line: &str| (1..=MAX_TITLE_CHARS).contains(&line.chars().count());
    match comment.split_once('\n') {
        None if is_title(comment) => comment.to_owned(),
        Some((title, body)) if is_title(title) && !body.is_empty() => format!("{title}{TITLE_END}{body}"),
        _ => format!("{TITLE_END}{comment}"),
    }
}
