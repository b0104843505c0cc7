//! Leaving out what SGF cannot spell. Its letters reach only the points to the right of the board and below it,
//! so a point that is off the board elsewhere would be written as another.

use std::borrow::Cow;

use board_core::{Point, Rules};

use super::{bears_on_play, values};
use crate::{Action, Dropped, GameTree, NodeId, WriteError, grid::Grid, written};

/// What of `tree` can be written and read again, and what that leaves out.
pub fn fitted(tree: &GameTree) -> Result<(Cow<'_, GameTree>, Vec<Dropped>), WriteError> {
    let speller = Speller { tree, grid: Grid::new(tree.rules(), tree.is_drawn_rows_up()) };
    let fits = tree.nodes().all(|at| speller.has_action(at) && speller.has_notes(at))
        && !tree.main_line().any(|at| is_unreadable(tree, at));
    if fits {
        return Ok((Cow::Borrowed(tree), Vec::new()));
    }
    if !speller.has_action(NodeId::ROOT) || is_unreadable(tree, NodeId::ROOT) {
        return Err(WriteError::NoPosition);
    }

    let mut main_end = NodeId::ROOT;
    let mut fitted = tree.filtered(|at| {
        let goes_on_with_main_line = tree.parent(at) == Some(main_end);
        let is_kept = speller.has_action(at) && !(goes_on_with_main_line && is_unreadable(tree, at));
        if is_kept && goes_on_with_main_line {
            main_end = at;
        }
        is_kept
    });
    let marks = fitted.contents().marks;
    for extras in fitted.all_extras_mut() {
        extras.labels.retain(|label| speller.has_point(label.point));
        extras.marks.retain(|mark| speller.has_point(mark.point));
    }
    let dropped = written::dropped([
        (fitted.node_count() < tree.node_count(), Dropped::Lines),
        (fitted.contents().marks < marks, Dropped::Marks),
    ]);
    Ok((Cow::Owned(fitted), dropped))
}

/// Such a node is kept in a variation, but on the main line it has the game refused.
fn is_unreadable(tree: &GameTree, at: NodeId) -> bool {
    tree.properties(at).iter().any(|property| bears_on_play(property.name.as_bytes()))
}

struct Speller<'a> {
    tree: &'a GameTree,
    grid: Grid,
}

impl Speller<'_> {
    fn has_point(&self, point: Point) -> bool {
        let (x, y) = self.grid.coordinates(point);
        x.max(y) < Rules::MAX_SIDE
    }

    fn has_action(&self, at: NodeId) -> bool {
        match *self.tree.action(at) {
            Action::Place(_, point) => {
                self.has_point(point) && !values::is_pass(self.grid.coordinates(point), self.tree.rules())
            }
            Action::SetUp(ref edit) => edit.changes().iter().all(|&(point, _)| self.has_point(point)),
            Action::Nothing | Action::Pass(_) => true,
        }
    }

    fn has_notes(&self, at: NodeId) -> bool {
        self.tree.labels(at).iter().all(|label| self.has_point(label.point))
            && self.tree.marks(at).iter().all(|mark| self.has_point(mark.point))
    }
}
