use crate::Point;

/// A way to turn or mirror a board onto itself. A square has eight; any other board has the
/// first four. [`Board::symmetries`](crate::Board::symmetries) lists those that fit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Symmetry {
    /// Leaves every point where it is.
    Identity,
    /// Reverses the order of the columns.
    FlipColumns,
    /// Reverses the order of the rows.
    FlipRows,
    /// A half turn.
    Rotate180,
    /// Exchanges columns and rows.
    Transpose,
    /// A quarter turn that takes a1 to the last column of row 1.
    Rotate90,
    /// A quarter turn that takes a1 to the last row of column a.
    Rotate270,
    /// Mirrors in the diagonal that does not pass through a1.
    AntiTranspose,
}

impl Symmetry {
    const ALL: [Symmetry; 8] = [
        Self::Identity,
        Self::FlipColumns,
        Self::FlipRows,
        Self::Rotate180,
        Self::Transpose,
        Self::Rotate90,
        Self::Rotate270,
        Self::AntiTranspose,
    ];

    pub(crate) fn of_size(width: u8, height: u8) -> &'static [Symmetry] {
        &Self::ALL[..if width == height { 8 } else { 4 }]
    }

    /// The symmetry that undoes this one.
    ///
    /// ```
    /// use board_core::Symmetry;
    ///
    /// assert_eq!(Symmetry::Rotate90.inverse(), Symmetry::Rotate270);
    /// assert_eq!(Symmetry::Transpose.inverse(), Symmetry::Transpose);
    /// ```
    #[must_use]
    pub const fn inverse(self) -> Symmetry {
        match self {
            Self::Rotate90 => Self::Rotate270,
            Self::Rotate270 => Self::Rotate90,
            other => other,
        }
    }

    /// The point must be on the board, and the symmetry must fit it.
    pub(crate) const fn apply(self, point: Point, width: u8, height: u8) -> Point {
        let (column, row) = (point.column(), point.row());
        let (far_column, far_row) = (width + 1 - column, height + 1 - row);
        match self {
            Self::Identity => point,
            Self::FlipColumns => Point::new(far_column, row),
            Self::FlipRows => Point::new(column, far_row),
            Self::Rotate180 => Point::new(far_column, far_row),
            Self::Transpose => Point::new(row, column),
            Self::Rotate90 => Point::new(far_row, column),
            Self::Rotate270 => Point::new(row, far_column),
            Self::AntiTranspose => Point::new(far_row, far_column),
        }
    }
}
