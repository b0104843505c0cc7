//! Comments, labels and marks.

use std::collections::HashSet;

use board_core::Point;
use records::{Label, Mark, NodeId, Shape};

use super::{Session, StudyError, change::Change};

const SHAPES: [Shape; 4] = [Shape::Triangle, Shape::Square, Shape::Circle, Shape::Cross];

impl Session {
    pub(super) fn set_comment(&mut self, node: NodeId, text: String) -> Result<(), StudyError> {
        if text == self.tree().comment(node) {
            return Ok(());
        }
        self.change(Change::Comment { node, text })
    }

    /// At the cursor. Lines that the writer has not `seen` stay, above the text.
    pub(super) fn rewrite_comment(&mut self, seen: Option<&str>, text: String) -> Result<(), StudyError> {
        let (node, present) = (self.cursor.node, self.tree().comment(self.cursor.node));
        let known: HashSet<&str> = seen.unwrap_or(present).lines().chain(text.lines()).collect();
        let mut lines: Vec<&str> = present.lines().filter(|line| !known.contains(line)).collect();
        lines.extend(Some(text.as_str()).filter(|text| !text.is_empty()));
        self.set_comment(node, lines.join("\n"))
    }

    /// Puts `text` below the node's comment, unless that has it already.
    pub(super) fn add_comment(&mut self, node: NodeId, text: &str) -> Result<(), StudyError> {
        match self.tree().comment(node) {
            "" => self.set_comment(node, text.to_owned()),
            earlier if earlier.contains(text) => Ok(()),
            earlier => self.set_comment(node, format!("{earlier}\n{text}")),
        }
    }

    /// A label is one line.
    pub(super) fn label(&mut self, point: Point, text: &str) -> Result<(), StudyError> {
        let (node, text) = (self.cursor.node, text.split_whitespace().collect::<Vec<_>>().join(" "));
        let mut labels = self.tree().labels(node).to_vec();
        labels.retain(|label| label.point != point);
        labels.extend((!text.is_empty()).then(|| Label::new(point, text)));
        labels.sort();
        if labels == self.tree().labels(node) {
            return Ok(());
        }
        self.change(Change::Labels { node, labels })
    }

    pub(super) fn toggle_mark(&mut self, point: Point, shape: Shape) -> Result<(), StudyError> {
        self.set_mark(point, Some(shape).filter(|_| self.shape_at(point) != Some(shape)))
    }

    pub(super) fn next_mark(&mut self, point: Point) -> Result<(), StudyError> {
        let next = match self.shape_at(point) {
            Some(present) => SHAPES.into_iter().skip_while(|&shape| shape != present).nth(1),
            None => Some(SHAPES[0]),
        };
        self.set_mark(point, next)
    }

    fn shape_at(&self, point: Point) -> Option<Shape> {
        self.tree().marks(self.cursor.node).iter().find(|mark| mark.point == point).map(|mark| mark.shape)
    }

    fn set_mark(&mut self, point: Point, shape: Option<Shape>) -> Result<(), StudyError> {
        let node = self.cursor.node;
        let mut marks = self.tree().marks(node).to_vec();
        marks.retain(|mark| mark.point != point);
        marks.extend(shape.map(|shape| Mark::new(point, shape)));
        self.change(Change::Marks { node, marks })
    }
}
