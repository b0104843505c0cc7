//! The edits that can be undone and redone, and whose they are.

use std::collections::BTreeSet;

use records::{GameTree, NodeId};
use serde::{Deserialize, Serialize};

use super::change::Change;

/// Whoever gives a session its commands: a program, or a tab.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Hand {
    /// Stands on each of its edits. The edits of version 1 have the empty name.
    pub author: String,
    /// The authors who had left when it came. It may undo their edits too.
    pub inherited: BTreeSet<String>,
}

impl Hand {
    fn owns(&self, step: &Step) -> bool {
        step.author == self.author || self.inherited.contains(&step.author)
    }
}

/// Changes that wait to be applied, and where the cursor stands before and after them.
#[derive(Clone, Debug)]
pub struct Step {
    /// When its edit was first made, which is how events name it.
    pub id: usize,
    pub changes: Vec<Change>,
    pub from: NodeId,
    pub to: NodeId,
    /// Who made, undid or redid the edit last.
    pub author: String,
    /// When that was.
    pub time: usize,
}

#[derive(Debug, Default)]
pub struct Log {
    to_undo: Vec<Step>,
    to_redo: Vec<Step>,
    /// How many edits, undos and redos there have been.
    pub time: usize,
    last_edit_time: usize,
}

impl Log {
    pub fn next_to_undo(&self, hand: &Hand) -> Option<&Step> {
        self.to_undo.iter().rfind(|step| hand.owns(step))
    }

    /// An author's new edit ends its own redoing, and anyone's ends that of those who have left.
    pub fn next_to_redo(&self, hand: &Hand) -> Option<&Step> {
        let is_current = |step: &Step| step.author == hand.author || step.time > self.last_edit_time;
        self.to_redo.iter().rfind(|step| hand.owns(step) && is_current(step))
    }

    pub fn find(&self, id: usize) -> Option<&Step> {
        self.to_undo.iter().rev().chain(self.to_redo.iter().rev()).find(|step| step.id == id)
    }

    pub fn has_edits(&self) -> bool {
        !self.to_undo.is_empty()
    }

    pub fn authors(&self) -> impl Iterator<Item = &String> {
        self.to_undo.iter().chain(&self.to_redo).map(|step| &step.author)
    }

    /// Notes a new edit by the changes that take it back.
    pub fn note(&mut self, inverses: Vec<Change>, [from, to]: [NodeId; 2], author: &str, is_continued: bool) {
        self.time += 1;
        self.last_edit_time = self.time;
        let could_redo = self.to_redo.iter().any(|step| step.author == author);
        self.to_redo.retain(|step| step.author != author);
        let earlier = self.to_undo.last().filter(|earlier| earlier.author == author);
        let is_covered = match (earlier.map(|earlier| earlier.changes.as_slice()), inverses.as_slice()) {
            (Some([Change::Comment { node: first, .. }]), [Change::Comment { node, .. }]) => first == node,
            _ => false,
        };
        if !(is_continued && is_covered && !could_redo) {
            let (time, author) = (self.time, author.to_owned());
            self.to_undo.push(Step { id: time, changes: inverses, from: to, to: from, author, time });
        }
    }

    /// Notes that `author` has taken `step`, which `inverses` take back.
    pub fn turn(&mut self, step: &Step, inverses: Vec<Change>, author: &str) {
        self.time += 1;
        let (time, author) = (self.time, author.to_owned());
        let turned = Step { id: step.id, changes: inverses, from: step.to, to: step.from, author, time };
        match self.to_undo.iter().rposition(|other| other.id == step.id) {
            Some(place) => {
                self.to_undo.remove(place);
                self.to_redo.push(turned);
            }
            None => {
                self.to_redo.retain(|other| other.id != step.id);
                self.to_undo.push(turned);
            }
        }
    }

    /// Whether `changes` would destroy what an author who is not the hand's has done after `time`.
    pub fn endangers_others(&self, changes: &[Change], time: usize, hand: &Hand, tree: &GameTree) -> bool {
        let later = self.to_undo.iter().filter(|step| step.time > time && !hand.owns(step));
        let mut theirs = later.flat_map(|step| &step.changes);
        theirs.any(|their| changes.iter().any(|change| change.overrides(their, tree)))
    }
}
