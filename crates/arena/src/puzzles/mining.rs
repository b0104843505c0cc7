//! Finding one puzzle in one game. A second would share most of its stones.

use ai::Stop;
use board_core::{Game, Point};
use study::{Prover, Puzzle, ThreatKind};

/// The games take these lengths in turn, or the nearest below that they have. Long wins are rare.
const WANTED_LENGTHS: [usize; 12] = [1, 2, 2, 3, 4, 5, 6, 7, 8, 10, 12, 12];
/// A fuller board is hard to read.
const MOST_STONES: usize = 60;
/// A position's length is first guessed with this many times fewer nodes.
const HASTE: u64 = 10;
/// Self-play stops when the win is no longer than this.
const LAST_WIN: usize = 4;

/// `game` must have been left when the side that moved last saw its win. `index` is its place among the games.
pub fn puzzle_of(game: &Game, index: usize, nodes: u64) -> Option<Puzzle> {
    let stop = &Stop::new();
    let careful = Prover { nodes, stop };
    let hasty = Prover { nodes: nodes / HASTE, stop };
    let wanted = WANTED_LENGTHS[index % WANTED_LENGTHS.len()];
    let candidates = wins_up_to(wanted, played_out(game, &careful)?, &hasty);
    let mut longest_first = candidates.into_iter().rev().filter(|(game, _)| is_a_question(game, &hasty));
    let (game, length) = longest_first.next()?;
    Some(Puzzle::new(&game, careful.solution(&game, length)?))
}

/// The game up to the winner's last turn.
fn played_out(game: &Game, prover: &Prover) -> Option<Game> {
    let mut game = game.clone();
    game.undo();
    let win = prover.quickest(&game, game.to_move(), 1..=LAST_WIN)?;
    let mut line = prover.solution(&game, win.moves)?;
    line.pop();
    game.with_moves(line).ok()
}

/// The winner's turns from the last one back, each with its win's length, for as long as that is within `most`.
fn wins_up_to(most: usize, mut game: Game, prover: &Prover) -> Vec<(Game, usize)> {
    let mut wins = Vec::new();
    while let Some(win) = prover.quickest(&game, game.to_move(), 1..=most) {
        wins.push((game.clone(), win.moves));
        if game.undo().and(game.undo()).is_none() {
            break;
        }
    }
    wins.sort_by_key(|&(_, length)| length);
    wins
}

/// There is nothing to find where a four must be blocked, or where even a move in a corner wins.
pub fn is_a_question(game: &Game, prover: &Prover) -> bool {
    let is_four = |threat: &study::Threat| matches!(threat.kind, ThreatKind::Four | ThreatKind::OpenFour);
    if game.move_count() > MOST_STONES || study::threats(game.position()).iter().any(is_four) {
        return false;
    }
    let corners = [(1, 1), (15, 15), (1, 15), (15, 1)].map(|(column, row)| Point::new(column, row));
    let idle = corners.into_iter().find_map(|corner| game.clone().with_moves([corner]).ok());
    idle.is_some_and(|idle| idle.outcome().is_none() && !prover.wins(&idle, game.to_move()))
}
