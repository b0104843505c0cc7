//! Writing the computer's findings into the tree, and finding the way through a review.

use std::sync::Arc;

use board_core::{Point, Side};
use records::{NodeId, Record};
use serde::{Deserialize, Serialize};

use super::{Cursor, Session, StudyError, StudyView, change::Change, lines::AtTheEnd, traces::LINE_TAG};
use crate::{GameReview, Proof, Remark};

/// The words that a review's notes are written in.
pub trait ReviewWords {
    /// What was wrong with the move, if anything.
    fn on_mistake(&self, remark: &Remark) -> Option<String>;
    /// What to say at the move that was better.
    fn on_better_move(&self, remark: &Remark) -> String;
    /// What to say where the winning line that the move allows leaves the game.
    fn on_winning_line(&self, remark: &Remark) -> String;
    /// Where the game was lost.
    fn on_game(&self, review: &GameReview) -> String;
}

/// A review, and where it lies in the tree.
#[derive(Debug, Serialize, Deserialize)]
pub struct ReviewedLine {
    /// What was found.
    pub review: GameReview,
    /// The node of each remark.
    pub nodes: Vec<NodeId>,
    /// The node of each remark's better move.
    better: Vec<Option<NodeId>>,
    /// What it added to comments, in a study from before the tree had tags for that.
    notes: Vec<(NodeId, String)>,
}

impl Session {
    /// The line that is followed, as far as it keeps to the rules, and its last node.
    pub fn line_to_review(&self) -> Result<(NodeId, Record), StudyError> {
        let tree = self.tree();
        let mut ends = self.line().into_iter().rev().take(2 * tree.rules().area());
        let legal = ends.find_map(|end| Some((end, tree.record_at(end).ok()?)));
        legal.filter(|(_, record)| record.moves().next().is_some()).ok_or(StudyError::NothingToReview)
    }

    /// Adds the review of the line that ends at `end` as comments and variations, and goes to the losing move.
    pub fn add_review(
        &mut self,
        end: NodeId,
        review: GameReview,
        words: &dyn ReviewWords,
    ) -> Result<(), StudyError> {
        let nodes = self.reviewed_nodes(end, &review)?;
        self.edit(|session| {
            session.remove_untagged_notes(&nodes)?;
            session.remove_reviews_of(end)?;
            let mut notes = vec![(NodeId::ROOT, words.on_game(&review))];
            let mut better = Vec::new();
            for (&node, remark) in nodes.iter().zip(&review.remarks) {
                let allowed = remark.allowed_win.as_deref().unwrap_or_default();
                let departure =
                    session.add_variation(node, allowed)?.into_iter().find(|node| !nodes.contains(node));
                let alternative = session.add_better_move(remark, node)?;
                notes.extend(departure.map(|node| (node, words.on_winning_line(remark))));
                notes.extend(words.on_mistake(remark).map(|text| (node, text)));
                notes.extend(alternative.map(|node| (node, words.on_better_move(remark))));
                better.push(alternative);
                if remark.is_mistake() {
                    session.mark_mistake(node)?;
                }
            }
            notes.iter().try_for_each(|(node, text)| session.add_review_note(*node, text))?;
            session.cursor = Cursor::at(end);
            session.go_to(review.losing_move.map_or(end, |index| nodes[index]));
            let line = ReviewedLine { review, nodes, better, notes: Vec::new() };
            session.change(Change::Review(Some(Arc::new(line))))
        })
    }

    /// Has `view` show the chart of a review that is still at work. The study stays as it is.
    pub fn show_review(&self, view: &mut StudyView, end: NodeId, review: GameReview) {
        let Ok(nodes) = self.reviewed_nodes(end, &review) else { return };
        let path = self.tree().path(view.cursor.node);
        view.reviewed_moves = nodes.iter().take_while(|node| path.contains(node)).count();
        view.review = Some(Arc::new(ReviewedLine { review, nodes, better: Vec::new(), notes: Vec::new() }));
    }

    /// The node of each remark in the review of the line that ends at `end`. Both may have come from a page.
    pub fn reviewed_nodes(&self, end: NodeId, review: &GameReview) -> Result<Vec<NodeId>, StudyError> {
        let count = review.remarks.len();
        if !self.tree().contains(end) || review.losing_move.is_some_and(|index| index >= count) {
            return Err(StudyError::Gone);
        }
        let mut nodes = self.tree().path(end);
        nodes.retain(|&node| self.tree().action(node).point().is_some());
        let earlier = nodes.len().checked_sub(count).ok_or(StudyError::Gone)?;
        Ok(nodes.split_off(earlier))
    }

    fn add_variation(&mut self, after: NodeId, line: &[Point]) -> Result<Vec<NodeId>, StudyError> {
        let earlier = self.begun.len();
        let nodes = self.follow_moves(after, line, AtTheEnd::Branch)?;
        let added = |(_, inverse): &(Change, Change)| match *inverse {
            Change::Remove { node } => Some(node),
            _ => None,
        };
        for node in Vec::from_iter(self.begun[earlier..].iter().filter_map(added)) {
            self.add_tag(node, LINE_TAG)?;
        }
        Ok(nodes)
    }

    /// Adds the win that the move missed, or else the better move alone. Returns the better move's node.
    fn add_better_move(&mut self, remark: &Remark, node: NodeId) -> Result<Option<NodeId>, StudyError> {
        let parent = self.tree().parent(node).ok_or(StudyError::Gone)?;
        let line = remark.missed_win.as_deref().unwrap_or(remark.better.as_slice());
        Ok(self.add_variation(parent, line)?.first().copied().filter(|_| remark.better.is_some()))
    }

    /// What the user has since written over stays.
    fn remove_untagged_notes(&mut self, reviewed: &[NodeId]) -> Result<(), StudyError> {
        let Some(earlier) = self.content.review.clone() else { return Ok(()) };
        for (node, note) in
            earlier.notes.iter().filter(|(node, _)| *node == NodeId::ROOT || reviewed.contains(node))
        {
            if let Some(rest) = self.tree().comment(*node).strip_suffix(note.as_str()) {
                self.set_comment(*node, rest.trim_end().to_owned())?;
            }
        }
        Ok(())
    }

    /// Adds the line of a proof of the position at `node`, and stands before it, where `note` is the comment.
    pub fn add_proof(&mut self, node: NodeId, proof: &Proof, note: &str) -> Result<(), StudyError> {
        self.visit(node)?;
        self.edit(|session| {
            let nodes = session.follow_moves(node, &proof.line, session.usual_at_the_end())?;
            if !nodes.is_empty() {
                session.go_into(&nodes);
                session.step_back();
            }
            session.add_comment(session.cursor.node, note)
        })
    }

    /// The latest review, while its line is whole.
    pub(super) fn review(&self) -> Option<&Arc<ReviewedLine>> {
        let is_sound = |line: &&Arc<ReviewedLine>| {
            let count = line.review.remarks.len();
            [line.nodes.len(), line.better.len()] == [count; 2]
                && count <= self.tree().rules().area()
                && line.review.losing_move.is_none_or(|index| index < count)
                && line.nodes.last().is_some_and(|&end| self.tree().contains(end))
        };
        self.content.review.as_ref().filter(is_sound)
    }

    /// Each mistake's node, with its remark and the node of its better move.
    pub(super) fn mistakes(&self) -> impl Iterator<Item = (NodeId, &Remark, Option<NodeId>)> {
        let moves = self.review().into_iter().flat_map(|line| {
            (0..line.nodes.len())
                .map(|index| (line.nodes[index], &line.review.remarks[index], line.better[index]))
        });
        moves.filter(|(_, remark, _)| remark.is_mistake())
    }

    /// What should have been played in place of the cursor's move.
    pub(super) fn better_move(&self) -> Option<NodeId> {
        let (.., better) = self.mistakes().find(|&(node, ..)| node == self.cursor.node)?;
        better.filter(|&node| self.tree().contains(node))
    }

    /// The side whose mistake the cursor is at, or is trying to mend.
    pub(super) fn erring_side(&self) -> Option<Side> {
        let path = self.tree().path(self.cursor.node);
        let mut mistakes = self.mistakes();
        let own = mistakes.find(|&(node, _, better)| {
            node == self.cursor.node || better.is_some_and(|node| path.contains(&node))
        });
        own.map(|(_, remark, _)| remark.side)
    }

    pub(super) fn go_to_next_mistake(&mut self) -> Result<(), StudyError> {
        let path = self.tree().path(self.cursor.node);
        let next = self.mistakes().map(|(node, ..)| node).find(|node| !path.contains(node));
        self.go_to_mistake(next)
    }

    pub(super) fn go_to_previous_mistake(&mut self) -> Result<(), StudyError> {
        let mut path = self.tree().path(self.cursor.node);
        path.pop();
        let previous = self.mistakes().map(|(node, ..)| node).filter(|node| path.contains(node)).last();
        self.go_to_mistake(previous)
    }

    fn go_to_mistake(&mut self, mistake: Option<NodeId>) -> Result<(), StudyError> {
        let end = self.review().and_then(|line| line.nodes.last().copied());
        let (mistake, end) = mistake.zip(end).ok_or(StudyError::NoMistake)?;
        self.visit_along(mistake, end)
    }
}
