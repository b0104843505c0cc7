use crate::{MoveError, Outcome, Point, Position, ReplayError, Rules, Side};

/// A start position and the moves played from it, with undo and redo.
///
/// ```
/// use board_core::{Game, MoveList, Rules};
///
/// let mut game = Game::from_moves(Rules::GOMOKU, "h8i9j10".parse::<MoveList>()?)?;
/// assert_eq!(game.undo(), Some("j10".parse()?));
/// assert_eq!(game.move_count(), 2);
/// assert_eq!(game.redo(), Some("j10".parse()?));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Game {
    start: Position,
    position: Position,
    /// The moves played, then those that can be redone.
    line: Vec<Point>,
    played: usize,
}

impl Game {
    /// A game on the empty board.
    ///
    /// ```
    /// use board_core::{Game, Rules, Side};
    ///
    /// let game = Game::new(Rules::GOMOKU);
    /// assert_eq!(game.move_count(), 0);
    /// assert_eq!(game.to_move(), Side::X);
    /// ```
    pub const fn new(rules: Rules) -> Game {
        Game::from_position(Position::new(rules))
    }

    /// A game that starts from a set-up position.
    ///
    /// ```
    /// use board_core::{Game, Position, Rules, Side};
    ///
    /// let start = Position::set_up(Rules::GOMOKU, [("h8".parse()?, Side::X)], Side::O)?;
    /// let mut game = Game::from_position(start);
    /// assert_eq!(game.to_move(), Side::O);
    /// // A set-up stone is not a move, so it cannot be undone.
    /// assert_eq!(game.undo(), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub const fn from_position(start: Position) -> Game {
        Game { start, position: start, line: Vec::new(), played: 0 }
    }

    /// A game after `moves` from the empty board.
    ///
    /// ```
    /// use board_core::{Game, MoveList, Rules};
    ///
    /// let game = Game::from_moves(Rules::GOMOKU, "h8 i9".parse::<MoveList>()?)?;
    /// assert_eq!(game.move_count(), 2);
    ///
    /// let refused = Game::from_moves(Rules::GOMOKU, "h8 i9 h8".parse::<MoveList>()?);
    /// assert_eq!(refused.unwrap_err().to_string(), "move 3: h8 is occupied");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// The first refused move, with its number.
    pub fn from_moves(rules: Rules, moves: impl IntoIterator<Item = Point>) -> Result<Game, ReplayError> {
        Game::new(rules).with_moves(moves)
    }

    /// This game after more moves.
    ///
    /// ```
    /// use board_core::{Game, MoveList, Rules};
    ///
    /// let game = Game::from_moves(Rules::GOMOKU, "h8 i9".parse::<MoveList>()?)?;
    /// let game = game.with_moves("j10 k11".parse::<MoveList>()?)?;
    /// assert_eq!(game.move_count(), 4);
    ///
    /// let refused = game.with_moves("h8".parse::<MoveList>()?);
    /// assert_eq!(refused.unwrap_err().number, 5);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// The first refused move, with its number in the game.
    pub fn with_moves(mut self, moves: impl IntoIterator<Item = Point>) -> Result<Game, ReplayError> {
        for point in moves {
            self.play(point).map_err(|cause| ReplayError { number: self.played + 1, cause })?;
        }
        Ok(self)
    }

    /// The rules in force.
    pub const fn rules(&self) -> Rules {
        self.start.rules()
    }

    /// The position before the first move.
    pub const fn start(&self) -> &Position {
        &self.start
    }

    /// The position now.
    pub const fn position(&self) -> &Position {
        &self.position
    }

    /// Whose turn it is, or would be had the game not ended.
    ///
    /// ```
    /// use board_core::{Game, MoveList, Outcome, Rules, Side};
    ///
    /// let game = Game::from_moves(Rules::TIC_TAC_TOE, "a1 a2 b1 b2 c1".parse::<MoveList>()?)?;
    /// assert_eq!(game.outcome().and_then(Outcome::winner), Some(Side::X));
    /// assert_eq!(game.to_move(), Side::O);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub const fn to_move(&self) -> Side {
        self.position.to_move()
    }

    /// How the game ended, or `None` while it goes on.
    ///
    /// ```
    /// use board_core::{Game, MoveList, Outcome, Rules};
    ///
    /// let moves: MoveList = "b2 a1 c1 a3 a2 c2 b1 b3 c3".parse()?;
    /// let mut game = Game::from_moves(Rules::TIC_TAC_TOE, moves)?;
    /// assert_eq!(game.outcome(), Some(Outcome::Draw));
    /// game.undo();
    /// assert_eq!(game.outcome(), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub const fn outcome(&self) -> Option<Outcome> {
        self.position.outcome()
    }

    /// The moves played, oldest first. Set-up stones are not moves.
    ///
    /// ```
    /// use board_core::{Game, MoveList, Rules};
    ///
    /// let mut game = Game::from_moves(Rules::GOMOKU, "h8 i9 j10".parse::<MoveList>()?)?;
    /// game.undo();
    /// assert_eq!(MoveList::from(game.moves()).to_string(), "h8i9");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn moves(&self) -> &[Point] {
        &self.line[..self.played]
    }

    /// The number of moves played.
    ///
    /// ```
    /// use board_core::{Game, Position, Rules, Side};
    ///
    /// let start = Position::set_up(Rules::GOMOKU, [("h8".parse()?, Side::X)], Side::O)?;
    /// let mut game = Game::from_position(start);
    /// game.play("i9".parse()?)?;
    /// assert_eq!(game.move_count(), 1);
    /// assert_eq!(game.position().board().stone_count(), 2);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub const fn move_count(&self) -> usize {
        self.played
    }

    /// The latest move.
    ///
    /// ```
    /// use board_core::{Game, Rules};
    ///
    /// let mut game = Game::new(Rules::GOMOKU);
    /// game.play("h8".parse()?)?;
    /// assert_eq!(game.last_move(), Some("h8".parse()?));
    /// game.undo();
    /// assert_eq!(game.last_move(), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn last_move(&self) -> Option<Point> {
        self.moves().last().copied()
    }

    /// The moves that [`redo`](Self::redo) would play, next first.
    ///
    /// ```
    /// use board_core::{Game, MoveList, Rules};
    ///
    /// let mut game = Game::from_moves(Rules::GOMOKU, "h8 i9 j10".parse::<MoveList>()?)?;
    /// game.undo();
    /// game.undo();
    /// assert_eq!(MoveList::from(game.undone_moves()).to_string(), "i9j10");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn undone_moves(&self) -> &[Point] {
        &self.line[self.played..]
    }

    /// Plays a move, forgets any undone moves, and returns the outcome if the game has ended.
    ///
    /// ```
    /// use board_core::{Game, MoveError, MoveList, Rules};
    ///
    /// let mut game = Game::from_moves(Rules::GOMOKU, "h8 i9".parse::<MoveList>()?)?;
    /// game.undo();
    /// assert_eq!(game.play("h8".parse()?), Err(MoveError::Occupied("h8".parse()?)));
    /// assert_eq!(game.undone_moves().len(), 1);
    /// assert_eq!(game.play("g7".parse()?), Ok(None));
    /// assert_eq!(game.undone_moves().len(), 0);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// As [`Position::check`]. The game is then unchanged.
    pub fn play(&mut self, point: Point) -> Result<Option<Outcome>, MoveError> {
        let outcome = self.position.play(point)?;
        self.line.truncate(self.played);
        self.line.push(point);
        self.played += 1;
        Ok(outcome)
    }

    /// Takes back the latest move, and returns it if there was one.
    ///
    /// ```
    /// use board_core::{Game, Rules};
    ///
    /// let mut game = Game::new(Rules::GOMOKU);
    /// game.play("h8".parse()?)?;
    /// assert_eq!(game.undo(), Some("h8".parse()?));
    /// assert_eq!(game.undo(), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn undo(&mut self) -> Option<Point> {
        let point = self.last_move()?;
        self.position.unplay(point);
        self.played -= 1;
        Some(point)
    }

    /// Plays the move undone last, and returns it if there was one.
    ///
    /// ```
    /// use board_core::{Game, MoveList, Rules};
    ///
    /// let mut game = Game::from_moves(Rules::GOMOKU, "h8 i9".parse::<MoveList>()?)?;
    /// game.undo();
    /// assert_eq!(game.redo(), Some("i9".parse()?));
    /// assert_eq!(game.redo(), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn redo(&mut self) -> Option<Point> {
        let point = *self.undone_moves().first()?;
        self.position.play(point).ok()?;
        self.played += 1;
        Some(point)
    }

    /// Undoes or redoes until `move_count` moves are played, or as near to that as it can.
    ///
    /// ```
    /// use board_core::{Game, MoveList, Rules};
    ///
    /// let mut game = Game::from_moves(Rules::GOMOKU, "h8 i9 j10".parse::<MoveList>()?)?;
    /// game.seek(1);
    /// assert_eq!(game.last_move(), Some("h8".parse()?));
    /// game.seek(usize::MAX);
    /// assert_eq!(game.move_count(), 3);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn seek(&mut self, move_count: usize) {
        while self.played > move_count && self.undo().is_some() {}
        while self.played < move_count && self.redo().is_some() {}
    }
}
