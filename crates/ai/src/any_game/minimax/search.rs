//! One request's search, in which the lookahead and the prover take turns.

use super::{
    moves::MoveStack,
    prover::{Surveyed, next_goal},
    root::Root,
    score,
    table::{Key, Owner, Table},
};
use crate::any_game::{
    Choice, Request, State,
    meter::{Halt, Meter},
    walk::MAX_PLIES,
};

/// The table holds a depth in one byte.
const MAX_DEPTH: usize = 200;
/// The prover earns one node for this many of the lookahead's.
const NODES_PER_PROVER_NODE: u64 = 5;

pub struct Search<'a, S: State> {
    request: &'a Request<'a, S>,
    pub meter: Meter,
    pub table: &'a mut Table,
    pub moves: MoveStack<S::Move>,
    /// Room that the prover uses again and again.
    pub surveyed: Vec<Surveyed>,
    /// Whether some moves are searched deeper than others.
    pub is_selective: bool,
    /// The furthest that the root is searched.
    reach: usize,
}

impl<'a, S: State> Search<'a, S> {
    pub fn new(request: &'a Request<'a, S>, meter: Meter, table: &'a mut Table) -> Self {
        table.next_generation();
        Search {
            request,
            table,
            moves: MoveStack::new(),
            surveyed: Vec::new(),
            is_selective: request.limits().depth.is_none(),
            reach: (meter.budget.depth as usize).clamp(1, MAX_PLIES),
            meter,
        }
    }

    /// Deepens the lookahead until the result is known, and then makes that exact.
    pub fn play(&mut self, state: &mut S, root: &mut Root<S::Move>) -> Result<(), Halt> {
        let mut prover_nodes = 0;
        let mut last_turn = 0;
        for depth in 1..=self.reach.min(MAX_DEPTH) {
            let favourite = root.candidates[0].chosen;
            self.look_ahead(state, root, depth)?;
            root.tidy();
            // Without a key the prover starts each turn afresh, so its turns must grow.
            let credit =
                ((self.meter.nodes() - prover_nodes) / NODES_PER_PROVER_NODE).saturating_sub(prover_nodes);
            if credit > 2 * last_turn && !root.is_decided() {
                prover_nodes += self.give_prover_a_turn(state, root, credit)?;
                last_turn = credit;
            }
            self.request.report(|| self.choice(root));
            if root.is_decided() {
                break;
            }
            let budget = self.meter.budget;
            let is_only_move = root.candidates.len() == 1 && budget.keeps_saved_time();
            if is_only_move || !budget.allows_another_iteration(root.candidates[0].chosen != favourite) {
                return Ok(());
            }
        }
        self.solve(state, root)
    }

    /// Runs the prover alone, until the value is exact or lies beyond its reach.
    pub fn solve(&mut self, state: &mut S, root: &mut Root<S::Move>) -> Result<(), Halt> {
        while let Some(goal) = next_goal(root, self.reach) {
            self.prove(state, root, goal)?;
            root.tidy();
            self.request.report(|| self.choice(root));
            if !self.meter.budget.allows_another_iteration(false) {
                break;
            }
        }
        Ok(())
    }

    /// Returns the nodes that it used.
    fn give_prover_a_turn(
        &mut self,
        state: &mut S,
        root: &mut Root<S::Move>,
        nodes: u64,
    ) -> Result<u64, Halt> {
        let nodes_before = self.meter.nodes();
        self.meter.pause_at(nodes_before + nodes);
        while let Some(goal) = next_goal(root, self.reach) {
            let proved = self.prove(state, root, goal);
            root.tidy();
            match proved {
                Err(Halt::Paused) => break,
                other => other?,
            }
        }
        self.meter.pause_at(u64::MAX);
        self.moves.clear();
        Ok(self.meter.nodes() - nodes_before)
    }

    pub fn choice(&self, root: &Root<S::Move>) -> Choice<S::Move> {
        let (chosen, score) = root.answer();
        let owners =
            if root.is_decided() { [Owner::Prover, Owner::Lookahead] } else { [Owner::Lookahead; 2] };
        Choice {
            chosen,
            score: score.map(score::public),
            is_exact: root.is_exact(),
            line: self.expected_line(chosen, owners),
            depth: Some(root.depth as u32),
            nodes: Some(self.meter.nodes()),
        }
    }

    /// Follows the best moves on from `first`, for as long as one of `owners` knows them.
    fn expected_line(&self, first: S::Move, owners: [Owner; 2]) -> Vec<S::Move> {
        let mut state = self.request.state().clone();
        let mut line = Vec::new();
        let mut moves = Vec::new();
        let mut next = Some(first);
        while let Some(chosen) = next {
            line.push(chosen);
            state.play(chosen);
            if state.result().is_some() || line.len() == self.reach {
                break;
            }
            moves.clear();
            state.moves(&mut moves);
            let best = owners.iter().find_map(|&owner| self.table.get(Key::of(&state, owner)?, 0)?.best);
            next = best.and_then(|place| moves.get(place).copied());
        }
        line
    }
}
