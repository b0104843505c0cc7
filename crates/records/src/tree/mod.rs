//! A game with its variations and notes. The nodes lie in one `Vec`, so nothing recurses.

mod breach;
mod comments;
mod contents;
mod line;
mod node;
mod problem;
mod reshape;
mod results;
mod review;
mod rule;
mod start;

use std::{iter, num::NonZeroU32};

use board_core::{Opening, Point, Position, Rules};
use thiserror::Error;

pub use self::{
    breach::{Breach, Offence},
    contents::Contents,
    node::{Action, Edit, Label, Mark, Property, Shape},
    problem::Goal,
};
pub(crate) use self::{comments::CommentParts, line::mover_by_count, node::Extras};
use crate::{Clocks, Note, Participant, Verdict, limits};

/// A node of a [`GameTree`]. It means nothing in another tree.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
pub struct NodeId(NonZeroU32);

impl NodeId {
    /// The root of any tree: the position before the first move.
    pub const ROOT: NodeId = NodeId(NonZeroU32::MIN);

    /// The node's place in its tree's `Vec`.
    pub(crate) fn index(self) -> usize {
        self.0.get() as usize - 1
    }
}

/// Why a tree refused a change. A refused change changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum TreeError {
    /// The node belongs to another tree, or has been removed.
    #[error("the tree has no such node")]
    NoSuchNode,
    /// This point is not on the board.
    #[error("{0} is off the board")]
    OffBoard(Point),
    /// Past [`limits::TREE_NODES`].
    #[error("the tree is at the limit of {} nodes", limits::TREE_NODES)]
    Full,
    /// The root cannot be removed, moved or replaced.
    #[error("the root stays as it is")]
    Root,
    /// Only what was removed can be restored.
    #[error("no line was removed at this node")]
    NotRemoved,
    /// A tree keeps its board.
    #[error("the rules are for another board")]
    OtherBoard,
}

/// What is known of a game besides its moves. Each field is as in a [`Record`](crate::Record).
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct GameInfo {
    /// X and O.
    pub players: [Participant; 2],
    /// When the game was played.
    pub date: Option<String>,
    /// The main line's recorded result. It counts only where the moves do not decide the game.
    pub declared: Option<Verdict>,
    /// Whether row 1 is drawn at the bottom on every board.
    pub rows_up: bool,
    /// The clocks.
    pub clocks: Option<Clocks>,
    /// The opening rule, and the decisions made under it.
    pub opening: Option<Opening>,
    /// What a reader assumed or left out.
    pub notes: Vec<Note>,
}

#[derive(Clone, Debug)]
struct Node {
    parent: Option<NodeId>,
    first_child: Option<NodeId>,
    last_child: Option<NodeId>,
    next_sibling: Option<NodeId>,
    action: Action,
    comment: Box<str>,
    extras: Option<Box<Extras>>,
}

impl Node {
    fn new(parent: Option<NodeId>, action: Action) -> Node {
        Node {
            parent,
            first_child: None,
            last_child: None,
            next_sibling: None,
            action,
            comment: Box::default(),
            extras: None,
        }
    }
}

/// A game with all its variations, comments, labels and marks.
///
/// A node's first child continues the main line, and its other children begin variations. A line may break
/// the rules: [`breaches`](Self::breaches) says where. Given a node of another tree, a method that only
/// looks answers as for an empty node. It serialises as version 2 of the native format.
///
/// ```
/// use board_core::{Rules, Side};
/// use records::{Action, GameTree, NodeId};
///
/// let mut tree = GameTree::new(Rules::RENJU);
/// let first = tree.add(NodeId::ROOT, Action::Place(Side::X, "h8".parse()?))?;
/// tree.add(first, Action::Place(Side::O, "h9".parse()?))?;
/// let diagonal = tree.add(first, Action::Place(Side::O, "i9".parse()?))?;
/// tree.set_comment(diagonal, "An indirect opening")?;
///
/// assert_eq!(tree.record()?.game.last_move(), Some("h9".parse()?));
/// assert_eq!(tree.record_at(diagonal)?.game.last_move(), Some("i9".parse()?));
/// assert_eq!(tree.contents().variations, 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct GameTree {
    rules: Rules,
    /// The players, the date and the result.
    pub info: GameInfo,
    nodes: Vec<Node>,
    /// How many of the nodes no longer hang from the root.
    removed: usize,
}

impl GameTree {
    /// A tree that has only its root, the empty board.
    pub fn new(rules: Rules) -> GameTree {
        let root = Node::new(None, Action::Nothing);
        GameTree { rules, info: GameInfo::default(), nodes: vec![root], removed: 0 }
    }

    /// The rules.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// Adds a node as the last child of `at`.
    ///
    /// # Errors
    /// `at` is not in this tree, a point is off the board, or the tree is full.
    pub fn add(&mut self, at: NodeId, action: Action) -> Result<NodeId, TreeError> {
        self.check_action(at, &action)?;
        if self.node_count() >= limits::TREE_NODES {
            return Err(TreeError::Full);
        }
        Ok(self.push(at, action))
    }

    /// Replaces the node's comment. An empty one is none.
    ///
    /// # Errors
    /// `at` is not in this tree.
    pub fn set_comment(&mut self, at: NodeId, comment: &str) -> Result<(), TreeError> {
        self.check(at, None)?;
        self.nodes[at.index()].comment = Box::default();
        self.add_comment(at, comment);
        Ok(())
    }

    /// Replaces the node's labels.
    ///
    /// # Errors
    /// `at` is not in this tree, or a point is off the board.
    pub fn set_labels(&mut self, at: NodeId, labels: Vec<Label>) -> Result<(), TreeError> {
        self.check(at, labels.iter().map(|label| label.point))?;
        self.extras_mut(at).labels = labels;
        self.extras_mut(at).sort();
        Ok(())
    }

    /// Replaces the node's marks.
    ///
    /// # Errors
    /// `at` is not in this tree, or a point is off the board.
    pub fn set_marks(&mut self, at: NodeId, marks: Vec<Mark>) -> Result<(), TreeError> {
        self.check(at, marks.iter().map(|mark| mark.point))?;
        self.extras_mut(at).marks = marks;
        self.extras_mut(at).sort();
        Ok(())
    }

    fn check_action(&self, at: NodeId, action: &Action) -> Result<(), TreeError> {
        match action {
            Action::SetUp(edit) => self.check(at, edit.changes().iter().map(|change| change.0)),
            other => self.check(at, other.point()),
        }
    }

    fn check(&self, at: NodeId, points: impl IntoIterator<Item = Point>) -> Result<(), TreeError> {
        if !self.contains(at) {
            return Err(TreeError::NoSuchNode);
        }
        let empty = Position::new(self.rules);
        let outside = points.into_iter().find(|&point| !empty.board().contains(point));
        outside.map_or(Ok(()), |point| Err(TreeError::OffBoard(point)))
    }

    /// What the node does.
    pub fn action(&self, at: NodeId) -> &Action {
        self.node(at).map_or(&Action::Nothing, |node| &node.action)
    }

    /// The node's comment, or `""`. Its lines end in `\n`. It may hold control characters, so make it
    /// [`printable`](crate::printable) for a terminal.
    pub fn comment(&self, at: NodeId) -> &str {
        self.node(at).map_or("", |node| &node.comment)
    }

    /// The node's labels, in the order of their points.
    pub fn labels(&self, at: NodeId) -> &[Label] {
        self.extras(at).map_or(&[], |extras| &extras.labels)
    }

    /// The node's marks, in the order of their points.
    pub fn marks(&self, at: NodeId) -> &[Mark] {
        self.extras(at).map_or(&[], |extras| &extras.marks)
    }

    /// The node's other SGF properties, in the order of their names.
    pub fn properties(&self, at: NodeId) -> &[Property] {
        self.extras(at).map_or(&[], |extras| &extras.properties)
    }

    /// The node before `at`. The root has none.
    pub fn parent(&self, at: NodeId) -> Option<NodeId> {
        self.node(at)?.parent
    }

    /// The nodes that follow `at`, the main one first.
    pub fn children(&self, at: NodeId) -> impl Iterator<Item = NodeId> + Clone {
        iter::successors(self.first_child(at), |&child| self.next_sibling(child))
    }

    /// The root, and then each first child in turn.
    pub fn main_line(&self) -> impl Iterator<Item = NodeId> + Clone {
        iter::successors(Some(NodeId::ROOT), |&at| self.first_child(at))
    }

    /// The nodes from the root to `at`, both included.
    pub fn path(&self, at: NodeId) -> Vec<NodeId> {
        let mut path: Vec<NodeId> = iter::successors(Some(at), |&at| self.parent(at)).collect();
        path.reverse();
        path
    }

    /// Every node, the root first. A line comes whole before the variations on it.
    pub fn nodes(&self) -> impl Iterator<Item = NodeId> + Clone {
        self.nodes_from(NodeId::ROOT)
    }

    /// `top` has no parent.
    fn nodes_from(&self, top: NodeId) -> impl Iterator<Item = NodeId> + Clone {
        iter::successors(Some(top), |&at| {
            let mut upwards = iter::successors(Some(at), |&at| self.parent(at));
            self.first_child(at).or_else(|| upwards.find_map(|at| self.next_sibling(at)))
        })
    }

    /// How many nodes there are besides the root.
    pub fn node_count(&self) -> usize {
        self.nodes.len() - self.removed - 1
    }

    fn node(&self, at: NodeId) -> Option<&Node> {
        self.nodes.get(at.index())
    }

    fn extras(&self, at: NodeId) -> Option<&Extras> {
        self.node(at)?.extras.as_deref()
    }
}

/// For readers and writers, which pass only this tree's nodes.
impl GameTree {
    /// The length of a list that has a place for each node's index.
    pub(crate) fn id_count(&self) -> usize {
        self.nodes.len()
    }

    pub(crate) fn first_child(&self, at: NodeId) -> Option<NodeId> {
        self.node(at)?.first_child
    }

    pub(crate) fn next_sibling(&self, at: NodeId) -> Option<NodeId> {
        self.node(at)?.next_sibling
    }

    /// Whether the node is one of several children.
    pub(crate) fn is_branch(&self, at: NodeId) -> bool {
        self.parent(at).and_then(|at| self.node(at)).is_some_and(|node| node.first_child != node.last_child)
    }

    /// The most branches that one line passes through, which is how deeply SGF nests it.
    pub(crate) fn nesting(&self) -> usize {
        let mut depths = vec![0_u32; self.id_count()];
        for at in self.nodes() {
            let above = self.parent(at).map_or(0, |parent| depths[parent.index()]);
            depths[at.index()] = above + u32::from(self.is_branch(at));
        }
        1 + depths.into_iter().max().unwrap_or(0) as usize
    }

    pub(crate) fn with_rules(self, rules: Rules) -> GameTree {
        GameTree { rules, ..self }
    }

    pub(crate) fn reserve(&mut self, nodes: usize) {
        self.nodes.reserve_exact(nodes);
    }

    pub(crate) fn push(&mut self, at: NodeId, action: Action) -> NodeId {
        let added = NodeId(NonZeroU32::MIN.saturating_add(self.nodes.len() as u32));
        self.nodes.push(Node::new(Some(at), action));
        match self.nodes[at.index()].last_child.replace(added) {
            Some(elder) => self.nodes[elder.index()].next_sibling = Some(added),
            None => self.nodes[at.index()].first_child = Some(added),
        }
        added
    }

    pub(crate) fn set_start(&mut self, edit: Edit) {
        self.nodes[NodeId::ROOT.index()].action = Action::SetUp(edit);
    }

    /// Below any comment that the node has. Many parts go through [`CommentParts`].
    pub(crate) fn add_comment(&mut self, at: NodeId, more: &str) {
        let more = crate::text::with_plain_line_ends(more);
        let comment = &mut self.nodes[at.index()].comment;
        if comment.is_empty() {
            *comment = more.into();
        } else if !more.is_empty() {
            let mut longer = String::from(std::mem::take(comment));
            longer.reserve_exact(1 + more.len());
            longer.extend(["\n", &more]);
            *comment = longer.into();
        }
    }

    /// The caller calls [`sort_extras`](Self::sort_extras) when it has finished.
    pub(crate) fn extras_mut(&mut self, at: NodeId) -> &mut Extras {
        self.nodes[at.index()].extras.get_or_insert_default()
    }

    pub(crate) fn all_extras_mut(&mut self) -> impl Iterator<Item = &mut Extras> {
        self.nodes.iter_mut().filter_map(|node| node.extras.as_deref_mut())
    }

    pub(crate) fn sort_extras(&mut self) {
        self.all_extras_mut().for_each(Extras::sort);
    }
}

/// Trees are equal if they hold the same game in the same order. A reader's notes do not count.
impl PartialEq for GameTree {
    fn eq(&self, other: &GameTree) -> bool {
        let has_same_node = |(own, others): (NodeId, NodeId)| {
            self.children(own).count() == other.children(others).count()
                && self.action(own) == other.action(others)
                && self.comment(own) == other.comment(others)
                && self.labels(own) == other.labels(others)
                && self.marks(own) == other.marks(others)
                && self.properties(own) == other.properties(others)
        };
        self.rules == other.rules
            && self.info.players == other.info.players
            && self.info.date == other.info.date
            && self.info.clocks == other.info.clocks
            && self.info.opening == other.info.opening
            && self.is_drawn_rows_up() == other.is_drawn_rows_up()
            && self.verdict() == other.verdict()
            && self.nodes().zip(other.nodes()).all(has_same_node)
    }
}

impl Eq for GameTree {}
