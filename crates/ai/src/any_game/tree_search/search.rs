//! One request's search: down the tree, on at random to the game's end, and back up.

use rand::{rngs::Xoshiro256PlusPlus, seq::IndexedRandom};

use super::tree::{Node, Proof, ROOT, Tree};
use crate::{
    Score,
    any_game::{
        Choice, Ending, Request, State,
        meter::{Halt, Meter},
        walk,
    },
};

/// A random game that lasts longer than this counts as a draw, though not as a proven one.
const MAX_PLAYOUT_PLIES: usize = 2_000;
/// Progress is reported, and a game clock consulted, whenever the games have grown by a quarter.
const FIRST_REPORT_GAMES: u64 = 256;

pub struct Search<'a, S: State> {
    request: &'a Request<'a, S>,
    meter: Meter,
    rng: &'a mut Xoshiro256PlusPlus,
    tree: Tree<S::Move>,
    max_tree_nodes: usize,
    /// The nodes of the present game, each with whether its mover would sooner have taken a draw.
    path: Vec<(usize, bool)>,
    moves: Vec<S::Move>,
    games: u64,
    /// The moves that all those games made inside the tree.
    tree_plies: u64,
}

impl<'a, S: State> Search<'a, S> {
    /// `moves` are the request's.
    pub fn new(
        request: &'a Request<'a, S>,
        moves: Vec<S::Move>,
        rng: &'a mut Xoshiro256PlusPlus,
        bytes: usize,
    ) -> Self {
        let meter = Meter::start(request.limits(), request.stop.clone());
        let (fallback, _) = walk::ranked(request.state(), &moves, rng)[0];
        Search {
            request,
            meter,
            rng,
            tree: Tree { nodes: vec![Node::new(fallback, request.state().to_move(), None)] },
            max_tree_nodes: (bytes / size_of::<Node<S::Move>>()).min(i32::MAX as usize),
            path: Vec::new(),
            moves,
            games: 0,
            tree_plies: 0,
        }
    }

    pub fn run(&mut self) -> Result<(), Halt> {
        let runs_out = self.request.limits().run_out();
        let mut next_report = FIRST_REPORT_GAMES;
        while self.tree.nodes[ROOT].proof.is_none() && (runs_out || self.games == 0 || self.has_room()) {
            self.play_one_game()?;
            if self.games == next_report {
                next_report += next_report / 4;
                self.request.report(|| self.choice());
                if self.depth() >= self.meter.budget.depth
                    || !self.meter.budget.allows_another_iteration(false)
                {
                    break;
                }
            }
        }
        Ok(())
    }

    fn has_room(&self) -> bool {
        self.tree.nodes.len() < self.max_tree_nodes
    }

    /// The mean number of moves that a game has made inside the tree.
    fn depth(&self) -> u32 {
        (self.tree_plies / self.games.max(1)) as u32
    }

    fn play_one_game(&mut self) -> Result<(), Halt> {
        let mut state = self.request.state().clone();
        let mut leaf = ROOT;
        self.path.clear();
        self.path.push((leaf, false));
        while let Some((child, prefers_draw)) = self.tree.select(leaf) {
            self.meter.count()?;
            state.play(self.tree.nodes[child].chosen);
            self.path.push((child, prefers_draw));
            leaf = child;
        }
        // Most positions are met only once, so one gets its children at its second visit.
        if leaf == ROOT || (self.tree.nodes[leaf].visits > 0 && self.has_room()) {
            self.expand(leaf, &mut state)?;
        }
        let proof = self.tree.try_proof(leaf);
        let ending = match proof {
            Some(proof) => proof.ending,
            None => self.play_out(state)?,
        };
        self.back_up(ending, proof.is_some());
        self.games += 1;
        self.tree_plies += self.path.len() as u64 - 1;
        Ok(())
    }

    fn expand(&mut self, leaf: usize, state: &mut S) -> Result<(), Halt> {
        walk::list_moves(state, &mut self.moves)?;
        let mover = state.to_move();
        let mut children = Vec::with_capacity(self.moves.len());
        for (chosen, _) in walk::ranked(state, &self.moves, self.rng) {
            self.meter.count()?;
            children.push(Node::new(chosen, mover, walk::ending_after(state, chosen)));
        }
        self.tree.expand(leaf, children);
        Ok(())
    }

    fn play_out(&mut self, mut state: S) -> Result<Ending, Halt> {
        for _ in 0..MAX_PLAYOUT_PLIES {
            walk::list_moves(&state, &mut self.moves)?;
            self.meter.count()?;
            state.play(*self.moves.choose(self.rng).ok_or(Halt::NoMoves)?);
            if let Some(ending) = state.result() {
                return Ok(ending);
            }
        }
        Ok(Ending::Draw)
    }

    fn back_up(&mut self, mut ending: Ending, mut is_proving: bool) {
        for &(index, prefers_draw) in self.path.iter().rev() {
            is_proving = is_proving && self.tree.try_proof(index).is_some();
            self.tree.record(index, ending);
            if prefers_draw {
                ending = Ending::Draw;
            }
        }
    }

    pub fn choice(&self) -> Choice<S::Move> {
        let root = &self.tree.nodes[ROOT];
        let best_children =
            std::iter::successors(self.tree.best_child(ROOT), |&index| self.tree.best_child(index));
        let line: Vec<&Node<S::Move>> = best_children.map(|index| &self.tree.nodes[index]).collect();
        let score = match (root.proof, line.first()) {
            (Some(Proof { ending: Ending::Win(side), plies }), _) if side == root.mover => {
                Some(Score::Win(plies))
            }
            (Some(Proof { ending: Ending::Win(_), plies }), _) => Some(Score::Loss(plies)),
            (_, Some(best)) if best.proof.is_some() => Some(Score::Estimate(0)),
            (_, best) => best.map(|best| Score::with_winning_chance(best.mean())),
        };
        Choice {
            chosen: line.first().unwrap_or(&root).chosen,
            score,
            // A longer win is proven as soon as it is found, so there may be a faster one.
            is_exact: root.proof.is_some_and(|proof| proof.ending == Ending::Draw || proof.plies == 1),
            line: line.iter().map(|node| node.chosen).collect(),
            depth: Some(self.depth()),
            nodes: Some(self.meter.nodes()),
        }
    }
}
