//! Checks that positions with the same key have the same future.
//!
//! Mirror images name their moves differently, so moves are paired by the keys that they lead to. Where
//! that fails, the key is blamed only if the two positions differ in a way that needs no key to see.

use std::collections::BTreeMap;

use super::{Checked, Fault, Line, MAX_GAME_PLIES, Mistake, after_line};
use crate::{
    any_game::{Dice, Ending, playable::Playable, ply::PlyOf, walk},
    hashing::scramble,
};

/// The pairs that are followed to the end for each game: of those that look different, and of the rest.
const SUSPECT_PAIRS: usize = 8;
const PLAIN_PAIRS: usize = 2;
/// The positions that may be visited to tell two apart without their keys.
const SHAPE_NODES: usize = 20_000;
const SHAPE_PLIES: usize = 12;
/// No more keys are remembered than this, which take about 100 MB.
const MAX_KEYS: usize = 1 << 20;

/// A position that is one step off a game's line, or on it.
#[derive(Clone, Copy)]
struct Sighting<P> {
    /// With the side to move.
    key: (u64, usize),
    game: usize,
    played: usize,
    step: P,
    estimate: i32,
}

pub fn check<S: Playable>(start: &S, lines: &[Line<S>], dice: &mut Dice) -> Checked<S> {
    let line_to = |seen: Sighting<PlyOf<S>>| [&lines[seen.game][..seen.played], &[seen.step]].concat();
    let mut first_sightings = BTreeMap::new();
    for (game, line) in lines.iter().enumerate() {
        let mut pairs = Vec::new();
        for sighting in sightings(start, game, line) {
            let key = sighting.key;
            match first_sightings.get(&key) {
                Some(&first) => pairs.push((first, sighting)),
                None if first_sightings.len() < MAX_KEYS => _ = first_sightings.insert(key, sighting),
                None => {}
            }
        }
        pairs.retain(|&(one, other)| line_to(one) != line_to(other));
        dice.shuffle(&mut pairs);
        let (suspect, plain): (Vec<_>, Vec<_>) =
            pairs.into_iter().partition(|(one, other)| one.estimate != other.estimate);
        for (one, other) in suspect.into_iter().take(SUSPECT_PAIRS).chain(plain.into_iter().take(PLAIN_PAIRS))
        {
            let (line, other_line) = (line_to(one), line_to(other));
            if go_on_differently(after_line(start, &line), after_line(start, &other_line), dice) {
                return Err(Mistake { fault: Fault::Key, line, other_line });
            }
        }
    }
    Ok(())
}

/// The unfinished positions on `line` and next to it, if they have keys.
fn sightings<S: Playable>(start: &S, game: usize, line: &[PlyOf<S>]) -> Vec<Sighting<PlyOf<S>>> {
    let mut sightings = Vec::new();
    let mut state = start.clone();
    for (played, ply) in line.iter().enumerate() {
        for step in walk::plies(&state) {
            walk::after_ply(&mut state, step, |next| {
                if next.result().is_none()
                    && let Some(key) = next.key()
                {
                    let key = (key, next.to_move().index());
                    sightings.push(Sighting { key, game, played, step, estimate: next.estimate() });
                }
            });
        }
        ply.apply(&mut state);
    }
    sightings
}

/// Plays on at random in both positions, for as long as each step has its like in the other.
fn go_on_differently<S: Playable>(mut one: S, mut other: S, dice: &mut Dice) -> bool {
    for _ in 0..MAX_GAME_PLIES {
        let steps = marked_steps(&mut one);
        let other_steps = marked_steps(&mut other);
        let is_within = |some: &[(u64, _)], all: &[(u64, _)]| {
            some.iter().all(|(mark, _)| all.binary_search_by_key(mark, |&(mark, _)| mark).is_ok())
        };
        if !is_within(&steps, &other_steps) || !is_within(&other_steps, &steps) {
            return differ_in_shape(&mut one, &mut other);
        }
        let unfinished = steps.iter().filter(|(_, step)| {
            walk::after_ply(&mut one, *step, |next| next.result().is_none() && next.key().is_some())
        });
        let unfinished: Vec<_> = unfinished.copied().collect();
        if unfinished.is_empty() {
            return false;
        }
        let (mark, step) = dice.pick(&unfinished);
        let other_step = other_steps[other_steps.partition_point(|&(other_mark, _)| other_mark < mark)].1;
        step.apply(&mut one);
        other_step.apply(&mut other);
    }
    false
}

/// Each step from an unfinished position, sorted by a hash of the result or the key that it leads to.
fn marked_steps<S: Playable>(state: &mut S) -> Vec<(u64, PlyOf<S>)> {
    let mark = |next: &mut S| {
        let key = if next.result().is_none() { next.key() } else { None };
        surface(next) ^ key.map_or(0, |key| scramble(scramble(key)))
    };
    let mut steps: Vec<_> =
        walk::plies(state).into_iter().map(|step| (walk::after_ply(state, step, mark), step)).collect();
    steps.sort_by_key(|&(mark, _)| mark);
    steps
}

/// A hash of how the game has ended, or else of whose turn it is.
fn surface<S: Playable>(state: &S) -> u64 {
    scramble(match state.result() {
        None => state.to_move().index() as u64,
        Some(Ending::Draw) => 2,
        Some(Ending::Win(winner)) => 3 + winner.index() as u64 + 2 * u64::from(state.margin()),
    })
}

fn differ_in_shape<S: Playable>(one: &mut S, other: &mut S) -> bool {
    let mut nodes_left = SHAPE_NODES;
    for depth in 1..=SHAPE_PLIES {
        match (shape(one, depth, &mut nodes_left), shape(other, depth, &mut nodes_left)) {
            (Some(one), Some(other)) if one == other => {}
            (Some(_), Some(_)) => return true,
            _ => break,
        }
    }
    false
}

/// A hash of the game's tree to `depth`, whatever the moves' names and order. `None` if the nodes run out.
fn shape<S: Playable>(state: &mut S, depth: usize, nodes_left: &mut usize) -> Option<u64> {
    *nodes_left = nodes_left.checked_sub(1)?;
    let mut hash = surface(state);
    if depth > 0 && state.result().is_none() {
        for step in walk::plies(state) {
            let branch = walk::after_ply(state, step, |next| shape(next, depth - 1, nodes_left))?;
            hash = hash.wrapping_add(scramble(branch));
        }
    }
    Some(hash)
}
