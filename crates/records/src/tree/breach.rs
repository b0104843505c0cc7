//! Finding the lines that break the rules.

use board_core::{MoveError, Position, SetupError, Side};

use super::{
    Action, GameTree, NodeId, Property,
    line::{apply, position_of},
};
use crate::replay;

/// The first node of a line that breaks the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Breach {
    /// The node.
    pub node: NodeId,
    /// What is wrong with it.
    pub offence: Offence,
}

/// How a node breaks the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Offence {
    /// The rules refuse the move. A forbidden move that ends its line is a loss, and no offence.
    Move(MoveError),
    /// This side moves, and it is the other's turn.
    OutOfTurn(Side),
    /// The set-up stones make no position.
    SetUp(SetupError),
    /// The move could not be read, and is kept as a property.
    Unreadable,
}

/// How things stand at a node.
#[derive(Clone, Copy)]
struct Standing {
    /// After a pass, its side to move is out of date until the next stone.
    position: Position,
    /// `None` after a set-up that names no side.
    to_move: Option<Side>,
}

impl GameTree {
    /// Where lines break the rules, in the order of [`nodes`](Self::nodes). What follows a breach is not
    /// checked.
    ///
    /// ```
    /// use board_core::MoveError;
    /// use records::{Format, Offence, ReadOptions};
    ///
    /// let sgf = b"(;B[hh](;W[ig])(;W[hh];B[hh]))";
    /// let tree = records::read_trees(sgf, Format::Sgf, ReadOptions::default())?.remove(0)?;
    /// let offences: Vec<Offence> = tree.breaches().iter().map(|breach| breach.offence).collect();
    /// assert_eq!(offences, [Offence::Move(MoveError::Occupied("h8".parse()?))]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn breaches(&self) -> Vec<Breach> {
        let mut breaches = Vec::new();
        let start = Standing { position: Position::new(self.rules), to_move: Some(Side::X) };
        // Variations that are still to be checked, each with the standing before it.
        let mut waiting = vec![(NodeId::ROOT, start)];
        while let Some((first, mut standing)) = waiting.pop() {
            let mut next = Some(first);
            while let Some(node) = next {
                if let Some(sibling) = self.next_sibling(node) {
                    waiting.push((sibling, standing));
                }
                next = self.first_child(node);
                match standing.take(self.action(node)).and(self.check_properties(node)) {
                    Ok(()) => {}
                    Err(Offence::Move(MoveError::Forbidden(..))) if self.ends_play(node) => break,
                    Err(offence) => {
                        breaches.push(Breach { node, offence });
                        break;
                    }
                }
            }
        }
        breaches
    }

    fn check_properties(&self, at: NodeId) -> Result<(), Offence> {
        let is_move = |property: &Property| matches!(property.name.as_str(), "B" | "W");
        if self.properties(at).iter().any(is_move) { Err(Offence::Unreadable) } else { Ok(()) }
    }

    /// Whether at most a node of comment follows.
    fn ends_play(&self, at: NodeId) -> bool {
        self.children(at)
            .all(|child| *self.action(child) == Action::Nothing && self.first_child(child).is_none())
    }
}

impl Standing {
    fn take(&mut self, action: &Action) -> Result<(), Offence> {
        let rules = self.position.rules();
        if let Some(side) = action.mover() {
            if self.to_move == Some(side.opponent()) {
                return Err(Offence::OutOfTurn(side));
            }
            self.to_move = Some(side.opponent());
        }
        match *action {
            Action::Nothing | Action::Pass(_) => {}
            Action::Place(side, point) => {
                if self.position.to_move() != side && self.position.outcome().is_none() {
                    self.position =
                        position_of(self.position.board(), Some(side), rules).map_err(Offence::SetUp)?;
                }
                self.position.play(point).map_err(|error| Offence::Move(replay::readable(error)))?;
            }
            Action::SetUp(ref edit) => {
                let mut board = *self.position.board();
                apply(edit, &mut board).map_err(Offence::SetUp)?;
                self.position = position_of(&board, edit.to_move(), rules).map_err(Offence::SetUp)?;
                self.to_move = edit.to_move();
            }
        }
        Ok(())
    }
}
