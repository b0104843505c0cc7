//! The ways through a game that the players share.

use rand::{Rng, seq::SliceRandom};

use super::{Ending, Request, State, meter::Halt};
use crate::PlayerError;

/// The longest line that a search follows. An unoptimised build takes over 2 KiB of stack for each ply,
/// and Windows and WebAssembly give a program 1 MiB.
pub const MAX_PLIES: usize = 250;
/// A game that can be kept going this long is taken never to end.
const ENDLESS_PLIES: usize = 100_000;
/// Copies of a larger state are kept off the stack.
const SMALL_STATE_BYTES: usize = 128;

/// Runs `look` on the position after `chosen`, and leaves `state` as it was.
#[inline(always)]
pub fn after<S: State, T>(state: &mut S, chosen: S::Move, look: impl FnOnce(&mut S) -> T) -> T {
    if let Some(undo) = S::UNDO {
        state.play(chosen);
        let seen = look(state);
        undo(state, chosen);
        seen
    } else if const { size_of::<S>() <= SMALL_STATE_BYTES } {
        after_on_stack(state, chosen, look)
    } else {
        look(&mut played_on_heap(state, chosen))
    }
}

/// A function of its own, so that a large state's search has no room set aside for the copy.
#[inline]
fn after_on_stack<S: State, T>(state: &S, chosen: S::Move, look: impl FnOnce(&mut S) -> T) -> T {
    let mut next = state.clone();
    next.play(chosen);
    look(&mut next)
}

#[inline(never)]
fn played_on_heap<S: State>(state: &S, chosen: S::Move) -> Box<S> {
    let mut next = Box::new(state.clone());
    next.play(chosen);
    next
}

#[inline]
pub fn ending_after<S: State>(state: &mut S, chosen: S::Move) -> Option<Ending> {
    after(state, chosen, |next| next.result())
}

/// The first of `moves` that wins at once for the side to move.
pub fn winning_move<S: State>(state: &mut S, moves: &[S::Move]) -> Option<S::Move> {
    let win = Some(Ending::Win(state.to_move()));
    moves.iter().copied().find(|&chosen| ending_after(state, chosen) == win)
}

/// Replaces `moves` with those of an unfinished position, which must have one.
#[inline]
pub fn list_moves<S: State>(state: &S, moves: &mut Vec<S::Move>) -> Result<(), Halt> {
    moves.clear();
    state.moves(moves);
    if moves.is_empty() { Err(Halt::NoMoves) } else { Ok(()) }
}

/// The moves worth searching, each with its priority: the most promising first, and equals by lot.
pub fn ranked<S: State>(state: &S, moves: &[S::Move], rng: &mut impl Rng) -> Vec<(S::Move, i32)> {
    let mut ranked: Vec<_> =
        moves.iter().filter_map(|&chosen| Some((chosen, state.priority(chosen)?))).collect();
    if ranked.is_empty() {
        ranked.extend(moves.iter().map(|&chosen| (chosen, 0)));
    }
    ranked.shuffle(rng);
    ranked.sort_by_key(|&(_, priority)| std::cmp::Reverse(priority));
    ranked
}

/// A search without limits would never return from a game that need not end. So this first plays one
/// game out at random, and puts off its end wherever it can.
pub fn check_search_ends<S: State>(request: &Request<S>, rng: &mut impl Rng) -> Result<(), PlayerError> {
    let limits = request.limits();
    let has_near_horizon = limits.depth.is_some_and(|depth| (depth as usize) < MAX_PLIES);
    if limits.run_out() || has_near_horizon {
        return Ok(());
    }
    let mut state = request.state().clone();
    let mut moves = Vec::new();
    for _ in 0..ENDLESS_PLIES {
        moves.clear();
        state.moves(&mut moves);
        moves.shuffle(rng);
        match moves.iter().find(|&&chosen| ending_after(&mut state, chosen).is_none()) {
            Some(&chosen) if !request.is_stopped() => state.play(chosen),
            _ => return Ok(()),
        }
    }
    Err(PlayerError::Endless)
}
