//! Points as other programs count them: `x` from the left and `y` from the top, both from 0.

use board_core::{Point, Rules};

/// Which of our rows a file's first line is. It is the one drawn on top, so that other programs show the
/// same picture.
#[derive(Clone, Copy)]
pub struct Grid {
    height: u8,
    is_rows_up: bool,
}

impl Grid {
    pub fn new(rules: Rules, is_rows_up: bool) -> Grid {
        Grid { height: rules.height(), is_rows_up }
    }

    /// Up to `y` = 25 a point below the board keeps its place, so that it can be written again.
    pub fn point(self, x: u8, y: u8) -> Point {
        let y = y.min(Rules::MAX_SIDE);
        Point::new(x.saturating_add(1), if self.is_rows_up { self.height.wrapping_sub(y) } else { y + 1 })
    }

    pub fn coordinates(self, point: Point) -> (u8, u8) {
        let y =
            if self.is_rows_up { self.height.wrapping_sub(point.row()) } else { point.row().wrapping_sub(1) };
        (point.column().wrapping_sub(1), y)
    }
}
