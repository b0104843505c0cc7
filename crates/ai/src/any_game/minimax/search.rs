//! One position's search, in which the lookahead and the prover take turns.
//!
//! It can be halted at any move and taken up again. As it unwinds, each position on the way leaves what it
//! was doing in a list. The next run goes down the same moves, and each position takes its work back.

use super::{
    deepening::Iteration,
    goals::Goal,
    lookahead::Visit,
    moves::MoveStack,
    prover::{Attempt, Surveyed},
    reachable::Reachable,
    root::Root,
    score,
    swing::Swing,
    table::Table,
};
use crate::{
    Limits,
    any_game::{
        Choice, Request,
        meter::{Halt, Meter},
        playable::Playable,
        walk::MAX_PLIES,
    },
};

/// The table holds a depth in one byte.
const MAX_DEPTH: usize = 200;
/// The prover earns one node for this many of the lookahead's. Where only a margin is left to find, it
/// is the other way round.
const NODES_PER_PROVER_NODE: u64 = 5;
/// Until the lookahead has met an end of the game, the prover earns only one node for this many.
const NODES_PER_EARLY_PROVER_NODE: u64 = 20;
/// The lines of exact results get these nodes, and a share of all that came before.
const LINE_NODES: u64 = 4_000;
const NODES_PER_LINE_NODE: u64 = 64;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Aim {
    Play,
    Solve,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Phase {
    Lookahead,
    ProverTurn,
    ProverAlone,
    Lines,
    Done,
}

pub struct Search<S: Playable> {
    pub meter: Meter,
    pub table: Table<S>,
    pub root: Root<S>,
    pub moves: MoveStack<S>,
    /// Whether some moves are searched deeper than others.
    pub is_selective: bool,
    /// The furthest that the root is searched.
    pub reach: usize,
    phase: Phase,
    lookahead_nodes: u64,
    /// The nodes that the prover got for its last turn.
    last_turn: u64,

    pub iteration: Iteration<S::Move>,
    /// By ply: the best play found from the position there.
    pub lines: Vec<Vec<S::Move>>,
    /// The rolls of every position from the root down.
    pub rolls: Vec<(S::Roll, u32)>,
    pub listed_rolls: Vec<(S::Roll, u32)>,
    /// How often the lookahead has relied on an estimate.
    pub guesses: u64,
    pub has_seen_ending: bool,
    pub swing: Swing,
    pub halted_visits: Vec<Visit>,

    /// What the prover is asking of the root.
    pub goal: Option<Goal>,
    /// By ply: about how many nodes the prover has lately spent on a position there.
    pub typical_work: Vec<u32>,
    /// Room that the prover uses again and again.
    pub surveyed: Vec<Surveyed>,
    pub halted_attempts: Vec<Attempt>,
    /// `None` if it is of no use, or has been used.
    pub reachable: Option<Reachable<S::Move>>,
}

impl<S: Playable> Search<S> {
    pub fn new(root: Root<S>, mut table: Table<S>, meter: Meter, depth: Option<u32>, aim: Aim) -> Self {
        table.next_generation();
        Search {
            meter,
            table,
            moves: MoveStack::new(),
            // An average needs every one of its scores, so with dice a shallower search saves nothing.
            is_selective: depth.is_none() && !S::HAS_DICE,
            reach: depth.map_or(MAX_PLIES, |depth| (depth as usize).clamp(1, MAX_PLIES)),
            phase: if aim == Aim::Solve && !S::HAS_DICE { Phase::ProverAlone } else { Phase::Lookahead },
            lookahead_nodes: 0,
            last_turn: 0,
            iteration: Iteration::new(1, &root),
            lines: Vec::new(),
            rolls: Vec::new(),
            listed_rolls: Vec::new(),
            guesses: 0,
            has_seen_ending: false,
            swing: Swing::new(),
            halted_visits: Vec::new(),
            goal: None,
            typical_work: vec![0; MAX_PLIES],
            surveyed: Vec::new(),
            halted_attempts: Vec::new(),
            reachable: (S::HAS_PAST && !S::HAS_MARGIN).then(Reachable::new),
            root,
        }
    }

    /// Makes ready to run again, under new limits.
    pub fn resume(&mut self, request: &Request<S>, limits: Limits) {
        let retraced = self.halted_visits.len() + self.halted_attempts.len();
        self.meter.resume(limits, request.stop.clone(), retraced);
    }

    pub fn is_done(&self) -> bool {
        self.phase == Phase::Done
    }

    /// Searches on until there is nothing left to find, or a limit is reached.
    pub fn run(&mut self, request: &Request<S>) -> Result<(), Halt> {
        let state = &mut request.state().clone();
        // The best play for a margin may repeat a position, so there the whole path is in the key.
        if let Some(past) = state.past().filter(|_| !S::HAS_MARGIN) {
            past.begin_search();
        }
        loop {
            let goes_on = match self.phase {
                Phase::Lookahead => self.deepen(state, request)?,
                Phase::ProverTurn => self.give_prover_a_turn(state, request)?,
                Phase::ProverAlone => self.prove_alone(state, request)?,
                Phase::Lines => self.finish_lines(state, request)?,
                Phase::Done => false,
            };
            if !goes_on {
                return Ok(());
            }
        }
    }

    /// Finishes an iteration. Like the other phases, it returns whether to go on.
    fn deepen(&mut self, state: &mut S, request: &Request<S>) -> Result<bool, Halt> {
        let nodes_before = self.meter.nodes() + self.halted_visits.len() as u64;
        let searched = self.look_ahead(state);
        self.lookahead_nodes += self.meter.nodes().saturating_sub(nodes_before);
        searched?;
        self.root.tidy();
        // The prover starts each turn from the root, so its turns must grow.
        let credit = self.prover_credit();
        if credit <= 2 * self.last_turn {
            return Ok(self.end_iteration(request));
        }
        self.last_turn = credit;
        self.meter.pause_at(self.meter.nodes().saturating_add(credit));
        self.phase = Phase::ProverTurn;
        Ok(true)
    }

    fn prover_credit(&self) -> u64 {
        let earned = match self.root.is_decided() {
            // A margin is proven only by playing to the end, which is hopeless until that is in sight.
            _ if S::HAS_DICE || (S::HAS_MARGIN && !self.has_seen_ending) => 0,
            false if !self.has_seen_ending => self.lookahead_nodes / NODES_PER_EARLY_PROVER_NODE,
            false => self.lookahead_nodes / NODES_PER_PROVER_NODE,
            true if S::HAS_MARGIN => self.lookahead_nodes.saturating_mul(NODES_PER_PROVER_NODE),
            true => 0,
        };
        earned.saturating_sub(self.meter.nodes().saturating_sub(self.lookahead_nodes))
    }

    fn give_prover_a_turn(&mut self, state: &mut S, request: &Request<S>) -> Result<bool, Halt> {
        loop {
            match self.prove_next(state) {
                Ok(true) => {}
                Ok(false) | Err(Halt::Paused | Halt::TooDeep) => break,
                Err(halt) => return Err(halt),
            }
        }
        self.drop_attempts();
        Ok(self.end_iteration(request))
    }

    fn end_iteration(&mut self, request: &Request<S>) -> bool {
        self.root.tidy();
        self.report(request);
        let is_unsettled = self.root.candidates[0].chosen != self.iteration.favourite;
        // Estimates still help to widen a margin, and with dice there is no prover to take over.
        let is_over =
            if S::HAS_MARGIN || S::HAS_DICE { self.root.is_exact() } else { self.root.is_decided() };
        if is_over || self.root.depth >= self.reach.min(MAX_DEPTH) {
            self.phase = if S::HAS_DICE { Phase::Done } else { Phase::ProverAlone };
            return true;
        }
        self.iteration = Iteration::new(self.root.depth + 1, &self.root);
        self.phase = Phase::Lookahead;
        let budget = self.meter.budget;
        let is_only_move = self.root.candidates.len() == 1 && budget.keeps_saved_time();
        !is_only_move && budget.allows_another_iteration(is_unsettled)
    }

    /// Answers one more question, until the value is exact or lies beyond the prover's reach.
    fn prove_alone(&mut self, state: &mut S, request: &Request<S>) -> Result<bool, Halt> {
        match self.prove_next(state) {
            Ok(true) => {
                self.report(request);
                Ok(self.root.is_exact() || self.meter.budget.allows_another_iteration(false))
            }
            Ok(false) | Err(Halt::TooDeep) => {
                self.drop_attempts();
                let nodes = self.meter.nodes();
                self.meter.pause_at(nodes + LINE_NODES + nodes / NODES_PER_LINE_NODE);
                self.phase = Phase::Lines;
                Ok(true)
            }
            Err(halt) => Err(halt),
        }
    }

    fn finish_lines(&mut self, state: &mut S, request: &Request<S>) -> Result<bool, Halt> {
        match self.prove_lines(state, request.state()) {
            Ok(()) | Err(Halt::Paused | Halt::TooDeep) => self.phase = Phase::Done,
            Err(halt) => return Err(halt),
        }
        Ok(false)
    }

    /// Ends the prover's turn. What it has not finished is kept only in the table.
    fn drop_attempts(&mut self) {
        self.meter.pause_at(u64::MAX);
        self.halted_attempts.clear();
        self.moves.pop(0);
        self.goal = None;
    }

    fn report(&self, request: &Request<S>) {
        request.report(|| self.choices().swap_remove(0));
    }

    /// The wanted moves, the best first. There is at least one.
    pub fn choices(&self) -> Vec<Choice<S::Move>> {
        let mut choices = Vec::new();
        for answer in self.root.answers() {
            let candidate = &self.root.candidates[answer.place];
            let is_exact = answer.bounds.is_exact();
            let mut line = vec![candidate.chosen];
            if is_exact {
                line.extend(&candidate.proven_line);
            } else if candidate.judged == answer.score {
                line.extend(&candidate.expected_line);
            }
            choices.push(Choice {
                score: answer.score.map(score::public::<S>),
                is_exact,
                line,
                depth: Some(self.root.depth as u32),
                nodes: Some(self.meter.nodes()),
                ..Choice::new(candidate.chosen)
            });
        }
        choices
    }
}
