//! Everything that the computer is asked, as data that can go to a worker.

use std::{cell::RefCell, sync::Arc, time::Duration};

use ai::{Choice, Limits, Minimax, Stop};
use board_core::{Act, Game, MoveError, Opening, Point, Position, Side};
use play::Question;
use records::Record;
use serde::{Deserialize, Serialize};
use study::{Advice, Attempt, DefenceMap, GameReview, Proof, Retry, ReviewPlan, ReviewProgress};

use crate::{Collection, built_in};

const ANALYSIS_LINES: usize = 3;
/// An analysis that is no longer than this is brief.
const BRIEF_TIME: Duration = Duration::from_millis(50);
/// A defence map reports once in this many nodes, which is about a tenth of a second.
const MAP_REPORT_NODES: u64 = 100_000;
/// The coach judges the person's last move too, and so looks this many moves back.
const COACHED_MOVES: usize = 2;

/// A piece of thinking.
#[derive(Serialize, Deserialize)]
#[expect(missing_docs, reason = "each variant's line explains its fields")]
pub enum Job {
    /// A table's move or hint, for a host that keeps no players.
    Move(MoveWish),
    /// The best moves.
    Analyse { game: Game, time: Duration },
    /// So many more nodes of the map of defences.
    Defences { game: Game, map: DefenceMap, nodes: u64 },
    /// The solver's verdict.
    Prove { game: Game, time: Duration },
    /// A game's mistakes.
    Review { record: Record, plan: ReviewPlan },
    /// What to tell the player of `side`.
    Coach { record: Record, side: Side },
    /// The move from which the player of `side` should try again.
    Retry { record: Record, side: Side },
    /// Whether a move solves a puzzle.
    Judge { attempt: Attempt, point: Point },
    /// A puzzle's next hint.
    Hint { attempt: Attempt },
    /// Getting a collection ready to be asked about `position`.
    #[serde(skip)]
    Index { collection: Arc<Collection>, position: Position },
}

/// A table's [`Question`], with the built-in player who is to answer it.
#[derive(Serialize, Deserialize)]
pub struct MoveWish {
    /// As a record names it, such as `minimax:3`.
    pub player: String,
    /// With one seed, a level gives the same answer on every machine.
    pub seed: u64,
    /// The game so far.
    pub game: Game,
    /// Only while it is under way.
    pub opening: Option<Opening>,
    /// How long to think.
    pub limits: Limits,
}

/// What a job has found so far, or in the end.
#[derive(Clone, Serialize, Deserialize)]
#[expect(missing_docs, reason = "each variant is the result of the job with a like name")]
pub enum Found {
    /// In the opening, a move may hold several acts. The error says why there is none.
    Move(Result<Vec<Act>, String>),
    Lines(Vec<Choice>),
    Map(DefenceMap),
    Proof(Proof),
    /// The latest progress, and the result once there is one.
    Review(ReviewProgress, Option<GameReview>),
    Advice(Box<Advice>),
    Retry(Option<Box<Retry>>),
    /// The attempt as the move or the hint leaves it.
    Attempt(Result<Attempt, MoveError>),
    Index,
}

impl Job {
    /// Whether it takes a small part of a second.
    pub fn is_brief(&self) -> bool {
        matches!(self, Job::Analyse { time, .. } if *time <= BRIEF_TIME)
    }

    /// Whether it goes through a whole game.
    pub fn is_review(&self) -> bool {
        matches!(self, Job::Review { .. } | Job::Retry { .. })
    }

    /// Those on which it gives advice.
    pub(super) fn positions(&self) -> Vec<Position> {
        match self {
            Job::Move(MoveWish { game, .. })
            | Job::Analyse { game, .. }
            | Job::Defences { game, .. }
            | Job::Prove { game, .. } => {
                vec![*game.position()]
            }
            Job::Review { record, .. } | Job::Retry { record, .. } => vec![*record.game.position()],
            Job::Coach { record, .. } => {
                let count = record.game.move_count();
                (count.saturating_sub(COACHED_MOVES)..=count)
                    .map(|moves| *record.after(moves).game.position())
                    .collect()
            }
            Job::Judge { attempt, .. } | Job::Hint { attempt } => vec![*attempt.game().position()],
            Job::Index { position, .. } => vec![*position],
        }
    }

    /// Does it on at most so many `cores`, until it is finished or stopped. `report` hears of its progress.
    pub fn run(&self, cores: usize, stop: &Stop, report: &(dyn Fn(Found) + Sync)) -> Found {
        match self {
            Job::Move(wish) => Found::Move(choose_move(wish, stop)),
            Job::Analyse { game, time } => {
                let mut engine = Minimax::new(0).with_threads(cores);
                let report = |lines: &[Choice]| report(Found::Lines(lines.to_vec()));
                let lines = study::best_lines(game, &mut engine, ANALYSIS_LINES, Some(*time), stop, &report);
                Found::Lines(lines.unwrap_or_default())
            }
            Job::Defences { game, map, nodes } => map_defences(game, map.clone(), *nodes, stop, report),
            Job::Prove { game, time } => Found::Proof(Proof::of(game, *time, stop)),
            Job::Review { record, plan } => review(record, *plan, stop, report),
            Job::Coach { record, side } => Found::Advice(Box::new(Advice::of(record, *side, stop))),
            Job::Retry { record, side } => {
                let review = GameReview::of(record, ReviewPlan::LOSING_MOVE, stop, &|_| {});
                Found::Retry(Retry::of(record, &review, *side).map(Box::new))
            }
            Job::Judge { attempt, point } => {
                let mut attempt = attempt.clone();
                Found::Attempt(attempt.play(*point, stop).map(|()| attempt))
            }
            Job::Hint { attempt } => {
                let mut attempt = attempt.clone();
                attempt.ask_hint(stop);
                Found::Attempt(Ok(attempt))
            }
            Job::Index { collection, position } => {
                collection.with_explorer(position.rules(), |_| ());
                Found::Index
            }
        }
    }
}

fn choose_move(wish: &MoveWish, stop: &Stop) -> Result<Vec<Act>, String> {
    let player = wish.player.parse().ok().and_then(|occupant| built_in(&occupant, wish.seed));
    let mut player = player.ok_or_else(|| format!("{} is no built-in player", wish.player))?;
    let question = Question {
        seat: 0,
        game: wish.game.clone(),
        opening: wish.opening,
        limits: wish.limits,
        is_hint: false,
        cancelled: stop.clone(),
    };
    question.put_to(&mut player).map_err(|error| error.to_string())
}

fn map_defences(game: &Game, mut map: DefenceMap, nodes: u64, stop: &Stop, report: &dyn Fn(Found)) -> Found {
    let mut engine = Minimax::new(0);
    let (first, mut reported) = (map.nodes(), map.nodes());
    while map.advance(game, &mut engine, stop) && map.nodes() - first < nodes {
        if map.nodes() - reported >= MAP_REPORT_NODES {
            reported = map.nodes();
            report(Found::Map(map.clone()));
        }
    }
    Found::Map(map)
}

fn review(record: &Record, plan: ReviewPlan, stop: &Stop, report: &dyn Fn(Found)) -> Found {
    let latest = RefCell::new(ReviewProgress::Looking { done: 0, total: record.moves().count() });
    let note = |progress: ReviewProgress| {
        latest.replace(progress.clone());
        report(Found::Review(progress, None));
    };
    report(Found::Review(latest.borrow().clone(), None));
    let review = GameReview::of(record, plan, stop, &note);
    Found::Review(latest.into_inner(), Some(review))
}
