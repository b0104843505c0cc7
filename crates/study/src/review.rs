//! Going through a game for its mistakes.

use std::time::Duration;

use ai::{Choice, Limits, Minimax, Motive, Request, Review, ReviewedMove, Reviewer, Score, Stop};
use board_core::{MoveError, OpeningError, Point, Position, Rules, Side};
use records::Record;
use serde::{Deserialize, Serialize};

use crate::forced_winner;

/// For the first look at each position. The test of a better move gets a multiple of it.
const REVIEW_NODES: u64 = 60_000;
/// On a board this small the checks take no time, so nobody waits for them.
const TINY_AREA: usize = 16;

/// How much work a review does.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct ReviewPlan {
    limits: Limits,
    threads: usize,
    checks: Checks,
}

/// Which mistakes are checked for a better move.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
enum Checks {
    None,
    LosingMove,
    All,
}

impl ReviewPlan {
    /// The usual review. It counts nodes on one thread, so it says the same on every run and every machine.
    pub const WHOLE: ReviewPlan =
        ReviewPlan { limits: Limits::NONE.with_nodes(REVIEW_NODES), threads: 1, checks: Checks::All };
    /// The usual review as far as its provisional result.
    pub const FIRST_LOOK: ReviewPlan = ReviewPlan { checks: Checks::None, ..ReviewPlan::WHOLE };
    /// The usual review as far as the losing move, which is all that a [`Retry`](crate::Retry) needs. It has
    /// more patience, since there is no point in trying again from a position that is lost.
    pub const LOSING_MOVE: ReviewPlan = ReviewPlan { checks: Checks::LosingMove, ..ReviewPlan::WHOLE };

    /// A whole review with `time` for the first look at each position. It does not repeat.
    pub fn timed(time: Duration, threads: usize) -> ReviewPlan {
        ReviewPlan { limits: Limits::NONE.with_time(time), threads, ..ReviewPlan::WHOLE }
    }
}

/// How far a review has got.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum ReviewProgress {
    /// It has had a first look at `done` moves.
    Looking {
        /// From the last move back.
        done: usize,
        /// The moves of the game.
        total: usize,
    },
    /// It has this provisional result, and checks the mistakes.
    Checking(GameReview),
}

/// A reviewed game. A final foul counts as a move. Stored studies hold it, so its serialised form must stay.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct GameReview {
    /// One for each move.
    pub remarks: Vec<Remark>,
    /// The index of the move after which the game was lost by force.
    pub losing_move: Option<usize>,
    /// The side that had a forced win from the first position to the last.
    winner_throughout: Option<Side>,
    /// Whether it has not been finished, so that the game may have been lost earlier than it says.
    #[serde(default)]
    pub is_provisional: bool,
}

/// What a review says of one move.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Remark {
    /// Who played it.
    pub side: Side,
    /// Where.
    pub point: Point,
    /// Its value for `side`, unless the review was stopped first.
    #[serde(with = "stored_score")]
    pub score: Option<Score>,
    /// The move to play instead, if this one is a mistake and a better one is known.
    pub better: Option<Point>,
    /// The forced win that it misses.
    pub missed_win: Option<Vec<Point>>,
    /// The opponent's forced win that it allows.
    pub allowed_win: Option<Vec<Point>>,
    before: Position,
}

/// How a move loses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Punishment {
    /// The rules forbid it.
    Foul(MoveError),
    /// The opponent wins by a line, whose first move has this motive if it has a plain one.
    Reply(Option<Motive>),
}

/// What a review says of the whole game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Conclusion {
    /// It was lost by the move at this index.
    LostAt(usize),
    /// The review was stopped before this many of the first moves were judged.
    Unjudged(usize),
    /// This side had a forced win from the first position to the last.
    WonThroughout(Side),
    /// No move lost it by force.
    NotLost,
}

impl Remark {
    fn of(played: ReviewedMove, before: Position) -> Remark {
        let best = played.best.as_ref().filter(|_| played.is_mistake());
        Remark {
            side: played.side,
            point: played.point,
            score: played.score,
            better: best.map(|best| best.point).filter(|&better| better != played.point),
            missed_win: best.filter(|_| played.misses_win).map(|best| best.line.clone()),
            allowed_win: played.refutation.map(|refutation: Choice| refutation.line),
            before,
        }
    }

    /// A mistake that has been found outside a review.
    pub(crate) fn new(
        before: Position,
        point: Point,
        better: Point,
        missed_win: Option<Vec<Point>>,
        allowed_win: Option<Vec<Point>>,
    ) -> Remark {
        let side = before.to_move();
        Remark { side, point, score: None, better: Some(better), missed_win, allowed_win, before }
    }

    /// The position that it was played in.
    pub fn before(&self) -> &Position {
        &self.before
    }

    /// Whether it misses a forced win or allows one.
    pub fn is_mistake(&self) -> bool {
        self.missed_win.is_some() || self.allowed_win.is_some()
    }

    /// Whether the position was found to be lost by force before the move.
    pub(crate) fn was_lost(&self) -> bool {
        self.score.is_some_and(Score::is_loss) && self.allowed_win.is_none()
    }

    /// X's winning chance after the move.
    pub fn chance_of_x(&self) -> Option<f32> {
        let chance = self.score?.winning_chance();
        Some(if self.side == Side::X { chance } else { 1.0 - chance })
    }

    /// The rules of its game.
    pub fn rules(&self) -> Rules {
        self.before.rules()
    }

    /// How the move loses, if it allows a forced win.
    pub fn punishment(&self) -> Option<Punishment> {
        let line = self.allowed_win.as_ref()?;
        let mut after = self.before;
        Some(match after.play(self.point) {
            Err(foul) => Punishment::Foul(foul),
            Ok(_) => Punishment::Reply(line.first().and_then(|&reply| Motive::of(&after, reply))),
        })
    }
}

impl GameReview {
    /// Reviews the record's moves. After a stop, the result is provisional.
    pub fn of(
        record: &Record,
        plan: ReviewPlan,
        stop: &Stop,
        progress: &dyn Fn(ReviewProgress),
    ) -> GameReview {
        let request = Request::new(&record.game).with_limits(plan.limits).with_stop(stop.clone());
        let mut engine = Minimax::new(0).with_threads(plan.threads);
        let mut reviewer = Reviewer::new(&mut engine, &request);
        if let Some(point) = record.foul {
            reviewer = reviewer.with_foul(point);
        }
        if matches!(plan.checks, Checks::LosingMove) {
            reviewer = reviewer.with_patience();
        }
        let total = record.moves().count();
        reviewer.skim(&|done| progress(ReviewProgress::Looking { done, total }));
        let first = GameReview::told(record, reviewer.review());
        let lacks_better = first.losing_move.is_some_and(|index| first.remarks[index].better.is_none());
        if first.is_provisional && !stop.is_raised() && record.game.rules().area() > TINY_AREA {
            progress(ReviewProgress::Checking(first));
        }
        match plan.checks {
            Checks::All => while reviewer.check_next() {},
            Checks::LosingMove if lacks_better => _ = reviewer.check_next(),
            Checks::LosingMove | Checks::None => {}
        }
        GameReview::told(record, reviewer.review())
    }

    fn told(record: &Record, review: Review) -> GameReview {
        let first_score = review.moves.first().and_then(|first| first.best.as_ref()?.score);
        let is_flawless = !review.moves.iter().any(|played| played.refutation.is_some());
        let stays_forced =
            review.moves.iter().all(|played| forced_winner(played.side, played.score).is_some());
        let winner_throughout =
            forced_winner(record.mover(0), first_score).filter(|_| is_flawless && stays_forced);
        let mut remarks = Vec::new();
        for (index, mut played) in review.moves.into_iter().enumerate() {
            let before = record.after(index);
            played.best.take_if(|best| is_out_of_zone(&before, best.point));
            remarks.push(Remark::of(played, *before.game.position()));
        }
        // A game can be resigned, or lost on time, by the side that stood to win.
        let lost =
            |side: Side| record.verdict().is_none_or(|verdict| verdict.winner == Some(side.opponent()));
        let losing_move = review.losing_move.filter(|&index| lost(remarks[index].side));
        GameReview { remarks, losing_move, winner_throughout, is_provisional: review.is_provisional }
    }

    /// Where the game was lost, or that it was not.
    pub fn conclusion(&self) -> Conclusion {
        let unjudged = self.remarks.iter().filter(|remark| remark.score.is_none()).count();
        match (self.losing_move, self.winner_throughout) {
            (Some(index), _) => Conclusion::LostAt(index),
            _ if unjudged > 0 => Conclusion::Unjudged(unjudged),
            (_, Some(side)) => Conclusion::WonThroughout(side),
            _ => Conclusion::NotLost,
        }
    }
}

/// The engine knows nothing of where an opening rule confines a stone.
fn is_out_of_zone(record: &Record, point: Point) -> bool {
    let refusal = record.opening().and_then(|opening| opening.check(&record.game, point).err());
    matches!(refusal, Some(OpeningError::OutOfZone(..)))
}

mod stored_score {
    use ai::Score;
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    #[derive(Serialize, Deserialize)]
    #[serde(rename_all = "kebab-case")]
    enum Stored {
        Estimate(i32),
        Win(u16),
        Loss(u16),
    }

    pub fn serialize<S: Serializer>(score: &Option<Score>, serializer: S) -> Result<S::Ok, S::Error> {
        let stored = match *score {
            Some(Score::Estimate(value)) => Some(Stored::Estimate(value)),
            Some(Score::Win(plies)) => Some(Stored::Win(plies)),
            Some(Score::Loss(plies)) => Some(Stored::Loss(plies)),
            _ => None,
        };
        stored.serialize(serializer)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Score>, D::Error> {
        Ok(Option::deserialize(deserializer)?.map(|stored| match stored {
            Stored::Estimate(value) => Score::Estimate(value),
            Stored::Win(plies) => Score::Win(plies),
            Stored::Loss(plies) => Score::Loss(plies),
        }))
    }
}
