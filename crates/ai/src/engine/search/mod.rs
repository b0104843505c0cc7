//! One thread's search: its state, and the making of moves within the budget.

mod correction;
mod deepen;
mod forced;
mod fours;
mod history;
mod hunt;
mod line;
mod node;
mod picker;
mod root;

use self::{correction::Corrections, history::History, hunt::Quarry};
use super::{Aim, Shared, cell::Cell, eval::Evaluator, shape::ShapeTable, state::State};
use crate::{SearchEvent, hashing::scramble};

/// With this few vacant cells at the root nothing is pruned, so play is perfect given time.
const EXHAUSTIVE_VACANCIES: usize = 16;
/// The stop signal and the clock are checked once in this many nodes.
const POLL_NODES: u64 = 64;
/// In the time of making one move: a call of the evaluation, and a node with the usual share of such calls.
const CALL_COST: u64 = 4;
const USUAL_NODE_COST: u64 = 3;

/// A small misjudgement of each root move, which varies play.
#[derive(Clone, Copy)]
pub struct Noise {
    pub seed: u64,
    pub amplitude: i32,
}

impl Noise {
    fn lot(self, cell: Cell) -> u64 {
        scramble(self.seed ^ cell.index() as u64)
    }

    fn of(self, cell: Cell) -> i32 {
        (self.lot(cell) % (2 * self.amplitude as u64 + 1)) as i32 - self.amplitude
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    /// The one thread that reports and decides when to stop.
    Lead,
    Helper,
}

pub struct Search<'a> {
    shared: &'a Shared<'a>,
    role: Role,
    state: State<'a>,
    evaluator: Evaluator<'a>,
    is_selective: bool,
    /// The moves of every node from the root down, each node's after its parent's. A node of the main
    /// search keeps only the moves that have failed there, for the history.
    moves: Vec<Cell>,
    /// Beside `moves`: see `Picker`.
    ranks: Vec<i32>,
    /// The root's moves, less those of the lines already searched in this iteration.
    root_moves: Vec<Cell>,
    /// The place among the lines that `root_moves` compete for, from 0.
    place: usize,
    /// The best of `root_moves` so far, and its score with the noise.
    best: Option<(Cell, i32)>,
    iteration: i32,
    nodes: u64,
    /// The work at which the search ends.
    most_nodes: u64,
    /// The parts of `nodes` spent on hunting for the mover, by place, and for its opponent.
    nodes_for_wins: Vec<u64>,
    nodes_for_losses: u64,
    quarry: Quarry,
    /// By ply: the move that last won by force there. It often wins against other defences too.
    killers: Vec<Option<Cell>>,
    history: History,
    corrections: Corrections,
    next_poll: u64,
    /// Once set, every score is meaningless and the search unwinds.
    is_aborted: bool,
}

impl<'a> Search<'a> {
    pub(super) fn new(shared: &'a Shared<'a>, shapes: &'a mut ShapeTable, role: Role) -> Search<'a> {
        let game = shared.request.game();
        let state = State::new(game.position(), shapes);
        Search {
            shared,
            role,
            is_selective: state.vacancies() > EXHAUSTIVE_VACANCIES,
            state,
            evaluator: Evaluator::new(game, shared.network),
            moves: Vec::new(),
            ranks: Vec::new(),
            root_moves: Vec::new(),
            place: 0,
            best: None,
            iteration: 0,
            nodes: 0,
            most_nodes: shared.budget.nodes,
            nodes_for_wins: vec![0; shared.lines.min(game.rules().area())],
            nodes_for_losses: 0,
            quarry: Quarry::default(),
            killers: vec![None; game.rules().area() + 1],
            history: History::new(),
            corrections: Corrections::new(),
            next_poll: 0,
            is_aborted: false,
        }
    }

    #[inline(always)]
    fn ply(&self) -> usize {
        self.state.moves().len()
    }

    #[inline(always)]
    fn estimate(&mut self) -> i32 {
        let (params, value) = (self.shared.params, self.evaluator.value(&self.state));
        let plain = value.clamp(-params.squash_from, params.squash_from);
        plain + (value - plain) * params.squash_percent / 100
    }

    /// Exhaustive searches use other keys, so that they never trust a pruned result.
    #[inline(always)]
    fn table_key(&self, key: u64) -> u64 {
        key ^ u64::from(self.is_selective)
    }

    /// Runs `search` with `cell` played, unless the budget is spent.
    #[inline(always)]
    fn after<T: Default>(&mut self, cell: Cell, search: impl FnOnce(&mut Self) -> T) -> T {
        if self.nodes >= self.next_poll && self.poll() {
            return T::default();
        }
        self.nodes += 1;
        self.state.make(cell);
        let result = search(self);
        self.state.unmake();
        result
    }

    fn tell_watcher(&self, event: SearchEvent) {
        if self.role == Role::Lead {
            self.shared.request.tell_watcher(event);
        }
    }

    /// The nodes that count against the limit. Where fours abound, few nodes are evaluated and a search is three
    /// times as fast. So a verdict weighs them, to match a timed search in any position and yet repeat.
    fn work(&self) -> u64 {
        match self.shared.aim {
            Aim::Verdict => (self.nodes + CALL_COST * self.evaluator.calls) / USUAL_NODE_COST,
            Aim::Play | Aim::Analysis => self.nodes,
        }
    }

    /// Has the search abort at its next poll.
    fn end_soon(&mut self) {
        self.most_nodes = 0;
    }

    /// Whether to abort.
    #[cold]
    fn poll(&mut self) -> bool {
        let Shared { budget, request, finished, .. } = self.shared;
        self.is_aborted |= self.work() >= self.most_nodes
            || request.is_stopped()
            || finished.is_raised()
            || budget.is_out_of_time();
        if !self.is_aborted {
            self.next_poll = self.nodes + POLL_NODES.min(self.most_nodes - self.work());
        }
        self.is_aborted
    }
}
