//! The tree as a move list of bounded size. Each line runs on in one row until a move has alternatives, which
//! stand indented below it. In a large tree, the lines that do not lead to the cursor are folded.

use std::collections::HashSet;

use records::{Action, GameTree, NodeId};

use super::{Session, number_after};

/// A tree of up to this many nodes is shown whole.
const WHOLE_TREE_NODES: usize = 120;
const FOLDED_MOVES: usize = 3;
/// How many alternatives are listed beside the cursor, and how many elsewhere.
const NEAR_ALTERNATIVES: usize = 100;
const FAR_ALTERNATIVES: usize = 3;
/// How many entries are kept on each side of the cursor's.
const REACH: usize = 200;

/// An entry of the move list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// Where choosing it leads.
    pub node: NodeId,
    /// What it says.
    pub listed: Listed,
    /// How many variations it lies within.
    pub indent: usize,
    /// Whether it is the first of its row.
    pub begins_row: bool,
    /// Whether it is the cursor's.
    pub is_current: bool,
    /// Whether its node has a comment.
    pub has_comment: bool,
    /// Whether a review or the file calls it a mistake.
    pub is_mistake: bool,
}

/// What an [`Entry`] stands for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Listed {
    /// A node, with the number of its move.
    Node(usize, Action),
    /// The rest of a line.
    Rest,
    /// So many more alternatives.
    Alternatives(usize),
}

/// A row that is still to be listed.
struct Waiting {
    first: NodeId,
    /// The number of the move before it.
    number: usize,
    indent: usize,
    kind: Kind,
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    /// It carries on a line.
    Continuation,
    /// It begins one.
    Variation,
    /// It stands for so many alternatives that are left out.
    Omission(usize),
}

struct Lister<'a> {
    tree: &'a GameTree,
    cursor: NodeId,
    followed: HashSet<NodeId>,
    mistakes: HashSet<NodeId>,
    waiting: Vec<Waiting>,
    entries: Vec<Entry>,
}

impl Session {
    pub(super) fn outline(&self) -> Vec<Entry> {
        let tree = self.tree();
        let mut lister = Lister {
            tree,
            cursor: self.cursor.node,
            followed: self.line().into_iter().collect(),
            mistakes: self.mistakes().map(|(node, ..)| node).collect(),
            waiting: Vec::new(),
            entries: Vec::new(),
        };
        lister.queue_continuation(NodeId::ROOT, 0, 0);
        while let Some(row) = lister.waiting.pop() {
            lister.list(&row);
        }
        around_the_cursor(lister.entries)
    }
}

impl Lister<'_> {
    fn is_whole(&self) -> bool {
        self.tree.node_count() <= WHOLE_TREE_NODES
    }

    fn queue_continuation(&mut self, after: NodeId, number: usize, indent: usize) {
        let first = self.tree.children(after).next();
        self.waiting.extend(first.map(|first| Waiting { first, number, indent, kind: Kind::Continuation }));
    }

    fn list(&mut self, row: &Waiting) {
        if let Kind::Omission(count) = row.kind {
            return self.push(row, row.first, Listed::Alternatives(count));
        }
        let is_folded =
            row.kind == Kind::Variation && !self.is_whole() && !self.followed.contains(&row.first);
        let (mut next, mut number) = (Some(row.first), row.number);
        for count in 0.. {
            let Some(node) = next else { return };
            if is_folded && count == FOLDED_MOVES {
                return self.push(row, node, Listed::Rest);
            }
            let before = number;
            number = number_after(before, self.tree.action(node));
            self.push(row, node, Listed::Node(number, self.tree.action(node).clone()));
            let owns_its_alternatives = !is_folded && (count > 0 || row.kind == Kind::Continuation);
            let fork = self.tree.parent(node).filter(|&parent| self.tree.children(parent).nth(1).is_some());
            if let Some(fork) = fork.filter(|_| owns_its_alternatives) {
                self.queue_continuation(node, number, row.indent);
                return self.queue_alternatives(fork, before, row.indent + 1);
            }
            next = self.tree.children(node).next();
        }
    }

    fn queue_alternatives(&mut self, fork: NodeId, number: usize, indent: usize) {
        let is_near = self.is_whole() || fork == self.cursor || self.tree.parent(self.cursor) == Some(fork);
        let most = if is_near { NEAR_ALTERNATIVES } else { FAR_ALTERNATIVES };
        let (mut rows, mut omitted) = (Vec::new(), Vec::new());
        for first in self.tree.children(fork).skip(1) {
            if rows.len() < most || self.followed.contains(&first) {
                rows.push(Waiting { first, number, indent, kind: Kind::Variation });
            } else {
                omitted.push(first);
            }
        }
        rows.extend(omitted.first().map(|&first| Waiting {
            first,
            number,
            indent,
            kind: Kind::Omission(omitted.len()),
        }));
        self.waiting.extend(rows.into_iter().rev());
    }

    fn push(&mut self, row: &Waiting, node: NodeId, listed: Listed) {
        let is_node = matches!(listed, Listed::Node(..));
        self.entries.push(Entry {
            node,
            listed,
            indent: row.indent,
            begins_row: node == row.first,
            is_current: is_node && node == self.cursor,
            has_comment: is_node && !self.tree.comment(node).is_empty(),
            is_mistake: is_node && (self.mistakes.contains(&node) || self.tree.is_bad_move(node)),
        });
    }
}

/// The entry at each cut leads on.
fn around_the_cursor(mut entries: Vec<Entry>) -> Vec<Entry> {
    let cut = |entry: &mut Entry| {
        entry.listed = Listed::Rest;
        entry.has_comment = false;
        entry.is_mistake = false;
    };
    let first = entries.iter().position(|entry| entry.is_current).unwrap_or(0).saturating_sub(REACH);
    if entries.len() > first + 2 * REACH + 1 {
        entries.truncate(first + 2 * REACH + 1);
        cut(&mut entries[first + 2 * REACH]);
    }
    if first > 0 {
        entries.drain(..first);
        entries[0].begins_row = true;
        cut(&mut entries[0]);
    }
    entries
}
