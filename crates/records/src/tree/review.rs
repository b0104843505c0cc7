//! What a review has put into a tree. It travels in the file, so that the next review can take it out again.

use super::{GameTree, NodeId, Property, TreeError};

/// SGF's own, which other programs show too.
const BAD_MOVE_PROPERTY: &str = "BM";
pub(super) const REVIEW_PROPERTY: &str = "XN";

impl GameTree {
    /// The [review tag](Self::review_tags) that marks a [bad move](Self::is_bad_move).
    pub const MISTAKE_TAG: &str = "mistake";

    /// Whether the file or a review marks the node's move as bad.
    pub fn is_bad_move(&self, at: NodeId) -> bool {
        self.properties(at).iter().any(|property| property.name == BAD_MOVE_PROPERTY)
    }

    /// The words by which a review has noted what it added to the node.
    pub fn review_tags(&self, at: NodeId) -> impl Iterator<Item = &str> {
        let tags = self.properties(at).iter().filter(|property| property.name == REVIEW_PROPERTY);
        tags.map(|property| property.value.as_str())
    }

    /// Replaces the node's review tags.
    ///
    /// ```
    /// use board_core::{Game, Rules};
    /// use records::{GameTree, NodeId, Record};
    ///
    /// let mut tree = GameTree::from(&Record::new(Game::new(Rules::GOMOKU)));
    /// tree.set_review_tags(NodeId::ROOT, &[GameTree::MISTAKE_TAG.to_owned()])?;
    /// assert!(tree.is_bad_move(NodeId::ROOT));
    /// tree.set_review_tags(NodeId::ROOT, &[])?;
    /// assert!(!tree.is_bad_move(NodeId::ROOT));
    /// # Ok::<(), records::TreeError>(())
    /// ```
    ///
    /// # Errors
    /// `at` is not in this tree.
    pub fn set_review_tags(&mut self, at: NodeId, tags: &[String]) -> Result<(), TreeError> {
        self.check(at, None)?;
        let was_mistake = self.review_tags(at).any(|tag| tag == GameTree::MISTAKE_TAG);
        let is_mistake = tags.iter().any(|tag| tag == GameTree::MISTAKE_TAG);
        let is_replaced = |name: &str| name == REVIEW_PROPERTY || (was_mistake && name == BAD_MOVE_PROPERTY);
        let properties = &mut self.extras_mut(at).properties;
        properties.retain(|property| !is_replaced(&property.name));
        properties.extend(is_mistake.then(|| Property::new(BAD_MOVE_PROPERTY, "1")));
        properties.extend(tags.iter().map(|tag| Property::new(REVIEW_PROPERTY, tag)));
        Ok(())
    }
}
