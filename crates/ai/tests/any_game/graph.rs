//! Random games given as graphs, and their values by trying everything.
//!
//! Sides move in any order, a move may lose for its own side, and many lines meet in one position. The
//! estimates and priorities are random, and so as misleading as they can be. A position lists its moves in
//! an order that depends on the way to it, as mirror images under one key do.

use std::{fmt, sync::Arc};

use ai::any_game::{Ending, State};
use board_core::Side;
use proptest::prelude::*;

use crate::points;

pub const WIN: i32 = 1_000_000;

#[derive(Clone, Debug, PartialEq)]
pub struct Vertex {
    to_move: Side,
    ending: Option<Ending>,
    /// Later vertices, so every game ends.
    targets: Vec<usize>,
    estimate: i32,
    priority: i32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Options {
    pub has_key: bool,
    has_priority: bool,
    /// Whether moves that are worse than the best have no priority.
    drops_worse_moves: bool,
}

#[derive(Clone, PartialEq)]
pub struct Graph<const UNDOES: bool> {
    vertices: Arc<[Vertex]>,
    /// For the side to move at each vertex: `WIN` less the plies to a win, its negative, or 0.
    values: Arc<[i32]>,
    pub options: Options,
    path: Vec<usize>,
}

pub fn any_graph<const UNDOES: bool>() -> impl Strategy<Value = Graph<UNDOES>> {
    let side = || prop::sample::select(&Side::ALL[..]);
    let ending = || prop_oneof![side().prop_map(Ending::Win), Just(Ending::Draw)];
    let leaps = prop::collection::btree_set(1..7usize, 1..4);
    let vertex = (side(), prop::option::weighted(0.15, ending()), ending(), leaps, -50..50, 0..3);
    (prop::collection::vec(vertex, 2..45), any::<[bool; 3]>()).prop_map(|(drafts, options)| {
        let count = drafts.len();
        let vertices = drafts.into_iter().enumerate().map(|(index, draft)| {
            let (to_move, early_ending, last_ending, leaps, estimate, priority) = draft;
            let mut targets: Vec<usize> = leaps.iter().map(|leap| (index + leap).min(count - 1)).collect();
            targets.dedup();
            let is_late = index > 0 && index + 5 >= count;
            let ending = if is_late { Some(last_ending) } else { early_ending.filter(|_| index > 0) };
            Vertex { to_move, ending, targets, estimate, priority }
        });
        let [has_key, has_priority, drops_worse_moves] = options;
        Graph::new(vertices.collect(), Options { has_key, has_priority, drops_worse_moves })
    })
}

impl<const UNDOES: bool> Graph<UNDOES> {
    fn new(vertices: Arc<[Vertex]>, options: Options) -> Self {
        let mut values = vec![0; vertices.len()];
        for (index, vertex) in vertices.iter().enumerate().rev() {
            let of_move = |&target: &usize| seen_by(vertex.to_move, &vertices[target], values[target]);
            values[index] = match vertex.ending {
                Some(ending) => WIN * points(ending, vertex.to_move),
                None => vertex.targets.iter().map(of_move).max().unwrap(),
            };
        }
        Graph { vertices, values: values.into(), options, path: vec![0] }
    }

    pub fn without_dropping(mut self) -> Self {
        self.options.drops_worse_moves = false;
        self
    }

    fn here(&self) -> usize {
        *self.path.last().unwrap()
    }

    pub fn value(&self) -> i32 {
        self.values[self.here()]
    }

    pub fn value_of(&self, target: usize) -> i32 {
        assert!(self.vertices[self.here()].targets.contains(&target));
        seen_by(self.to_move(), &self.vertices[target], self.values[target])
    }

    /// Plain minimax to `depth`, with the estimates at the horizon.
    pub fn value_at_depth(&self, depth: u32) -> i32 {
        if self.result().is_some() {
            return self.value();
        } else if depth == 0 {
            return self.estimate();
        }
        self.vertices[self.here()]
            .targets
            .iter()
            .map(|&target| self.value_of_at_depth(target, depth))
            .max()
            .unwrap()
    }

    pub fn value_of_at_depth(&self, target: usize, depth: u32) -> i32 {
        let mut next = self.clone();
        next.play(target);
        seen_by(self.to_move(), &self.vertices[target], next.value_at_depth(depth - 1))
    }
}

/// The value of `target` for the side that moves there.
fn seen_by(mover: Side, target: &Vertex, value: i32) -> i32 {
    let value = if target.to_move == mover { value } else { -value };
    if value.abs() > WIN / 2 { value - value.signum() } else { value }
}

impl<const UNDOES: bool> State for Graph<UNDOES> {
    type Move = usize;

    const UNDO: Option<fn(&mut Self, usize)> =
        if UNDOES { Some(|graph, target| assert_eq!(graph.path.pop(), Some(target))) } else { None };

    fn to_move(&self) -> Side {
        self.vertices[self.here()].to_move
    }

    fn moves(&self, out: &mut Vec<usize>) {
        assert!(out.is_empty() && self.result().is_none());
        out.extend(&self.vertices[self.here()].targets);
        if self.path.iter().sum::<usize>() % 2 == 1 {
            out.reverse();
        }
    }

    fn play(&mut self, target: usize) {
        assert!(self.result().is_none() && self.vertices[self.here()].targets.contains(&target));
        self.path.push(target);
    }

    fn result(&self) -> Option<Ending> {
        self.vertices[self.here()].ending
    }

    fn estimate(&self) -> i32 {
        assert!(self.result().is_none());
        self.vertices[self.here()].estimate
    }

    fn key(&self) -> Option<u64> {
        assert!(self.result().is_none());
        self.options.has_key.then_some(self.here() as u64)
    }

    fn priority(&self, target: usize) -> Option<i32> {
        let priority = self.vertices[target].priority;
        let is_dropped =
            self.options.drops_worse_moves && priority == 0 && self.value_of(target) < self.value();
        (!is_dropped).then_some(if self.options.has_priority { priority } else { 0 })
    }
}

impl<const UNDOES: bool> fmt::Debug for Graph<UNDOES> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?} {:?} {:?}", self.options, self.path, self.vertices)
    }
}
