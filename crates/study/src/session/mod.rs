//! One study of one game: commands go in, and a view comes out.

mod annotation;
mod change;
mod command;
mod cursor;
mod editor;
mod lines;
mod log;
mod move_string;
mod notes;
mod outline;
mod paste;
mod traces;
mod undo;
mod view;

use std::mem;

use board_core::{Game, Rules};
use records::{Action, GameTree, NodeId, Note, Record, TreeError};

pub use self::{
    annotation::{ReviewWords, ReviewedLine},
    command::{Arrangement, StudyCommand, StudyError},
    cursor::Cursor,
    log::Hand,
    outline::{Entry, Listed},
    paste::marked_as_decoded,
    view::{Flaw, NextMove, StudyView},
};
use self::{
    change::{Change, Content},
    log::Log,
    undo::Event,
};

/// A tree, a cursor in it, and the edits that can be undone.
#[derive(Debug)]
pub struct Session {
    content: Content,
    cursor: Cursor,
    /// Whether someone else has deleted the node that the next command is meant for.
    is_displaced: bool,
    hand: Hand,
    log: Log,
    /// The changes of the edit under way, each with its inverse.
    begun: Vec<(Change, Change)>,
    untold: Vec<Event>,
    is_full: bool,
    /// Who was told last that deleting which node would take someone else's work, and at what time of the log.
    warned: Option<(String, NodeId, usize)>,
    /// The reader's notes on the text that was pasted last.
    doubts: Vec<Note>,
}

impl Session {
    /// Starts at the end of the main line.
    pub fn new(tree: GameTree) -> Session {
        Session {
            cursor: Cursor::at(main_end(&tree)),
            content: Content::new(tree),
            is_displaced: false,
            hand: Hand::default(),
            log: Log::default(),
            begun: Vec::new(),
            untold: Vec::new(),
            is_full: false,
            warned: None,
            doubts: Vec::new(),
        }
    }

    /// The tree as it has been edited.
    pub fn tree(&self) -> &GameTree {
        &self.content.tree
    }

    /// Carries out a command. An edit is one step for [`Undo`](StudyCommand::Undo).
    pub fn apply(&mut self, command: StudyCommand) -> Result<(), StudyError> {
        if mem::take(&mut self.is_displaced) {
            return Err(StudyError::Gone);
        }
        match command {
            StudyCommand::First => self.cursor = Cursor::at(NodeId::ROOT),
            StudyCommand::Back => self.step_back(),
            StudyCommand::Forward => self.step_forward(),
            StudyCommand::Last => self.go_to(self.line_end()),
            StudyCommand::Up => self.step_up(),
            StudyCommand::Down => self.step_down(),
            StudyCommand::GoTo { node } => self.visit(node)?,
            StudyCommand::GoAlong { node, end } => self.visit_along(node, end)?,
            StudyCommand::AfterMoves { count } => self.go_after_moves(count),
            StudyCommand::NextMistake => self.go_to_next_mistake()?,
            StudyCommand::PreviousMistake => self.go_to_previous_mistake()?,
            StudyCommand::PlayBetter => self.go_to(self.better_move().ok_or(StudyError::NoMistake)?),
            StudyCommand::Undo => self.undo()?,
            StudyCommand::Redo => self.redo()?,
            StudyCommand::Play { point } => self.edit(|session| session.play(point))?,
            StudyCommand::Pass => self.edit(Session::pass)?,
            StudyCommand::AddLine { moves } => self.edit(|session| session.add_line(&moves))?,
            StudyCommand::Paste { text } => self.edit(|session| session.paste(&text))?,
            StudyCommand::Promote => self.edit(Session::promote)?,
            StudyCommand::Delete => self.edit(Session::delete)?,
            StudyCommand::Comment { text, replaces, is_continued } => {
                self.edit_on(is_continued, |session| session.rewrite_comment(replaces.as_deref(), text))?
            }
            StudyCommand::Label { point, text } => self.edit(|session| session.label(point, &text))?,
            StudyCommand::Mark { point, shape } => self.edit(|session| session.toggle_mark(point, shape))?,
            StudyCommand::NextMark { point } => self.edit(|session| session.next_mark(point))?,
            StudyCommand::Arrange { how } => self.edit(|session| session.arrange(how))?,
        }
        Ok(())
    }

    pub(crate) fn set_rules(&mut self, rules: Rules, is_assumed: bool) -> Result<(), TreeError> {
        // What the computer has found holds only under the rules that it was found under.
        self.content.review.take_if(|_| rules != self.content.tree.rules());
        self.content.tree.set_rules(rules, is_assumed)
    }

    /// The game up to the cursor.
    pub fn record(&self) -> Result<Record, StudyError> {
        self.tree().record_at(self.cursor.node).map_err(StudyError::NoPosition)
    }

    /// The same, if play can go on from it. A result that only the record gives is no obstacle.
    pub fn open_game(&self) -> Result<Game, StudyError> {
        let Record { game, foul, .. } = self.record()?;
        if game.outcome().is_some() || foul.is_some() { Err(StudyError::Finished) } else { Ok(game) }
    }

    /// The game to play on from the cursor. It has the game's players and time control, and on the main line
    /// its opening too.
    pub fn game_to_play_on(&self) -> Result<Record, StudyError> {
        let count = self.open_game()?.move_count();
        let mut here = self.record()?;
        here.clocks = self.tree().info.clocks;
        let is_on_its_way = |main: &Record| {
            main.game.start() == here.game.start() && main.game.moves().starts_with(here.game.moves())
        };
        Ok(self.tree().legal_record().ok().filter(is_on_its_way).as_ref().unwrap_or(&here).after(count))
    }
}

fn main_end(tree: &GameTree) -> NodeId {
    tree.main_line().last().unwrap_or(NodeId::ROOT)
}

/// The number of the move that `action` leaves last, given the one before. A new position starts again.
fn number_after(before: usize, action: &Action) -> usize {
    match action {
        Action::SetUp(edit) if !edit.changes().is_empty() => 0,
        _ => before + usize::from(action.mover().is_some()),
    }
}
