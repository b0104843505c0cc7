//! Grouping changes into edits, undoing them, and telling the storage what has happened.

use std::{collections::BTreeSet, mem};

use records::{Action, NodeId};
use serde::{Deserialize, Serialize};

use super::{Cursor, Hand, Session, StudyError, change::Change, log::Step};

/// What has happened to a session. Replaying its events in order gives the same session, node ids and all.
#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Event {
    Edit {
        changes: Vec<Change>,
        from: NodeId,
        to: NodeId,
        is_continued: bool,
        #[serde(default)]
        by: String,
    },
    /// Undoes that edit, or redoes it if it is undone.
    Revert {
        edit: usize,
        by: String,
    },
    /// Version 1 had one author, who undid the latest edit.
    Undo,
    Redo,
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
            mem::take(&mut self.begun).into_iter().unzip();
        if !changes.is_empty() {
            let (to, by) = (self.cursor.node, self.hand.author.clone());
            inverses.reverse();
            self.log.note(inverses, [from, to], &by, is_continued);
            self.untold.push(Event::Edit { changes, from, to, is_continued, by });
        }
        result
    }

    /// A part of the edit under way.
    pub(super) fn change(&mut self, change: Change) -> Result<(), StudyError> {
        self.check_room()?;
        let inverse = self.content.apply(change.clone())?;
        self.begun.push((change, inverse));
        Ok(())
    }

    pub(super) fn add(&mut self, parent: NodeId, action: Action) -> Result<NodeId, StudyError> {
        self.change(Change::Add { parent, action })?;
        self.tree().children(parent).last().ok_or(StudyError::Gone)
    }

    pub(super) fn undo(&mut self) -> Result<(), StudyError> {
        self.revert(self.log.next_to_undo(&self.hand).ok_or(StudyError::NothingToUndo)?.clone())
    }

    pub(super) fn redo(&mut self) -> Result<(), StudyError> {
        self.revert(self.log.next_to_redo(&self.hand).ok_or(StudyError::NothingToRedo)?.clone())
    }

    fn revert(&mut self, step: Step) -> Result<(), StudyError> {
        self.check_room()?;
        if self.log.endangers_others(&step.changes, step.time, &self.hand, self.tree()) {
            return Err(StudyError::BuiltOn);
        }
        let (edit, by) = (step.id, self.hand.author.clone());
        self.take(step, &by)?;
        self.untold.push(Event::Revert { edit, by });
        Ok(())
    }

    fn take(&mut self, mut step: Step, author: &str) -> Result<(), StudyError> {
        let inverses = self.content.apply_all(mem::take(&mut step.changes))?;
        self.log.turn(&step, inverses, author);
        self.cursor = Cursor::at(self.content.nearest_to(step.to));
        Ok(())
    }

    /// Says who gives the commands from now on.
    pub fn set_hand(&mut self, hand: Hand) {
        self.hand = hand;
    }

    pub(crate) fn hand(&self) -> &Hand {
        &self.hand
    }

    /// Those whose edits can be undone or redone.
    pub(crate) fn authors(&self) -> BTreeSet<&String> {
        self.log.authors().collect()
    }

    /// Whether anyone has made an edit that has not been undone.
    pub fn has_edits(&self) -> bool {
        self.log.has_edits()
    }

    pub(super) fn can_undo(&self) -> bool {
        self.log.next_to_undo(&self.hand).is_some()
    }

    pub(super) fn can_redo(&self) -> bool {
        self.log.next_to_redo(&self.hand).is_some()
    }

    /// A full session can still be stepped through.
    pub(crate) fn set_full(&mut self, is_full: bool) {
        self.is_full = is_full;
    }

    fn check_room(&self) -> Result<(), StudyError> {
        if self.is_full { Err(StudyError::Full) } else { Ok(()) }
    }

    /// The events since the last call.
    pub(crate) fn take_events(&mut self) -> Vec<Event> {
        mem::take(&mut self.untold)
    }

    /// Repeats a stored event, which is not told again.
    pub(crate) fn replay(&mut self, event: Event) -> Result<(), StudyError> {
        let (step, by) = match event {
            Event::Edit { changes, from, to, is_continued, by } => {
                let inverses = self.content.apply_all(changes)?;
                self.log.note(inverses, [from, to], &by, is_continued);
                self.cursor = Cursor::at(self.content.nearest_to(to));
                return Ok(());
            }
            Event::Revert { edit, by } => (self.log.find(edit), by),
            Event::Undo => (self.log.next_to_undo(&Hand::default()), String::new()),
            Event::Redo => (self.log.next_to_redo(&Hand::default()), String::new()),
        };
        self.take(step.ok_or(StudyError::NothingToUndo)?.clone(), &by)
    }
}
