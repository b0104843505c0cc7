//! Exact values. `docs/solver.md` explains the method.

mod blocking;
mod cells;
mod layout;
mod meter;
mod prover;

use board_core::{Outcome, Point, Rule, Side};

use self::prover::{Answer, Finding, Prover, Question, SMALL_VACANCIES, UNLIMITED};
use crate::{
    Choice, Request,
    engine::{cell::Cell, shape::ShapeTable},
};

const DEFAULT_BYTES: usize = 64 << 20;
/// The methods take turns, with twice the work each round.
const FIRST_ROUND_WORK: u64 = 2_000;
/// What the attacker may pay for a line grows by this step.
const FUNDS_STEP: i32 = 2;

/// A position's proven value for the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Value {
    /// It can force a win.
    Win,
    /// Neither side can force a win.
    Draw,
    /// Its opponent can force a win.
    Loss,
}

/// What a [`Solver`] has proven.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// `None` if a limit or the stop signal came first.
    pub value: Option<Value>,
    /// A move that keeps the value, though not always by the fastest way. Without a value it is the
    /// best so far. There is none in a finished game.
    pub best: Option<Point>,
    /// Whether the side to move is proven to win, or else not to: known before `value` at times.
    pub can_win: Option<bool>,
    /// The same for its opponent. If that cannot win, `best` is proven not to lose.
    pub can_lose: Option<bool>,
    /// The work done, in units that take about as long as a node of [`Minimax`](crate::Minimax).
    pub nodes: u64,
}

/// Finds the exact value of a position under any rule, on one thread and in bounded memory.
///
/// Empty boards up to about 7×7 are within its reach, and forcing wins on any board.
///
/// ```
/// use ai::{Limits, Request, Solver, Value};
/// use board_core::{Game, Rules};
///
/// let game = Game::new(Rules::TIC_TAC_TOE);
/// let solution = Solver::new().solve(&Request::new(&game).with_limits(Limits::NONE));
/// assert_eq!(solution.value, Some(Value::Draw));
/// ```
#[derive(Clone, Debug)]
pub struct Solver {
    bytes: usize,
}

impl Default for Solver {
    fn default() -> Solver {
        Solver::new()
    }
}

impl Solver {
    /// A solver with 64 MiB for its tables.
    pub const fn new() -> Solver {
        Solver { bytes: DEFAULT_BYTES }
    }

    /// Sets the size of the tables, from 128 KiB up. Less memory costs time, never correctness.
    ///
    /// ```
    /// use ai::{Limits, Request, Solver, Value};
    /// use board_core::{Game, Rule, Rules};
    ///
    /// let game = Game::new(Rules::new(4, 4, 3, Rule::Freestyle)?);
    /// let solver = Solver::new().with_hash_bytes(128 << 10);
    /// assert_eq!(solver.solve(&Request::new(&game).with_limits(Limits::NONE)).value, Some(Value::Win));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub const fn with_hash_bytes(self, bytes: usize) -> Solver {
        Solver { bytes }
    }

    /// Works until the value is proven, or the request's time, nodes or stop signal end it. A depth
    /// limit is ignored. Progress reports give the best move so far and the nodes.
    ///
    /// With [candidates](Request::with_candidates), the value is that of the best of them. If none is
    /// legal, there is no value and no move.
    ///
    /// ```
    /// use ai::{Limits, Request, Solver, Value};
    /// use board_core::{Game, MoveList, Rules};
    ///
    /// let game = Game::from_moves(Rules::GOMOKU, "h8 a1 i8 a3 j8 a5".parse::<MoveList>()?)?;
    /// let solution = Solver::new().solve(&Request::new(&game).with_limits(Limits::NONE));
    /// assert_eq!(solution.value, Some(Value::Win));
    ///
    /// let empty = Game::new(Rules::GOMOKU);
    /// let solution = Solver::new().solve(&Request::new(&empty).with_limits(Limits::NONE.with_nodes(1_000)));
    /// assert_eq!(solution.value, None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn solve(&self, request: &Request) -> Solution {
        self.solve_favouring(request, None)
    }

    /// The best move is `favourite` if that keeps the value.
    pub(crate) fn solve_favouring(&self, request: &Request, favourite: Option<Point>) -> Solution {
        self.work_on(request, Goal::Value { favourite })
    }

    /// Asks only whether `attacker` can win. Returns whether that is proven, and the work done.
    pub(crate) fn seek_win(&self, request: &Request, attacker: Side) -> (bool, u64) {
        let solution = self.work_on(request, Goal::WinOf(attacker));
        let wins = if attacker == request.game().to_move() { solution.can_win } else { solution.can_lose };
        (wins == Some(true), solution.nodes)
    }

    fn work_on(&self, request: &Request, goal: Goal) -> Solution {
        let game = request.game();
        if let Some(outcome) = game.outcome() {
            return Solution::of(Some(false), Some(outcome != Outcome::Draw), None, 0);
        }
        if request.check_answerable().is_err() {
            return Solution::of(None, None, None, 0);
        }
        match game.rules().area() - game.position().board().stone_count() {
            ..=64 => solve::<1>(request, goal, self.bytes),
            65..=256 => solve::<4>(request, goal, self.bytes),
            _ => solve::<11>(request, goal, self.bytes),
        }
    }
}

/// What the solver is to find out.
#[derive(Clone, Copy)]
enum Goal {
    Value {
        favourite: Option<Point>,
    },
    /// Only whether this side can win.
    WinOf(Side),
}

impl Goal {
    fn asks_about(self, attacker: Side) -> bool {
        !matches!(self, Goal::WinOf(side) if side != attacker)
    }
}

impl Solution {
    fn of(can_win: Option<bool>, can_lose: Option<bool>, best: Option<Point>, nodes: u64) -> Solution {
        let (value, can_win, can_lose) = match (can_win, can_lose) {
            (Some(true), _) => (Some(Value::Win), can_win, Some(false)),
            (_, Some(true)) => (Some(Value::Loss), Some(false), can_lose),
            _ => (can_win.and(can_lose).map(|_| Value::Draw), can_win, can_lose),
        };
        Solution { value, best, can_win, can_lose, nodes }
    }
}

fn solve<const N: usize>(request: &Request, goal: Goal, bytes: usize) -> Solution {
    let game = request.game();
    let mut shapes = ShapeTable::new(game.rules());
    let mut prover = Prover::<N>::new(request, &mut shapes, bytes);
    if let Goal::Value { favourite } = goal {
        prover.favourite = favourite.map(Cell::of);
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
        let Some(point) = best.filter(|_| !is_known && !prover.meter.is_exhausted()) else { return solution };
        request.report(|| Choice { nodes: Some(solution.nodes), ..Choice::new(point) });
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
        let question = |prover: &Prover<N>, funds, work| Question {
            attacker,
            funds,
            until: prover.meter.spent() + work,
        };
        // Small boards are mostly drawn; on large ones only a forcing win is likely to be found.
        let (for_wins, for_draws) = if is_small { (work / 8, work) } else { (work, work / 32) };

        let hunt = question(prover, 0, for_wins);
        while self.wins().is_none()
            && let Ok(finding) = prover.search(Question { funds: self.funds, ..hunt })
        {
            (self.finding, self.funds) = (finding, (self.funds + FUNDS_STEP).min(UNLIMITED));
        }
        if self.wins().is_none()
            && self.may_be_blocked
            && let Ok((answer, defence)) = prover.refute(question(prover, 0, for_draws))
        {
            (self.finding, self.may_be_blocked) = ((answer, defence.or(self.finding.1)), false);
        }
        if self.wins().is_none()
            && !self.may_be_blocked
            && let Ok(finding) = prover.search(question(prover, UNLIMITED, for_draws))
        {
            self.finding = finding;
        }
    }
}
