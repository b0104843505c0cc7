//! Comments that come in parts.

use std::collections::HashMap;

use super::{GameTree, NodeId};
use crate::text;

/// Holds back all but the first part of each node's comment. A node has no spare room, so adding the parts one
/// by one would copy the whole comment each time.
#[derive(Default)]
pub(crate) struct CommentParts(HashMap<NodeId, Vec<String>>);

impl CommentParts {
    /// Puts `part` below the node's earlier ones.
    pub fn add(&mut self, tree: &mut GameTree, at: NodeId, part: &str) {
        if tree.comment(at).is_empty() {
            tree.add_comment(at, part);
        } else if !part.is_empty() {
            self.0.entry(at).or_default().push(text::with_plain_line_ends(part).into_owned());
        }
    }

    pub fn finish(self, tree: &mut GameTree) {
        for (at, parts) in self.0 {
            tree.add_comment(at, &parts.join("\n"));
        }
    }
}
