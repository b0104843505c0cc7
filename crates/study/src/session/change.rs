//! The small changes that every edit is made of. Each has an inverse, which is how an edit is undone. Stored
//! studies hold them, so their form and their meaning must stay.

use std::{mem, sync::Arc};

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
    Review(Option<Arc<ReviewedLine>>),
}

/// All that changes can change.
#[derive(Debug)]
pub struct Content {
    pub tree: GameTree,
    pub review: Option<Arc<ReviewedLine>>,
}

impl Content {
    /// Returns the change that takes this one back.
    pub fn apply(&mut self, change: Change) -> Result<Change, TreeError> {
        let tree = &mut self.tree;
        Ok(match change {
            Change::Add { parent, action } => Change::Remove { node: tree.add(parent, action)? },
            Change::Remove { node } => {
                let (parent, place) = place_of(tree, node)?;
                tree.remove(node)?;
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
            Change::Review(review) => Change::Review(mem::replace(&mut self.review, review)),
        })
    }

    /// Returns the changes that take these back, in the order to apply them.
    pub fn apply_all(&mut self, changes: Vec<Change>) -> Result<Vec<Change>, TreeError> {
        let mut inverses =
            changes.into_iter().map(|change| self.apply(change)).collect::<Result<Vec<_>, _>>()?;
        inverses.reverse();
        Ok(inverses)
    }
}

/// The node's parent, and how many siblings come before it.
fn place_of(tree: &GameTree, node: NodeId) -> Result<(NodeId, usize), TreeError> {
    let parent = tree.parent(node).ok_or(TreeError::Root)?;
    Ok((parent, tree.children(parent).take_while(|&child| child != node).count()))
}
