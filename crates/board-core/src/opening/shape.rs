//! Comparing groups of stones wherever they lie, and whichever way they face.

use crate::{Game, Point, Rules, Side, Symmetry};

/// Equal for two lists of moves if a rotation or reflection, and a shift, map one onto the other, side for
/// side. The edges are ignored, and so is the order in which each side placed its stones.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Shape(Vec<(Side, u8, u8)>);

impl Shape {
    /// The moves of `game` and `next`, which must be on the board.
    pub fn after(game: &Game, next: Point) -> Shape {
        let moves = [game.moves(), &[next]].concat();
        let symmetries = Symmetry::of_size(Rules::MAX_SIDE, Rules::MAX_SIDE);
        let facings = symmetries.iter().map(|&symmetry| Shape::facing(symmetry, &moves));
        facings.min().unwrap_or(Shape(Vec::new()))
    }

    fn facing(symmetry: Symmetry, moves: &[Point]) -> Shape {
        let points = moves.iter().map(|&point| symmetry.apply(point, Rules::MAX_SIDE, Rules::MAX_SIDE));
        let first_column = points.clone().map(Point::column).min().unwrap_or(0);
        let first_row = points.clone().map(Point::row).min().unwrap_or(0);
        let shifted =
            |(side, point): (Side, Point)| (side, point.column() - first_column, point.row() - first_row);
        let mut stones = Vec::from_iter(Side::ALL.into_iter().cycle().zip(points).map(shifted));
        stones.sort_unstable();
        Shape(stones)
    }
}
