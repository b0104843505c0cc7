//! The search behind [`Minimax`](crate::Minimax). `docs/engine.md` explains it.

pub mod cell;
pub mod claims;
mod disturbed;
pub mod eval;
mod lines;
pub mod moves;
pub mod params;
#[cfg(test)]
mod reference_tests;
pub mod score;
mod search;
pub mod shape;
pub mod simd;
pub mod state;
pub mod table;
pub mod threat;
pub mod winning;

use std::{sync::Arc, thread};

use board_core::Rules;

use self::{
    claims::Claims,
    eval::Network,
    params::Params,
    search::{Role, Search},
    shape::ShapeTable,
    table::Table,
};
use crate::{
    Choice, Request, Score, Stop,
    budget::{Budget, HAS_SYSTEM},
};
pub use search::Noise;

const DEFAULT_HASH_BYTES: usize = 16 << 20;
/// A table with this much for each node of a search holds several moves' work. A larger one is slower,
/// since less of it stays in the processor's caches.
const HASH_BYTES_PER_NODE: u64 = 32;
pub const MAX_THREADS: usize = if HAS_SYSTEM { 256 } else { 1 };

/// What lasts from one search to the next.
pub struct Engine {
    pub params: Params,
    /// Replaces the embedded network, while tuning.
    pub network: Option<Arc<Network>>,
    /// The most that `table` may grow to.
    hash_bytes: usize,
    table: Table,
    threads: usize,
    /// The rules that `table` and `shapes` were filled under.
    rules: Option<Rules>,
    /// One for each thread.
    shapes: Vec<ShapeTable>,
}

/// What a search is asked beyond its request.
#[derive(Clone, Copy)]
pub struct Task<'a> {
    pub node_cap: u64,
    pub noise: Noise,
    /// How many of the best moves get a score of their own.
    pub lines: usize,
    pub aim: Aim,
    /// Hears the lines after each iteration.
    pub report: Option<Report<'a>>,
}

/// What the answer is for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Aim {
    /// A move to play. The search ends once the best line is decided.
    Play,
    /// Lines to read. Each gets the hunt and the time, and a forced one is given to its end.
    Analysis,
    /// The same, but the search ends at its first forced result, without looking for a faster one. Its nodes are
    /// weighed by their cost.
    Verdict,
}

pub type Report<'a> = &'a (dyn Fn(&[Choice]) + Sync);

/// What the threads of one search have in common.
struct Shared<'a> {
    request: &'a Request<'a>,
    params: &'a Params,
    network: Option<&'a Network>,
    table: &'a Table,
    /// `None` with one thread.
    claims: Option<Claims>,
    budget: Budget,
    noise: Noise,
    lines: usize,
    aim: Aim,
    report: Option<Report<'a>>,
    /// Raised when the first thread has its answer.
    finished: Stop,
}

impl Engine {
    pub fn new() -> Engine {
        Engine {
            params: Params::DEFAULT,
            network: None,
            hash_bytes: DEFAULT_HASH_BYTES,
            table: Table::new(0),
            threads: 1,
            rules: None,
            shapes: Vec::new(),
        }
    }

    pub fn set_hash_bytes(&mut self, bytes: usize) {
        self.hash_bytes = bytes;
        self.table = Table::new(0);
    }

    pub fn hash_bytes(&self) -> usize {
        self.hash_bytes
    }

    pub fn hash_bytes_used(&self) -> usize {
        self.table.bytes_used()
    }

    pub fn set_threads(&mut self, threads: usize) {
        self.threads = threads.clamp(1, MAX_THREADS);
    }

    pub fn threads(&self) -> usize {
        self.threads
    }

    pub fn clear_hash(&mut self) {
        self.table.clear();
    }

    /// The best moves, best first: at least one. The request must be answerable.
    pub fn search(
        &mut self,
        request: &Request,
        Task { node_cap, noise, lines, aim, report }: Task,
    ) -> Vec<Choice> {
        let budget = Budget::start(request.limits(), node_cap, self.threads);
        let rules = request.game().rules();
        self.prepare(rules, &budget);
        let shared = &Shared {
            request,
            params: &self.params,
            network: self
                .network
                .as_deref()
                .filter(|_| Network::serves(rules))
                .or_else(|| Network::embedded(rules)),
            table: &self.table,
            claims: (self.threads > 1).then(Claims::new),
            budget,
            noise,
            lines,
            aim,
            report,
            finished: Stop::new(),
        };
        let (first, others) = self.shapes.split_at_mut(1);
        let mut lead = || Search::new(shared, &mut first[0], Role::Lead).run();
        if others.is_empty() {
            return lead();
        }
        thread::scope(|scope| {
            // If the system refuses a thread, the search goes on with fewer.
            let helpers: Vec<_> = others
                .iter_mut()
                .filter_map(|shapes| {
                    thread::Builder::new()
                        .spawn_scoped(scope, move || Search::new(shared, shapes, Role::Helper).run())
                        .ok()
                })
                .collect();
            let lead = lead();
            shared.finished.raise();
            helpers.into_iter().filter_map(|helper| helper.join().ok()).fold(lead, merge)
        })
    }

    fn prepare(&mut self, rules: Rules, budget: &Budget) {
        if self.rules.replace(rules).is_some_and(|earlier| earlier != rules) {
            self.table.clear();
            self.shapes.clear();
        }
        self.shapes.resize_with(self.threads, || ShapeTable::new(rules));
        let useful = budget.likely_nodes().saturating_mul(self.threads as u64 * HASH_BYTES_PER_NODE);
        self.table.grow(usize::try_from(useful).unwrap_or(usize::MAX).min(self.hash_bytes));
        self.table.next_generation();
    }
}

/// Two threads' answers as one: the helper's if it has looked deeper or alone has found a win.
fn merge(lead: Vec<Choice>, helper: Vec<Choice>) -> Vec<Choice> {
    let nodes = lead[0].nodes.zip(helper[0].nodes).map(|(lead, helper)| lead + helper);
    let rank = |lines: &[Choice]| match lines[0].score {
        Some(Score::Win(plies)) => (lines.iter().filter(|line| line.wins()).count(), u16::MAX - plies, None),
        _ => (0, 0, lines[0].depth),
    };
    let better = if rank(&helper) > rank(&lead) { helper } else { lead };
    better.into_iter().map(|choice| Choice { nodes, ..choice }).collect()
}
