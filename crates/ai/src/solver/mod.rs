//! Exact values. `docs/solver.md` explains the method.

mod blocking;
mod cells;
mod inquiry;
mod layout;
mod meter;
mod prover;
mod shared;

use std::thread;

use board_core::{Outcome, Point, Side};

use self::{inquiry::Goal, shared::Shared};
use crate::{Choice, Request, engine::MAX_THREADS};

const DEFAULT_BYTES: usize = 64 << 20;

/// A position's proven value for the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "unstable-serde", derive(serde::Serialize, serde::Deserialize))]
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

/// What [`Solver::win_within`] has proven.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct WinWithin {
    /// Whether the side wins in time. `None` if a limit or the stop signal came first.
    pub wins: Option<bool>,
    /// A move for the side to move: one that wins in time, or one that keeps its opponent from doing so. Where
    /// neither is proven it is the best so far. There is none in a finished game.
    pub best: Option<Point>,
    /// The work done, as in a [`Solution`].
    pub nodes: u64,
}

/// Finds the exact value of a position under any rule, in bounded memory.
///
/// Empty boards up to about 8×7 are within its reach, and forcing wins on any board.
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
    threads: usize,
}

impl Default for Solver {
    fn default() -> Solver {
        Solver::new()
    }
}

impl Solver {
    /// A solver on one thread, with 64 MiB for its tables.
    pub const fn new() -> Solver {
        Solver { bytes: DEFAULT_BYTES, threads: 1 }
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
        Solver { bytes, ..self }
    }

    /// Works on this many threads, from 1 to 256, if at most 64 points are vacant. Each needs up to 3 MiB
    /// beside the tables. On `wasm32-unknown-unknown` there is always one.
    ///
    /// ```
    /// use ai::{Limits, Request, Solver, Value};
    /// use board_core::{Game, Rule, Rules};
    ///
    /// let game = Game::new(Rules::new(5, 5, 4, Rule::Freestyle)?);
    /// let solver = Solver::new().with_threads(2);
    /// assert_eq!(solver.solve(&Request::new(&game).with_limits(Limits::NONE)).value, Some(Value::Draw));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn with_threads(self, threads: usize) -> Solver {
        Solver { threads: threads.clamp(1, MAX_THREADS), ..self }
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

    /// Asks whether `side` can force a win with at most `moves` more moves of its own, the winning one
    /// included. The request's limits and candidates apply as in [`solve`](Self::solve).
    ///
    /// ```
    /// use ai::{Limits, Request, Solver};
    /// use board_core::{Game, MoveList, Rules, Side};
    ///
    /// let game = Game::from_moves(Rules::GOMOKU, "h8 a1 i8 a3 j8 a5".parse::<MoveList>()?)?;
    /// let request = Request::new(&game).with_limits(Limits::NONE);
    /// assert_eq!(Solver::new().win_within(&request, Side::X, 2).wins, Some(true));
    /// assert_eq!(Solver::new().win_within(&request, Side::X, 1).wins, Some(false));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn win_within(&self, request: &Request, side: Side, moves: usize) -> WinWithin {
        let Solution { can_win, can_lose, best, nodes, .. } = self.work_on(request, Goal::WinOf(side, moves));
        let wins = if side == request.game().to_move() { can_win } else { can_lose };
        WinWithin { wins, best, nodes }
    }

    /// The best move is `favourite` if that keeps the value.
    pub(crate) fn solve_favouring(&self, request: &Request, favourite: Option<Point>) -> Solution {
        self.work_on(request, Goal::Value { favourite })
    }

    fn work_on(&self, request: &Request, goal: Goal) -> Solution {
        let game = request.game();
        if let Some(outcome) = game.outcome() {
            return Solution::of(Some(false), Some(outcome != Outcome::Draw), None, 0);
        }
        if request.check_answerable().is_err() {
            return Solution::of(None, None, None, 0);
        }
        // With many vacant points only the hunt counts, and threads would all hunt the same lines.
        match game.rules().area() - game.position().board().stone_count() {
            ..=64 => self.share_work::<1>(request, goal, self.threads),
            65..=256 => self.share_work::<4>(request, goal, 1),
            _ => self.share_work::<11>(request, goal, 1),
        }
    }

    fn share_work<const N: usize>(&self, request: &Request, goal: Goal, threads: usize) -> Solution {
        let shared = &Shared::<N>::new(request, self.bytes, threads);
        let report =
            |point| request.report(|| Choice { nodes: Some(shared.progress.work()), ..Choice::new(point) });
        if threads == 1 {
            return inquiry::solve(shared, goal, report);
        }
        thread::scope(|scope| {
            // If the system refuses a thread, the work goes on with fewer.
            let spawn = |_| {
                thread::Builder::new().spawn_scoped(scope, move || inquiry::solve(shared, goal, |_| {})).ok()
            };
            let helpers: Vec<_> = (1..threads).filter_map(spawn).collect();
            let lead = inquiry::solve(shared, goal, report);
            helpers.into_iter().filter_map(|helper| helper.join().ok()).fold(lead, Solution::merged)
        })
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

    /// Two threads' solutions as one: the one that has proven more, with the work of both.
    fn merged(self, other: Solution) -> Solution {
        let proven = |solution: Solution| {
            (solution.value.is_some(), solution.can_lose.is_some(), solution.can_win.is_some())
        };
        let better = if proven(other) > proven(self) { other } else { self };
        Solution { nodes: self.nodes + other.nodes, ..better }
    }
}
