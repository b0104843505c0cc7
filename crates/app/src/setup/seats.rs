//! Seats and sides, which differ once the players have swapped.

use board_core::Side;
use play::Seating;
use records::Record;

/// The seat that plays `side` in a game that seat 0 began.
pub fn seat_of(side: Side, record: &Record) -> usize {
    Seating::default().seat_of(side, record)
}

/// Turns a pair by seat into one by side, or the other way round.
pub fn across_swap<T>(mut pair: [T; 2], record: &Record) -> [T; 2] {
    pair.rotate_left(seat_of(Side::X, record));
    pair
}
