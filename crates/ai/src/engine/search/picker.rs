//! Hands out a node's moves, likeliest first.

use super::Search;
use crate::engine::{
    cell::{CELLS, Cell},
    moves::Pressure,
};

/// A move, and how much less likely the policy finds it than its favourite.
#[derive(Clone, Copy)]
pub struct Pick {
    pub cell: Cell,
    pub gap: i32,
}

/// The hash move comes before any other is generated, since it often suffices.
///
/// A rank is a policy value with the cell in its low bits, so ties break alike every time. The
/// node owns `Search::ranks` from `start` on.
pub struct Picker {
    hash_move: Option<Cell>,
    has_offered_hash_move: bool,
    pressure: Pressure,
    /// Moves within this gap are set apart first, as the rest are seldom needed.
    likely_gap: i32,
    start: usize,
    /// `None` until the moves are generated.
    list: Option<List>,
}

struct List {
    next: usize,
    likely_end: usize,
    end: usize,
    favourite: i32,
}

impl Picker {
    pub fn new(search: &Search, hash_move: Option<Cell>, pressure: Pressure, likely_gap: i32) -> Picker {
        Picker {
            hash_move,
            has_offered_hash_move: false,
            pressure,
            likely_gap,
            start: search.ranks.len(),
            list: None,
        }
    }

    /// The next move. With `likely_only`, moves beyond the likely gap are not offered.
    #[inline]
    pub fn next(&mut self, search: &mut Search, likely_only: bool) -> Option<Pick> {
        if !std::mem::replace(&mut self.has_offered_hash_move, true)
            && let Some(cell) = self.hash_move
        {
            return Some(Pick { cell, gap: 0 });
        }
        let list = match &mut self.list {
            Some(list) => list,
            None => self.list.insert(search.rank_moves(self.pressure, self.likely_gap)),
        };
        loop {
            let end = if list.next < list.likely_end || likely_only { list.likely_end } else { list.end };
            let rest = search.ranks.get_mut(list.next..end)?;
            let (index, &rank) = rest.iter().enumerate().max_by_key(|&(_, &rank)| rank)?;
            rest.swap(0, index);
            list.next += 1;
            let cell = Cell::from_index(rank as usize);
            if Some(cell) != self.hash_move {
                return Some(Pick { cell, gap: list.favourite - rank.div_euclid(CELLS as i32) });
            }
        }
    }

    pub fn finish(self, search: &mut Search) {
        search.ranks.truncate(self.start);
    }
}

impl Search<'_> {
    /// Adds to `ranks` the policy's value for each move from `first_move` on.
    #[inline]
    pub(super) fn push_policy(&mut self, first_move: usize) {
        let (moves, start) = (&self.moves[first_move..], self.ranks.len());
        self.ranks.resize(start + moves.len(), 0);
        let ranks = &mut self.ranks[start..];
        if moves.len() > 1 {
            self.evaluator.policy(&self.state, moves, ranks);
        }
    }

    /// As `push_policy`, with each move's history added.
    #[inline]
    fn push_policy_with_history(&mut self, first_move: usize, pressure: Pressure) {
        let start = self.ranks.len();
        self.push_policy(first_move);
        let merits = self.history.merits(self.state.to_move(), pressure);
        let ranks = &mut self.ranks[start..];
        for (rank, &cell) in ranks.iter_mut().zip(&self.moves[first_move..]) {
            *rank += merits.bonus(cell, self.shared.params);
        }
    }

    #[inline]
    pub(super) fn highest_rank_from(&self, start: usize) -> i32 {
        self.ranks[start..].iter().copied().max().unwrap_or(0)
    }

    fn rank_moves(&mut self, pressure: Pressure, likely_gap: i32) -> List {
        let (first_move, start) = (self.moves.len(), self.ranks.len());
        if self.ply() == 0 {
            self.moves.extend(&self.root_moves);
        } else {
            self.state.generate(pressure, &mut self.moves);
        }
        self.push_policy_with_history(first_move, pressure);
        let favourite = self.highest_rank_from(start);
        let (moves, ranks) = (&self.moves[first_move..], &mut self.ranks[start..]);
        let mut likely = 0;
        for (index, cell) in moves.iter().enumerate() {
            let policy = ranks[index];
            ranks[index] = ranks[likely];
            ranks[likely] = policy * CELLS as i32 + cell.index() as i32;
            likely += usize::from(favourite - policy <= likely_gap);
        }
        self.moves.truncate(first_move);
        List { next: start, likely_end: start + likely, end: self.ranks.len(), favourite }
    }
}
