//! Moves that leave a puzzle's solution: proving them, answering them and refuting them.

use ai::{Minimax, Player, Score, Stop};
use board_core::{Game, Point, Side};
use serde::{Deserialize, Serialize};

use super::{ForcedWin, Prover};
use crate::analysis::{request_within, to_its_end};

/// For proving a move that is not the solution's. It takes about a second to find no proof.
const PROOF_NODES: u64 = 800_000;
/// The same where the engine sees a win.
const PATIENT_PROOF_NODES: u64 = 8_000_000;
/// For each length, in the search for the quickest win.
const LENGTH_NODES: u64 = 60_000;
const LONGEST_WIN: usize = 20;
const ENGINE_NODES: u64 = 150_000;
/// A defence that only holds is shown this far.
const SHOWN_DEFENCE: usize = 6;

/// Why a move is wrong.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Refutation {
    /// The move, its answer and what might follow.
    pub line: Vec<Point>,
    /// Whether the defender even wins by that line.
    pub loses: bool,
}

/// The defender is to move. If it is proven lost, this is its longest defence and the moves that the winner then
/// needs. If not, this is how it gets away.
pub fn answer(game: &Game, stop: &Stop) -> Result<(Point, Option<usize>), Refutation> {
    let winner = game.to_move().opponent();
    let Ok(defence) = Minimax::new(0).choose(&request_within(game, ENGINE_NODES, stop)) else {
        return Err(Refutation { line: Vec::new(), loses: false });
    };
    let loses = defence.score.is_some_and(Score::is_win);
    let nodes = if defence.score.is_some_and(Score::is_loss) { PATIENT_PROOF_NODES } else { PROOF_NODES };
    if !loses && (Prover { nodes, stop }).wins(game, winner) {
        let win = quickest_win(game, winner, stop);
        return Ok(win.map_or((defence.point, None), |win| (win.best, Some(win.moves))));
    }
    let mut line = if defence.line.is_empty() { vec![defence.point] } else { defence.line };
    if loses {
        line = to_its_end(game, line, &mut Minimax::new(0), stop);
    } else {
        line.truncate(SHOWN_DEFENCE);
    }
    Err(Refutation { line, loses })
}

/// `None` if its length is out of reach.
fn quickest_win(game: &Game, winner: Side, stop: &Stop) -> Option<ForcedWin> {
    Prover { nodes: LENGTH_NODES, stop }.quickest(game, winner, 0..=LONGEST_WIN)
}

/// The win of the side to move, which is known to have one. Where its length is out of reach, that is only the
/// first move.
pub fn winning_line(game: Game, stop: &Stop) -> Vec<Point> {
    let winner = game.to_move();
    let Some(ForcedWin { best: first, moves }) = quickest_win(&game, winner, stop) else {
        let found = Prover { nodes: PATIENT_PROOF_NODES, stop }.within(&game, winner, game.rules().area());
        return Vec::from_iter(found.best);
    };
    let prover = Prover { nodes: LENGTH_NODES, stop };
    let mut game = Game::from_position(*game.position());
    let mut next = Some((first, moves));
    while let Some((point, moves)) = next {
        let left = moves - usize::from(game.to_move() == winner);
        let is_open = game.play(point) == Ok(None);
        let win = is_open.then(|| prover.quickest(&game, winner, left.saturating_sub(1)..=left));
        next = win.flatten().map(|win| (win.best, win.moves.max(1)));
    }
    game.moves().to_vec()
}
