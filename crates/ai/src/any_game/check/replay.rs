//! Checks that the same moves give the same position, with or without undoing on the way.

use board_core::Side;

use super::{Checked, Fault, Line, MAX_GAME_PLIES, Mistake};
use crate::any_game::{Dice, Ending, Ply, playable::Playable, ply::PlyOf, walk};

/// All that a search can see of a position. A game need not be able to compare its states.
#[derive(PartialEq)]
enum View<M, R> {
    Finished { ending: Ending, margin: u16 },
    Unfinished { to_move: Side, plies: Vec<Ply<M, R>>, estimate: i32, key: Option<u64> },
}

fn view<S: Playable>(state: &S) -> View<S::Move, S::Roll> {
    match state.result() {
        Some(ending @ Ending::Win(_)) => View::Finished { ending, margin: state.margin() },
        Some(ending) => View::Finished { ending, margin: 0 },
        None => View::Unfinished {
            to_move: state.to_move(),
            plies: walk::plies(state),
            estimate: state.estimate(),
            key: state.key(),
        },
    }
}

/// Plays one game twice, side by side, and returns its line.
pub fn random_game<S: Playable>(start: &S, dice: &mut Dice) -> Result<Line<S>, Mistake<S::Move, S::Roll>> {
    let mut state = start.clone();
    let mut twin = start.clone();
    let mut line = Vec::new();
    while state.result().is_none() && line.len() < MAX_GAME_PLIES {
        let Some(ply) = walk::random_ply(&state, dice) else {
            return Err(Mistake::new(Fault::NoMoves, line));
        };
        line.push(ply);
        ply.apply(&mut state);
        ply.apply(&mut twin);
        if view(&state) != view(&twin) {
            return Err(Mistake::new(Fault::Random, line));
        }
    }
    Ok(line)
}

/// Follows `line` twice. At each step one game plays a few moves ahead and takes them back, as a search
/// would. What that leaves behind may show only later, so it then goes on from there.
pub fn check_undo<S: Playable>(start: &S, line: &[PlyOf<S>], dice: &mut Dice) -> Checked<S> {
    let Some(undo) = S::UNDO else { return Ok(()) };
    let mut clean = start.clone();
    let mut used = start.clone();
    for (played, &ply) in line.iter().enumerate() {
        let mistake = |ahead: &[PlyOf<S>]| Err(Mistake::new(Fault::Undo, [&line[..played], ahead].concat()));
        let mut ahead = Vec::new();
        let mut views = Vec::new();
        while used.result().is_none() && (ahead.is_empty() || dice.below(2) == 0) {
            let Some(next) = walk::random_ply(&used, dice) else { break };
            views.push(view(&used));
            ahead.push(next);
            next.apply(&mut used);
        }
        while let Some(chosen) = ahead.last().and_then(|last| last.chosen()) {
            undo(&mut used, chosen);
            if Some(view(&used)) != views.pop() {
                return mistake(&ahead);
            }
            ahead.pop();
        }
        ply.apply(&mut clean);
        ply.apply(&mut used);
        if view(&clean) != view(&used) {
            return mistake(&[ply]);
        }
    }
    Ok(())
}
