//! All that a front-end shows of a session.

use std::sync::Arc;

use board_core::{Point, Side};
use records::{Action, Diagram, NodeId, ReadError, Record};

use super::{Cursor, Entry, ReviewedLine, Session, main_end, move_string, number_after};
use crate::{Exploration, Explorer};

/// More would only repeat a point.
const MOST_NEXT_MOVES: usize = 1_000;

/// A session at one moment. Its size does not grow with the tree's.
#[derive(Debug)]
pub struct StudyView {
    /// Where the session stands.
    pub cursor: Cursor,
    /// The board, with its labels and marks.
    pub diagram: Diagram,
    /// The game up to here, unless the position is impossible.
    pub record: Option<Record>,
    /// What is wrong with the position.
    pub flaw: Option<Flaw>,
    /// Whether a move can be played here.
    pub is_open: bool,
    /// Whether this is the end of the main line, where the game's result applies.
    pub is_main_end: bool,
    /// Whether the cursor is in a variation.
    pub is_variation: bool,
    /// The number of the move that is shown.
    pub number: usize,
    /// That of the last move on its line.
    pub length: usize,
    /// The comment.
    pub comment: String,
    /// The moves that the tree has from here, the main one first. One on the better move's point is left out.
    pub next: Vec<NextMove>,
    /// The move list.
    pub outline: Vec<Entry>,
    /// The position as a move string.
    pub move_string: String,
    /// The latest review.
    pub review: Option<Arc<ReviewedLine>>,
    /// How many of the reviewed moves lie on the way here.
    pub reviewed_moves: usize,
    /// What the review would have played in place of this move.
    pub better: Option<Point>,
    /// The side that the user takes to play on, where a review gives one a second try.
    pub erring_side: Option<Side>,
    /// Whether there is a node before this one, and one after it.
    pub can_step: [bool; 2],
    /// Whether an edit can be undone.
    pub can_undo: bool,
    /// Whether one can be made again.
    pub can_redo: bool,
}

/// What is wrong with a position.
#[derive(Debug)]
pub enum Flaw {
    /// The rules do not allow it, or the line that leads to it.
    Impossible(ReadError),
    /// It can be played, but moves in turn could not have led to it. X and O have so many stones.
    Uneven([usize; 2]),
}

/// A node that follows the cursor's.
#[derive(Clone, Debug)]
pub struct NextMove {
    /// Its id.
    pub node: NodeId,
    /// What it does.
    pub action: Action,
    /// Whether a step forward leads to it.
    pub is_followed: bool,
}

impl Session {
    /// What there is to show.
    pub fn view(&self) -> StudyView {
        let (tree, at) = (self.tree(), self.cursor.node);
        let (diagram, path, followed) = (Diagram::at(tree, at), tree.path(at), self.followed_child());
        let last_number =
            |line: &[NodeId]| line.iter().fold(0, |number, &node| number_after(number, tree.action(node)));
        let ahead = self.line().split_off(path.len());
        let (record, flaw) = match tree.record_at(at) {
            Ok(record) => (Some(record), unevenness(&diagram, tree.action(at))),
            Err(error) => (None, Some(Flaw::Impossible(error))),
        };
        let next_move =
            |node| NextMove { node, action: tree.action(node).clone(), is_followed: Some(node) == followed };
        let better = self.better_move().and_then(|node| tree.action(node).point());
        // Its point chooses the better move, so it must not look like a way on as well.
        let is_elsewhere = |node: &NodeId| better.is_none() || tree.action(*node).point() != better;
        let reviewed = self.review().map_or(&[][..], |line| &line.nodes);
        StudyView {
            cursor: self.cursor,
            is_open: record
                .as_ref()
                .is_some_and(|record| record.game.outcome().is_none() && record.foul.is_none()),
            record,
            flaw,
            is_main_end: at == main_end(tree),
            is_variation: !self.branches_taken().is_empty(),
            number: last_number(&path),
            length: last_number(&path)
                + ahead.iter().filter(|&&node| tree.action(node).mover().is_some()).count(),
            comment: tree.comment(at).to_owned(),
            next: self.continuations(at).filter(is_elsewhere).take(MOST_NEXT_MOVES).map(next_move).collect(),
            outline: self.outline(),
            move_string: move_string::of(&diagram),
            diagram,
            review: self.review().cloned(),
            reviewed_moves: reviewed.iter().take_while(|node| path.contains(node)).count(),
            better,
            erring_side: self.erring_side(),
            can_step: [at != NodeId::ROOT, followed.is_some()],
            can_undo: self.can_undo(),
            can_redo: self.can_redo(),
        }
    }
}

impl StudyView {
    /// What the explorer's games say of this position. Of equivalent points it names one that the tree has.
    pub fn explore(&self, explorer: &Explorer) -> Exploration {
        let Some(position) = self.record.as_ref().map(|record| record.game.position()) else {
            return Exploration::default();
        };
        let (board, mut found) = (position.board(), explorer.explore(position));
        let own = Vec::from_iter(
            board.symmetries().iter().filter(|&&symmetry| board.transformed(symmetry) == Some(*board)),
        );
        for played in &mut found.next {
            let is_equivalent = |&point: &Point| {
                own.iter().any(|&&symmetry| board.map_point(symmetry, point) == Some(played.point))
            };
            played.point = self
                .next
                .iter()
                .filter_map(|next| next.action.point())
                .find(is_equivalent)
                .unwrap_or(played.point);
        }
        found
    }
}

/// It is told only where the stones are set up.
fn unevenness(diagram: &Diagram, action: &Action) -> Option<Flaw> {
    let [x, o] = Side::ALL.map(|side| diagram.stones().iter().filter(|stone| stone.side == side).count());
    let is_even = x == o + usize::from(diagram.to_move() == Side::O);
    (matches!(action, Action::SetUp(_)) && !is_even).then_some(Flaw::Uneven([x, o]))
}
