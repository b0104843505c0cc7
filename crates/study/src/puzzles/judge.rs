//! Moves that leave a puzzle's solution: proving them, answering them and refuting them.

use ai::{Choice, Minimax, Score, Stop};
use board_core::{Game, Point, Side};
use serde::{Deserialize, Serialize};

use super::{Feedback, ForcedWin, Prover};
use crate::{analysis::best_line, coach::OVERWHELMING};

/// For proving a move that is not the solution's. It takes about a second to find no proof.
const PROOF_NODES: u64 = 800_000;
/// The same where the engine sees a win.
const PATIENT_PROOF_NODES: u64 = 8_000_000;
/// For each length, in the search for the quickest win.
const LENGTH_NODES: u64 = 60_000;
const LONGEST_WIN: usize = 20;
const ENGINE_NODES: u64 = 150_000;
/// A defence that does not win is shown this far.
const SHOWN_DEFENCE: usize = 6;

/// Why a move is wrong.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Refutation {
    /// The move, its answer and what might follow.
    pub line: Vec<Point>,
    /// Whether the defender even wins by that line. If not, it is proven that no win is left in the stated number
    /// of moves.
    pub loses: bool,
}

/// `game` is the one after `point`, which had to leave a win in `moves_left`. If the defender is proven lost, this
/// is its longest defence and the moves that the winner then needs. If not, it is why `point` is not played.
pub fn answer(
    game: &Game,
    point: Point,
    moves_left: Option<usize>,
    stop: &Stop,
) -> Result<(Point, Option<usize>), Feedback> {
    let winner = game.to_move().opponent();
    let Some(Choice { point: defence, score, line, .. }) =
        best_line(game, &mut Minimax::new(0), ENGINE_NODES, stop)
    else {
        return Err(Feedback::Wrong(Refutation { line: vec![point], loses: false }));
    };
    let mut line = [vec![point], line].concat();
    if score.is_some_and(Score::is_win) {
        return Err(Feedback::Wrong(Refutation { line, loses: true }));
    }
    let nodes = if score.is_some_and(Score::is_loss) { PATIENT_PROOF_NODES } else { PROOF_NODES };
    if (Prover { nodes, stop }).wins(game, winner) {
        let win = quickest_win(game, winner, stop);
        return Ok(win.map_or((defence, None), |win| (win.best, Some(win.moves))));
    }
    line.truncate(1 + SHOWN_DEFENCE);
    // A slower win would count, so a move that looks as good as won is not called wrong.
    let looks_won = score.is_none_or(|score| 1.0 - score.winning_chance() > OVERWHELMING);
    let is_ruled_out =
        |moves| Prover { nodes: PROOF_NODES, stop }.within(game, winner, moves).wins == Some(false);
    if !looks_won && moves_left.is_some_and(is_ruled_out) {
        return Err(Feedback::Wrong(Refutation { line, loses: false }));
    }
    Err(Feedback::Unproven(line))
}

/// `None` if its length is out of reach.
fn quickest_win(game: &Game, winner: Side, stop: &Stop) -> Option<ForcedWin> {
    Prover { nodes: LENGTH_NODES, stop }.quickest(game, winner, 0..=LONGEST_WIN)
}

/// The win of the side to move, which is known to have one. Where the solver loses track of its length, the engine
/// plays the rest.
pub fn winning_line(game: Game, stop: &Stop) -> Vec<Point> {
    let line = proven_line(game.clone(), stop);
    let ahead = game.with_moves(line.iter().copied()).ok().filter(|_| !line.is_empty());
    let rest = ahead.and_then(|ahead| best_line(&ahead, &mut Minimax::new(0), PATIENT_PROOF_NODES, stop));
    let forced = rest.filter(Choice::is_forced);
    [line, forced.map_or(Vec::new(), |rest| rest.line)].concat()
}

fn proven_line(game: Game, stop: &Stop) -> Vec<Point> {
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
