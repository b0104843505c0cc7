//! The best moves, from the trees of all threads together.

use super::{
    node::{self, Node},
    search::Search,
    tree::ROOT,
};
use crate::{
    Score,
    any_game::{Choice, Ending, playable::Playable, ply::PlyOf},
};

/// The `wanted` best moves, the best first. There is at least one. All of `searches` have the same root.
pub fn choices<S: Playable>(searches: &[Search<S>], wanted: usize) -> Vec<Choice<S::Move>> {
    let mut moves = pooled_moves(searches);
    let mut choices = Vec::new();
    while choices.len() < wanted.max(1)
        && let Some(best) = node::best_move(&moves)
    {
        let is_settled = node::proof_by(&moves).is_some();
        choices.extend(choice_of(searches, &moves.remove(best), is_settled));
    }
    if choices.is_empty() {
        choices.push(Choice::new(searches[0].fallback()));
    }
    for choice in &mut choices {
        choice.depth = Some(searches[0].depth());
        choice.nodes = Some(searches.iter().map(|search| search.nodes).sum());
        choice.playouts = Some(searches.iter().map(|search| search.games).sum());
    }
    choices
}

/// The root's moves, each with the games and the proof that any tree has for it.
fn pooled_moves<S: Playable>(searches: &[Search<S>]) -> Vec<Node<PlyOf<S>>> {
    let mut pooled = searches[0].tree.children(ROOT).to_vec();
    for node in searches[1..].iter().flat_map(|search| search.tree.children(ROOT)) {
        let Some(twin) = pooled.iter_mut().find(|twin| twin.ply == node.ply) else {
            pooled.push(node.clone());
            continue;
        };
        twin.visits = twin.visits.saturating_add(node.visits);
        twin.points += node.points;
        twin.proof = twin.proof.or(node.proof);
    }
    pooled
}

/// `is_settled`: no move that ranks lower can have a better result.
fn choice_of<S: Playable>(
    searches: &[Search<S>],
    node: &Node<PlyOf<S>>,
    is_settled: bool,
) -> Option<Choice<S::Move>> {
    let proof = node.proof.filter(|_| is_settled);
    let plies = proof.map_or(0, |proof| proof.plies.saturating_add(1));
    let score = match proof {
        Some(proof) if proof.is_win(node.mover) => Score::Win(plies),
        Some(proof) if proof.is_loss(node.mover) => Score::Loss(plies),
        _ if S::HAS_DICE => Score::of_chance(node.mean().into()),
        _ => Score::with_winning_chance(node.mean()),
    };
    // A win is proven as soon as it is found, so there may be a faster or a wider one.
    let is_won = proof.is_some_and(|proof| matches!(proof.ending, Some(Ending::Win(_))));
    let is_exact = if is_won { plies == 1 && !S::HAS_MARGIN } else { proof.is_some() };
    let chosen = node.ply.chosen()?;
    let mut line = vec![chosen];
    line.extend(line_after(searches, node).into_iter().filter_map(|ply| ply.chosen()));
    Some(Choice { score: Some(score), is_exact, line, ..Choice::new(chosen) })
}

/// From the tree that has the move's proof, or else has tried it most.
fn line_after<S: Playable>(searches: &[Search<S>], pooled: &Node<PlyOf<S>>) -> Vec<PlyOf<S>> {
    let twins = searches.iter().filter_map(|Search { tree, .. }| {
        let index = tree.child_indices(ROOT).find(|&index| tree.node(index).ply == pooled.ply)?;
        Some((tree, index))
    });
    let best =
        twins.max_by_key(|&(tree, index)| (tree.node(index).proof == pooled.proof, tree.node(index).visits));
    best.map_or(Vec::new(), |(tree, index)| tree.line_after(index))
}
