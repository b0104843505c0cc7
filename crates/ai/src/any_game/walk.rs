//! The ways through a game that the players share.

use std::cmp::Reverse;

use super::{Dice, Ending, Ply, Request, meter::Halt, playable::Playable, ply::PlyOf};
use crate::PlayerError;

/// The longest line that a search follows. An unoptimised build takes over 2 KiB of stack for each ply,
/// and Windows and WebAssembly give a program 1 MiB.
pub const MAX_PLIES: usize = 250;
/// A game that can be kept going this long is taken never to end.
pub const ENDLESS_PLIES: usize = 100_000;
/// Copies of a larger state are kept off the stack.
const SMALL_STATE_BYTES: usize = 128;

/// Runs `look` on the position after `chosen`, and leaves `state` as it was.
#[inline(always)]
pub fn after<S: Playable, T>(state: &mut S, chosen: S::Move, look: impl FnOnce(&mut S) -> T) -> T {
    after_ply(state, Ply::Move(chosen), look)
}

#[inline(always)]
pub fn after_ply<S: Playable, T>(state: &mut S, ply: PlyOf<S>, look: impl FnOnce(&mut S) -> T) -> T {
    if let (Some(undo), Ply::Move(chosen)) = (S::UNDO, ply) {
        state.play(chosen);
        let seen = look(state);
        undo(state, chosen);
        seen
    } else if const { size_of::<S>() <= SMALL_STATE_BYTES } {
        after_on_stack(state, ply, look)
    } else {
        look(&mut played_on_heap(state, ply))
    }
}

/// A function of its own, so that a large state's search has no room set aside for the copy.
#[inline]
fn after_on_stack<S: Playable, T>(state: &S, ply: PlyOf<S>, look: impl FnOnce(&mut S) -> T) -> T {
    let mut next = state.clone();
    ply.apply(&mut next);
    look(&mut next)
}

#[inline(never)]
fn played_on_heap<S: Playable>(state: &S, ply: PlyOf<S>) -> Box<S> {
    let mut next = Box::new(state.clone());
    ply.apply(&mut *next);
    next
}

#[inline]
pub fn ending_after<S: Playable>(state: &mut S, chosen: S::Move) -> Option<Ending> {
    after(state, chosen, |next| next.result())
}

/// The first of `moves` that wins at once for the side to move.
pub fn winning_move<S: Playable>(state: &mut S, moves: &[S::Move]) -> Option<S::Move> {
    let win = Some(Ending::Win(state.to_move()));
    moves.iter().copied().find(|&chosen| ending_after(state, chosen) == win)
}

/// Replaces `moves` with those of an unfinished position, which must have one.
#[inline]
pub fn list_moves<S: Playable>(state: &S, moves: &mut Vec<S::Move>) -> Result<(), Halt> {
    moves.clear();
    state.moves(moves);
    if moves.is_empty() { Err(Halt::NoMoves) } else { Ok(()) }
}

/// Empty if a side is to choose, or the game is over.
pub fn rolls_due<S: Playable>(state: &S) -> Vec<(S::Roll, u32)> {
    let mut rolls = Vec::new();
    if S::HAS_DICE && state.result().is_none() {
        state.rolls(&mut rolls);
    }
    rolls
}

/// All that can come next in an unfinished game: its rolls if one is due, and otherwise its moves.
pub fn plies<S: Playable>(state: &S) -> Vec<PlyOf<S>> {
    let rolls = rolls_due(state);
    if !rolls.is_empty() {
        return rolls.into_iter().map(|(rolled, _)| Ply::Roll(rolled)).collect();
    }
    let mut moves = Vec::new();
    state.moves(&mut moves);
    moves.into_iter().map(Ply::Move).collect()
}

/// The roll that is due in an unfinished game, or else any move. `None` if the game is stuck.
pub fn random_ply<S: Playable>(state: &S, dice: &mut Dice) -> Option<PlyOf<S>> {
    if let Some(rolled) = dice.by_weight(&rolls_due(state)) {
        return Some(Ply::Roll(rolled));
    }
    let plies = plies(state);
    (!plies.is_empty()).then(|| dice.pick(&plies))
}

/// The moves worth searching, each with its priority: the most promising first, and equals by lot.
/// If `keeps_all`, those that the game leaves out come last.
pub fn ranked<S: Playable>(
    state: &S,
    moves: &[S::Move],
    keeps_all: bool,
    dice: &mut Dice,
) -> Vec<(S::Move, i32)> {
    let lowest = keeps_all.then_some(i32::MIN);
    let mut ranked: Vec<_> =
        moves.iter().filter_map(|&chosen| Some((chosen, state.priority(chosen).or(lowest)?))).collect();
    if ranked.is_empty() {
        ranked.extend(moves.iter().map(|&chosen| (chosen, 0)));
    }
    dice.shuffle(&mut ranked);
    ranked.sort_by_key(|&(_, priority)| Reverse(priority));
    ranked
}

/// The moves among which a search finds the `wanted` best.
pub fn root_moves<S: Playable>(
    request: &Request<S>,
    wanted: usize,
    dice: &mut Dice,
) -> Result<Vec<(S::Move, i32)>, PlayerError> {
    // A game leaves a move out because another is as good. Here that other may not be on offer.
    let keeps_all = wanted > 1 || request.candidates.is_some();
    Ok(ranked(request.state(), &request.moves()?, keeps_all, dice))
}

/// A search without limits would never return from a game that need not end.
pub fn check_search_ends<S: Playable>(request: &Request<S>, dice: &mut Dice) -> Result<(), PlayerError> {
    let limits = request.limits();
    let has_near_horizon = limits.depth.is_some_and(|depth| (depth as usize) < MAX_PLIES);
    if limits.run_out() || has_near_horizon || !is_endless(request.state(), dice, || request.is_stopped()) {
        return Ok(());
    }
    Err(PlayerError::Endless)
}

/// Plays one unfinished game out at random, and puts off its end wherever it can.
pub fn is_endless<S: Playable>(start: &S, dice: &mut Dice, is_stopped: impl Fn() -> bool) -> bool {
    let mut state = start.clone();
    if state.past().is_some_and(|past| past.ends_games()) {
        return false;
    }
    for _ in 0..ENDLESS_PLIES {
        let mut plies = plies(&state);
        dice.shuffle(&mut plies);
        match plies.into_iter().find(|&ply| after_ply(&mut state, ply, |next| next.result().is_none())) {
            Some(ply) if !is_stopped() => ply.apply(&mut state),
            _ => return false,
        }
    }
    true
}
