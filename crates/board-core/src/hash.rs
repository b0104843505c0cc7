//! Keys for hash tables.

use crate::{Board, Position};

impl Board {
    /// A hash of the size and the stones. It is the same on every machine and for every order of
    /// placing them, but may change between releases, so do not store it.
    ///
    /// ```
    /// use board_core::{Board, Point, Side};
    ///
    /// let mut board = Board::new(19, 19)?;
    /// let empty = board.hash_key();
    /// board.place(Point::new(10, 10), Side::X)?;
    /// assert_ne!(board.hash_key(), empty);
    /// board.remove(Point::new(10, 10));
    /// assert_eq!(board.hash_key(), empty);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn hash_key(&self) -> u64 {
        hash(&[self.width(), self.height()], self)
    }
}

impl Position {
    /// A hash of the rules, the stones and the side to move. It is the same on every machine
    /// and for every order of moves, but may change between releases, so do not store it.
    ///
    /// ```
    /// use board_core::{Game, MoveList, Rules};
    ///
    /// let one = Game::from_moves(Rules::GOMOKU, "h8 i9 j10".parse::<MoveList>()?)?;
    /// let other = Game::from_moves(Rules::GOMOKU, "j10 i9 h8".parse::<MoveList>()?)?;
    /// assert_eq!(one.position().hash_key(), other.position().hash_key());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn hash_key(&self) -> u64 {
        let rules = self.rules();
        let header = [rules.width(), rules.height(), rules.k(), rules.rule() as u8, self.to_move() as u8];
        hash(&header, self.board())
    }
}

/// `header` is at most eight bytes.
fn hash(header: &[u8], board: &Board) -> u64 {
    let header = header.iter().fold(0, |bits, &byte| bits << 8 | u64::from(byte));
    board.row_bits().fold(scramble(header), |hash, row| scramble(hash ^ row))
}

/// A one-to-one mix in which every input bit affects every output bit.
fn scramble(mut bits: u64) -> u64 {
    /// 2^64 divided by the golden ratio.
    const MULTIPLIER: u64 = 0x9E37_79B9_7F4A_7C15;
    for _ in 0..2 {
        bits = (bits ^ bits >> 32).wrapping_mul(MULTIPLIER);
    }
    bits ^ bits >> 29
}
