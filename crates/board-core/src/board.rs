use std::fmt;

use crate::{BySide, Direction, Line, MoveError, Point, Rules, RulesError, Side, Symmetry, rules};

/// Words for each direction. Two diagonals share a word; with sides of at most 26 there is
/// always a gap between them, so a run never crosses from one to the other.
const WORDS: usize = 32;

/// Stones on a grid, with no turn order and no notion of winning. Other games can be built
/// on it.
///
/// ```
/// use board_core::{Board, Direction, Point, Side};
///
/// let mut board = Board::new(7, 6)?;
/// board.place(Point::new(1, 1), Side::O)?;
/// board.place(Point::new(2, 2), Side::O)?;
/// let run = board.run(Point::new(1, 1), Direction::Diagonal);
/// assert_eq!(run.map(|line| line.length()), Some(2));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Board {
    /// Each stone is a bit in four words, so that a run is found by counting bits.
    lines: [[[u32; WORDS]; 4]; 2],
    width: u8,
    height: u8,
    stone_count: u16,
}

/// The word and the bit of a point's line.
#[inline]
fn locate(point: Point, direction: Direction) -> (usize, u32) {
    let (column, row) = (usize::from(point.column()), usize::from(point.row()));
    let (word, bit) = match direction {
        Direction::Row => (row, column),
        Direction::Column => (column, row),
        Direction::Diagonal => (column.wrapping_sub(row), column),
        Direction::AntiDiagonal => (column + row, column),
    };
    (word % WORDS, bit as u32 % u32::BITS)
}

impl Board {
    /// An empty board.
    ///
    /// ```
    /// use board_core::{Board, RulesError};
    ///
    /// let board = Board::new(4, 3)?;
    /// assert_eq!(board.to_string(), "....\n....\n....");
    /// assert_eq!(Board::new(27, 3), Err(RulesError::Size));
    /// # Ok::<(), RulesError>(())
    /// ```
    ///
    /// # Errors
    /// Each side must be 3 to 26.
    pub fn new(width: u8, height: u8) -> Result<Board, RulesError> {
        rules::check_size(width, height)?;
        Ok(Board::empty(width, height))
    }

    pub(crate) const fn for_rules(rules: Rules) -> Board {
        Board::empty(rules.width(), rules.height())
    }

    const fn empty(width: u8, height: u8) -> Board {
        Board { lines: [[[0; WORDS]; 4]; 2], width, height, stone_count: 0 }
    }

    /// The number of columns.
    pub const fn width(&self) -> u8 {
        self.width
    }

    /// The number of rows.
    pub const fn height(&self) -> u8 {
        self.height
    }

    /// The number of stones of both sides.
    pub const fn stone_count(&self) -> usize {
        self.stone_count as usize
    }

    /// Whether every point holds a stone.
    ///
    /// ```
    /// use board_core::{Board, Side};
    ///
    /// let mut board = Board::new(3, 3)?;
    /// assert!(!board.is_full());
    /// for point in board.points() {
    ///     board.place(point, Side::X)?;
    /// }
    /// assert!(board.is_full());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub const fn is_full(&self) -> bool {
        self.stone_count == self.width as u16 * self.height as u16
    }

    /// Whether `point` is on the board.
    ///
    /// ```
    /// use board_core::{Board, Point};
    ///
    /// let board = Board::new(7, 6)?;
    /// assert!(board.contains(Point::new(7, 6)));
    /// assert!(!board.contains(Point::new(6, 7)));
    /// assert!(!board.contains(Point::new(0, 0)));
    /// # Ok::<(), board_core::RulesError>(())
    /// ```
    #[inline]
    pub const fn contains(&self, point: Point) -> bool {
        point.column().wrapping_sub(1) < self.width && point.row().wrapping_sub(1) < self.height
    }

    /// The stone at `point`: `None` if the point is empty or off the board.
    ///
    /// ```
    /// use board_core::{Board, Side};
    ///
    /// let mut board = Board::new(3, 3)?;
    /// board.place("b2".parse()?, Side::O)?;
    /// assert_eq!(board.get("b2".parse()?), Some(Side::O));
    /// assert_eq!(board.get("a1".parse()?), None);
    /// assert_eq!(board.get("z9".parse()?), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn get(&self, point: Point) -> Option<Side> {
        Side::ALL.into_iter().find(|&side| self.contains(point) && self.holds(point, side))
    }

    /// Whether `point` is on the board and empty.
    ///
    /// ```
    /// use board_core::{Board, Side};
    ///
    /// let mut board = Board::new(3, 3)?;
    /// board.place("b2".parse()?, Side::X)?;
    /// assert!(board.is_vacant("a1".parse()?));
    /// assert!(!board.is_vacant("b2".parse()?));
    /// assert!(!board.is_vacant("z9".parse()?));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn is_vacant(&self, point: Point) -> bool {
        self.check_vacant(point).is_ok()
    }

    /// Puts a stone on an empty point.
    ///
    /// ```
    /// use board_core::{Board, MoveError, Point, Side};
    ///
    /// let mut board = Board::new(3, 3)?;
    /// let point = Point::new(3, 1);
    /// board.place(point, Side::O)?;
    /// assert_eq!(board.place(point, Side::X), Err(MoveError::Occupied(point)));
    /// assert_eq!(board.to_string(), "..O\n...\n...");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// The point is off the board or occupied.
    #[inline]
    pub fn place(&mut self, point: Point, side: Side) -> Result<(), MoveError> {
        self.check_vacant(point)?;
        self.put(point, side);
        Ok(())
    }

    /// Takes the stone at `point` off the board, and returns it if there was one.
    ///
    /// ```
    /// use board_core::{Board, Side};
    ///
    /// let mut board = Board::new(3, 3)?;
    /// board.place("b2".parse()?, Side::X)?;
    /// assert_eq!(board.remove("b2".parse()?), Some(Side::X));
    /// assert_eq!(board.remove("b2".parse()?), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn remove(&mut self, point: Point) -> Option<Side> {
        let side = self.get(point)?;
        self.toggle(point, side);
        self.stone_count -= 1;
        Some(side)
    }

    /// Every point, row by row.
    ///
    /// ```
    /// use board_core::{Board, MoveList};
    ///
    /// let points: MoveList = Board::new(3, 3)?.points().collect();
    /// assert_eq!(points.to_string(), "a1b1c1a2b2c2a3b3c3");
    /// # Ok::<(), board_core::RulesError>(())
    /// ```
    pub fn points(&self) -> impl Iterator<Item = Point> + Clone + use<> {
        let width = self.width;
        (1..=self.height).flat_map(move |row| (1..=width).map(move |column| Point::new(column, row)))
    }

    /// Every empty point, row by row.
    ///
    /// ```
    /// use board_core::{Board, MoveList, Side};
    ///
    /// let mut board = Board::new(3, 3)?;
    /// board.place("b1".parse()?, Side::X)?;
    /// let vacant: MoveList = board.vacant_points().collect();
    /// assert_eq!(vacant.to_string(), "a1c1a2b2c2a3b3c3");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn vacant_points(&self) -> impl Iterator<Item = Point> + Clone {
        self.points().filter(|&point| self.is_vacant(point))
    }

    /// The points that hold `side`'s stones, row by row.
    ///
    /// ```
    /// use board_core::{Board, MoveList, Side};
    ///
    /// let mut board = Board::new(3, 3)?;
    /// board.place("a3".parse()?, Side::X)?;
    /// board.place("b2".parse()?, Side::O)?;
    /// board.place("c1".parse()?, Side::X)?;
    /// let stones: MoveList = board.stones(Side::X).collect();
    /// assert_eq!(stones.to_string(), "c1a3");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn stones(&self, side: Side) -> impl Iterator<Item = Point> + Clone {
        self.points().filter(move |&point| self.holds(point, side))
    }

    /// The longest unbroken line of like stones through the stone at `point`, or `None` if
    /// there is no stone.
    ///
    /// ```
    /// use board_core::{Board, Direction, Side};
    ///
    /// let mut board = Board::new(7, 6)?;
    /// for point in ["a1", "b1", "d1"] {
    ///     board.place(point.parse()?, Side::X)?;
    /// }
    /// let run = board.run("b1".parse()?, Direction::Row).expect("a stone on b1");
    /// assert_eq!(run.to_string(), "a1-b1");
    /// assert_eq!(board.run("c1".parse()?, Direction::Row), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn run(&self, point: Point, direction: Direction) -> Option<Line> {
        self.get(point).map(|side| self.run_with(point, side, direction))
    }

    /// The longest of the four [`run`](Self::run)s through the stone at `point`.
    ///
    /// ```
    /// use board_core::{Board, Side};
    ///
    /// let mut board = Board::new(7, 6)?;
    /// for point in ["a1", "b1", "b2", "c3"] {
    ///     board.place(point.parse()?, Side::X)?;
    /// }
    /// let run = board.longest_run("a1".parse()?).expect("a stone on a1");
    /// assert_eq!(run.to_string(), "a1-c3");
    /// assert_eq!(board.longest_run("d4".parse()?), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn longest_run(&self, point: Point) -> Option<Line> {
        Direction::ALL
            .into_iter()
            .filter_map(|direction| self.run(point, direction))
            .max_by_key(|run| run.length())
    }

    /// How many stones each side has on the points of `line`.
    ///
    /// ```
    /// use board_core::{Board, Point, Side};
    ///
    /// let mut board = Board::new(3, 3)?;
    /// board.place(Point::new(2, 2), Side::X)?;
    /// let open_to_o = board.windows(3).filter(|&window| board.count_in(window)[Side::X] == 0);
    /// assert_eq!(open_to_o.count(), 4);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn count_in(&self, line: Line) -> BySide<usize> {
        let (word, bit) = locate(line.start, line.direction);
        let points = ((1 << line.length) - 1) << bit;
        BySide::from_fn(|side| {
            let stones = self.lines[side.index()][line.direction as usize][word];
            (stones & points).count_ones() as usize
        })
    }

    /// The symmetries of this board's shape: eight for a square, otherwise four.
    ///
    /// ```
    /// use board_core::{Board, Symmetry};
    ///
    /// assert_eq!(Board::new(15, 15)?.symmetries().len(), 8);
    /// let oblong = [Symmetry::Identity, Symmetry::FlipColumns, Symmetry::FlipRows, Symmetry::Rotate180];
    /// assert_eq!(Board::new(7, 6)?.symmetries(), oblong);
    /// # Ok::<(), board_core::RulesError>(())
    /// ```
    pub fn symmetries(&self) -> &'static [Symmetry] {
        Symmetry::of_size(self.width, self.height)
    }

    /// Where `symmetry` takes `point`: `None` if the point is off the board or the symmetry is
    /// not one of [`symmetries`](Self::symmetries).
    ///
    /// ```
    /// use board_core::{Board, Symmetry};
    ///
    /// let board = Board::new(7, 6)?;
    /// assert_eq!(board.map_point(Symmetry::FlipColumns, "a2".parse()?), Some("g2".parse()?));
    /// assert_eq!(board.map_point(Symmetry::FlipColumns, "h2".parse()?), None);
    /// assert_eq!(board.map_point(Symmetry::Rotate90, "a2".parse()?), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn map_point(&self, symmetry: Symmetry, point: Point) -> Option<Point> {
        (self.contains(point) && self.symmetries().contains(&symmetry))
            .then(|| symmetry.apply(point, self.width, self.height))
    }

    /// The board turned or mirrored: `None` if the symmetry is not one of
    /// [`symmetries`](Self::symmetries).
    ///
    /// ```
    /// use board_core::{Board, Side, Symmetry};
    ///
    /// let mut board = Board::new(4, 3)?;
    /// board.place("a1".parse()?, Side::X)?;
    /// let turned = board.transformed(Symmetry::Rotate180).expect("a half turn fits every board");
    /// assert_eq!(turned.to_string(), "....\n....\n...X");
    /// assert_eq!(board.transformed(Symmetry::Rotate90), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn transformed(&self, symmetry: Symmetry) -> Option<Board> {
        self.symmetries().contains(&symmetry).then(|| {
            let mut image = Board::empty(self.width, self.height);
            for side in Side::ALL {
                for point in self.stones(side) {
                    image.put(symmetry.apply(point, self.width, self.height), side);
                }
            }
            image
        })
    }

    #[inline]
    pub(crate) fn check_vacant(&self, point: Point) -> Result<(), MoveError> {
        if !self.contains(point) {
            Err(MoveError::OutOfBounds(point))
        } else if self.holds(point, Side::X) | self.holds(point, Side::O) {
            Err(MoveError::Occupied(point))
        } else {
            Ok(())
        }
    }

    /// The point must be vacant.
    #[inline]
    pub(crate) fn put(&mut self, point: Point, side: Side) {
        self.toggle(point, side);
        self.stone_count += 1;
    }

    /// The run through a point on the board, as if `side` had a stone there.
    #[inline]
    pub(crate) fn run_with(&self, point: Point, side: Side, direction: Direction) -> Line {
        let (word, bit) = locate(point, direction);
        let stones = self.lines[side.index()][direction as usize][word] | 1 << bit;
        let ahead = (stones >> bit).trailing_ones();
        let behind = (stones << (31 - bit)).leading_ones() - 1;
        Line { start: point.step(direction, -(behind as i8)), direction, length: (ahead + behind) as u8 }
    }

    /// A quick test without branches: `false` only if no line through `point` holds `length` stones of
    /// `side` in a row, counting one on `point`.
    #[inline]
    pub(crate) fn may_have_run(&self, point: Point, side: Side, length: u8) -> bool {
        let [a, b, c, d] = Direction::ALL.map(|direction| {
            let (word, bit) = locate(point, direction);
            u64::from(self.lines[side.index()][direction as usize][word] | 1 << bit)
        });
        // Each step at most doubles the run that a bit stands for, up to eight.
        let second = (length - 2).min(2);
        let steps = [1, second, (length - 2 - second).min(4)];
        let runs = |stones: u64| steps.iter().fold(stones, |runs, step| runs & runs >> step);
        runs(a << 32 | b) | runs(c << 32 | d) != 0
    }

    /// An upper bound on `side`'s stones within four steps of `point` along a line.
    pub(crate) fn stones_near(&self, point: Point, side: Side, direction: Direction) -> u32 {
        let (word, bit) = locate(point, direction);
        let stones = u64::from(self.lines[side.index()][direction as usize][word]);
        (stones << 4 >> bit & 0b1_1110_1111).count_ones()
    }

    /// Both sides' stones, one number for each row.
    pub(crate) fn row_bits(&self) -> impl Iterator<Item = u64> {
        let [x, o] = self.lines.each_ref().map(|lines| &lines[Direction::Row as usize]);
        (1..=usize::from(self.height)).map(|row| u64::from(x[row]) << 32 | u64::from(o[row]))
    }

    #[inline]
    fn holds(&self, point: Point, side: Side) -> bool {
        let (word, bit) = locate(point, Direction::Row);
        self.lines[side.index()][Direction::Row as usize][word] >> bit & 1 == 1
    }

    #[inline]
    fn toggle(&mut self, point: Point, side: Side) {
        for direction in Direction::ALL {
            let (word, bit) = locate(point, direction);
            self.lines[side.index()][direction as usize][word] ^= 1 << bit;
        }
    }
}

/// One line of `X`, `O` and `.` for each row, row 1 first.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for point in self.points() {
            if point.column() == 1 && point.row() > 1 {
                f.write_str("\n")?;
            }
            match self.get(point) {
                Some(side) => write!(f, "{side}")?,
                None => f.write_str(".")?,
            }
        }
        Ok(())
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Board").field(&self.to_string().replace('\n', "/")).finish()
    }
}
