//! The blocking game (Maker–Breaker): one side tries to fill a window, and the other only blocks.
//!
//! A side that cannot win even this cannot win the real game under any rule, provided that its
//! opponent is free to block. In this game a stone never harms its owner, which makes dominated
//! cells and relevance zones sound.

mod memo;
mod pairing;
mod survey;

use std::cmp::Reverse;

pub use self::memo::Memo;
use self::{pairing::Pairing, survey::Survey};
use super::{
    cells::Cells,
    layout::Mirror,
    meter::{Meter, OutOfWork},
};
use crate::{engine::claims::Claims, hashing::scramble};

/// Symmetry is looked for only this many moves deep; later it is rare.
const MIRROR_PLIES: usize = 4;
/// This many moves deep, a thread leaves until last the maker's moves that another is searching.
const CLAIM_PLIES: usize = 12;
/// How many of the blocker's moves get a glance before any is searched.
const GLANCED_MOVES: usize = 8;
/// Handling this many windows is one unit of work.
const WINDOWS_PER_WORK: usize = 16;

/// A result, which would stand even if the loser had every cell outside `zone`.
#[derive(Clone, Copy)]
pub struct Proof<const N: usize> {
    pub is_blocked: bool,
    pub zone: Cells<N>,
}

/// What a search needs beside its position.
pub struct Quest<'a, 'b> {
    pub meter: &'a mut Meter<'b>,
    /// The meter's reading at which to give up.
    pub until: u64,
    pub mirrors: &'a [Mirror],
}

/// A position: the windows from `start` on, each as the cells that the maker still needs.
#[derive(Clone, Copy)]
struct Node<const N: usize> {
    start: usize,
    ply: usize,
    /// The maker's untried moves, which a zone does well to leave out.
    untried: Cells<N>,
    /// Whether to give up where the tests and the memo give no answer.
    is_glance: bool,
}

#[derive(Clone, Copy)]
struct Candidate<const N: usize> {
    cell: usize,
    weight: u32,
    companions: Cells<N>,
    was_put_off: bool,
}

pub struct Blocking<'a, const N: usize> {
    /// Each node's windows lie after its parent's, and so do its candidates.
    windows: Vec<Cells<N>>,
    candidates: Vec<Candidate<N>>,
    survey: Survey<N>,
    pairing: Pairing<N>,
    memo: &'a Memo<N>,
    /// `None` with one thread.
    claims: Option<&'a Claims>,
}

fn key_of<const N: usize>(windows: impl Iterator<Item = Cells<N>>) -> u64 {
    windows.fold(0, |key, window| key.wrapping_add(window.hash()))
}

impl<'a, const N: usize> Blocking<'a, N> {
    pub fn new(cell_count: usize, memo: &'a Memo<N>, claims: Option<&'a Claims>) -> Blocking<'a, N> {
        Blocking {
            windows: Vec::new(),
            candidates: Vec::new(),
            survey: Survey::new(cell_count),
            pairing: Pairing::new(cell_count),
            memo,
            claims,
        }
    }

    /// Solves the game with the maker to move.
    pub fn solve(
        &mut self,
        windows: impl Iterator<Item = Cells<N>>,
        quest: &mut Quest,
    ) -> Result<Proof<N>, OutOfWork> {
        self.windows.clear();
        self.candidates.clear();
        windows.for_each(|window| self.push(0, window));
        self.maker_moves(Node { start: 0, ply: 0, untried: Cells::NONE, is_glance: false }, quest)
    }

    /// Of two neighbours, a window that includes the other adds nothing.
    #[inline]
    fn push(&mut self, start: usize, window: Cells<N>) {
        while self.windows.len() > start && self.windows.pop_if(|last| last.includes(window)).is_some() {}
        if self.windows[start..].last().is_none_or(|&last| !window.includes(last)) {
            self.windows.push(window);
        }
    }

    /// Rewrites the last node's windows, and drops those that `change` gives nothing for.
    #[inline]
    fn rewrite(&mut self, start: usize, change: impl Fn(Cells<N>) -> Option<Cells<N>>) -> bool {
        let (mut kept, count) = (start, self.windows.len());
        for index in start..count {
            if let Some(window) = change(self.windows[index]) {
                self.windows[kept] = window;
                kept += 1;
            }
        }
        self.windows.truncate(kept);
        kept < count
    }

    /// Plays out what costs neither side anything, and then searches what is left.
    fn maker_moves(&mut self, node: Node<N>, quest: &mut Quest) -> Result<Proof<N>, OutOfWork> {
        quest.meter.spend(1 + ((self.windows.len() - node.start) / WINDOWS_PER_WORK) as u64, quest.until)?;
        let (mut paired, mut exchanged) = (Cells::NONE, Cells::NONE);
        let proof = loop {
            if let Some(&zone) = self.windows[node.start..].iter().find(|window| window.len() == 1) {
                break Proof { is_blocked: false, zone };
            }
            self.survey.take(&self.windows[node.start..]);
            let twins = self.pair_twins(node.start);
            paired |= twins;
            if twins == Cells::NONE {
                let Some(exchange) = self.make_free_threat(node.start) else {
                    break self.search_parts(node, quest)?;
                };
                exchanged |= exchange;
            }
        };
        Ok(Proof {
            zone: proof.zone | exchanged | if proof.is_blocked { paired } else { Cells::NONE },
            ..proof
        })
    }

    /// Two cells that lie in the same windows are a pair that blocks them all. Returns such cells.
    fn pair_twins(&mut self, start: usize) -> Cells<N> {
        let mut paired = Cells::NONE;
        for cell in self.survey.live.iter() {
            if let Some(twin) = self.survey.twin(cell)
                && self.rewrite(start, |window| (!window.has(cell)).then_some(window))
            {
                paired |= Cells::one(cell) | Cells::one(twin);
            }
        }
        paired
    }

    /// Plays a threat whose block is of no other use to the blocker, and returns both cells.
    fn make_free_threat(&mut self, start: usize) -> Option<Cells<N>> {
        let (both, block) =
            self.windows[start..].iter().filter(|window| window.len() == 2).find_map(|&both| {
                Some((both, both.iter().find(|&cell| self.survey.companions[cell] == both)?))
            })?;
        self.rewrite(start, |window| (!window.has(block)).then_some(window - both));
        Some(both)
    }

    /// Windows that share no cell are separate games, of which the maker must win one.
    fn search_parts(&mut self, node: Node<N>, quest: &mut Quest) -> Result<Proof<N>, OutOfWork> {
        let (end, mut unsearched, mut zone) = (self.windows.len(), self.survey.live, Cells::NONE);
        while let Some(cell) = unsearched.first() {
            let part = connected(Cells::one(cell), &self.windows[node.start..]);
            if part == self.survey.live && zone == Cells::NONE {
                return self.search_part(node, quest);
            }
            self.windows.extend_from_within(node.start..);
            self.rewrite(end, |window| window.meets(part).then_some(window));
            self.survey.take(&self.windows[end..]);
            let proof = self.search_part(Node { start: end, ..node }, quest)?;
            self.windows.truncate(end);
            if !proof.is_blocked {
                return Ok(proof);
            }
            (unsearched, zone) = (unsearched - part, zone | proof.zone);
        }
        Ok(Proof { is_blocked: true, zone })
    }

    /// The survey must be of this node.
    fn search_part(&mut self, node: Node<N>, quest: &mut Quest) -> Result<Proof<N>, OutOfWork> {
        let (windows, live) = (&self.windows[node.start..], self.survey.live);
        let paired = self.pairing.find(windows, live, node.untried);
        if let Some(zone) = paired.or_else(|| survey::is_too_light(windows).then_some(live)) {
            return Ok(Proof { is_blocked: true, zone });
        }
        let (key, spent) = (key_of(windows.iter().copied()), quest.meter.spent());
        if let Some(proof) = self.memo.get(key) {
            return Ok(proof);
        }
        if node.is_glance {
            return Err(OutOfWork);
        }
        let proof = self.try_moves(node, true, quest)?;
        self.memo.put(key, proof, quest.meter.spent() - spent);
        Ok(proof)
    }

    /// Often one of the likeliest blocks holds without any search, though the very likeliest does not.
    fn blocker_moves(&mut self, node: Node<N>, quest: &mut Quest) -> Result<Proof<N>, OutOfWork> {
        self.survey.take_for_blocker(&self.windows[node.start..]);
        let first = self.list_candidates();
        let plain = (first..self.candidates.len()).take(GLANCED_MOVES).find_map(|index| {
            let cell = self.candidates[index].cell;
            let proof = self.play(Node { is_glance: true, ..node }, cell, false, quest).ok()?;
            proof.is_blocked.then(|| Proof { zone: proof.zone | Cells::one(cell), ..proof })
        });
        self.candidates.truncate(first);
        plain.map_or_else(
            || {
                self.survey.take_for_blocker(&self.windows[node.start..]);
                self.try_moves(node, false, quest)
            },
            Ok,
        )
    }

    /// Each move that fails rules out every cell outside its zone. The survey must be of this node.
    fn try_moves(&mut self, node: Node<N>, is_maker: bool, quest: &mut Quest) -> Result<Proof<N>, OutOfWork> {
        let (first, mirrors) = (self.list_candidates(), self.mirrors(node, quest.mirrors));
        let (mut untried, mut refuted, mut zone) = (self.survey.live, Cells::NONE, Cells::NONE);
        let claims = self.claims.filter(|_| is_maker && node.ply < CLAIM_PLIES);
        let claims = claims.map(|claims| (claims, key_of(self.windows[node.start..].iter().copied())));
        for index in first.. {
            let Some(&candidate) = self.candidates.get(index) else { break };
            let Candidate { cell, companions, was_put_off, .. } = candidate;
            let better = companions & refuted;
            refuted |= Cells::one(cell);
            if !untried.has(cell) || better.meets(zone) {
                continue;
            }
            if let Some(better) = better.first() {
                // The better cell stands in for this one only while it is vacant.
                zone |= Cells::one(better);
                continue;
            }
            let claim = claims.map(|(claims, key)| (claims, scramble(key ^ cell as u64)));
            if !was_put_off && claim.is_some_and(|(claims, key)| claims.contains(key)) {
                // Other cells now count on this one's refutation, so none may stand in for it.
                self.candidates.push(Candidate { companions: Cells::NONE, was_put_off: true, ..candidate });
                continue;
            }
            let _claim = claim.map(|(claims, key)| claims.claim(key));
            let child = Node { untried: if is_maker { untried } else { node.untried }, ..node };
            let proof = self.play(child, cell, is_maker, quest)?;
            if proof.is_blocked != is_maker {
                self.candidates.truncate(first);
                return Ok(Proof { zone: proof.zone | Cells::one(cell), ..proof });
            }
            for image in mirrors.iter().map(|mirror| mirror.image(proof.zone)).chain([proof.zone]) {
                (untried, zone) = (untried & image, zone | image);
            }
        }
        self.candidates.truncate(first);
        Ok(Proof { is_blocked: is_maker, zone })
    }

    /// Adds the surveyed cells, heaviest first, and returns where they start.
    fn list_candidates(&mut self) -> usize {
        let (first, Survey { live, companions, weights, .. }) = (self.candidates.len(), &self.survey);
        let candidate = |cell| Candidate {
            cell,
            weight: weights[cell],
            companions: companions[cell],
            was_put_off: false,
        };
        self.candidates.extend(live.iter().map(candidate));
        self.candidates[first..]
            .sort_unstable_by_key(|candidate| (Reverse(candidate.weight), candidate.cell));
        first
    }

    /// The symmetries that leave the node as it is.
    fn mirrors<'m>(&self, node: Node<N>, mirrors: &'m [Mirror]) -> Vec<&'m Mirror> {
        let windows = || self.windows[node.start..].iter().copied();
        let keeps = |mirror: &&Mirror| {
            mirror.image(self.survey.live) == self.survey.live
                && key_of(windows().map(|window| mirror.image(window))) == key_of(windows())
        };
        if node.ply < MIRROR_PLIES { mirrors.iter().filter(keeps).collect() } else { Vec::new() }
    }

    fn play(
        &mut self,
        node: Node<N>,
        cell: usize,
        is_maker: bool,
        quest: &mut Quest,
    ) -> Result<Proof<N>, OutOfWork> {
        let child = Node { start: self.windows.len(), ply: node.ply + 1, ..node };
        for index in node.start..child.start {
            let window = self.windows[index];
            if is_maker {
                self.push(child.start, window - Cells::one(cell));
            } else if !window.has(cell) {
                self.windows.push(window);
            }
        }
        let proof = if is_maker { self.blocker_moves(child, quest) } else { self.maker_moves(child, quest) };
        self.windows.truncate(child.start);
        proof
    }
}

/// The cells that chains of windows join to `cells`.
fn connected<const N: usize>(mut cells: Cells<N>, windows: &[Cells<N>]) -> Cells<N> {
    loop {
        let grown = windows
            .iter()
            .fold(cells, |cells, &window| if window.meets(cells) { cells | window } else { cells });
        if grown == cells {
            return cells;
        }
        cells = grown;
    }
}
