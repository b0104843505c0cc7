//! The positions met so far, and the way down through them.

use std::ops::Range;

use super::node::{self, Kind, Node, Proof, seen_by};

pub const ROOT: usize = 0;
/// How much a rarely tried move is favoured, against one that has done well.
const EXPLORATION: f32 = 0.7;
/// The same, where moves have priors.
const EXPLORATION_BY_PRIOR: f32 = 1.5;

/// How the result of a game through a child counts for its parent: X's share is scaled, and the part of
/// the parent's value that is proven is added.
#[derive(Clone, Copy)]
pub struct Blend {
    pub proven: f32,
    pub scale: f32,
}

impl Blend {
    pub const NONE: Blend = Blend { proven: 0.0, scale: 1.0 };
}

/// Nodes lie in a `Vec`, so nothing recurses. The root is the first, and its move means nothing.
pub struct Tree<P> {
    nodes: Vec<Node<P>>,
    /// The two parts of each node's lure. Side by side, siblings' are compared several at a time.
    means: Vec<f32>,
    spreads: Vec<f32>,
}

impl<P: Copy> Tree<P> {
    pub const NODE_BYTES: usize = size_of::<Node<P>>() + 2 * size_of::<f32>();

    pub fn new(root: Node<P>) -> Self {
        let mut tree = Tree { nodes: Vec::new(), means: Vec::new(), spreads: Vec::new() };
        tree.push(root);
        tree
    }

    #[inline]
    pub fn node(&self, index: usize) -> &Node<P> {
        &self.nodes[index]
    }

    pub fn size(&self) -> usize {
        self.nodes.len()
    }

    #[inline]
    pub fn child_indices(&self, parent: usize) -> Range<usize> {
        let Range { start, end } = self.nodes[parent].children;
        start as usize..end as usize
    }

    #[inline]
    pub fn children(&self, parent: usize) -> &[Node<P>] {
        &self.nodes[self.child_indices(parent)]
    }

    #[inline]
    fn push(&mut self, node: Node<P>) {
        let (mean, spread) = node.lure();
        self.means.push(mean);
        self.spreads.push(spread);
        self.nodes.push(node);
    }

    pub fn expand(&mut self, parent: usize, children: impl IntoIterator<Item = Node<P>>) {
        let start = self.nodes.len() as u32;
        for child in children {
            self.nodes[parent].has_proven_child |= child.proof.is_some();
            self.push(child);
        }
        self.nodes[parent].children = start..self.nodes.len() as u32;
    }

    /// The part of the tree from `root` down.
    pub fn subtree(&self, root: usize) -> Tree<P> {
        let mut tree = Tree::new(self.nodes[root].clone());
        let mut next = ROOT;
        // Until its turn comes, a copied node still says where its children lie in the old tree.
        while next < tree.size() {
            let children = &self.nodes[tree.child_indices(next)];
            tree.expand(next, children.iter().cloned());
            next += 1;
        }
        tree
    }

    /// The unproven child to try next. It is tried even if the mover would sooner take a proven one, which
    /// is what lets every proof be finished.
    #[inline]
    pub fn select(&self, parent: usize) -> Option<(usize, Blend)> {
        let indices = self.child_indices(parent);
        let first = self.nodes[indices.clone()].first()?;
        let visits = self.nodes[parent].visits + 1;
        // Whole logarithms and square roots are the same on every machine.
        let curiosity = match first.kind {
            Kind::Move => EXPLORATION * (visits.ilog2() as f32).sqrt(),
            Kind::Prior(_) => EXPLORATION_BY_PRIOR * (visits as f32).sqrt(),
            Kind::Roll(_) => 1.0,
        };
        let (place, promise) =
            highest(&self.means[indices.clone()], &self.spreads[indices.clone()], curiosity)?;
        let blend =
            if self.nodes[parent].has_proven_child { self.blend(parent, promise) } else { Blend::NONE };
        Some((indices.start + place, blend))
    }

    fn blend(&self, parent: usize, promise: f32) -> Blend {
        let children = self.children(parent);
        if let Kind::Roll(_) = children[0].kind {
            let (proven, scale) = node::proven_part(children);
            return Blend { proven, scale };
        }
        match node::best_proven(children).map(|(best, _)| &children[best]) {
            Some(sure) if sure.mean() > promise => {
                Blend { proven: seen_by(sure.mover, sure.mean()), scale: 0.0 }
            }
            _ => Blend::NONE,
        }
    }

    #[inline]
    pub fn record(&mut self, index: usize, share_of_x: f32) {
        let node = &mut self.nodes[index];
        if node.visits >= u32::MAX / 2 {
            node.visits /= 2;
            node.points /= 2.0;
        }
        node.visits += 1;
        node.points += f64::from(seen_by(node.mover, share_of_x));
        (self.means[index], self.spreads[index]) = node.lure();
    }

    /// Proves `parent` if its children allow. Call it when one of them has been proven, and then `record`.
    pub fn try_proof(&mut self, parent: usize) -> Option<Proof> {
        self.nodes[parent].has_proven_child = true;
        self.nodes[parent].proof = node::proof_by(self.children(parent));
        self.nodes[parent].proof
    }

    /// The best play after the node at `index`, up to the first roll.
    pub fn line_after(&self, index: usize) -> Vec<P> {
        let best_child = |&parent: &usize| {
            Some(self.child_indices(parent).start + node::best_move(self.children(parent))?)
        };
        let nodes = std::iter::successors(best_child(&index), best_child).map(|index| &self.nodes[index]);
        nodes.take_while(|node| !matches!(node.kind, Kind::Roll(_))).map(|node| node.ply).collect()
    }
}

/// The first place with the highest promise, and that promise. `None` if all are proven.
#[inline]
fn highest(means: &[f32], spreads: &[f32], curiosity: f32) -> Option<(usize, f32)> {
    // A promise is never negative unless it is proven, and floats that are not negative rank as their bits
    // do. The compiler finds the maximum of whole numbers several at a time.
    let bits =
        || means.iter().zip(spreads).map(|(mean, spread)| (mean + curiosity * spread).to_bits() as i32);
    let highest = bits().max().filter(|&highest| highest >= 0)?;
    Some((bits().position(|bits| bits == highest)?, f32::from_bits(highest as u32)))
}
