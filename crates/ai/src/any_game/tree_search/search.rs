//! One thread's search: down the tree, on at random to the game's end, and back up.

use super::{
    Guide,
    node::{Kind, Node, seen_by, share_of_x},
    tree::{Blend, ROOT, Tree},
};
use crate::any_game::{
    Dice, Ply,
    dice::total_weight,
    meter::{Halt, Meter, POLL_NODES},
    playable::Playable,
    ply::PlyOf,
    walk,
};

/// A random game that lasts longer than this counts as a draw, though not as a proven one.
const MAX_PLAYOUT_PLIES: usize = 2_000;
/// A position waits for its children one more visit for this many siblings. Among many, most are soon
/// dropped, and their children would only fill the tree.
const SIBLINGS_PER_VISIT: usize = 16;
/// A later position is looked for this many moves and rolls below the root.
const FOLLOWED_PLIES: usize = 6;

pub struct Search<S: Playable> {
    state: S,
    /// The moves to choose among, with their priorities and the highest first.
    root_moves: Vec<(S::Move, i32)>,
    pub tree: Tree<PlyOf<S>>,
    max_tree_nodes: usize,
    /// What its level allows, if it has one.
    pub max_games: Option<u64>,
    pub dice: Dice,
    pub games: u64,
    /// The moves that all those games made inside the tree.
    tree_plies: u64,
    pub nodes: u64,
    /// The nodes of the present game, each with how its result counts for its parent.
    path: Vec<(usize, Blend)>,
    moves: Vec<S::Move>,
    rolls: Vec<(S::Roll, u32)>,
}

impl<S: Playable> Search<S> {
    pub fn new(
        state: &S,
        root_moves: Vec<(S::Move, i32)>,
        bytes: usize,
        max_games: Option<u64>,
        dice: Dice,
    ) -> Self {
        Search {
            state: state.clone(),
            tree: Tree::new(Node::new(Ply::Move(root_moves[0].0), Kind::Move, state.to_move(), None)),
            root_moves,
            max_tree_nodes: (bytes / Tree::<PlyOf<S>>::NODE_BYTES).min(i32::MAX as usize),
            max_games,
            dice,
            games: 0,
            tree_plies: 0,
            nodes: 0,
            path: Vec::new(),
            moves: Vec::new(),
            rolls: Vec::new(),
        }
    }

    /// Takes over what `earlier` knows about this search's position, if that lies a few moves below its root.
    pub fn inherit(&mut self, earlier: &Search<S>)
    where
        S: PartialEq,
    {
        let state = &mut earlier.state.clone();
        let found = (1..=FOLLOWED_PLIES).find_map(|plies| earlier.find(&self.state, state, ROOT, plies));
        if let Some(index) = found {
            self.tree = earlier.tree.subtree(index);
        }
    }

    /// An expanded node with the position `wanted`, just `plies` below the node at `index`.
    fn find(&self, wanted: &S, state: &mut S, index: usize, plies: usize) -> Option<usize>
    where
        S: PartialEq,
    {
        if plies == 0 {
            return (state == wanted).then_some(index);
        }
        let mut expanded =
            self.tree.child_indices(index).filter(|&child| !self.tree.children(child).is_empty());
        expanded.find_map(|child| {
            walk::after_ply(state, self.tree.node(child).ply, |next| {
                self.find(wanted, next, child, plies - 1)
            })
        })
    }

    pub fn fallback(&self) -> S::Move {
        self.root_moves[0].0
    }

    /// Whether the `wanted` best moves are proven.
    pub fn is_proven(&self, wanted: usize) -> bool {
        let moves = self.tree.children(ROOT);
        let wins = || moves.iter().filter(|node| node.proof.is_some_and(|proof| proof.is_win(node.mover)));
        self.tree.node(ROOT).proof.is_some()
            && (wins().count() >= wanted || moves.iter().all(|node| node.proof.is_some()))
    }

    pub fn has_room(&self) -> bool {
        self.tree.size() < self.max_tree_nodes
    }

    /// The mean number of moves that a game has made inside the tree.
    pub fn depth(&self) -> u32 {
        (self.tree_plies / self.games.max(1)) as u32
    }

    pub fn play_one_game(&mut self, guide: &dyn Guide<S>, meter: &mut Meter) -> Result<(), Halt> {
        let mut state = self.state.clone();
        let mut leaf = ROOT;
        let mut siblings = 0;
        self.path.clear();
        self.path.push((leaf, Blend::NONE));
        while let Some((child, blend)) = self.tree.select(leaf) {
            meter.count()?;
            self.tree.node(child).ply.apply(&mut state);
            self.path.push((child, blend));
            siblings = self.tree.children(leaf).len();
            leaf = child;
        }
        // Most positions are met only once, so none gets its children at its first visit.
        let node = self.tree.node(leaf);
        let waits = if node.kind == Kind::Move { siblings / SIBLINGS_PER_VISIT } else { 0 };
        if leaf == ROOT || (node.visits as usize > waits && self.has_room()) {
            self.expand(leaf, &mut state, guide, meter)?;
        }
        let proof = if self.tree.node(leaf).has_proven_child { self.tree.try_proof(leaf) } else { None };
        let share_of_x = match proof {
            Some(proof) => proof.share_of_x,
            None => self.play_out(state, guide, meter)?,
        };
        self.back_up(share_of_x, proof.is_some());
        self.games += 1;
        self.tree_plies += self.path.len() as u64 - 1;
        Ok(())
    }

    fn expand(
        &mut self,
        leaf: usize,
        state: &mut S,
        guide: &dyn Guide<S>,
        meter: &mut Meter,
    ) -> Result<(), Halt> {
        let mover = state.to_move();
        let plies = self.plies_to_try(leaf, state, guide)?;
        let mut children = Vec::with_capacity(plies.len());
        for (ply, kind) in plies {
            meter.count()?;
            children.push(Node::new(ply, kind, mover, walk::after_ply(state, ply, |next| next.result())));
        }
        self.tree.expand(leaf, children);
        Ok(())
    }

    fn plies_to_try(
        &mut self,
        leaf: usize,
        state: &S,
        guide: &dyn Guide<S>,
    ) -> Result<Vec<(PlyOf<S>, Kind)>, Halt> {
        let rolls = walk::rolls_due(state);
        if !rolls.is_empty() {
            let total = total_weight(&rolls) as f32;
            let with_chance = |(rolled, weight)| (Ply::Roll(rolled), Kind::Roll(weight as f32 / total));
            return Ok(rolls.into_iter().map(with_chance).collect());
        }
        let ranked = if leaf == ROOT {
            self.root_moves.clone()
        } else {
            walk::list_moves(state, &mut self.moves)?;
            walk::ranked(state, &self.moves, false, &mut self.dice)
        };
        let moves: Vec<S::Move> = ranked.iter().map(|&(chosen, _)| chosen).collect();
        let kinds = match guide.priors(state, &moves).or_else(|| priors_by_rank(&ranked)) {
            Some(priors) => shares(priors, moves.len()).map(Kind::Prior).collect(),
            None => vec![Kind::Move; moves.len()],
        };
        Ok(moves.into_iter().map(Ply::Move).zip(kinds).collect())
    }

    /// X's share of the points.
    fn play_out(&mut self, mut state: S, guide: &dyn Guide<S>, meter: &mut Meter) -> Result<f32, Halt> {
        if let Some(share) = guide.play_out(&state, &mut self.dice) {
            // It may have been slow, so it counts for enough that the clock is read after each.
            meter.add_up_to(POLL_NODES);
            let share = if share.is_nan() { 0.5 } else { share.clamp(0.0, 1.0) };
            return Ok(seen_by(state.to_move(), share));
        }
        for _ in 0..MAX_PLAYOUT_PLIES {
            self.rolls.clear();
            state.rolls(&mut self.rolls);
            if let Some(rolled) = self.dice.by_weight(&self.rolls) {
                meter.count()?;
                state.roll(rolled);
            } else {
                walk::list_moves(&state, &mut self.moves)?;
                meter.count()?;
                state.play(self.dice.pick(&self.moves));
            }
            if let Some(ending) = state.result() {
                return Ok(share_of_x(ending));
            }
        }
        Ok(0.5)
    }

    fn back_up(&mut self, mut share_of_x: f32, is_leaf_proven: bool) {
        let mut is_proving = is_leaf_proven;
        for &(index, blend) in self.path.iter().rev() {
            is_proving = is_proving && self.tree.try_proof(index).is_some();
            self.tree.record(index, share_of_x);
            share_of_x = (blend.proven + blend.scale * share_of_x).min(1.0);
        }
    }
}

/// A priority has no scale, so only the number of better moves counts. `None` if all are equal.
fn priors_by_rank<M>(ranked: &[(M, i32)]) -> Option<Vec<f32>> {
    let mut priors = Vec::new();
    for equals in ranked.chunk_by(|(_, one), (_, other)| one == other) {
        if equals.len() == ranked.len() {
            return None;
        }
        let middle_rank = priors.len() as f32 + (1 + equals.len()) as f32 / 2.0;
        priors.resize(priors.len() + equals.len(), 1.0 / middle_rank);
    }
    Some(priors)
}

/// Turns `count` weights into shares of 1. One that is missing or makes no sense counts as next to nothing.
fn shares(mut weights: Vec<f32>, count: usize) -> impl Iterator<Item = f32> {
    weights.resize(count, 0.0);
    for weight in &mut weights {
        *weight = if *weight > 0.0 { weight.min(f32::MAX) } else { f32::MIN_POSITIVE };
    }
    let total: f64 = weights.iter().copied().map(f64::from).sum();
    weights.into_iter().map(move |weight| (f64::from(weight) / total) as f32)
}
