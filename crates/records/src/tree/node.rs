//! What a node of a tree does, and what is written on it.

use board_core::{Point, Side};
use serde::{Deserialize, Serialize};

use crate::words;

/// What a node does to the position.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Action {
    /// Nothing: the root of most games, or a node that only holds a comment.
    Nothing,
    /// A move. It need not be legal.
    Place(Side, Point),
    /// The side lets its turn go.
    Pass(Side),
    /// Stones are added or removed outside play.
    SetUp(Edit),
}

impl Action {
    /// Who moves or passes.
    pub const fn mover(&self) -> Option<Side> {
        match *self {
            Action::Place(side, _) | Action::Pass(side) => Some(side),
            Action::Nothing | Action::SetUp(_) => None,
        }
    }

    /// Where a move is played.
    pub const fn point(&self) -> Option<Point> {
        match *self {
            Action::Place(_, point) => Some(point),
            _ => None,
        }
    }

    /// A move, or a pass where there is no point.
    pub(crate) fn turn_of(side: Side, point: Option<Point>) -> Action {
        point.map_or(Action::Pass(side), |point| Action::Place(side, point))
    }
}

/// A change of the position outside play.
///
/// ```
/// use board_core::{Point, Side};
/// use records::Edit;
///
/// let centre = Point::new(8, 8);
/// let mut edit = Edit::default();
/// edit.set(centre, Some(Side::O));
/// edit.set(centre, Some(Side::X));
/// assert_eq!(edit.changes(), [(centre, Some(Side::X))]);
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Edit(Box<EditParts>);

/// Boxed, so that the rare set-up does not make every node larger.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct EditParts {
    changes: Vec<(Point, Option<Side>)>,
    to_move: Option<Side>,
}

impl Edit {
    /// Puts a stone on `point`, or clears it.
    pub fn set(&mut self, point: Point, stone: Option<Side>) {
        let changes = &mut self.0.changes;
        match changes.binary_search_by_key(&point, |&(changed, _)| changed) {
            Ok(index) => changes[index].1 = stone,
            Err(index) => changes.insert(index, (point, stone)),
        }
    }

    /// Names the side that moves next. Without one, that is whoever makes the next move.
    pub fn set_to_move(&mut self, side: Option<Side>) {
        self.0.to_move = side;
    }

    /// Each changed point once, with what it then holds.
    pub fn changes(&self) -> &[(Point, Option<Side>)] {
        &self.0.changes
    }

    /// The side that moves next, if it is named.
    pub fn to_move(&self) -> Option<Side> {
        self.0.to_move
    }

    /// The points that are left holding `stone`.
    pub(crate) fn points_with(&self, stone: Option<Side>) -> impl Iterator<Item = Point> {
        self.changes().iter().filter(move |change| change.1 == stone).map(|change| change.0)
    }
}

/// A short text on a point, shown with the node's position. RenLib calls it a board text.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Label {
    /// Where it is.
    pub point: Point,
    /// What it says.
    pub text: String,
}

impl Label {
    /// `text` on `point`.
    pub fn new(point: Point, text: impl Into<String>) -> Label {
        Label { point, text: text.into() }
    }
}

/// A shape on a point, shown with the node's position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Mark {
    /// Where it is.
    pub point: Point,
    /// What it looks like.
    pub shape: Shape,
}

impl Mark {
    /// `shape` on `point`.
    pub const fn new(point: Point, shape: Shape) -> Mark {
        Mark { point, shape }
    }
}

/// What a [`Mark`] looks like.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Shape {
    /// A circle.
    Circle,
    /// A cross.
    Cross,
    /// A square.
    Square,
    /// A triangle. A move that is marked in RenLib has one.
    Triangle,
}

/// One value of an SGF property that the tree keeps without giving it a meaning, such as `EV`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Property {
    /// The name, in capitals and digits.
    pub name: String,
    /// The value. A colon may divide it in two, so `\:` and `\\` stay escaped as in the file.
    pub value: String,
}

impl Property {
    /// Whether it says something about the game. Others only steer a viewer, or spell what the tree holds anyway.
    pub fn is_detail(&self) -> bool {
        match self.name.as_str() {
            "ST" | "FG" | "PM" | super::review::REVIEW_PROPERTY => false,
            "RU" => words::plain_rule(&self.value).is_none(),
            "RE" => words::result(&self.value).is_none(),
            _ => !self.value.trim().is_empty(),
        }
    }

    pub(crate) fn new(name: &str, value: impl Into<String>) -> Property {
        Property { name: name.to_owned(), value: value.into() }
    }
}

/// What few nodes have.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Extras {
    pub labels: Vec<Label>,
    pub marks: Vec<Mark>,
    pub properties: Vec<Property>,
}

impl Extras {
    /// One order, so that equal nodes compare equal whichever file they came from.
    pub fn sort(&mut self) {
        self.labels.sort_unstable();
        self.labels.dedup();
        self.marks.sort_unstable();
        self.marks.dedup();
        self.properties.sort_by(|first, second| first.name.cmp(&second.name));
    }

    pub fn is_empty(&self) -> bool {
        self.labels.is_empty() && self.marks.is_empty() && self.properties.is_empty()
    }

    /// Empties `more`.
    pub fn append(&mut self, more: &mut Extras) {
        // Most nodes of a library have one label, so spare room would be most of its memory.
        self.labels.reserve_exact(more.labels.len());
        self.labels.append(&mut more.labels);
        self.marks.append(&mut more.marks);
        self.properties.append(&mut more.properties);
    }
}
