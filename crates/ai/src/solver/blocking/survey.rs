//! What each cell does in a list of windows.

use crate::solver::cells::Cells;

/// How much a window draws play: half as much for each cell that it lacks, but never nothing, and a
/// threat to win above all.
fn urgency(lacking: usize) -> u32 {
    if lacking == 1 { 1 << 16 } else { (1 << 12 >> lacking).max(1) }
}

pub struct Survey<const N: usize> {
    /// The cells that lie in any window. The other fields hold only for these.
    pub live: Cells<N>,
    /// By cell: the cells that lie in all of its windows, and so are at least as good to take.
    pub companions: Vec<Cells<N>>,
    /// By cell: the urgency of its windows together.
    pub weights: Vec<u32>,
}

impl<const N: usize> Survey<N> {
    pub fn new(cell_count: usize) -> Survey<N> {
        Survey { live: Cells::NONE, companions: vec![Cells::ALL; cell_count], weights: vec![0; cell_count] }
    }

    pub fn take(&mut self, windows: &[Cells<N>]) {
        self.companions.fill(Cells::ALL);
        self.weights.fill(0);
        self.live = Cells::NONE;
        for &window in windows {
            let urgency = urgency(window.len());
            self.live |= window;
            for cell in window.iter() {
                self.companions[cell] = self.companions[cell] & window;
                self.weights[cell] += urgency;
            }
        }
    }

    /// A later cell that lies in exactly the same windows.
    pub fn twin(&self, cell: usize) -> Option<usize> {
        self.companions[cell].iter().find(|&other| other > cell && self.weights[other] == self.weights[cell])
    }
}

/// The Erdős–Selfridge test: whether the windows, each weighing a half to the power of its cells,
/// weigh under a half. The blocker then holds even though the maker moves first.
pub fn is_too_light<const N: usize>(windows: &[Cells<N>]) -> bool {
    windows.iter().map(|window| 1u64 << (32 - window.len())).sum::<u64>() < 1 << 31
}
