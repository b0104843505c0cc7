//! What each cell does in a list of windows.

use crate::solver::cells::Cells;

/// How much a window draws play: half as much for each cell that it lacks, but never nothing, and a
/// threat to win above all.
fn urgency(lacking: usize) -> u32 {
    if lacking == 1 { 1 << 16 } else { (1 << 12 >> lacking).max(1) }
}

/// The same for the blocker, by the cells that a window lacks. An untouched window still needs a block.
const BLOCKER_URGENCIES: [u32; 8] = [0, 1 << 16, 20, 10, 5, 4, 3, 2];
/// To the blocker, a window counts once for each other window that meets it, and this many times more.
const LONE_WINDOW: u32 = 4;

pub struct Survey<const N: usize> {
    /// The cells that lie in any window. The other fields hold only for these.
    pub live: Cells<N>,
    /// By cell: the cells that lie in all of its windows, and so are at least as good to take.
    pub companions: Vec<Cells<N>>,
    /// By cell: the urgency of its windows together.
    pub weights: Vec<u32>,
    /// By cell: how many other windows it joins each of its windows to.
    joints: Vec<u32>,
}

impl<const N: usize> Survey<N> {
    pub fn new(cell_count: usize) -> Survey<N> {
        Survey {
            live: Cells::NONE,
            companions: vec![Cells::ALL; cell_count],
            weights: vec![0; cell_count],
            joints: vec![0; cell_count],
        }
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

    /// The maker wins where windows meet, so the blocker weighs each by the others that it meets. These
    /// weights do not tell twins.
    pub fn take_for_blocker(&mut self, windows: &[Cells<N>]) {
        self.companions.fill(Cells::ALL);
        self.joints.fill(0);
        self.live = Cells::NONE;
        for &window in windows {
            for cell in window.iter() {
                self.companions[cell] = self.companions[cell] & window;
                self.joints[cell] += u32::from(self.live.has(cell));
            }
            self.live |= window;
        }
        self.weights.fill(0);
        for &window in windows {
            let urgency = BLOCKER_URGENCIES.get(window.len()).unwrap_or(&1);
            let joints: u32 = window.iter().map(|cell| self.joints[cell]).sum();
            for cell in window.iter() {
                let weight = urgency * (LONE_WINDOW + joints - self.joints[cell]);
                self.weights[cell] = self.weights[cell].saturating_add(weight);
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
