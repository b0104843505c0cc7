//! K-in-a-row as one more game.

use board_core::{Line, Point, Position, Side};

use super::{Ending, State};

/// What a line is worth to the only side with stones on it, by the number that it still lacks.
const WORTH: [i32; 5] = [1_000, 250, 40, 8, 2];

/// A move that is not legal changes nothing.
impl State for Position {
    type Move = Point;

    fn to_move(&self) -> Side {
        Position::to_move(self)
    }

    fn moves(&self, out: &mut Vec<Point>) {
        out.extend(self.legal_moves());
    }

    fn play(&mut self, point: Point) {
        _ = Position::play(self, point);
    }

    fn result(&self) -> Option<Ending> {
        Some(self.outcome()?.winner().map_or(Ending::Draw, Ending::Win))
    }

    fn estimate(&self) -> i32 {
        let own = self.to_move();
        let windows = self.board().windows(self.rules().k());
        windows.map(|line| worth(self, line, own, 0) - worth(self, line, own.opponent(), 0)).sum()
    }

    fn key(&self) -> Option<u64> {
        Some(self.hash_key())
    }

    fn priority(&self, point: Point) -> Option<i32> {
        let own = self.to_move();
        let windows = self.board().windows_through(point, self.rules().k());
        Some(windows.map(|line| 2 * worth(self, line, own, 1) + worth(self, line, own.opponent(), 1)).sum())
    }
}

/// What `line` would be worth to `side` with `added` more stones on it.
fn worth(position: &Position, line: Line, side: Side, added: usize) -> i32 {
    let stones = position.board().count_in(line);
    let own = stones[side] + added;
    if own == 0 || stones[side.opponent()] > 0 {
        return 0;
    }
    let lacking = usize::from(line.length()).saturating_sub(own);
    WORTH.get(lacking).copied().unwrap_or(1)
}
