//! Adding, promoting and deleting lines.

use board_core::Point;
use records::{Action, NodeId};

use super::{Cursor, Session, StudyError, change::Change, main_end};

/// What a move after the end of the main line does.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum AtTheEnd {
    /// It makes the main line longer.
    Extend,
    /// It begins a variation that repeats the last move, so that the game stays as it was played.
    Branch,
}

impl Session {
    /// A game that has a recorded result has no more moves.
    pub(super) fn usual_at_the_end(&self) -> AtTheEnd {
        if self.tree().info.declared.is_some() { AtTheEnd::Branch } else { AtTheEnd::Extend }
    }

    /// The variation that repeats `at`, if that is the main line's last node.
    fn twin_of(&self, at: NodeId) -> Option<NodeId> {
        let tree = self.tree();
        let parent = tree.parent(at).filter(|_| at == main_end(tree))?;
        tree.children(parent).find(|&other| other != at && tree.action(other) == tree.action(at))
    }

    /// The nodes that go on from the position at `at`.
    pub(super) fn continuations(&self, at: NodeId) -> impl Iterator<Item = NodeId> {
        self.tree().children(self.twin_of(at).unwrap_or(at))
    }

    /// The node that does `action` after `at`, which is added if there is none.
    pub(super) fn follow(
        &mut self,
        at: NodeId,
        action: Action,
        at_the_end: AtTheEnd,
    ) -> Result<NodeId, StudyError> {
        if let Some(known) = self.continuations(at).find(|&node| *self.tree().action(node) == action) {
            return Ok(known);
        }
        let must_branch = at_the_end == AtTheEnd::Branch && at == main_end(self.tree());
        let parent = match (self.twin_of(at), self.tree().parent(at)) {
            (Some(twin), _) => twin,
            (None, Some(above)) if must_branch => self.add(above, self.tree().action(at).clone())?,
            (None, _) => at,
        };
        self.add(parent, action)
    }

    /// Follows `moves` from `start` for as long as they are legal, and returns their nodes.
    pub(super) fn follow_moves(
        &mut self,
        start: NodeId,
        moves: &[Point],
        at_the_end: AtTheEnd,
    ) -> Result<Vec<NodeId>, StudyError> {
        if moves.is_empty() {
            return Ok(Vec::new());
        }
        let mut position = *self.tree().record_at(start).map_err(StudyError::NoPosition)?.game.position();
        let mut nodes = Vec::new();
        for &point in moves {
            let action = Action::Place(position.to_move(), point);
            if position.play(point).is_err() {
                break;
            }
            nodes.push(self.follow(nodes.last().copied().unwrap_or(start), action, at_the_end)?);
        }
        Ok(nodes)
    }

    /// A move that the tree holds is followed even if it breaks the rules.
    pub(super) fn play(&mut self, point: Point) -> Result<(), StudyError> {
        let mut known = self.better_move().into_iter().chain(self.continuations(self.cursor.node));
        let known_here = known.find(|&node| self.tree().action(node).point() == Some(point));
        drop(known);
        match known_here {
            Some(node) => self.visit(node),
            None => self.add_line(&[point]),
        }
    }

    pub(super) fn add_line(&mut self, moves: &[Point]) -> Result<(), StudyError> {
        let Some(&first) = moves.first() else { return Ok(()) };
        self.open_game()?.position().check(first)?;
        let nodes = self.follow_moves(self.cursor.node, moves, self.usual_at_the_end())?;
        self.go_into(&nodes);
        Ok(())
    }

    /// To the first of a line's nodes, with the rest ahead.
    pub(super) fn go_into(&mut self, nodes: &[NodeId]) {
        if let (Some(&first), Some(&last)) = (nodes.first(), nodes.last()) {
            self.go_to(last);
            // A line that was led round the end of the game has the twin of its first node.
            let depth = self.tree().path(first).len() - 1;
            self.go_to(self.tree().path(last)[depth]);
        }
    }

    pub(super) fn pass(&mut self) -> Result<(), StudyError> {
        let pass = Action::Pass(self.open_game()?.to_move());
        let node = self.follow(self.cursor.node, pass, self.usual_at_the_end())?;
        self.visit(node)
    }

    /// The nodes on the way to the cursor that begin a variation.
    pub(super) fn branches_taken(&self) -> Vec<NodeId> {
        let path = self.tree().path(self.cursor.node);
        let is_branch = |pair: &&[NodeId]| self.tree().children(pair[0]).next() != Some(pair[1]);
        path.windows(2).filter(is_branch).map(|pair| pair[1]).collect()
    }

    pub(super) fn promote(&mut self) -> Result<(), StudyError> {
        let branches = self.branches_taken();
        if branches.is_empty() {
            return Err(StudyError::AlreadyMain);
        }
        branches.into_iter().try_for_each(|node| self.change(Change::Reorder { node, place: 0 }))
    }

    pub(super) fn delete(&mut self) -> Result<(), StudyError> {
        let node = self.cursor.node;
        let parent = self.tree().parent(node).ok_or(StudyError::AtStart)?;
        let removal = [Change::Remove { node }];
        let warning = Some((self.hand.author.clone(), node, self.log.time));
        if self.warned != warning && self.log.endangers_others(&removal, 0, &self.hand, self.tree()) {
            self.warned = warning;
            return Err(StudyError::SharedLine);
        }
        self.change(Change::Remove { node })?;
        self.cursor = Cursor::at(parent);
        Ok(())
    }
}
