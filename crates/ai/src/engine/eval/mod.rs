//! The seam between the search and the evaluations: a value for a position, and a likelihood
//! for each of its moves.

pub mod file;
pub mod head;
#[cfg(feature = "unstable-tuning")]
pub mod headerless;
pub mod learned;
pub mod network;
pub mod outlook;
pub mod recency;
#[cfg(feature = "unstable-tuning")]
pub mod trace;
mod windows;

use board_core::{Game, Position, Side};

pub use self::network::Network;
use self::{learned::Learned, windows::Windows};
use super::{cell::Cell, score::MAX_ESTIMATE, simd::Vectors, state::State};

/// Policy values are logarithms of relative likelihood, with this many units to a factor e.
pub const POLICY_PER_LOGIT: i32 = 64;

/// The opponent's last move, and the mover's own before it.
pub type Recent = [Option<Cell>; 2];

/// An evaluation that follows the board stone by stone.
trait Model {
    fn add(&mut self, cell: Cell, side: Side);
    /// Takes back the latest `add`.
    fn remove(&mut self, cell: Cell, side: Side);
    fn value(&mut self, state: &State) -> i32;
    fn policy(&mut self, state: &State, recent: Recent, moves: &[Cell], policy: &mut [i32]);
}

/// A model of the empty board, brought up to `position`.
fn with_stones<M: Model>(mut model: M, position: &Position) -> Box<M> {
    for side in Side::ALL {
        position.board().stones(side).for_each(|point| model.add(Cell::of(point), side));
    }
    Box::new(model)
}

/// Catches up with the search only when asked, since many nodes are never evaluated.
pub struct Evaluator<'a> {
    model: Box<dyn Model + 'a>,
    /// The moves from the root that the model has seen.
    seen: Vec<Cell>,
    root_side: Side,
    root_recent: Recent,
    /// How often it has been asked for a value or a policy.
    pub calls: u64,
}

impl<'a> Evaluator<'a> {
    pub fn new(game: &Game, network: Option<&'a Network>) -> Evaluator<'a> {
        Evaluator::with_vectors(game, network, Vectors::detect())
    }

    pub(super) fn with_vectors(game: &Game, network: Option<&'a Network>, vectors: Vectors) -> Evaluator<'a> {
        let (position, rules) = (game.position(), game.rules());
        let model: Box<dyn Model> = match network {
            Some(Network::Current(weights)) => Box::new(Learned::new(weights, position, vectors)),
            #[cfg(feature = "unstable-tuning")]
            Some(Network::Headerless(weights)) => {
                with_stones(headerless::Headerless::new(weights, rules), position)
            }
            None => with_stones(Windows::new(rules), position),
        };
        let root_recent = [0, 1].map(|back| game.moves().iter().nth_back(back).copied().map(Cell::of));
        Evaluator { model, seen: Vec::new(), root_side: game.to_move(), root_recent, calls: 0 }
    }

    /// The estimate for the side to move.
    pub fn value(&mut self, state: &State) -> i32 {
        self.catch_up(state.moves());
        self.model.value(state).clamp(-MAX_ESTIMATE, MAX_ESTIMATE)
    }

    /// Fills `policy` with a value for each of `moves`.
    pub fn policy(&mut self, state: &State, moves: &[Cell], policy: &mut [i32]) {
        self.catch_up(state.moves());
        self.model.policy(state, self.recent(state), moves, policy);
    }

    #[inline]
    pub fn recent(&self, state: &State) -> Recent {
        match *state.moves() {
            [] => self.root_recent,
            [last] => [Some(last), self.root_recent[0]],
            [.., before, last] => [Some(last), Some(before)],
        }
    }

    fn catch_up(&mut self, moves: &[Cell]) {
        self.calls += 1;
        let mover =
            |ply: usize| if ply.is_multiple_of(2) { self.root_side } else { self.root_side.opponent() };
        let common = self.seen.iter().zip(moves).take_while(|(seen, made)| seen == made).count();
        for ply in (common..self.seen.len()).rev() {
            self.model.remove(self.seen[ply], mover(ply));
        }
        self.seen.truncate(common);
        for (ply, &cell) in moves.iter().enumerate().skip(common) {
            self.model.add(cell, mover(ply));
            self.seen.push(cell);
        }
    }
}
