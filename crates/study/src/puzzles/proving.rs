//! The quickest win and the longest defence, by the solver. Its limits are nodes, so its answers repeat.

use std::ops::RangeInclusive;

use ai::{Solver, Stop, WinWithin};
use board_core::{Game, Point, Side};

use crate::analysis::request_within;

const SOLVER_BYTES: usize = 8 << 20;

/// A proven win.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ForcedWin {
    /// The winner needs at most this many more moves.
    pub moves: usize,
    /// The first of them, or else the loser's longest defence.
    pub best: Point,
}

/// The solver, with a limit for each question.
pub struct Prover<'a> {
    /// The limit.
    pub nodes: u64,
    /// Once it is raised, nothing is proven.
    pub stop: &'a Stop,
}

impl Prover<'_> {
    /// Whether `winner` wins within this many `moves`.
    pub fn within(&self, game: &Game, winner: Side, moves: usize) -> WinWithin {
        let request = request_within(game, self.nodes, self.stop);
        Solver::new().with_hash_bytes(SOLVER_BYTES).win_within(&request, winner, moves)
    }

    /// Whether `winner` is proven to win, however long that takes.
    pub fn wins(&self, game: &Game, winner: Side) -> bool {
        self.within(game, winner, game.rules().area()).wins == Some(true)
    }

    /// The least of these `lengths` that a win is proven for.
    pub fn quickest(&self, game: &Game, winner: Side, lengths: RangeInclusive<usize>) -> Option<ForcedWin> {
        let mut holding = None;
        for moves in lengths {
            let found = self.within(game, winner, moves);
            if found.wins == Some(true) {
                // Where nothing holds out any longer, a person would still block.
                let mut blocks =
                    game.position().legal_moves().filter(|&at| game.position().would_win(at, winner));
                let block = blocks.next().filter(|_| moves == 1);
                let defence = block.or(holding).filter(|_| game.to_move() != winner);
                return Some(ForcedWin { moves, best: defence.or(found.best)? });
            }
            holding = found.best;
        }
        None
    }

    /// The win of the side to move in just this many `moves`, against the longest defence. There is none if at
    /// some step the win is not proven, or a quicker one is.
    pub fn solution(&self, game: &Game, moves: usize) -> Option<Vec<Point>> {
        let winner = game.to_move();
        let mut game = Game::from_position(*game.position());
        let mut left = moves;
        while game.outcome().is_none() {
            let win =
                self.quickest(&game, winner, left.checked_sub(1)?..=left).filter(|win| win.moves == left)?;
            left -= usize::from(game.to_move() == winner);
            game.play(win.best).ok()?;
        }
        Some(game.moves().to_vec())
    }
}
