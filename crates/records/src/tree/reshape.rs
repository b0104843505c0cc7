//! Taking lines out of a tree, putting them back and reordering them. A node keeps its id throughout, so
//! that an editor can undo each of these, and a result stays with the line that it ended.

use std::iter;

use super::{Action, GameTree, Node, NodeId, TreeError};

impl GameTree {
    /// Whether `at` is the root or hangs from it.
    pub fn contains(&self, at: NodeId) -> bool {
        let top = || iter::successors(Some(at), |&at| self.parent(at)).last();
        self.node(at).is_some() && (self.removed == 0 || top() == Some(NodeId::ROOT))
    }

    /// Takes `at` out of the tree, with all that follows it. The nodes stay in memory for
    /// [`restore`](Self::restore); [`compacted`](Self::compacted) gives a tree without them.
    ///
    /// ```
    /// use board_core::{Rules, Side};
    /// use records::{Action, GameTree, NodeId};
    ///
    /// let mut tree = GameTree::new(Rules::RENJU);
    /// let first = tree.add(NodeId::ROOT, Action::Place(Side::X, "h8".parse()?))?;
    /// tree.add(first, Action::Place(Side::O, "h9".parse()?))?;
    /// tree.remove(first)?;
    /// assert_eq!(tree.node_count(), 0);
    /// tree.restore(first, NodeId::ROOT, 0)?;
    /// assert_eq!(tree.node_count(), 2);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// `at` is the root, or is not in this tree.
    pub fn remove(&mut self, at: NodeId) -> Result<(), TreeError> {
        self.keeping_results(|tree| tree.unlink(at))?;
        self.removed += self.nodes_from(at).count();
        Ok(())
    }

    /// Hangs what was [removed](Self::remove) at `at` under `parent`, after `place` of its children.
    ///
    /// # Errors
    /// `at` is not where a line was removed, or `parent` is not in this tree.
    pub fn restore(&mut self, at: NodeId, parent: NodeId, place: usize) -> Result<(), TreeError> {
        self.check(parent, None)?;
        if at == NodeId::ROOT || self.node(at).is_none_or(|node| node.parent.is_some()) {
            return Err(TreeError::NotRemoved);
        }
        self.removed -= self.nodes_from(at).count();
        self.keeping_results(|tree| tree.link(at, parent, place));
        Ok(())
    }

    /// Puts `at` after `place` of its siblings. At 0 it continues its parent's line.
    ///
    /// ```
    /// use records::{Format, NodeId, ReadOptions};
    ///
    /// let sgf = b"(;GM[4](;B[hh])(;B[aa]))";
    /// let mut tree = records::read_trees(sgf, Format::Sgf, ReadOptions::default())?.remove(0)?;
    /// let corner = tree.children(NodeId::ROOT).last().expect("a variation");
    /// tree.reorder(corner, 0)?;
    /// assert_eq!(tree.record()?.game.last_move(), Some("a15".parse()?));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// `at` is the root, or is not in this tree.
    pub fn reorder(&mut self, at: NodeId, place: usize) -> Result<(), TreeError> {
        self.keeping_results(|tree| {
            let parent = tree.unlink(at)?;
            tree.link(at, parent, place);
            Ok(())
        })
    }

    /// Replaces what the node does. What follows it stays, even if that now breaks the rules.
    ///
    /// # Errors
    /// `at` is the root or is not in this tree, or a point is off the board.
    pub fn set_action(&mut self, at: NodeId, action: Action) -> Result<(), TreeError> {
        self.check_action(at, &action)?;
        self.parent(at).ok_or(TreeError::Root)?;
        self.nodes[at.index()].action = action;
        Ok(())
    }

    /// An equal tree without the removed nodes. Its ids follow the order of [`nodes`](Self::nodes), as they
    /// do in a tree that has been deserialised.
    #[must_use]
    pub fn compacted(&self) -> GameTree {
        self.filtered(|_| true)
    }

    /// A compact copy without the lines from each node that `keeps` refuses. It is asked in the order of
    /// [`nodes`](Self::nodes), but not about the root.
    pub(crate) fn filtered(&self, mut keeps: impl FnMut(NodeId) -> bool) -> GameTree {
        let mut compact = GameTree::new(self.rules);
        compact.info = self.info.clone();
        compact.reserve(self.node_count());
        let mut copies = vec![None; self.id_count()];
        for at in self.nodes() {
            let Node { parent, action, comment, extras, .. } = &self.nodes[at.index()];
            let copy = match parent.map(|parent| copies[parent.index()]) {
                None => NodeId::ROOT,
                Some(Some(parent)) if keeps(at) => compact.push(parent, Action::Nothing),
                Some(_) => continue,
            };
            copies[at.index()] = Some(copy);
            let node = &mut compact.nodes[copy.index()];
            node.action.clone_from(action);
            node.comment.clone_from(comment);
            node.extras.clone_from(extras);
        }
        compact
    }

    /// Returns the parent that it had.
    fn unlink(&mut self, at: NodeId) -> Result<NodeId, TreeError> {
        self.check(at, None)?;
        let parent = self.parent(at).ok_or(TreeError::Root)?;
        let others: Vec<NodeId> = self.children(parent).filter(|&child| child != at).collect();
        self.set_children(parent, &others);
        self.nodes[at.index()].parent = None;
        self.nodes[at.index()].next_sibling = None;
        Ok(parent)
    }

    fn link(&mut self, at: NodeId, parent: NodeId, place: usize) {
        let mut children: Vec<NodeId> = self.children(parent).collect();
        children.insert(place.min(children.len()), at);
        self.nodes[at.index()].parent = Some(parent);
        self.set_children(parent, &children);
    }

    fn set_children(&mut self, parent: NodeId, children: &[NodeId]) {
        self.nodes[parent.index()].first_child = children.first().copied();
        self.nodes[parent.index()].last_child = children.last().copied();
        for (place, child) in children.iter().enumerate() {
            self.nodes[child.index()].next_sibling = children.get(place + 1).copied();
        }
    }
}
