use std::fmt;

use crate::{Board, Direction, Foul, Line, MoveError, Point, Rule, Rules, SetupError, Side, Symmetry, renju};

/// How the board has decided a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// One side has made a winning line.
    Win {
        /// The winner.
        side: Side,
        /// The whole run. If one move made several, the first in [`Direction::ALL`].
        line: Line,
    },
    /// The side to move has no legal move.
    Draw,
}

impl Outcome {
    /// The winner, or `None` for a draw.
    ///
    /// ```
    /// use board_core::{Game, MoveList, Outcome, Rules, Side};
    ///
    /// let game = Game::from_moves(Rules::TIC_TAC_TOE, "a1 a2 b1 b2 c1".parse::<MoveList>()?)?;
    /// assert_eq!(game.outcome().and_then(Outcome::winner), Some(Side::X));
    /// assert_eq!(Outcome::Draw.winner(), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub const fn winner(self) -> Option<Side> {
        match self {
            Outcome::Win { side, .. } => Some(side),
            Outcome::Draw => None,
        }
    }

    /// The winning line, or `None` for a draw.
    ///
    /// ```
    /// use board_core::{Game, MoveList, Outcome, Rules};
    ///
    /// // The last move makes six in a row, and the line holds all six.
    /// let moves: MoveList = "a1 a3 b1 b3 c1 c3 e1 e3 f1 f3 d1".parse()?;
    /// let game = Game::from_moves(Rules::GOMOKU, moves)?;
    /// let line = game.outcome().and_then(Outcome::line).expect("X has won");
    /// assert_eq!(line.to_string(), "a1-f1");
    /// assert_eq!(Outcome::Draw.line(), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub const fn line(self) -> Option<Line> {
        match self {
            Outcome::Win { line, .. } => Some(line),
            Outcome::Draw => None,
        }
    }
}

/// `X wins`, `O wins` or `Draw`.
impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.winner() {
            Some(side) => write!(f, "{side} wins"),
            None => f.write_str("Draw"),
        }
    }
}

/// A board under some [`Rules`], with the side to move and the outcome. It uses no heap.
///
/// ```
/// use board_core::{Point, Position, Rules, Side};
///
/// let start = Position::new(Rules::GOMOKU);
/// let mut next = start;
/// next.play(Point::new(8, 8))?;
/// assert_eq!(next.to_move(), Side::O);
/// assert_eq!((start.legal_moves().count(), next.legal_moves().count()), (225, 224));
/// # Ok::<(), board_core::MoveError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    board: Board,
    rules: Rules,
    to_move: Side,
    outcome: Option<Outcome>,
}

impl Position {
    /// The empty board, with X to move.
    ///
    /// ```
    /// use board_core::{Position, Rules, Side};
    ///
    /// let position = Position::new(Rules::TIC_TAC_TOE);
    /// assert_eq!(position.board().to_string(), "...\n...\n...");
    /// assert_eq!(position.to_move(), Side::X);
    /// ```
    pub const fn new(rules: Rules) -> Position {
        Position { board: Board::for_rules(rules), rules, to_move: Side::X, outcome: None }
    }

    /// A position from any number of stones of either side. It may be a finished one.
    ///
    /// ```
    /// use board_core::{Outcome, Point, Position, Rules, SetupError, Side};
    ///
    /// let stones = [1, 2, 3].map(|column| (Point::new(column, 1), Side::X));
    /// let position = Position::set_up(Rules::TIC_TAC_TOE, stones, Side::O)?;
    /// assert_eq!(position.outcome().and_then(Outcome::winner), Some(Side::X));
    ///
    /// let refused = Position::set_up(Rules::TIC_TAC_TOE, stones, Side::X);
    /// assert_eq!(refused, Err(SetupError::WinnerToMove(Side::X)));
    /// # Ok::<(), SetupError>(())
    /// ```
    ///
    /// # Errors
    /// A stone is off the board or on another, or the board holds winning lines that the last
    /// move, made by the side not to move, cannot explain.
    pub fn set_up(
        rules: Rules,
        stones: impl IntoIterator<Item = (Point, Side)>,
        to_move: Side,
    ) -> Result<Position, SetupError> {
        let mut position = Position { to_move, ..Position::new(rules) };
        for (point, side) in stones {
            position.board.place(point, side)?;
        }
        if position.any_win(to_move).is_some() {
            return Err(SetupError::WinnerToMove(to_move));
        }
        position.find_outcome();
        if let Some(Outcome::Win { side, line }) = position.outcome {
            let could_be_last_move = |point: Point| {
                let mut before = position;
                before.board.remove(point);
                Side::ALL.iter().all(|&side| before.any_win(side).is_none())
            };
            if !line.points().any(could_be_last_move) {
                return Err(SetupError::WonEarlier(side));
            }
        }
        Ok(position)
    }

    /// The rules in force.
    pub const fn rules(&self) -> Rules {
        self.rules
    }

    /// The stones.
    pub const fn board(&self) -> &Board {
        &self.board
    }

    /// Whose turn it is, or would be had the game not ended.
    ///
    /// ```
    /// use board_core::{Outcome, Position, Rules, Side};
    ///
    /// let mut position = Position::new(Rules::TIC_TAC_TOE);
    /// for point in ["a1", "a2", "b1", "b2", "c1"] {
    ///     position.play(point.parse()?)?;
    /// }
    /// assert_eq!(position.outcome().and_then(Outcome::winner), Some(Side::X));
    /// assert_eq!(position.to_move(), Side::O);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub const fn to_move(&self) -> Side {
        self.to_move
    }

    /// How the game ended, or `None` while it goes on.
    ///
    /// ```
    /// use board_core::{MoveList, Outcome, Position, Rules};
    ///
    /// let mut position = Position::new(Rules::TIC_TAC_TOE);
    /// for point in "b2 a1 c1 a3 a2 c2 b1 b3".parse::<MoveList>()? {
    ///     position.play(point)?;
    /// }
    /// // Neither side can win now, but the game goes on while there is a move.
    /// assert_eq!(position.outcome(), None);
    /// position.play("c3".parse()?)?;
    /// assert_eq!(position.outcome(), Some(Outcome::Draw));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub const fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// Checks a move without playing it.
    ///
    /// ```
    /// use board_core::{MoveError, Point, Position, Rules};
    ///
    /// let position = Position::new(Rules::TIC_TAC_TOE);
    /// assert_eq!(position.check(Point::new(3, 3)), Ok(()));
    /// let outside = Point::new(4, 3);
    /// assert_eq!(position.check(outside), Err(MoveError::OutOfBounds(outside)));
    /// ```
    ///
    /// # Errors
    /// The game is over, or the point is off the board, occupied or forbidden.
    #[inline]
    pub fn check(&self, point: Point) -> Result<(), MoveError> {
        if self.outcome.is_some() {
            return Err(MoveError::GameOver(point));
        }
        self.board.check_vacant(point)?;
        if self.mover_is_restricted()
            && let Some(foul) = renju::foul(&self.board, point)
        {
            return Err(MoveError::Forbidden(point, foul));
        }
        Ok(())
    }

    /// Plays a move for the side to move, and returns the outcome if that ends the game.
    ///
    /// ```
    /// use board_core::{MoveError, Outcome, Position, Rules, Side};
    ///
    /// let mut position = Position::new(Rules::TIC_TAC_TOE);
    /// for point in ["a1", "a2", "b1", "b2"] {
    ///     assert_eq!(position.play(point.parse()?)?, None);
    /// }
    /// let outcome = position.play("c1".parse()?)?;
    /// assert_eq!(outcome.and_then(Outcome::winner), Some(Side::X));
    /// assert_eq!(position.play("c2".parse()?), Err(MoveError::GameOver("c2".parse()?)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// As [`check`](Self::check). The position is then unchanged.
    #[inline]
    pub fn play(&mut self, point: Point) -> Result<Option<Outcome>, MoveError> {
        self.check(point)?;
        let side = self.to_move;
        let line = self.win_through(point, side);
        self.board.put(point, side);
        self.to_move = side.opponent();
        self.conclude(line);
        Ok(self.outcome)
    }

    /// Every legal move, row by row. There are none once the game is over.
    ///
    /// ```
    /// use board_core::{Game, MoveList, Rules};
    ///
    /// let mut game = Game::from_moves(Rules::TIC_TAC_TOE, "a1 a2 b1 b2".parse::<MoveList>()?)?;
    /// let legal: MoveList = game.position().legal_moves().collect();
    /// assert_eq!(legal.to_string(), "c1c2a3b3c3");
    /// game.play("c1".parse()?)?;
    /// assert_eq!(game.position().legal_moves().count(), 0);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn legal_moves(&self) -> impl Iterator<Item = Point> + Clone {
        self.board.points().filter(|&point| self.check(point).is_ok())
    }

    /// The foul that X would commit at `point`, whoever is to move. It is always `None` unless
    /// the rule is renju and the point is vacant.
    ///
    /// ```
    /// use board_core::{Foul, Game, MoveList, Rules};
    ///
    /// let moves: MoveList = "f8 a1 g8 c1 h6 e1 h7".parse()?;
    /// let renju = Game::from_moves(Rules::RENJU, moves.clone())?;
    /// assert_eq!(renju.position().foul_at("h8".parse()?), Some(Foul::DoubleThree));
    ///
    /// let gomoku = Game::from_moves(Rules::GOMOKU, moves)?;
    /// assert_eq!(gomoku.position().foul_at("h8".parse()?), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn foul_at(&self, point: Point) -> Option<Foul> {
        (self.rules.rule() == Rule::Renju && self.board.is_vacant(point))
            .then(|| renju::foul(&self.board, point))?
    }

    /// The overline, fours or threes that make `point` a foul: one line for each direction that
    /// takes part, from X's first stone to its last. There are none if it is no foul.
    ///
    /// ```
    /// use board_core::{Game, MoveList, Rules};
    ///
    /// let game = Game::from_moves(Rules::RENJU, "f8 a1 g8 c1 h6 e1 h7 g1".parse::<MoveList>()?)?;
    /// let lines = game.position().foul_lines("h8".parse()?);
    /// let ends: Vec<String> = lines.iter().map(|line| line.to_string()).collect();
    /// assert_eq!(ends, ["f8-h8", "h6-h8"]);
    /// assert!(game.position().foul_lines("e8".parse()?).is_empty());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn foul_lines(&self, point: Point) -> Vec<Line> {
        self.foul_at(point).map_or_else(Vec::new, |foul| renju::foul_lines(&self.board, point, foul))
    }

    /// Whether a stone of `side` on `point` would make a winning line, whoever is to move.
    ///
    /// ```
    /// use board_core::{Game, MoveList, Rules, Side};
    ///
    /// let game = Game::from_moves(Rules::TIC_TAC_TOE, "a1 b2 b1".parse::<MoveList>()?)?;
    /// assert_eq!(game.to_move(), Side::O);
    /// assert!(game.position().would_win("c1".parse()?, Side::X));
    /// assert!(!game.position().would_win("c1".parse()?, Side::O));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn would_win(&self, point: Point, side: Side) -> bool {
        self.board.is_vacant(point) && self.win_through(point, side).is_some()
    }

    /// The position turned or mirrored: `None` if the symmetry is not one of
    /// [`Board::symmetries`].
    ///
    /// ```
    /// use board_core::{Position, Rules, Side, Symmetry};
    ///
    /// let mut position = Position::new(Rules::TIC_TAC_TOE);
    /// position.play("a1".parse()?)?;
    /// let turned = position.transformed(Symmetry::Rotate90).expect("a square board");
    /// assert_eq!(turned.board().to_string(), "..X\n...\n...");
    /// assert_eq!(turned.to_move(), Side::O);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn transformed(&self, symmetry: Symmetry) -> Option<Position> {
        let mut image = Position { board: self.board.transformed(symmetry)?, outcome: None, ..*self };
        image.find_outcome();
        Some(image)
    }

    /// Takes back the move just played at `point`.
    pub(crate) fn unplay(&mut self, point: Point) {
        self.board.remove(point);
        self.to_move = self.to_move.opponent();
        self.outcome = None;
    }

    #[inline]
    fn mover_is_restricted(&self) -> bool {
        self.rules.rule() == Rule::Renju && self.to_move == Side::X
    }

    fn find_outcome(&mut self) {
        self.conclude(self.any_win(self.to_move.opponent()));
    }

    /// Sets the outcome, given the winning line of the side that has just moved.
    #[inline]
    fn conclude(&mut self, line: Option<Line>) {
        if let Some(line) = line {
            self.outcome = Some(Outcome::Win { side: self.to_move.opponent(), line });
        } else if self.board.is_full() || self.mover_is_restricted() && self.legal_moves().next().is_none() {
            self.outcome = Some(Outcome::Draw);
        }
    }

    #[inline]
    fn win_through(&self, point: Point, side: Side) -> Option<Line> {
        self.board.may_have_run(point, side, self.rules.k()).then(|| self.find_win_through(point, side))?
    }

    #[cold]
    fn find_win_through(&self, point: Point, side: Side) -> Option<Line> {
        Direction::ALL.into_iter().find_map(|direction| self.win_along(point, side, direction))
    }

    fn any_win(&self, side: Side) -> Option<Line> {
        Direction::ALL.into_iter().find_map(|direction| {
            self.board.stones(side).find_map(|point| self.win_along(point, side, direction))
        })
    }

    #[inline]
    fn win_along(&self, point: Point, side: Side, direction: Direction) -> Option<Line> {
        let run = self.board.run_with(point, side, direction);
        (run.length() >= self.rules.k() && self.long_run_wins(run, side)).then_some(run)
    }

    fn long_run_wins(&self, run: Line, side: Side) -> bool {
        let exact = run.length() == self.rules.k();
        let has_open_end = || run.flanks().iter().any(|&flank| self.board.get(flank).is_none());
        match self.rules.rule() {
            Rule::Freestyle => true,
            Rule::Standard => exact,
            Rule::Renju => exact || side == Side::O,
            Rule::Caro => exact && has_open_end(),
            Rule::CaroOverline => !exact || has_open_end(),
        }
    }
}
