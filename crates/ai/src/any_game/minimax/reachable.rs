//! Proves draws in games that repeat, where no horizon is far enough to show that a side never wins.
//!
//! It lists every position that can be reached, and works back from the endings (retrograde analysis).
//! It ignores the count of quiet moves, which can only take wins away.

use std::collections::BTreeMap;

use board_core::Side;

use super::{
    search::Search,
    table::{Key, Owner},
};
use crate::any_game::{
    Ending,
    meter::{Halt, Meter},
    playable::Playable,
    walk::{MAX_PLIES, after, list_moves},
};

/// A game with more moves than this among its positions is given up on. They take about 40 MB at most.
const MAX_LINKS: usize = 1 << 19;

struct Position<M> {
    /// The position and the move that first led here, unless the move is the root's.
    parent: Option<u32>,
    chosen: M,
    to_move: Side,
    ending: Option<Ending>,
    /// How many of its moves have been followed.
    moves: u32,
}

pub struct Reachable<M> {
    /// In the order of their distance from the root, beginning with one for each of its candidates.
    positions: Vec<Position<M>>,
    places: BTreeMap<Key, u32>,
    /// For each move, the place that it leads to and the place that it comes from.
    links: Vec<(u32, u32)>,
    /// The first position whose moves have not all been followed.
    next: usize,
}

impl<S: Playable> Search<S> {
    /// Lists the positions, and if they are few enough, notes which candidates neither win nor lose.
    pub fn rule_out_wins(&mut self, root: &S) -> Result<(), Halt> {
        let Some(reachable) = &mut self.reachable else { return Ok(()) };
        let root = &mut root.clone();
        if let Some(past) = root.past() {
            past.lift_quiet_limit();
        }
        if reachable.positions.is_empty() {
            for candidate in &self.root.candidates {
                let position =
                    after(root, candidate.chosen, |next| Position::new(next, None, candidate.chosen));
                reachable.positions.push(position);
            }
        }
        if reachable.list_all(root, &mut self.meter)? {
            reachable.links.sort_unstable();
            let wins = reachable.wins_of(root.to_move());
            let losses = reachable.wins_of(root.to_move().opponent());
            for candidate in &mut self.root.candidates {
                let is_its_own = |position: &Position<S::Move>| position.chosen == candidate.chosen;
                let Some(place) = reachable.positions.iter().position(is_its_own) else { continue };
                if !wins[place] {
                    candidate.lower_ceiling(0);
                }
                if !losses[place] {
                    candidate.raise_floor(0);
                }
            }
        }
        self.reachable = None;
        Ok(())
    }
}

impl<M: Copy> Position<M> {
    fn new<S: Playable>(state: &S, parent: Option<u32>, chosen: M) -> Self {
        Position { parent, chosen, to_move: state.to_move(), ending: state.result(), moves: 0 }
    }
}

impl<M: Copy> Reachable<M> {
    pub fn new() -> Self {
        Reachable { positions: Vec::new(), places: BTreeMap::new(), links: Vec::new(), next: 0 }
    }

    /// Returns `false` if there are too many.
    fn list_all<S: Playable<Move = M>>(&mut self, root: &S, meter: &mut Meter) -> Result<bool, Halt> {
        let mut moves = Vec::new();
        while let Some(position) = self.positions.get(self.next) {
            if position.ending.is_none() {
                let followed = position.moves as usize;
                let Some(mut state) = self.replay(root).filter(|_| self.links.len() < MAX_LINKS) else {
                    return Ok(false);
                };
                list_moves(&state, &mut moves)?;
                for &chosen in moves.iter().skip(followed) {
                    meter.count()?;
                    after(&mut state, chosen, |next| self.link(next, chosen));
                }
            }
            self.next += 1;
        }
        Ok(true)
    }

    /// The next position, unless it lies too far from the root.
    fn replay<S: Playable<Move = M>>(&self, root: &S) -> Option<S> {
        let parent_of = |position: &&Position<M>| Some(&self.positions[position.parent? as usize]);
        let path = std::iter::successors(self.positions.get(self.next), parent_of);
        let moves: Vec<M> = path.map(|position| position.chosen).collect();
        let mut state = (moves.len() <= MAX_PLIES).then(|| root.clone())?;
        for &chosen in moves.iter().rev() {
            state.play(chosen);
        }
        Some(state)
    }

    /// Notes that `chosen` leads from the next position to `reached`.
    fn link<S: Playable<Move = M>>(&mut self, reached: &mut S, chosen: M) {
        let parent = self.next as u32;
        let new_place = self.positions.len() as u32;
        let key = if reached.result().is_none() { Key::of(reached, Owner::Prover) } else { None };
        let place = key.map_or(new_place, |key| *self.places.entry(key).or_insert(new_place));
        if place == new_place {
            self.positions.push(Position::new(reached, Some(parent), chosen));
        }
        self.links.push((place, parent));
        self.positions[self.next].moves += 1;
    }

    /// For each position, whether `side` can force a win from it. The links must be sorted.
    fn wins_of(&self, side: Side) -> Vec<bool> {
        // How many more of its moves must be shown to win for `side`.
        let needs = |position: &Position<M>| match position.ending {
            Some(ending) => u32::from(ending != Ending::Win(side)),
            None if position.to_move == side => 1,
            None => position.moves,
        };
        let mut needed: Vec<u32> = self.positions.iter().map(needs).collect();
        let mut won: Vec<u32> =
            (0..needed.len() as u32).filter(|&place| needed[place as usize] == 0).collect();
        while let Some(place) = won.pop() {
            let first = self.links.partition_point(|&(to, _)| to < place);
            for &(_, parent) in self.links[first..].iter().take_while(|&&(to, _)| to == place) {
                let needed = &mut needed[parent as usize];
                if *needed == 1 {
                    won.push(parent);
                }
                *needed = needed.saturating_sub(1);
            }
        }
        needed.into_iter().map(|needed| needed == 0).collect()
    }
}
