//! Where a session stands, and stepping from there.

use std::iter;

use records::NodeId;
use serde::{Deserialize, Serialize};

use super::{Session, StudyError, main_end};

/// A place in a study.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Cursor {
    /// The node that is shown.
    #[cfg_attr(feature = "ts", ts(type = "NodeId"))]
    pub node: NodeId,
    /// The farthest node visited on its line, so that stepping back and on again stays in a variation.
    #[cfg_attr(feature = "ts", ts(type = "NodeId"))]
    farthest: NodeId,
}

impl Cursor {
    pub(super) fn at(node: NodeId) -> Cursor {
        Cursor { node, farthest: node }
    }
}

impl Session {
    /// Where the session stands.
    pub fn cursor(&self) -> Cursor {
        self.cursor
    }

    /// Goes back to an earlier cursor. Several windows can share a session, each with its own. If its node has
    /// been deleted, the session stands where that line began.
    pub fn resume_at(&mut self, cursor: Cursor) -> Result<(), StudyError> {
        let [node, farthest] = [cursor.node, cursor.farthest].map(|node| self.content.nearest_to(node));
        let leads_on = self.tree().path(farthest).contains(&node);
        self.cursor = if leads_on { Cursor { node, farthest } } else { Cursor::at(node) };
        self.is_displaced = false;
        if node == cursor.node { Ok(()) } else { Err(StudyError::Gone) }
    }

    /// Goes back to `cursor` after other programs' edits. If they have deleted its node, the next command is refused,
    /// since it was meant for that.
    pub(crate) fn return_to(&mut self, cursor: Cursor) {
        let was_displaced = self.is_displaced;
        self.is_displaced = self.resume_at(cursor).is_err() || was_displaced;
    }

    pub(super) fn visit(&mut self, node: NodeId) -> Result<(), StudyError> {
        if !self.tree().contains(node) {
            return Err(StudyError::Gone);
        }
        self.go_to(node);
        Ok(())
    }

    pub(super) fn visit_along(&mut self, node: NodeId, end: NodeId) -> Result<(), StudyError> {
        self.visit(node)?;
        if self.tree().contains(end) && self.tree().path(end).contains(&node) {
            self.cursor.farthest = end;
        }
        Ok(())
    }

    pub(super) fn go_to(&mut self, node: NodeId) {
        if self.tree().path(self.cursor.farthest).contains(&node) {
            self.cursor.node = node;
        } else {
            self.cursor = Cursor::at(node);
        }
    }

    /// The line that is followed, from the root to its end.
    pub(super) fn line(&self) -> Vec<NodeId> {
        let (tree, farthest) = (self.tree(), self.cursor.farthest);
        let mut line = tree.path(farthest);
        line.extend(iter::successors(tree.children(farthest).next(), |&at| tree.children(at).next()));
        line
    }

    pub(super) fn line_end(&self) -> NodeId {
        self.line().pop().unwrap_or(NodeId::ROOT)
    }

    pub(super) fn followed_child(&self) -> Option<NodeId> {
        self.line().into_iter().skip_while(|&node| node != self.cursor.node).nth(1)
    }

    pub(super) fn step_back(&mut self) {
        self.go_to(self.tree().parent(self.cursor.node).unwrap_or(NodeId::ROOT));
    }

    pub(super) fn step_forward(&mut self) {
        self.go_to(self.followed_child().unwrap_or(self.cursor.node));
    }

    fn alternatives(&self) -> impl Iterator<Item = NodeId> {
        self.tree().parent(self.cursor.node).into_iter().flat_map(|parent| self.tree().children(parent))
    }

    pub(super) fn step_up(&mut self) {
        match self.alternatives().take_while(|&node| node != self.cursor.node).last() {
            Some(elder) => self.go_to(elder),
            None => self.step_back(),
        }
    }

    pub(super) fn step_down(&mut self) {
        let younger = self.alternatives().skip_while(|&node| node != self.cursor.node).nth(1);
        match younger {
            Some(younger) => self.go_to(younger),
            None => self.step_forward(),
        }
    }

    pub(super) fn go_after_moves(&mut self, count: usize) {
        let tree = self.tree();
        let next_move = tree.main_line().filter(|&node| tree.action(node).mover().is_some()).nth(count);
        self.cursor =
            Cursor::at(next_move.and_then(|node| tree.parent(node)).unwrap_or_else(|| main_end(tree)));
    }
}
