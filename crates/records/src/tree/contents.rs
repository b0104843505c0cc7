//! Counting what a tree holds, so that a loss can be named.

use std::iter::Sum;

use super::{GameTree, Node, NodeId};
use crate::{Note, text};

/// How much a tree holds. The sum over several trees is what their file holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Contents {
    /// Games: 1 for a tree.
    pub games: usize,
    /// Nodes besides the root.
    pub nodes: usize,
    /// Lines besides the main one.
    pub variations: usize,
    /// Nodes that have a comment.
    pub comments: usize,
    /// Labels and marks.
    pub marks: usize,
    /// Other facts, such as the event. What the reader could not keep counts as one.
    pub details: usize,
}

impl GameTree {
    /// How much the tree holds, over all its lines.
    pub fn contents(&self) -> Contents {
        let mut contents = Contents { games: 1, nodes: self.node_count(), ..Contents::default() };
        contents.details += usize::from(self.info.notes.contains(&Note::DetailsDropped));
        // Going through the nodes as they lie is several times as fast, but would count the removed ones.
        match self.removed {
            0 => self.nodes.iter().for_each(|node| contents.add(node)),
            _ => self.nodes().filter_map(|at| self.node(at)).for_each(|node| contents.add(node)),
        }
        contents
    }

    /// Whether some of its text was lost when it was decoded.
    pub(crate) fn has_garbled_text(&self) -> bool {
        let is_garbled = |at: NodeId| {
            text::is_garbled(self.comment(at))
                || self.labels(at).iter().any(|label| text::is_garbled(&label.text))
                || self.properties(at).iter().any(|property| text::is_garbled(&property.value))
        };
        let names = self.info.players.iter().filter_map(|player| player.name.as_deref());
        names.chain(self.info.date.as_deref()).any(text::is_garbled) || self.nodes().any(is_garbled)
    }
}

impl Contents {
    fn add(&mut self, node: &Node) {
        self.variations += usize::from(node.next_sibling.is_some());
        self.comments += usize::from(!node.comment.is_empty());
        let Some(extras) = &node.extras else { return };
        self.marks += extras.labels.len() + extras.marks.len();
        self.details += extras.properties.iter().filter(|property| property.is_detail()).count();
    }
}

impl Sum for Contents {
    fn sum<I: Iterator<Item = Contents>>(parts: I) -> Contents {
        parts.fold(Contents::default(), |sum, part| Contents {
            games: sum.games + part.games,
            nodes: sum.nodes + part.nodes,
            variations: sum.variations + part.variations,
            comments: sum.comments + part.comments,
            marks: sum.marks + part.marks,
            details: sum.details + part.details,
        })
    }
}
