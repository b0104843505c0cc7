//! One position in the tree: how its games went, and what is proven of it.

use std::ops::Range;

use board_core::Side;

use crate::any_game::Ending;

/// A position's value under perfect play.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Proof {
    /// `None` if it depends on the dice.
    pub ending: Option<Ending>,
    /// If it does not, the game ends within this many moves.
    pub plies: u16,
    pub share_of_x: f32,
}

impl Proof {
    pub fn of(ending: Ending) -> Proof {
        Proof { ending: Some(ending), plies: 0, share_of_x: share_of_x(ending) }
    }

    pub fn is_win(self, side: Side) -> bool {
        self.ending == Some(Ending::Win(side))
    }

    pub fn is_loss(self, side: Side) -> bool {
        self.is_win(side.opponent())
    }

    /// Higher for a faster win, a larger share or a slower loss of `side`.
    fn merit(self, side: Side) -> f64 {
        let haste = 1.0 / (1.0 + f64::from(self.plies));
        match self.ending {
            Some(Ending::Win(winner)) if winner == side => 1.0 + haste,
            Some(Ending::Win(_)) => -haste,
            _ => seen_by(side, self.share_of_x).into(),
        }
    }
}

pub fn share_of_x(ending: Ending) -> f32 {
    match ending {
        Ending::Win(winner) => seen_by(winner, 1.0),
        Ending::Draw => 0.5,
    }
}

/// Turns X's share of the points into that of `side`, and back.
#[inline]
pub fn seen_by(side: Side, share: f32) -> f32 {
    if side == Side::X { share } else { 1.0 - share }
}

/// How a node competes with its siblings for visits.
#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    /// A move, by its upper confidence bound.
    Move,
    /// A move, by its results and this share of the priors.
    Prior(f32),
    /// A roll, which gets this share of the visits.
    Roll(f32),
}

/// A move or a roll, and the position after it.
#[derive(Clone)]
pub struct Node<P> {
    pub ply: P,
    pub kind: Kind,
    /// The side to move before it.
    pub mover: Side,
    pub proof: Option<Proof>,
    pub visits: u32,
    /// The mover's points in those visits.
    pub points: f64,
    /// Empty until the node is expanded.
    pub children: Range<u32>,
    pub has_proven_child: bool,
}

impl<P> Node<P> {
    pub fn new(ply: P, kind: Kind, mover: Side, ending: Option<Ending>) -> Node<P> {
        let proof = ending.map(Proof::of);
        Node { ply, kind, mover, proof, visits: 0, points: 0.0, children: 0..0, has_proven_child: false }
    }

    /// The mover's share of the points, from 0 to 1.
    #[inline]
    pub fn mean(&self) -> f32 {
        match self.proof {
            Some(proof) => seen_by(self.mover, proof.share_of_x),
            None if self.visits == 0 => 0.5,
            None => self.points as f32 / self.visits as f32,
        }
    }

    /// The node's promise is the first number, plus the second times its parent's curiosity.
    #[inline]
    pub fn lure(&self) -> (f32, f32) {
        let visits = self.visits as f32;
        match self.kind {
            _ if self.proof.is_some() => (f32::NEG_INFINITY, 0.0),
            Kind::Move if self.visits == 0 => (f32::MAX, 0.0),
            Kind::Move => (self.mean(), 1.0 / visits.sqrt()),
            Kind::Prior(prior) => (self.mean(), prior / (1.0 + visits)),
            Kind::Roll(chance) => (0.0, chance / (0.5 + visits)),
        }
    }
}

/// The best of the proven moves among siblings, and whether no other can have a better result.
pub fn best_proven<P>(moves: &[Node<P>]) -> Option<(usize, bool)> {
    let merits =
        moves.iter().enumerate().filter_map(|(place, node)| Some((place, node.proof?.merit(node.mover))));
    let (best, merit) = merits.rev().max_by(|(_, one), (_, other)| one.total_cmp(other))?;
    Some((best, merit > 1.0 || moves.iter().all(|node| node.proof.is_some())))
}

/// The move to play among siblings: by proof where that decides, and otherwise the one tried most.
pub fn best_move<P>(moves: &[Node<P>]) -> Option<usize> {
    let unproven = moves.iter().enumerate().filter(|(_, node)| node.proof.is_none());
    let by_visits = |one: &Node<P>, other: &Node<P>| {
        one.visits.cmp(&other.visits).then(one.points.total_cmp(&other.points))
    };
    let most_tried = unproven.rev().max_by(|(_, one), (_, other)| by_visits(one, other));
    let Some((proven, is_settled)) = best_proven(moves) else { return Some(most_tried?.0) };
    match most_tried {
        Some((place, node)) if !is_settled && node.mean() >= moves[proven].mean() => Some(place),
        _ => Some(proven),
    }
}

/// The value of a position, if its children prove it.
pub fn proof_by<P>(children: &[Node<P>]) -> Option<Proof> {
    let proof = match children.first()?.kind {
        Kind::Roll(_) => proof_by_rolls(children)?,
        _ => best_proven(children)
            .filter(|&(_, is_settled)| is_settled)
            .and_then(|(best, _)| children[best].proof)?,
    };
    Some(Proof { plies: proof.plies.saturating_add(1), ..proof })
}

/// A result is forced only if every roll gives it.
fn proof_by_rolls<P>(rolls: &[Node<P>]) -> Option<Proof> {
    let mut whole = rolls[0].proof?;
    for node in rolls {
        let proof = node.proof?;
        whole.ending = whole.ending.filter(|_| proof.ending == whole.ending);
        whole.plies = whole.plies.max(proof.plies);
    }
    whole.share_of_x = whole.ending.map_or_else(|| proven_part(rolls).0, share_of_x);
    Some(whole)
}

/// X's points from the proven rolls among siblings, and the chance of any other roll.
pub fn proven_part<P>(rolls: &[Node<P>]) -> (f32, f32) {
    let mut points = 0.0;
    let mut open_chance = 0.0;
    for node in rolls {
        match (node.kind, node.proof) {
            (Kind::Roll(chance), Some(proof)) => points += chance * proof.share_of_x,
            (Kind::Roll(chance), None) => open_chance += chance,
            _ => {}
        }
    }
    (points, open_chance)
}
