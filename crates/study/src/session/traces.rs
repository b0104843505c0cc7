//! Tagging what a review adds to the tree, and taking that out again. What the user has touched stays.

use records::{GameTree, NodeId};

use super::{Session, StudyError, change::Change};
use crate::hash_of;

/// For a node that a review has added.
pub const LINE_TAG: &str = "line";

/// For a line of a comment that a review has written.
fn tag_of(note: &str) -> String {
    format!("{:08x}", hash_of(&note) >> 32)
}

impl Session {
    fn has_tag(&self, node: NodeId, wanted: &str) -> bool {
        self.tree().review_tags(node).any(|tag| tag == wanted)
    }

    fn set_tags(&mut self, node: NodeId, tags: Vec<String>) -> Result<(), StudyError> {
        if self.tree().review_tags(node).eq(&tags) {
            return Ok(());
        }
        self.change(Change::ReviewTags { node, tags })
    }

    pub(super) fn add_tag(&mut self, node: NodeId, tag: &str) -> Result<(), StudyError> {
        let others = self.tree().review_tags(node).filter(|&other| other != tag);
        self.set_tags(node, others.chain([tag]).map(str::to_owned).collect())
    }

    pub(super) fn add_review_note(&mut self, node: NodeId, note: &str) -> Result<(), StudyError> {
        self.add_comment(node, note)?;
        self.add_tag(node, &tag_of(note))
    }

    /// A mark that the file has brought stays the file's.
    pub(super) fn mark_mistake(&mut self, node: NodeId) -> Result<(), StudyError> {
        if self.tree().is_bad_move(node) { Ok(()) } else { self.add_tag(node, GameTree::MISTAKE_TAG) }
    }

    /// Removes what reviews have said of the line that ends at `end`. A mistake on another line keeps its better move.
    pub(super) fn remove_reviews_of(&mut self, end: NodeId) -> Result<(), StudyError> {
        let path = self.tree().path(end);
        self.remove_notes(NodeId::ROOT)?;
        for &parent in &path {
            let (own, others): (Vec<_>, Vec<_>) =
                self.tree().children(parent).partition(|node| path.contains(node));
            let mends_another = others.iter().any(|&node| self.tree().is_bad_move(node));
            for node in own {
                if !mends_another || self.tree().is_bad_move(node) {
                    self.remove_notes(node)?;
                }
            }
            if !mends_another {
                others.into_iter().try_for_each(|node| self.remove_line(node))?;
            }
        }
        Ok(())
    }

    fn remove_notes(&mut self, node: NodeId) -> Result<(), StudyError> {
        let comment = self.tree().comment(node);
        let rest = Vec::from_iter(comment.split('\n').filter(|line| !self.has_tag(node, &tag_of(line))));
        self.set_comment(node, rest.join("\n"))?;
        self.set_tags(node, Vec::from_iter(self.has_tag(node, LINE_TAG).then(|| LINE_TAG.to_owned())))
    }

    /// The notes of the variation that begins at `first` go, and so does each added node that then holds nothing.
    fn remove_line(&mut self, first: NodeId) -> Result<(), StudyError> {
        let mut nodes = vec![first];
        let mut read = 0;
        while let Some(&node) = nodes.get(read) {
            let children = self.tree().children(node);
            if !children.clone().any(|child| self.tree().is_bad_move(child)) {
                nodes.extend(children.filter(|&child| self.has_tag(child, LINE_TAG)));
            }
            read += 1;
        }
        // The user's own move may have the note that it was better.
        self.remove_notes(first)?;
        for node in nodes.into_iter().rev() {
            if self.has_tag(node, LINE_TAG) {
                self.remove_notes(node)?;
                if self.is_bare(node) {
                    self.change(Change::Remove { node })?;
                }
            }
        }
        Ok(())
    }

    fn is_bare(&self, node: NodeId) -> bool {
        let tree = self.tree();
        tree.children(node).next().is_none()
            && tree.comment(node).is_empty()
            && tree.labels(node).is_empty()
            && tree.marks(node).is_empty()
    }
}
