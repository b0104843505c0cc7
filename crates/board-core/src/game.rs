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
    pub const fn new(rules: Rules) -> Game {
        Game::from_position(Position::new(rules))
    }

    /// A game that starts from a set-up position.
    pub const fn from_position(start: Position) -> Game {
        Game { start, position: start, line: Vec::new(), played: 0 }
    }

    /// A game after `moves` from the empty board.
    ///
    /// # Errors
    /// The first refused move, with its number.
    pub fn from_moves(rules: Rules, moves: impl IntoIterator<Item = Point>) -> Result<Game, ReplayError> {
        Game::new(rules).with_moves(moves)
    }

    /// This game after more moves.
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
    pub const fn to_move(&self) -> Side {
        self.position.to_move()
    }

    /// How the game ended, or `None` while it goes on.
    pub const fn outcome(&self) -> Option<Outcome> {
        self.position.outcome()
    }

    /// The moves played, oldest first. Set-up stones are not moves.
    pub fn moves(&self) -> &[Point] {
        &self.line[..self.played]
    }

    /// The number of moves played.
    pub const fn move_count(&self) -> usize {
        self.played
    }

    /// The latest move.
    pub fn last_move(&self) -> Option<Point> {
        self.moves().last().copied()
    }

    /// The moves that [`redo`](Self::redo) would play, next first.
    pub fn undone_moves(&self) -> &[Point] {
        &self.line[self.played..]
    }

    /// Plays a move, forgets any undone moves, and returns the outcome if the game has ended.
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
    pub fn undo(&mut self) -> Option<Point> {
        let point = self.last_move()?;
        self.position.unplay(point);
        self.played -= 1;
        Some(point)
    }

    /// Plays the move undone last, and returns it if there was one.
    pub fn redo(&mut self) -> Option<Point> {
        let point = *self.undone_moves().first()?;
        self.position.play(point).ok()?;
        self.played += 1;
        Some(point)
    }

    /// Undoes or redoes until `move_count` moves are played, or as near to that as it can.
    pub fn seek(&mut self, move_count: usize) {
        while self.played > move_count && self.undo().is_some() {}
        while self.played < move_count && self.redo().is_some() {}
    }
}
