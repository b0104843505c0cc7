//! The position editor. Its work is a set-up node in the tree, so it is stored and undone like any other edit,
//! and may be an impossible position on the way to a possible one.

use board_core::{Board, MoveError, Point, Position, Side, Symmetry};
use records::{Action, Diagram, Edit, NodeId};

use super::{Arrangement, Session, StudyError, change::Change};

/// Stones that need not make a position.
#[derive(Clone, Copy, PartialEq)]
pub struct Layout {
    pub board: Board,
    /// `None` leaves it to the count of the stones.
    pub to_move: Option<Side>,
}

impl Layout {
    pub fn of(diagram: &Diagram) -> Layout {
        let mut board = *Position::new(diagram.rules()).board();
        for stone in diagram.stones() {
            // A diagram's stones are on its board, and apart.
            let _ = board.place(stone.point, stone.side);
        }
        Layout { board, to_move: Some(diagram.to_move()).filter(|&side| side != mover_by_count(&board)) }
    }

    fn arranged(mut self, how: Arrangement, is_rows_up: bool) -> Result<Layout, StudyError> {
        let board = &mut self.board;
        match how {
            Arrangement::Toggle(point, side) => {
                if board.remove(point) != Some(side) {
                    board.place(point, side)?;
                }
            }
            Arrangement::Remove(point) if !board.contains(point) => {
                return Err(MoveError::OutOfBounds(point).into());
            }
            Arrangement::Remove(point) => _ = board.remove(point),
            Arrangement::Turn(side) => self.to_move = Some(side),
            Arrangement::Clear => {
                board.points().for_each(|point| _ = board.remove(point));
                self.to_move = None;
            }
            Arrangement::Rotate => {
                let clockwise = if is_rows_up { Symmetry::Rotate270 } else { Symmetry::Rotate90 };
                *board =
                    board.transformed(clockwise).or(board.transformed(Symmetry::Rotate180)).unwrap_or(*board);
            }
            Arrangement::MirrorColumns => *board = board.transformed(Symmetry::FlipColumns).unwrap_or(*board),
            Arrangement::MirrorRows => *board = board.transformed(Symmetry::FlipRows).unwrap_or(*board),
            Arrangement::Shift(columns, rows) => {
                *board = shifted(board, columns, rows).ok_or(StudyError::ShiftedOff)?
            }
        }
        Ok(self)
    }
}

fn mover_by_count(board: &Board) -> Side {
    if board.stones(Side::X).count() > board.stones(Side::O).count() { Side::O } else { Side::X }
}

fn shifted(board: &Board, columns: i8, rows: i8) -> Option<Board> {
    let mut image = Board::new(board.width(), board.height()).ok()?;
    for side in Side::ALL {
        for point in board.stones(side) {
            let moved = Point::new(
                point.column().checked_add_signed(columns)?,
                point.row().checked_add_signed(rows)?,
            );
            image.place(moved, side).ok()?;
        }
    }
    Some(image)
}

impl Session {
    pub(super) fn arrange(&mut self, how: Arrangement) -> Result<(), StudyError> {
        let mut present = self.layout_at(self.cursor.node);
        // A side that has been chosen keeps the move, whatever stones are added.
        if let Action::SetUp(edit) = self.tree().action(self.cursor.node) {
            present.to_move = edit.to_move().or(present.to_move);
        }
        let wanted = present.arranged(how, self.tree().is_drawn_rows_up())?;
        if wanted == present { Ok(()) } else { self.set_up(wanted) }
    }

    /// A set-up that nothing follows is changed in place. Anywhere else a new one begins a line.
    pub(super) fn set_up(&mut self, wanted: Layout) -> Result<(), StudyError> {
        let (tree, node) = (self.tree(), self.cursor.node);
        let is_open =
            matches!(tree.action(node), Action::SetUp(_)) && self.continuations(node).next().is_none();
        if let Some(parent) = tree.parent(node).filter(|_| is_open) {
            return self.change(Change::Replace { node, action: self.set_up_after(parent, wanted) });
        }
        let added = self.follow(node, self.set_up_after(node, wanted), self.usual_at_the_end())?;
        self.visit(added)
    }

    fn layout_at(&self, node: NodeId) -> Layout {
        Layout::of(&Diagram::at(self.tree(), node))
    }

    fn set_up_after(&self, parent: NodeId, wanted: Layout) -> Action {
        let (before, mut edit) = (self.layout_at(parent).board, Edit::default());
        for point in before.points().filter(|&point| before.get(point) != wanted.board.get(point)) {
            edit.set(point, wanted.board.get(point));
        }
        edit.set_to_move(wanted.to_move);
        Action::SetUp(edit)
    }
}
