//! Ways around a board that depend only on its size.

use crate::{Board, Direction, Line, Point};

impl Board {
    /// The point `steps` further along a line, or back if that is negative. It is `None` if either
    /// point is off the board.
    ///
    /// ```
    /// use board_core::{Board, Direction};
    ///
    /// let board = Board::new(7, 6)?;
    /// assert_eq!(board.step("c2".parse()?, Direction::Diagonal, 2), Some("e4".parse()?));
    /// assert_eq!(board.step("c2".parse()?, Direction::Diagonal, -2), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn step(&self, point: Point, direction: Direction, steps: i8) -> Option<Point> {
        let reached = point.step(direction, steps);
        (self.contains(point) && self.contains(reached)).then_some(reached)
    }

    /// The points that touch `point` by a side or a corner: eight, or fewer at an edge. A point off the
    /// board has none.
    ///
    /// ```
    /// use board_core::{Board, Point};
    ///
    /// let board = Board::new(7, 6)?;
    /// assert_eq!(board.neighbours(Point::new(4, 3)).count(), 8);
    /// assert_eq!(board.neighbours(Point::new(1, 1)).count(), 3);
    /// # Ok::<(), board_core::RulesError>(())
    /// ```
    #[inline]
    pub fn neighbours(&self, point: Point) -> impl Iterator<Item = Point> + Clone {
        let ways = Direction::ALL.into_iter().flat_map(|direction| [(direction, -1), (direction, 1)]);
        ways.filter_map(move |(direction, steps)| self.step(point, direction, steps))
    }

    /// Every line of `length` points that fits on the board: the places where that many in a row could
    /// be made. There are none for a length of 0.
    ///
    /// ```
    /// use board_core::Board;
    ///
    /// assert_eq!(Board::new(3, 3)?.windows(3).count(), 8);
    /// assert_eq!(Board::new(7, 6)?.windows(4).count(), 69);
    /// # Ok::<(), board_core::RulesError>(())
    /// ```
    #[inline]
    pub fn windows(&self, length: u8) -> impl Iterator<Item = Line> + Clone {
        self.points().flat_map(move |start| {
            let lines = Direction::ALL.into_iter().map(move |direction| Line { start, direction, length });
            lines.filter(move |line| (1..=self.room(start, line.direction).ahead + 1).contains(&length))
        })
    }

    /// Those of the [`windows`](Self::windows) that contain `point`.
    ///
    /// ```
    /// use board_core::Board;
    ///
    /// let board = Board::new(3, 3)?;
    /// let windows = board.windows_through("b1".parse()?, 3);
    /// let ends: Vec<String> = windows.map(|line| line.to_string()).collect();
    /// assert_eq!(ends, ["a1-c1", "b1-b3"]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn windows_through(&self, point: Point, length: u8) -> impl Iterator<Item = Line> + Clone {
        let directions = Direction::ALL.into_iter().filter(move |_| self.contains(point));
        directions.flat_map(move |direction| {
            let room = self.room(point, direction);
            let steps_back = length.saturating_sub(room.ahead + 1)..length.min(room.behind + 1);
            steps_back.map(move |back| Line {
                start: point.step(direction, -(back as i8)),
                direction,
                length,
            })
        })
    }

    /// The point must be on the board.
    #[inline]
    fn room(&self, point: Point, direction: Direction) -> Room {
        let columns = Room { behind: point.column() - 1, ahead: self.width() - point.column() };
        let rows = Room { behind: point.row() - 1, ahead: self.height() - point.row() };
        match direction {
            Direction::Row => columns,
            Direction::Column => rows,
            Direction::Diagonal => {
                Room { behind: columns.behind.min(rows.behind), ahead: columns.ahead.min(rows.ahead) }
            }
            Direction::AntiDiagonal => {
                Room { behind: columns.behind.min(rows.ahead), ahead: columns.ahead.min(rows.behind) }
            }
        }
    }
}

/// The number of steps from a point to each end of its line.
struct Room {
    behind: u8,
    ahead: u8,
}
