use std::fmt;

use crate::Point;

/// One of the four ways a line can run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    /// Along a row: a1, b1, c1.
    Row,
    /// Along a column: a1, a2, a3.
    Column,
    /// Column and row rise together: a1, b2, c3.
    Diagonal,
    /// The row falls as the column rises: a3, b2, c1.
    AntiDiagonal,
}

impl Direction {
    /// All four directions.
    pub const ALL: [Direction; 4] = [Self::Row, Self::Column, Self::Diagonal, Self::AntiDiagonal];

    /// How one step changes the column and the row.
    ///
    /// ```
    /// use board_core::Direction;
    ///
    /// assert_eq!(Direction::Column.offset(), (0, 1));
    /// assert_eq!(Direction::AntiDiagonal.offset(), (1, -1));
    /// ```
    pub const fn offset(self) -> (i8, i8) {
        match self {
            Self::Row => (1, 0),
            Self::Column => (0, 1),
            Self::Diagonal => (1, 1),
            Self::AntiDiagonal => (1, -1),
        }
    }
}

/// One or more neighbouring points in a straight line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Line {
    pub(crate) start: Point,
    pub(crate) direction: Direction,
    pub(crate) length: u8,
}

impl Line {
    /// The way the line runs.
    pub const fn direction(self) -> Direction {
        self.direction
    }

    /// The number of points.
    pub const fn length(self) -> u8 {
        self.length
    }

    /// The points, from one end to the other.
    ///
    /// ```
    /// use board_core::{Game, MoveList, Outcome, Rules};
    ///
    /// let game = Game::from_moves(Rules::TIC_TAC_TOE, "c1 a1 b2 a2 a3".parse::<MoveList>()?)?;
    /// let line = game.outcome().and_then(Outcome::line).expect("X has won");
    /// let points: MoveList = line.points().collect();
    /// assert_eq!(points.to_string(), "a3b2c1");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn points(self) -> impl DoubleEndedIterator<Item = Point> + Clone {
        (0..self.length as i8).map(move |steps| self.start.step(self.direction, steps))
    }

    /// Whether `point` is one of the line's points.
    ///
    /// ```
    /// use board_core::Board;
    ///
    /// let line = Board::new(7, 6)?.windows(3).next().expect("room for three");
    /// assert_eq!(line.to_string(), "a1-c1");
    /// assert!(line.contains("c1".parse()?));
    /// assert!(!line.contains("d1".parse()?));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn contains(self, point: Point) -> bool {
        self.points().any(|own| own == point)
    }

    /// The two points just beyond the ends. Either may be off the board.
    ///
    /// ```
    /// use board_core::{Board, Point};
    ///
    /// let line = Board::new(7, 6)?.windows(3).next().expect("room for three");
    /// assert_eq!(line.to_string(), "a1-c1");
    /// assert_eq!(line.flanks(), [Point::new(0, 1), Point::new(4, 1)]);
    /// # Ok::<(), board_core::RulesError>(())
    /// ```
    pub const fn flanks(self) -> [Point; 2] {
        [self.start.step(self.direction, -1), self.start.step(self.direction, self.length as i8)]
    }
}

/// Its two ends, such as `f8-h8`.
impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", self.start, self.start.step(self.direction, self.length as i8 - 1))
    }
}
