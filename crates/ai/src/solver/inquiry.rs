//! One thread's work: the two questions, and the methods that take turns on them.

use board_core::{Point, Rule, Side};

use super::{
    Solution,
    prover::{Answer, Finding, Prover, Question, SMALL_VACANCIES},
    shared::Shared,
};
use crate::engine::{cell::Cell, shape::ShapeTable};

/// The methods take turns, with twice the work each round.
const FIRST_ROUND_WORK: u64 = 2_000;
/// What the attacker may pay for a line grows by this step, up to the most.
const FUNDS_STEP: i32 = 2;
const MOST_FUNDS: i32 = 4_000;

/// What the solver is to find out.
#[derive(Clone, Copy)]
pub enum Goal {
    Value {
        favourite: Option<Point>,
    },
    /// Only whether this side can win with at most this many more stones.
    WinOf(Side, usize),
}

impl Goal {
    fn asks_about(self, attacker: Side) -> bool {
        !matches!(self, Goal::WinOf(side, _) if side != attacker)
    }
}

/// `report` hears the best move after each round.
pub fn solve<const N: usize>(shared: &Shared<N>, goal: Goal, report: impl Fn(Point)) -> Solution {
    let game = shared.request.game();
    let mut shapes = ShapeTable::new(game.rules());
    let mut prover = Prover::new(shared, &mut shapes);
    match goal {
        Goal::Value { favourite } => prover.favourite = favourite.map(Cell::of),
        Goal::WinOf(_, horizon) => prover.horizon = Some(horizon),
    }
    let likeliest = prover.likeliest_move();
    let [mut own, mut other] = [game.to_move(), game.to_move().opponent()].map(Inquiry::new);
    if game.rules().rule() == Rule::Freestyle && game.position().board().stone_count() == 0 {
        // Strategy stealing: an extra stone never hurts, so the first player cannot lose by force,
        // whatever its first move.
        other.finding = (Answer::CannotWin, None);
    }
    let mut work = FIRST_ROUND_WORK;
    loop {
        if goal.asks_about(own.attacker) {
            own.pursue(&mut prover, work);
        }
        if goal.asks_about(other.attacker) && own.wins() != Some(true) {
            other.pursue(&mut prover, work);
        }
        let best = own.finding.1.or(other.finding.1).or(likeliest).map(Cell::point);
        let solution = Solution::of(own.wins(), other.wins(), best, prover.meter.spent());
        let is_answered = |inquiry: &Inquiry| inquiry.wins().is_some() || !goal.asks_about(inquiry.attacker);
        let is_known = solution.value.is_some() || is_answered(&own) && is_answered(&other);
        if is_known {
            shared.progress.finished.raise();
        }
        let Some(point) = best.filter(|_| !is_known && !prover.meter.is_exhausted()) else { return solution };
        report(point);
        work = work.saturating_mul(2);
    }
}

/// How far the question has got whether one side can force a win.
struct Inquiry {
    attacker: Side,
    finding: Finding,
    /// Whether the blocking game may still refute the win.
    may_be_blocked: bool,
    funds: i32,
}

impl Inquiry {
    fn new(attacker: Side) -> Inquiry {
        Inquiry { attacker, finding: (Answer::Open, None), may_be_blocked: true, funds: 0 }
    }

    fn wins(&self) -> Option<bool> {
        (self.finding.0 != Answer::Open).then_some(self.finding.0 == Answer::Wins)
    }

    /// Gives each method a share of `work`. The tables keep what they finish for the next round.
    fn pursue<const N: usize>(&mut self, prover: &mut Prover<N>, work: u64) {
        let (attacker, is_small) = (self.attacker, prover.vacancies() <= SMALL_VACANCIES);
        let question = |prover: &Prover<N>, work| Question { attacker, until: prover.meter.spent() + work };
        if prover.horizon.is_some() {
            // Showing that there is no win in time takes every move, so the funds must soon reach them all.
            return self.hunt(prover, question(prover, work), |funds| funds + funds / 4);
        }
        // Small boards are mostly drawn; on large ones only a forcing win is likely to be found.
        let (for_hunt, for_rest) = match (is_small, self.may_be_blocked) {
            (true, true) => (work / 8, work),
            // The full search finds wins too.
            (true, false) => (work / 64, work),
            (false, _) => (work, work / 32),
        };

        self.hunt(prover, question(prover, for_hunt), |funds| funds);
        if self.wins().is_none()
            && self.may_be_blocked
            && let Ok((answer, defence)) = prover.refute(question(prover, for_rest))
        {
            (self.finding, self.may_be_blocked) = ((answer, defence.or(self.finding.1)), false);
        }
        if self.wins().is_none()
            && !self.may_be_blocked
            && let Ok(finding) = prover.settle(question(prover, for_rest))
        {
            self.finding = finding;
        }
    }

    /// Hunts again and again, until the work runs out. Each time the funds are `grown`, and gain a step.
    fn hunt<const N: usize>(&mut self, prover: &mut Prover<N>, question: Question, grown: fn(i32) -> i32) {
        while self.wins().is_none()
            && let Ok(finding) = prover.hunt(question, self.funds)
        {
            self.finding = finding;
            self.funds = (grown(self.funds) + FUNDS_STEP).min(MOST_FUNDS);
        }
    }
}
