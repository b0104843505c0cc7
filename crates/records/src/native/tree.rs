//! The nodes of version 2, which stand in a flat list so that nothing recurses.

use std::fmt;

use board_core::{Point, Side};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::{Action, Cause, Edit, GameTree, Label, Mark, NodeId, Property, Shape, limits, sgf};

const PASS: &str = "pass";

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct StoredNode {
    /// The parent's place in the list, where that is not the node before.
    #[serde(skip_serializing_if = "Option::is_none")]
    parent: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    x: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    o: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    setup: Option<StoredEdit>,
    #[serde(skip_serializing_if = "String::is_empty")]
    comment: String,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    labels: Vec<(Point, String)>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    marks: Vec<(Point, Shape)>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    properties: Vec<(String, String)>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct StoredEdit {
    x: Vec<Point>,
    o: Vec<Point>,
    clear: Vec<Point>,
    #[serde(skip_serializing_if = "Option::is_none")]
    to_move: Option<Side>,
}

/// The tree's nodes in order, the root first.
pub fn stored_nodes(tree: &GameTree) -> impl Iterator<Item = StoredNode> {
    let mut places = vec![0; tree.id_count()];
    tree.nodes().enumerate().map(move |(place, at)| {
        places[at.index()] = place;
        let parent = tree.parent(at).map(|parent| places[parent.index()]);
        StoredNode { parent: parent.filter(|parent| parent + 1 != place), ..StoredNode::of(tree, at) }
    })
}

pub fn serialize_nodes<S: Serializer>(tree: &GameTree, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(stored_nodes(tree))
}

impl StoredNode {
    fn of(tree: &GameTree, at: NodeId) -> StoredNode {
        let action = tree.action(at);
        let turn = || action.point().map_or(PASS.to_owned(), |point| point.to_string());
        let [x, o] = Side::ALL.map(|side| (action.mover() == Some(side)).then(turn));
        let setup = match action {
            Action::SetUp(edit) => Some(StoredEdit::of(edit)),
            _ => None,
        };
        StoredNode {
            parent: None,
            x,
            o,
            setup,
            comment: tree.comment(at).to_owned(),
            labels: tree.labels(at).iter().map(|label| (label.point, label.text.clone())).collect(),
            marks: tree.marks(at).iter().map(|mark| (mark.point, mark.shape)).collect(),
            properties: tree
                .properties(at)
                .iter()
                .map(|kept| (kept.name.clone(), kept.value.clone()))
                .collect(),
        }
    }

    fn action(&mut self) -> Result<Action, Cause> {
        let turn = |side: Side, text: &str| match text.parse() {
            _ if text.eq_ignore_ascii_case(PASS) => Ok(Action::Pass(side)),
            Ok(point) => Ok(Action::Place(side, point)),
            Err(_) => Err(Cause::unreadable(text)),
        };
        match (&self.x, &self.o, self.setup.take()) {
            (None, None, None) => Ok(Action::Nothing),
            (Some(text), None, None) => turn(Side::X, text),
            (None, Some(text), None) => turn(Side::O, text),
            (None, None, Some(stored)) => Ok(Action::SetUp(stored.edit())),
            _ => Err(Cause::Json("a node does more than one thing".to_owned())),
        }
    }

    /// `ids` holds the nodes before this one.
    fn add_to(mut self, tree: &mut GameTree, ids: &[NodeId]) -> Result<NodeId, Cause> {
        let misplaced = || Cause::Json("a node has no parent before it".to_owned());
        let at = match (ids, self.action()?) {
            ([], Action::Nothing) => NodeId::ROOT,
            ([], Action::SetUp(edit)) => {
                tree.set_start(edit);
                NodeId::ROOT
            }
            ([], _) => return Err(misplaced()),
            (_, action) => {
                tree.push(*ids.get(self.parent.unwrap_or(ids.len() - 1)).ok_or_else(misplaced)?, action)
            }
        };
        tree.add_comment(at, &self.comment);
        if let Some((name, _)) = self.properties.iter().find(|(name, value)| !sgf::can_keep(name, value)) {
            return Err(Cause::unreadable(name));
        }
        if !(self.labels.is_empty() && self.marks.is_empty() && self.properties.is_empty()) {
            let extras = tree.extras_mut(at);
            extras.labels = self.labels.into_iter().map(|(point, text)| Label::new(point, text)).collect();
            extras.marks = self.marks.into_iter().map(|(point, shape)| Mark::new(point, shape)).collect();
            extras.properties =
                self.properties.into_iter().map(|(name, value)| Property { name, value }).collect();
        }
        Ok(at)
    }
}

impl Serialize for Edit {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        StoredEdit::of(self).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Edit {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Edit, D::Error> {
        StoredEdit::deserialize(deserializer).map(StoredEdit::edit)
    }
}

impl StoredEdit {
    fn of(edit: &Edit) -> StoredEdit {
        StoredEdit {
            x: edit.points_with(Some(Side::X)).collect(),
            o: edit.points_with(Some(Side::O)).collect(),
            clear: edit.points_with(None).collect(),
            to_move: edit.to_move(),
        }
    }

    fn edit(self) -> Edit {
        let mut edit = Edit::default();
        for (points, stone) in [(self.clear, None), (self.x, Some(Side::X)), (self.o, Some(Side::O))] {
            points.into_iter().for_each(|point| edit.set(point, stone));
        }
        edit.set_to_move(self.to_move);
        edit
    }
}

/// The nodes go into a tree as they are parsed, which takes a fraction of the memory of their list. The
/// tree's rules are a stand-in.
pub struct ParsedNodes(pub Result<GameTree, Cause>);

impl<'de> Deserialize<'de> for ParsedNodes {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<ParsedNodes, D::Error> {
        deserializer.deserialize_seq(NodeList)
    }
}

struct NodeList;

impl<'de> de::Visitor<'de> for NodeList {
    type Value = ParsedNodes;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list of nodes")
    }

    fn visit_seq<A: de::SeqAccess<'de>>(self, mut list: A) -> Result<ParsedNodes, A::Error> {
        let (mut tree, mut ids) = (GameTree::new(board_core::Rules::GOMOKU), Vec::new());
        while let Some(node) = list.next_element::<StoredNode>()? {
            let added = if ids.len() > limits::TREE_NODES {
                Err(Cause::TreesTooLarge)
            } else {
                node.add_to(&mut tree, &ids)
            };
            match added {
                Ok(at) => ids.push(at),
                Err(cause) => {
                    while list.next_element::<de::IgnoredAny>()?.is_some() {}
                    return Ok(ParsedNodes(Err(cause)));
                }
            }
        }
        tree.sort_extras();
        Ok(ParsedNodes(Ok(tree)))
    }
}
