//! The small changes that every edit is made of. Each has an inverse, which is how an edit is undone. Stored
//! studies hold them, so their form and their meaning must stay.

use std::{collections::HashMap, mem, sync::Arc};

use records::{Action, GameTree, Label, Mark, NodeId, TreeError};
use serde::{Deserialize, Serialize};

use super::ReviewedLine;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Change {
    Add { parent: NodeId, action: Action },
    Remove { node: NodeId },
    Restore { node: NodeId, parent: NodeId, place: usize },
    Reorder { node: NodeId, place: usize },
    Replace { node: NodeId, action: Action },
    Comment { node: NodeId, text: String },
    Labels { node: NodeId, labels: Vec<Label> },
    Marks { node: NodeId, marks: Vec<Mark> },
    ReviewTags { node: NodeId, tags: Vec<String> },
    Review(Option<Arc<ReviewedLine>>),
}

impl Change {
    /// Where in the tree it acts.
    fn node(&self) -> Option<NodeId> {
        match *self {
            Change::Add { parent: node, .. }
            | Change::Restore { parent: node, .. }
            | Change::Remove { node }
            | Change::Reorder { node, .. }
            | Change::Replace { node, .. }
            | Change::Comment { node, .. }
            | Change::Labels { node, .. }
            | Change::ReviewTags { node, .. }
            | Change::Marks { node, .. } => Some(node),
            Change::Review(_) => None,
        }
    }

    /// Whether it would replace or take away what `other` acts on.
    pub fn overrides(&self, other: &Change, tree: &GameTree) -> bool {
        match (self, other) {
            (Change::Add { .. } | Change::Restore { .. }, _) => false,
            (Change::Remove { node } | Change::Replace { node, .. }, _) => {
                other.node().is_some_and(|theirs| tree.path(theirs).contains(node))
            }
            (&Change::Reorder { node, .. }, &Change::Reorder { node: theirs, .. }) => {
                tree.parent(node) == tree.parent(theirs)
            }
            _ => mem::discriminant(self) == mem::discriminant(other) && self.node() == other.node(),
        }
    }
}

/// All that changes can change.
#[derive(Debug)]
pub struct Content {
    pub tree: GameTree,
    pub review: Option<Arc<ReviewedLine>>,
    /// The parent that each removed line had.
    removed_from: HashMap<NodeId, NodeId>,
}

impl Content {
    pub fn new(tree: GameTree) -> Content {
        Content { tree, review: None, removed_from: HashMap::new() }
    }

    /// The node itself, or else the last one on the way to it that is still in the tree.
    pub fn nearest_to(&self, mut node: NodeId) -> NodeId {
        while !self.tree.contains(node) {
            let top = self.tree.path(node)[0];
            node = self.removed_from.get(&top).copied().unwrap_or(NodeId::ROOT);
        }
        node
    }

    /// Returns the change that takes this one back.
    pub fn apply(&mut self, change: Change) -> Result<Change, TreeError> {
        let tree = &mut self.tree;
        Ok(match change {
            Change::Add { parent, action } => {
                Change::Remove { node: tree.keeping_results(|tree| tree.add(parent, action))? }
            }
            Change::Remove { node } => {
                let (parent, place) = place_of(tree, node)?;
                tree.remove(node)?;
                self.removed_from.insert(node, parent);
                Change::Restore { node, parent, place }
            }
            Change::Restore { node, parent, place } => {
                tree.restore(node, parent, place)?;
                Change::Remove { node }
            }
            Change::Reorder { node, place } => {
                let (_, earlier) = place_of(tree, node)?;
                tree.reorder(node, place)?;
                Change::Reorder { node, place: earlier }
            }
            Change::Replace { node, action } => {
                let earlier = tree.action(node).clone();
                tree.set_action(node, action)?;
                Change::Replace { node, action: earlier }
            }
            Change::Comment { node, text } => {
                let earlier = tree.comment(node).to_owned();
                tree.set_comment(node, &text)?;
                Change::Comment { node, text: earlier }
            }
            Change::Labels { node, labels } => {
                let earlier = tree.labels(node).to_vec();
                tree.set_labels(node, labels)?;
                Change::Labels { node, labels: earlier }
            }
            Change::Marks { node, marks } => {
                let earlier = tree.marks(node).to_vec();
                tree.set_marks(node, marks)?;
                Change::Marks { node, marks: earlier }
            }
            Change::ReviewTags { node, tags } => {
                let earlier = tree.review_tags(node).map(str::to_owned).collect();
                tree.set_review_tags(node, &tags)?;
                Change::ReviewTags { node, tags: earlier }
            }
            Change::Review(review) => Change::Review(mem::replace(&mut self.review, review)),
        })
    }

    /// Returns the changes that take these back, in the order to apply them. If one fails, none stays.
    pub fn apply_all(&mut self, changes: Vec<Change>) -> Result<Vec<Change>, TreeError> {
        let mut inverses = Vec::new();
        let applied =
            changes.into_iter().try_for_each(|change| self.apply(change).map(|back| inverses.push(back)));
        inverses.reverse();
        if let Err(error) = applied {
            inverses.into_iter().try_for_each(|inverse| self.apply(inverse).map(drop))?;
            return Err(error);
        }
        Ok(inverses)
    }
}

/// The node's parent, and how many siblings come before it.
fn place_of(tree: &GameTree, node: NodeId) -> Result<(NodeId, usize), TreeError> {
    let parent = tree.parent(node).ok_or(TreeError::Root)?;
    Ok((parent, tree.children(parent).take_while(|&child| child != node).count()))
}
