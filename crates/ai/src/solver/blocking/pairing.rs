//! The pairing test: if each window can be given two cells of its own, the blocker answers a
//! stone on either with the other.

use crate::solver::cells::Cells;

pub struct Pairing<const N: usize> {
    /// For each pair wanted, the cells it may be taken from.
    demands: Vec<Cells<N>>,
    /// By cell: the demand that has it, if it is in `taken`.
    owners: Vec<usize>,
    taken: Cells<N>,
    visited: Cells<N>,
}

impl<const N: usize> Pairing<N> {
    pub fn new(cell_count: usize) -> Pairing<N> {
        Pairing { demands: Vec::new(), owners: vec![0; cell_count], taken: Cells::NONE, visited: Cells::NONE }
    }

    /// The paired cells, if a pairing is found. It keeps off `unwanted` where that is easy.
    pub fn find(&mut self, windows: &[Cells<N>], live: Cells<N>, unwanted: Cells<N>) -> Option<Cells<N>> {
        self.demands.clear();
        for &window in windows {
            // Neighbours on a line can share one pair.
            match self.demands.last_mut().filter(|demand| (**demand & window).len() >= 2) {
                Some(demand) => *demand = *demand & window,
                None => self.demands.push(window),
            }
        }
        if 2 * self.demands.len() > live.len() {
            return None;
        }
        self.taken = Cells::NONE;
        for half in 0..2 * self.demands.len() {
            self.visited = Cells::NONE;
            self.supply(half / 2, unwanted).then_some(())?;
        }
        Some(self.taken)
    }

    /// Gives `demand` one more cell, moving other demands along an augmenting path if need be.
    fn supply(&mut self, demand: usize, unwanted: Cells<N>) -> bool {
        let (cells, free) = (self.demands[demand], self.demands[demand] - self.taken);
        let cell = (free - unwanted).first().or(free.first()).or_else(|| {
            let others = cells - self.visited;
            self.visited |= cells;
            others
                .iter()
                .find(|&cell| self.owners[cell] != demand && self.supply(self.owners[cell], unwanted))
        });
        let Some(cell) = cell else { return false };
        self.taken |= Cells::one(cell);
        self.owners[cell] = demand;
        true
    }
}
