//! A recorded result belongs to the line that it ended. The main line's is in the tree's `info`, and any other
//! line's is a property of its last move, which SGF and the native format keep.

use super::{Action, GameTree, NodeId, Property};
use crate::{Reason, Verdict, words};

const RESULT_PROPERTY: &str = "XE";
const AGREED_DRAW: &str = "Draw agreed";

impl GameTree {
    /// Lets `edit` change which line is the main one, or make it longer. Each recorded result stays with the
    /// line that it ended. [`remove`](Self::remove), [`restore`](Self::restore) and [`reorder`](Self::reorder)
    /// do this by themselves.
    ///
    /// ```
    /// use board_core::Side;
    /// use records::{Action, Format, ReadOptions};
    ///
    /// let sgf = b"(;GM[4]RE[B+R];B[hh])";
    /// let mut tree = records::read_trees(sgf, Format::Sgf, ReadOptions::default())?.remove(0)?;
    /// let (end, reply) = (tree.main_line().last().expect("a move"), Action::Place(Side::O, "i9".parse()?));
    /// tree.keeping_results(|tree| tree.add(end, reply))?;
    /// assert_eq!(tree.verdict(), None);
    /// assert!(tree.record_at(end)?.verdict().is_some());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn keeping_results<T>(&mut self, edit: impl FnOnce(&mut GameTree) -> T) -> T {
        let (old_end, declared) = (self.last_to_act(), self.info.declared);
        let edited = edit(self);
        let new_end = self.last_to_act();
        if new_end != old_end {
            if declared.is_some() {
                self.set_result_at(old_end, declared);
            }
            self.info.declared = self.result_at(new_end);
            if self.info.declared.is_some() {
                self.set_result_at(new_end, None);
            }
        }
        edited
    }

    /// The result of the line that ends with this node, where that is not the main line.
    pub(super) fn result_at(&self, at: NodeId) -> Option<Verdict> {
        let kept = self.properties(at).iter().find(|property| property.name == RESULT_PROPERTY)?;
        words::result(&kept.value)
    }

    fn set_result_at(&mut self, at: NodeId, result: Option<Verdict>) {
        let text = result.map(|result| match result.reason {
            Reason::Agreement => AGREED_DRAW.to_owned(),
            _ => words::short_result(result),
        });
        let extras = self.extras_mut(at);
        extras.properties.retain(|property| property.name != RESULT_PROPERTY);
        extras.properties.extend(text.map(|text| Property::new(RESULT_PROPERTY, text)));
        extras.sort();
    }

    /// The main line's end, apart from nodes that only hold a note.
    fn last_to_act(&self) -> NodeId {
        self.main_line().filter(|&at| *self.action(at) != Action::Nothing).last().unwrap_or(NodeId::ROOT)
    }
}
