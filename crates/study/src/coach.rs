//! Advice for a person who plays the computer. Its limits are nodes, so it says the same on every machine.

use ai::{Choice, Minimax, Score, Stop};
use board_core::{Game, Point, Side};
use records::{Diagram, Record};
use serde::{Deserialize, Serialize};

use crate::{GameReview, Remark, Threat, analysis::best_line, preview, threats};

/// For a first look, which takes a few hundredths of a second.
const GLANCE_NODES: u64 = 30_000;
/// Before a move is called a mistake, the position gets this many.
const CHECK_NODES: u64 = 300_000;
/// A win in this many moves of both sides is one that a beginner can see: five, an open four, or two threats.
const PLAIN_PLIES: u16 = 5;
/// A longer win does not count as thrown away while the chance stays above this. It may only have become too
/// long for the search.
pub(crate) const OVERWHELMING: f32 = 0.9;

/// What the coach says of a game as it stands.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Advice {
    /// The opponent's threats.
    pub threats: Vec<Threat>,
    /// The person's last move, if it threw away a forced win or allowed one.
    pub mistake: Option<Remark>,
}

impl Advice {
    /// For the player of `side`. There is none while the opponent is to move, nor on the stones of an opening.
    pub fn of(record: &Record, side: Side, stop: &Stop) -> Advice {
        let game = &record.game;
        let is_over = record.verdict().is_some();
        let is_lost = game.outcome().is_some_and(|outcome| outcome.winner() != Some(side));
        if record.step().is_some() || !is_lost && (is_over || game.to_move() != side) {
            return Advice::default();
        }
        let mistake = record
            .last_free_move(side)
            .and_then(|index| mistake(&record.after(index).game, game.moves()[index], stop));
        Advice { threats: threats(game.position()), mistake }
    }

    /// The stones that make the threats.
    pub fn threatening_stones(&self) -> Vec<Point> {
        self.threats.iter().flat_map(|threat| &threat.stones).copied().collect()
    }

    /// The vacant points at which the threats would be carried out.
    pub fn threatened_points(&self) -> Vec<Point> {
        self.threats.iter().flat_map(|threat| &threat.points).copied().collect()
    }

    /// The win that the mistake allows or misses, as numbered stones. Of the two, the shorter is easier to follow.
    pub fn line(&self) -> Option<Diagram> {
        let remark = self.mistake.as_ref()?;
        let allowed = remark.allowed_win.as_ref().map(|line| [&[remark.point], &line[..]].concat());
        let shorter = allowed.into_iter().chain(remark.missed_win.clone()).min_by_key(Vec::len)?;
        Some(preview(remark.before(), &shorter))
    }
}

/// The move from which a lost game is to be tried again.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Retry {
    /// How many moves came before it.
    pub index: usize,
    /// The review's remark on it.
    pub remark: Remark,
    /// Why it is that move.
    pub reason: RetryReason,
}

/// Why a game is tried again from a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum RetryReason {
    /// The move lost the game by force.
    Lost,
    /// It did so in the opening, where a stone need not be the choice of the player who then has its side.
    LostInOpening,
    /// It loses by force, though the opponent then let the win slip.
    WasLosing,
    /// It is the player's first, and the position before it is lost by force already.
    LostFromTheStart,
    /// It is the player's last, and was not found to lose by force.
    LastMove,
}

impl Retry {
    /// For the player of `side`: their last move from a position that the review did not find lost.
    pub fn of(record: &Record, review: &GameReview, side: Side) -> Option<Retry> {
        let in_opening = record.opening().map_or(0, |opening| opening.stones(&record.game));
        let mut own = review.remarks.iter().enumerate().filter(|(_, remark)| remark.side == side);
        let Some((index, remark)) = own.clone().rfind(|(_, remark)| !remark.was_lost()) else {
            let (index, remark) = own.next()?;
            return Some(Retry { index, remark: remark.clone(), reason: RetryReason::LostFromTheStart });
        };
        let reason = match remark.allowed_win {
            None => RetryReason::LastMove,
            Some(_) if review.losing_move != Some(index) => RetryReason::WasLosing,
            Some(_) if index < in_opening => RetryReason::LostInOpening,
            Some(_) => RetryReason::Lost,
        };
        Some(Retry { index, remark: remark.clone(), reason })
    }
}

fn mistake(before: &Game, point: Point, stop: &Stop) -> Option<Remark> {
    let after = before.clone().with_moves([point]).ok()?;
    let mut engine = Minimax::new(0);
    let mut judge = |nodes| {
        let best = best_line(before, &mut engine, nodes, stop)?;
        let reply = best_line(&after, &mut engine, nodes, stop);
        compare(before, point, best, reply)
    };
    let remark = judge(GLANCE_NODES).and_then(|_| judge(CHECK_NODES))?;
    (!stop.is_raised()).then_some(remark)
}

/// `reply` is the opponent's best answer to `point`, unless that has filled the board.
fn compare(before: &Game, point: Point, best: Choice, reply: Option<Choice>) -> Option<Remark> {
    let theirs = reply.as_ref().and_then(|reply| reply.score).unwrap_or(Score::Estimate(0));
    let misses_win = match best.score? {
        Score::Win(1) => true,
        Score::Win(..=PLAIN_PLIES) => !theirs.is_loss(),
        Score::Win(_) => 1.0 - theirs.winning_chance() < OVERWHELMING,
        _ => false,
    };
    let allows_win = match (best.score?, theirs) {
        // A weak opponent may never find the long win, but it does see a four.
        (Score::Loss(longest), Score::Win(plies)) => plies < PLAIN_PLIES && plies + 1 < longest,
        _ => theirs.is_win(),
    };
    let allowed_win = reply.filter(|_| allows_win).map(|reply| reply.line);
    let missed_win = misses_win.then_some(best.line);
    let remark = Remark::new(*before.position(), point, best.point, missed_win, allowed_win);
    (remark.is_mistake() && best.point != point).then_some(remark)
}
