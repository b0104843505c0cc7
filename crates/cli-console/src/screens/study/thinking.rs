//! The computer's work beside the study. Analysis and the defence map follow the cursor. A review or a proof
//! is a task, whose result goes into the tree.

use std::{
    sync::mpsc::Sender,
    time::{Duration, Instant},
};

use board_core::{Game, Point, Position};
use frontend::{Lang, tr};
use records::NodeId;
use study::{DefenceMap, GameReview, Proof, ReviewPlan, ReviewProgress, Session, StudyError};

use super::StudyScreen;
use crate::{analysis::Analysis, job::Job, message::Message};

const PROOF_TIME: Duration = Duration::from_secs(30);
const MAP_REDRAW: Duration = Duration::from_millis(100);

#[derive(Default)]
pub struct Thinking {
    pub is_analysing: bool,
    pub is_mapping: bool,
    is_forbidden: bool,
    pub analysis: Option<Analysis>,
    map: Option<(Position, Job<DefenceMap>)>,
    pub previewed: Option<Previewed>,
    task: Option<Task>,
}

/// A line of the analysis, as it was when it was chosen.
pub struct Previewed {
    pub place: usize,
    pub moves: Vec<Point>,
}

struct Task {
    /// Where the cursor stood when it began.
    from: NodeId,
    job: Job<Progress>,
}

#[derive(Clone)]
enum Progress {
    /// Each with the last node of its line.
    Reviewing(NodeId, ReviewProgress),
    Reviewed(NodeId, GameReview),
    Proving,
    Proved(Proof),
}

impl Thinking {
    pub fn allow(&mut self, is_allowed: bool) {
        if !is_allowed {
            *self = Thinking::default();
        }
        self.is_forbidden = !is_allowed;
    }

    pub fn is_allowed(&self) -> bool {
        !self.is_forbidden
    }

    pub fn forget_position(&mut self) {
        self.previewed = None;
        self.task = None;
    }

    /// Returns whether there was one. A review that shows a provisional result ends with what it has.
    pub fn cancel_task(&mut self) -> bool {
        let Some(Task { job, .. }) = &self.task else { return false };
        match job.latest() {
            Progress::Reviewing(_, ReviewProgress::Checking(_)) => job.stop(),
            _ => self.task = None,
        }
        true
    }

    pub fn line(&self, place: usize) -> Option<Vec<Point>> {
        let choice = self.analysis.as_ref()?.lines().into_iter().nth(place)?;
        Some(if choice.line.is_empty() { vec![choice.point] } else { choice.line })
    }

    pub fn preview(&mut self, place: usize) {
        self.previewed = self.line(place).map(|moves| Previewed { place, moves });
    }

    pub fn map(&self) -> Option<DefenceMap> {
        self.map.as_ref().map(|(_, job)| job.latest())
    }

    /// What the task is doing.
    pub fn progress(&self, lang: Lang) -> Option<String> {
        match self.task.as_ref()?.job.latest() {
            Progress::Reviewing(_, ReviewProgress::Checking(review)) => {
                Some(lang.paragraph(&[lang.conclusion(&review), tr!(lang, "review-checking", key = "Esc")]))
            }
            Progress::Reviewing(_, looking) => Some(lang.review_progress(&looking)),
            Progress::Proving => Some(tr!(lang, "console-proving")),
            Progress::Reviewed(..) | Progress::Proved(_) => None,
        }
    }

    /// Someone is waiting for a task, so it has the machine to itself.
    fn follow(&mut self, game: Option<&Game>, screen: &Sender<Message>) {
        let game = game.filter(|_| self.task.is_none());
        let earlier = self.analysis.take();
        self.analysis = game.filter(|_| self.is_analysing).map(|game| Analysis::of(game, earlier, screen));
        let earlier = self.map.take();
        self.map = game.filter(|_| self.is_mapping).map(|game| {
            earlier
                .filter(|(position, _)| position == game.position())
                .unwrap_or_else(|| start_map(game.clone(), screen))
        });
    }
}

fn start_map(game: Game, screen: &Sender<Message>) -> (Position, Job<DefenceMap>) {
    let position = *game.position();
    let job = Job::start(DefenceMap::default(), screen.clone(), move |stop, publish| {
        let (mut map, mut engine, mut published) =
            (DefenceMap::default(), ai::Minimax::new(0), Instant::now());
        while map.advance(&game, &mut engine, &stop) {
            if published.elapsed() > MAP_REDRAW {
                publish(map.clone());
                published = Instant::now();
            }
        }
        publish(map);
    });
    (position, job)
}

impl StudyScreen {
    /// Takes a finished task's result, and sets the rest to work on the position that is shown.
    pub(super) fn think(&mut self, lang: Lang) {
        // The cursor must not move under a text that is being typed.
        if self.typing.is_none() {
            self.collect(lang);
        }
        let game = self.view.record.as_ref().filter(|_| self.view.is_open).map(|record| &record.game);
        self.thinking.follow(game, &self.screen);
        self.explorer.take_if(|_| !self.thinking.is_allowed());
    }

    fn collect(&mut self, lang: Lang) {
        let Some(Task { from, job }) = &self.thinking.task else { return };
        let from = *from;
        match job.latest() {
            Progress::Reviewing(end, ReviewProgress::Checking(review)) => {
                return self.study.session().show_review(&mut self.view, end, review);
            }
            Progress::Reviewing(..) | Progress::Proving => return,
            Progress::Reviewed(end, review) => {
                self.add_result(from, |session| session.add_review(end, review, &lang), lang)
            }
            Progress::Proved(proof) if proof.value.is_none() => self.notes.push(lang.proof(&proof)),
            Progress::Proved(proof) => {
                self.add_result(from, |session| session.add_proof(from, &proof, &lang.proof(&proof)), lang);
                self.notes.push(lang.proof(&proof));
            }
        }
        self.thinking.task = None;
    }

    /// Someone who has stepped elsewhere meanwhile is left there.
    fn add_result(
        &mut self,
        from: NodeId,
        add: impl FnOnce(&mut Session) -> Result<(), StudyError>,
        lang: Lang,
    ) {
        let cursor = self.view.cursor;
        self.work(
            |session| {
                add(session)
                    .and_then(|()| if cursor.node == from { Ok(()) } else { session.resume_at(cursor) })
            },
            lang,
        );
    }

    pub(super) fn toggle_review(&mut self, lang: Lang) {
        if self.thinking.cancel_task() {
            return;
        }
        let (end, record) = match self.study.session().line_to_review() {
            Ok(line) => line,
            Err(error) => return self.notes.push(lang.study_error(&error)),
        };
        let first = ReviewProgress::Looking { done: 0, total: record.moves().count() };
        let job = Job::start(Progress::Reviewing(end, first), self.screen.clone(), move |stop, publish| {
            let report = |progress| publish(Progress::Reviewing(end, progress));
            publish(Progress::Reviewed(end, GameReview::of(&record, ReviewPlan::WHOLE, &stop, &report)));
        });
        self.thinking.task = Some(Task { from: self.view.cursor.node, job });
    }

    pub(super) fn toggle_proof(&mut self, lang: Lang) {
        if self.thinking.cancel_task() {
            return;
        }
        let game = match self.study.session().open_game() {
            Ok(game) => game,
            Err(error) => return self.notes.push(lang.study_error(&error)),
        };
        let job = Job::start(Progress::Proving, self.screen.clone(), move |stop, publish| {
            publish(Progress::Proved(Proof::of(&game, PROOF_TIME, &stop)))
        });
        self.thinking.task = Some(Task { from: self.view.cursor.node, job });
    }
}
