//! The computer's work beside a study. The analysis and the map of defences follow the cursor. A review or a proof is
//! a task, whose result goes into the tree.

use std::time::Duration;

use board_core::Point;
use records::{Diagram, NodeId};
use study::{ReviewPlan, ReviewProgress, Session, StudyCommand, StudyError};
use words::{Lang, Message};

use super::Desk;
use crate::{Errand, Failure, Follower, Job, advice, host::allow_advice};

const PROOF_TIME: Duration = Duration::from_secs(30);

pub struct Thinking {
    analysis: Follower,
    map: Follower,
    task: Option<Task>,
}

/// A review or a proof that is under way.
pub struct Task {
    /// Its work.
    pub errand: Errand,
    /// Where the cursor stood when it began.
    from: NodeId,
    /// The last node of the line, if it is a review.
    end: Option<NodeId>,
}

/// A line of an analysis, as it was when it was chosen.
pub struct Preview {
    /// Among the lines, from 0.
    pub place: usize,
    /// The board with the line on it, as numbered stones.
    pub diagram: Diagram,
    moves: Vec<Point>,
}

impl Task {
    /// Whether it is a proof.
    pub fn is_proof(&self) -> bool {
        self.end.is_none()
    }
}

impl Thinking {
    pub fn new() -> Thinking {
        Thinking { analysis: Follower::of_analysis(), map: Follower::of_defences(), task: None }
    }

    pub fn forget_position(&mut self) {
        self.task = None;
    }
}

impl Desk {
    /// The analysis that follows the cursor.
    pub fn analysis(&self) -> &Follower {
        &self.thinking.analysis
    }

    /// Switches that on or off.
    pub fn switch_analysis(&mut self) -> Result<(), Failure> {
        self.thinking.analysis.switch(&self.position(), &*self.host)
    }

    /// Analyses the position at the cursor once.
    pub fn analyse(&self, time: Duration) -> Result<Errand, Failure> {
        Errand::start(Job::Analyse { game: self.study.session().open_game()?, time }, &*self.host)
    }

    /// The line at this place in an analysis of the position at the cursor.
    pub fn preview(&self, analysis: Option<&Errand>, place: usize) -> Option<Preview> {
        let moves = advice::expected_moves(analysis?.lines().get(place)?);
        Some(Preview { place, diagram: study::preview(&self.position(), &moves), moves })
    }

    /// Adds that line as a variation.
    pub fn add_line(&mut self, preview: Preview) -> Result<(), Failure> {
        self.apply(StudyCommand::AddLine { moves: preview.moves })
    }

    /// The map of defences that follows the cursor.
    pub fn defences(&self) -> &Follower {
        &self.thinking.map
    }

    /// Switches that on or off.
    pub fn switch_defences(&mut self) -> Result<(), Failure> {
        self.thinking.map.switch(&self.position(), &*self.host)
    }

    /// Maps the defences at the cursor once.
    pub fn map_defences(&self) -> Result<Errand, Failure> {
        Errand::start(advice::whole_map(self.study.session().open_game()?), &*self.host)
    }

    /// Begins a review of the cursor's line.
    pub fn review(&mut self) -> Result<(), Failure> {
        let (end, record) = self.study.session().line_to_review()?;
        self.start_task(Job::Review { record, plan: ReviewPlan::WHOLE }, Some(end))
    }

    /// Begins to solve the position at the cursor.
    pub fn prove(&mut self) -> Result<(), Failure> {
        self.start_task(Job::Prove { game: self.study.session().open_game()?, time: PROOF_TIME }, None)
    }

    fn start_task(&mut self, job: Job, end: Option<NodeId>) -> Result<(), Failure> {
        self.thinking.task =
            Some(Task { errand: Errand::start(job, &*self.host)?, from: self.view.cursor.node, end });
        Ok(())
    }

    /// The review or the proof that is under way.
    pub fn task(&self) -> Option<&Task> {
        self.thinking.task.as_ref()
    }

    /// Returns whether there was one. A review that has a provisional result ends with what it has.
    pub fn cancel_task(&mut self) -> bool {
        let Some(task) = &self.thinking.task else { return false };
        match task.errand.review_progress() {
            Some(ReviewProgress::Checking(_)) => task.errand.stop(),
            _ => self.thinking.task = None,
        }
        true
    }

    /// Shows how far the task has got, or adds its result in this language.
    pub fn collect(&mut self, lang: Lang) -> Result<(), Failure> {
        let Some(Task { errand, from, end }) = self.thinking.task.take_if(|task| task.errand.has_ended())
        else {
            self.show_provisional_review();
            return Ok(());
        };
        let Some(end) = end else {
            let proof = errand.proof()?;
            self.study.notes.push(Message::of(proof.clone()));
            return self.add_result(from, |session| advice::add_proof(session, from, &proof, lang));
        };
        let review = errand.review()?;
        self.add_result(from, |session| session.add_review(end, review, &lang))
    }

    fn show_provisional_review(&mut self) {
        if let Some(Task { errand, end: Some(end), .. }) = &self.thinking.task
            && let Some(ReviewProgress::Checking(review)) = errand.review_progress()
        {
            self.study.session().show_review(&mut self.view, *end, review);
        }
    }

    /// Someone who has stepped elsewhere meanwhile is left there.
    fn add_result(
        &mut self,
        from: NodeId,
        add: impl FnOnce(&mut Session) -> Result<(), StudyError>,
    ) -> Result<(), Failure> {
        let cursor = self.view.cursor;
        Ok(self.work(|session| {
            add(session)?;
            if cursor.node == from { Ok(()) } else { session.resume_at(cursor) }
        })?)
    }

    /// Sets what is switched on to work on the position at the cursor. All of it ends while that is contested.
    pub fn follow(&mut self) {
        if allow_advice(&*self.host, &self.position()).is_err() {
            self.thinking = Thinking::new();
            self.explorer = None;
        }
        // Someone is waiting for a task, so it has the machine to itself.
        let is_free = self.view.is_open && self.thinking.task.is_none();
        let game = self.view.record.as_ref().filter(|_| is_free).map(|record| &record.game);
        self.thinking.analysis.follow(game, &*self.host);
        self.thinking.map.follow(game, &*self.host);
    }
}
