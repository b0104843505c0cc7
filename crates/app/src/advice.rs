//! The computer's opinion of a position or a game: analysis, the map of defences, a proof and a review.

use std::time::Duration;

use ai::Choice;
use board_core::{Game, Point, Position};
use records::{NodeId, Record};
use study::{
    DefenceMap, Exploration, GameReview, Proof, ReviewPlan, ReviewProgress, Session, StudyError, StudyView,
};
use words::Lang;

use crate::{
    Collection, Errand, Failure, Host, Job,
    host::{Found, allow_advice},
};

/// A position that is left on the screen does not keep the machine busy for longer.
const LONGEST_ANALYSIS: Duration = Duration::from_secs(30);

impl Errand {
    /// An analysis's best moves so far. There are none if the game is over.
    pub fn lines(&self) -> Vec<Choice> {
        let Some(Found::Lines(lines)) = self.latest() else { return Vec::new() };
        lines
    }

    /// A map of defences so far.
    pub fn map(&self) -> DefenceMap {
        let Some(Found::Map(map)) = self.latest() else { return DefenceMap::default() };
        map
    }

    /// How far a review has got.
    pub fn review_progress(&self) -> Option<ReviewProgress> {
        let Found::Review(progress, _) = self.latest()? else { return None };
        Some(progress)
    }

    /// The result of a review that has ended.
    pub fn review(&self) -> Result<GameReview, Failure> {
        let Some(Found::Review(_, Some(review))) = self.latest() else { return Err(Failure::of_search()) };
        Ok(review)
    }

    pub(crate) fn proof(&self) -> Result<Proof, Failure> {
        let Some(Found::Proof(proof)) = self.latest() else { return Err(Failure::of_search()) };
        Ok(proof)
    }
}

/// Starts the review of a game that is in no study.
pub fn review(record: Record, host: &dyn Host) -> Result<Errand, Failure> {
    Errand::start(Job::Review { record, plan: ReviewPlan::WHOLE }, host)
}

pub(crate) fn whole_map(game: Game) -> Job {
    Job::Defences { game, map: DefenceMap::default(), nodes: u64::MAX }
}

/// The move of an analysis's line, and what is expected to follow it.
pub(crate) fn expected_moves(choice: &Choice) -> Vec<Point> {
    if choice.line.is_empty() { vec![choice.point] } else { choice.line.clone() }
}

/// Adds what has been proven of the position at `node`, if anything has.
pub(crate) fn add_proof(
    session: &mut Session,
    node: NodeId,
    proof: &Proof,
    lang: Lang,
) -> Result<(), StudyError> {
    if proof.value.is_none() {
        return Ok(());
    }
    session.add_proof(node, proof, &lang.proof(proof))
}

/// What the collection's games say of the view's position.
pub(crate) fn explore(
    collection: &Collection,
    view: &StudyView,
    host: &dyn Host,
) -> Result<Exploration, Failure> {
    view.record.iter().try_for_each(|record| allow_advice(host, record.game.position()))?;
    Ok(collection.with_explorer(view.diagram.rules(), |explorer| view.explore(explorer)))
}

/// Thinking that follows the position on the screen, while it is switched on.
pub struct Follower {
    job_for: fn(Game) -> Job,
    is_on: bool,
    running: Option<(Position, Errand)>,
}

impl Follower {
    pub(crate) fn of_analysis() -> Follower {
        Follower {
            job_for: |game| Job::Analyse { game, time: LONGEST_ANALYSIS },
            is_on: false,
            running: None,
        }
    }

    pub(crate) fn of_defences() -> Follower {
        Follower { job_for: whole_map, is_on: false, running: None }
    }

    /// Whether it is switched on.
    pub fn is_on(&self) -> bool {
        self.is_on
    }

    /// Its work on the present position.
    pub fn errand(&self) -> Option<&Errand> {
        self.running.as_ref().map(|(_, errand)| errand)
    }

    pub(crate) fn switch(&mut self, position: &Position, host: &dyn Host) -> Result<(), Failure> {
        allow_advice(host, position)?;
        self.is_on ^= true;
        Ok(())
    }

    /// With no `game` it rests. A contested one switches it off.
    pub(crate) fn follow(&mut self, game: Option<&Game>, host: &dyn Host) {
        self.is_on &= game.is_none_or(|game| allow_advice(host, game.position()).is_ok());
        let earlier = self.running.take();
        let Some(game) = game.filter(|_| self.is_on) else { return };
        let start = || Some((*game.position(), Errand::start((self.job_for)(game.clone()), host).ok()?));
        self.running = earlier.filter(|(position, _)| position == game.position()).or_else(start);
    }
}
