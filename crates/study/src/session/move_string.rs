//! A position as a move string.

use board_core::{MoveList, Side};
use records::Diagram;

/// The stones in turn, X first. Passes make up for stones that a side lacks, and for the side to move.
pub fn of(diagram: &Diagram) -> String {
    let stones_of =
        |side| diagram.stones().iter().filter(move |stone| stone.side == side).map(|stone| stone.point);
    let mut waiting = Side::ALL.map(|side| stones_of(side).peekable());
    let (mut turns, mut side) = (Vec::new(), Side::X);
    while side != diagram.to_move() || waiting.iter_mut().any(|stones| stones.peek().is_some()) {
        turns.push(waiting[side.index()].next());
        side = side.opponent();
    }
    match turns.iter().copied().collect::<Option<MoveList>>() {
        Some(moves) => moves.to_string(),
        None => {
            let words = turns.iter().map(|turn| turn.map_or("pass".to_owned(), |point| point.to_string()));
            words.collect::<Vec<_>>().join(" ")
        }
    }
}
