//! The positions met so far, with how their games went and what is proven of them.

use std::ops::Range;

use board_core::Side;

use crate::any_game::Ending;

pub const ROOT: usize = 0;
/// How much a rarely tried move is favoured, against one that has done well.
const EXPLORATION: f32 = 0.7;

/// How the game ends from a position, and within how many moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Proof {
    pub ending: Ending,
    pub plies: u16,
}

impl Proof {
    /// Higher for a faster win or a slower loss of `side`.
    fn merit(self, side: Side) -> i32 {
        let haste = i32::from(u16::MAX - self.plies) + 1;
        (half_points(self.ending, side) as i32 - 1) * haste
    }
}

/// A move, and the position after it.
pub struct Node<M> {
    pub chosen: M,
    pub mover: Side,
    pub proof: Option<Proof>,
    pub visits: u32,
    /// Two for each game that `mover` has won, and one for each draw.
    half_points: u32,
    /// Empty until the node is expanded.
    children: Range<u32>,
}

impl<M> Node<M> {
    pub fn new(chosen: M, mover: Side, ending: Option<Ending>) -> Node<M> {
        let proof = ending.map(|ending| Proof { ending, plies: 0 });
        Node { chosen, mover, proof, visits: 0, half_points: 0, children: 0..0 }
    }

    /// The mover's share of the points, from 0 to 1.
    pub fn mean(&self) -> f32 {
        if self.visits == 0 { 0.5 } else { self.half_points as f32 / (2.0 * self.visits as f32) }
    }

    fn is_drawn(&self) -> bool {
        self.proof.is_some_and(|proof| proof.ending == Ending::Draw)
    }
}

fn half_points(ending: Ending, side: Side) -> u32 {
    match ending {
        Ending::Win(winner) if winner == side => 2,
        Ending::Win(_) => 0,
        Ending::Draw => 1,
    }
}

/// Nodes lie in a `Vec`, so nothing recurses. The root is the first, and its move means nothing.
pub struct Tree<M> {
    pub nodes: Vec<Node<M>>,
}

impl<M> Tree<M> {
    pub fn expand(&mut self, parent: usize, children: impl IntoIterator<Item = Node<M>>) {
        let start = self.nodes.len() as u32;
        self.nodes.extend(children);
        self.nodes[parent].children = start..self.nodes.len() as u32;
    }

    fn children(&self, parent: usize) -> impl DoubleEndedIterator<Item = (usize, &Node<M>)> + Clone {
        let Range { start, end } = self.nodes[parent].children;
        (start as usize..end as usize).map(|index| (index, &self.nodes[index]))
    }

    /// The unproven child to try next, and whether the mover would sooner take a proven draw. Trying it
    /// all the same is what lets every proof be finished.
    pub fn select(&self, parent: usize) -> Option<(usize, bool)> {
        // Whole logarithms and square roots are the same on every machine.
        let curiosity = EXPLORATION * ((self.nodes[parent].visits + 1).ilog2() as f32).sqrt();
        let mut best = None;
        let mut highest = f32::NEG_INFINITY;
        let mut can_draw = false;
        for (index, child) in self.children(parent) {
            can_draw |= child.is_drawn();
            if child.proof.is_some() {
                continue;
            }
            if child.visits == 0 {
                return Some((index, false));
            }
            let promise = child.mean() + curiosity / (child.visits as f32).sqrt();
            if promise > highest {
                best = Some(index);
                highest = promise;
            }
        }
        Some((best?, can_draw && highest < 0.5))
    }

    pub fn record(&mut self, index: usize, ending: Ending) {
        let node = &mut self.nodes[index];
        if node.visits >= u32::MAX / 4 {
            node.visits /= 2;
            node.half_points /= 2;
        }
        node.visits += 1;
        node.half_points += half_points(ending, node.mover);
    }

    /// Proves `parent` if one child wins for its mover, or all are proven.
    pub fn try_proof(&mut self, parent: usize) -> Option<Proof> {
        let (best, is_settled) = self.best_proven(parent)?;
        let proof = self.nodes[best].proof.filter(|_| is_settled)?;
        self.nodes[parent].proof = Some(Proof { plies: proof.plies.saturating_add(1), ..proof });
        self.nodes[parent].proof
    }

    /// The child to play: by proof where that decides, and otherwise the one tried most.
    pub fn best_child(&self, parent: usize) -> Option<usize> {
        let unproven = self.children(parent).filter(|(_, child)| child.proof.is_none());
        let most_tried = unproven.rev().max_by_key(|(_, child)| (child.visits, child.half_points));
        let Some((proven, is_settled)) = self.best_proven(parent) else { return Some(most_tried?.0) };
        match most_tried {
            Some((_, child)) if self.nodes[proven].is_drawn() && child.mean() < 0.5 => Some(proven),
            Some((index, _)) if !is_settled => Some(index),
            _ => Some(proven),
        }
    }

    /// The best of the proven children, and whether no other child can have a better result.
    fn best_proven(&self, parent: usize) -> Option<(usize, bool)> {
        let merits =
            self.children(parent).filter_map(|(index, child)| Some((index, child.proof?.merit(child.mover))));
        let (best, merit) = merits.rev().max_by_key(|&(_, merit)| merit)?;
        let is_settled = merit > 0 || self.children(parent).all(|(_, child)| child.proof.is_some());
        Some((best, is_settled))
    }
}
