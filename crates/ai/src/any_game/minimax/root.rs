//! What is known about the position asked about. Both searches add to it.

use std::cmp::Reverse;

use super::score::{self, win_at};

#[derive(Clone, Copy)]
pub struct Candidate<M> {
    pub chosen: M,
    /// Whether the game gives another move more priority.
    pub is_doubtful: bool,
    /// The move is proven to score no more than this.
    pub ceiling: i32,
}

pub struct Root<M> {
    /// Never empty. After `tidy`, the most promising comes first.
    pub candidates: Vec<Candidate<M>>,
    /// The position is proven to score at least this, by `keeper`.
    pub floor: i32,
    keeper: M,
    /// The lookahead's latest score, if it was not a forced result.
    pub estimate: Option<i32>,
    pub depth: usize,
}

impl<M: Copy> Root<M> {
    /// `ranked` holds at least one move, with its priority, and the highest first.
    pub fn new(ranked: &[(M, i32)]) -> Root<M> {
        let (keeper, highest) = ranked[0];
        let candidate = |&(chosen, priority): &(M, i32)| Candidate {
            chosen,
            is_doubtful: priority < highest,
            ceiling: win_at(1),
        };
        Root {
            candidates: ranked.iter().map(candidate).collect(),
            floor: -win_at(1),
            keeper,
            estimate: None,
            depth: 0,
        }
    }

    /// The position is proven to score no more than this.
    pub fn ceiling(&self) -> i32 {
        self.candidates.iter().map(|candidate| candidate.ceiling).fold(self.floor, i32::max)
    }

    pub fn is_exact(&self) -> bool {
        self.floor == self.ceiling()
    }

    /// Whether estimates no longer matter.
    pub fn is_decided(&self) -> bool {
        score::is_win(self.floor) || score::is_loss(self.ceiling()) || self.is_exact()
    }

    /// Notes that the candidate at `place` is proven to score at least `score`.
    pub fn raise_floor(&mut self, place: usize, score: i32) {
        if score > self.floor {
            self.floor = score;
            self.keeper = self.candidates[place].chosen;
        }
    }

    /// Notes that the candidate at `place` is proven to score at most `score`.
    pub fn lower_ceiling(&mut self, place: usize, score: i32) {
        let candidate = &mut self.candidates[place];
        candidate.ceiling = candidate.ceiling.min(score);
    }

    pub fn promote(&mut self, place: usize) {
        self.candidates[..=place].rotate_right(1);
    }

    /// Puts the lost moves last, and the faster a loss the later.
    pub fn tidy(&mut self) {
        self.candidates.sort_by_key(|candidate| Reverse(candidate.ceiling.min(0)));
    }

    /// The move to play, and its score if there is one.
    pub fn answer(&self) -> (M, Option<i32>) {
        let ceiling = self.ceiling();
        let settles_for_draw = self.floor == 0 && self.estimate.is_none_or(|estimate| estimate <= 0);
        if score::is_win(self.floor) || self.floor == ceiling || settles_for_draw {
            (self.keeper, Some(self.floor))
        } else if score::is_loss(ceiling) {
            (self.candidates[0].chosen, Some(ceiling))
        } else {
            (self.candidates[0].chosen, self.estimate.map(|estimate| estimate.min(ceiling)))
        }
    }
}
