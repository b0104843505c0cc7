//! Grouping changes into edits, undoing them, and telling the storage what has happened.

use std::mem;

use records::{Action, NodeId};
use serde::{Deserialize, Serialize};

use super::{Cursor, Session, StudyError, change::Change};

/// What has happened to a session. Replaying its events in order gives the same session, node ids and all.
#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Event {
    Edit { changes: Vec<Change>, from: NodeId, to: NodeId, is_continued: bool },
    Undo,
    Redo,
}

/// Changes that wait to be applied, and where the cursor stands before and after them.
#[derive(Debug)]
struct Step {
    changes: Vec<Change>,
    from: NodeId,
    to: NodeId,
}

#[derive(Debug, Default)]
pub struct Log {
    to_undo: Vec<Step>,
    to_redo: Vec<Step>,
    /// The changes of the edit under way, each with its inverse.
    begun: Vec<(Change, Change)>,
    untold: Vec<Event>,
    is_full: bool,
}

impl Session {
    pub(super) fn edit(
        &mut self,
        work: impl FnOnce(&mut Session) -> Result<(), StudyError>,
    ) -> Result<(), StudyError> {
        self.edit_on(false, work)
    }

    /// What `work` has changed before it fails stays an edit, so that the events miss nothing.
    pub(super) fn edit_on(
        &mut self,
        is_continued: bool,
        work: impl FnOnce(&mut Session) -> Result<(), StudyError>,
    ) -> Result<(), StudyError> {
        let from = self.cursor.node;
        let result = work(self);
        let (changes, mut inverses): (Vec<Change>, Vec<Change>) =
            mem::take(&mut self.log.begun).into_iter().unzip();
        if !changes.is_empty() {
            let to = self.cursor.node;
            inverses.reverse();
            self.log.note(Step { changes: inverses, from: to, to: from }, is_continued);
            self.log.untold.push(Event::Edit { changes, from, to, is_continued });
        }
        result
    }

    /// A part of the edit under way.
    pub(super) fn change(&mut self, change: Change) -> Result<(), StudyError> {
        self.check_room()?;
        let inverse = self.content.apply(change.clone())?;
        self.log.begun.push((change, inverse));
        Ok(())
    }

    pub(super) fn add(&mut self, parent: NodeId, action: Action) -> Result<NodeId, StudyError> {
        self.change(Change::Add { parent, action })?;
        self.tree().children(parent).last().ok_or(StudyError::Gone)
    }

    pub(super) fn undo(&mut self) -> Result<(), StudyError> {
        self.check_room()?;
        let step = self.log.to_undo.pop().ok_or(StudyError::NothingToUndo)?;
        let inverse = self.take(step)?;
        self.log.to_redo.push(inverse);
        self.log.untold.push(Event::Undo);
        Ok(())
    }

    pub(super) fn redo(&mut self) -> Result<(), StudyError> {
        self.check_room()?;
        let step = self.log.to_redo.pop().ok_or(StudyError::NothingToRedo)?;
        let inverse = self.take(step)?;
        self.log.to_undo.push(inverse);
        self.log.untold.push(Event::Redo);
        Ok(())
    }

    /// Returns the step that takes this one back.
    fn take(&mut self, Step { changes, from, to }: Step) -> Result<Step, StudyError> {
        let inverses = self.content.apply_all(changes);
        self.cursor = Cursor::at(if self.tree().contains(to) { to } else { NodeId::ROOT });
        Ok(Step { changes: inverses?, from: to, to: from })
    }

    /// Whether there is an edit that has not been undone.
    pub fn can_undo(&self) -> bool {
        !self.log.to_undo.is_empty()
    }

    pub(super) fn can_redo(&self) -> bool {
        !self.log.to_redo.is_empty()
    }

    /// A full session can still be stepped through.
    pub(crate) fn set_full(&mut self, is_full: bool) {
        self.log.is_full = is_full;
    }

    fn check_room(&self) -> Result<(), StudyError> {
        if self.log.is_full { Err(StudyError::Full) } else { Ok(()) }
    }

    /// The events since the last call.
    pub(crate) fn take_events(&mut self) -> Vec<Event> {
        mem::take(&mut self.log.untold)
    }

    /// Repeats a stored event, which is not told again.
    pub(crate) fn replay(&mut self, event: Event) -> Result<(), StudyError> {
        match event {
            Event::Undo => self.undo()?,
            Event::Redo => self.redo()?,
            Event::Edit { changes, from, to, is_continued } => {
                let inverse = self.take(Step { changes, from, to })?;
                self.log.note(inverse, is_continued);
            }
        }
        self.log.untold.clear();
        Ok(())
    }
}

impl Log {
    fn note(&mut self, inverse: Step, is_continued: bool) {
        let earlier = self.to_undo.last().map(|earlier| earlier.changes.as_slice());
        let is_covered = match (earlier, inverse.changes.as_slice()) {
            (Some([Change::Comment { node: first, .. }]), [Change::Comment { node, .. }]) => first == node,
            _ => false,
        };
        if !(is_continued && is_covered && self.to_redo.is_empty()) {
            self.to_undo.push(inverse);
        }
        self.to_redo.clear();
    }
}
