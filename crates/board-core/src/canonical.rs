//! One form for all the rotations and mirror images of a board or a position.

use crate::{Board, MoveList, Position, Side, Symmetry};

impl Board {
    /// The image that stands for this board and all its other images, and a symmetry that leads to it. The
    /// stones are never shifted.
    ///
    /// It is the image with the least list of X's stones, and then of O's. The lists are those of
    /// [`stones`](Self::stones), and points compare by column and then by row.
    pub fn canonical(&self) -> (Board, Symmetry) {
        let images =
            self.symmetries().iter().filter_map(|&symmetry| Some((self.transformed(symmetry)?, symmetry)));
        let least = images.min_by(|(first, _), (second, _)| {
            let [by_x, by_o] = Side::ALL.map(|side| first.stones(side).cmp(second.stones(side)));
            by_x.then(by_o)
        });
        least.unwrap_or((*self, Symmetry::Identity))
    }
}

impl Position {
    /// The position on its [canonical board](Board::canonical), and a symmetry that leads to it.
    ///
    /// ```
    /// use board_core::{Game, MoveList, Rules};
    ///
    /// let game = Game::from_moves(Rules::TIC_TAC_TOE, "c3 b3".parse::<MoveList>()?)?;
    /// let (canonical, symmetry) = game.position().canonical();
    /// assert_eq!(canonical.board().to_string(), "X..\nO..\n...");
    ///
    /// // The inverse takes a move in the canonical position back to the game.
    /// let in_game = canonical.board().map_point(symmetry.inverse(), "b1".parse()?);
    /// assert_eq!(in_game, Some("c2".parse()?));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn canonical(&self) -> (Position, Symmetry) {
        let (_, symmetry) = self.board().canonical();
        (self.transformed(symmetry).unwrap_or(*self), symmetry)
    }

    /// The [canonical](Self::canonical) position as text: its size, K, rule, X's stones, O's stones and side to
    /// move. Two positions have the same key exactly when one is an image of the other.
    ///
    /// Unlike [`hash_key`](Self::hash_key), it stays the same in later releases, so it can be stored.
    ///
    /// ```
    /// use board_core::{Game, MoveList, Rules};
    ///
    /// for moves in ["h8 i9 j8", "f8 g7 h8"] {
    ///     let game = Game::from_moves(Rules::RENJU, moves.parse::<MoveList>()?)?;
    ///     assert_eq!(game.position().canonical_key(), "15x15/5/renju/f8h8/g7/O");
    /// }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn canonical_key(&self) -> String {
        let (board, _) = self.board().canonical();
        let [x, o] = Side::ALL.map(|side| MoveList::from_iter(board.stones(side)));
        let (rules, to_move) = (self.rules(), self.to_move());
        format!("{}x{}/{}/{}/{x}/{o}/{to_move}", rules.width(), rules.height(), rules.k(), rules.rule())
    }
}
