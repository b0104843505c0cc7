//! One iteration of the lookahead, at the root.

use super::{
    lookahead::{Node, Stage},
    root::Root,
    score::{self, INFINITE, win_at},
    search::Search,
};
use crate::any_game::{meter::Halt, playable::Playable};

pub struct Iteration<M> {
    depth: usize,
    /// The best move when it began.
    pub favourite: M,
    /// The candidate to search next.
    place: usize,
    tried: usize,
    /// How far the search of that candidate has come, once it has begun.
    stage: Option<Stage>,
    guesses_before: u64,
    /// The scores of the first candidates, which are the best so far. There are no more than are wanted.
    best_scores: Vec<i32>,
}

impl<M: Copy> Iteration<M> {
    pub fn new<S: Playable<Move = M>>(depth: usize, root: &Root<S>) -> Self {
        let favourite = root.candidates[0].chosen;
        Iteration {
            depth,
            favourite,
            place: 0,
            tried: 0,
            stage: None,
            guesses_before: 0,
            best_scores: Vec::new(),
        }
    }
}

impl<S: Playable> Search<S> {
    /// Finishes the present iteration. If it is cut short, the root keeps what it has found.
    pub fn look_ahead(&mut self, state: &mut S) -> Result<(), Halt> {
        let entry_floor = self.root.entry_floor();
        let is_lost = score::is_loss(self.root.bounds(0).ceiling);
        while let Some(candidate) = self.root.candidates.get(self.iteration.place) {
            let alpha = self.iteration.best_scores.get(self.root.wanted - 1).copied().unwrap_or(-INFINITE);
            // Where every move loses, the estimates still say which is likely to lose by least.
            let is_beaten = candidate.ceiling <= alpha && (!is_lost || score::is_loss(alpha));
            let is_begun = self.iteration.stage.is_some();
            if is_begun || (candidate.ceiling >= entry_floor && !is_beaten) {
                let score = self.search_candidate(state, alpha)?;
                self.rank_candidate(score, alpha);
            }
            self.iteration.place += 1;
        }
        self.root.depth = self.iteration.depth;
        Ok(())
    }

    fn search_candidate(&mut self, state: &mut S, alpha: i32) -> Result<i32, Halt> {
        let Iteration { depth, place, tried, .. } = self.iteration;
        let candidate = &self.root.candidates[place];
        if S::HAS_DICE && candidate.floor == candidate.ceiling {
            return Ok(candidate.floor);
        }
        let (chosen, is_doubtful) = (candidate.chosen, candidate.is_doubtful);
        let node = Node { ply: 0, depth, alpha, beta: INFINITE, is_on_line: true };
        let mut stage = self.iteration.stage.unwrap_or_else(|| {
            self.iteration.guesses_before = self.guesses;
            let rivals = (tried + 1).saturating_sub(self.root.wanted);
            self.first_stage(node, rivals, is_doubtful)
        });
        let searched = self.search_in_turn(state, chosen, node, &mut stage);
        self.iteration.stage = searched.is_err().then_some(stage);
        let score = searched?;
        self.note_score(score, score > alpha);
        Ok(score)
    }

    /// Keeps what the score of the present candidate shows. It is only an upper bound unless `is_best`.
    fn note_score(&mut self, score: i32, is_best: bool) {
        let candidate = &mut self.root.candidates[self.iteration.place];
        candidate.judged = Some(score);
        candidate.expected_line.clear();
        if is_best {
            candidate.expected_line.extend(&self.lines[1]);
        }
        if score::is_loss(score) {
            candidate.lower_ceiling(score);
        }
        if score::is_win(score) && is_best {
            candidate.raise_floor(score);
        }
        if !S::HAS_DICE {
            return;
        }
        // With dice no move is reduced, so nothing within the depth has been missed.
        let is_certain = self.guesses == self.iteration.guesses_before;
        let beyond_depth = win_at(self.iteration.depth + 1);
        candidate.lower_ceiling(if is_certain { score } else { score.max(beyond_depth) });
        if is_best {
            candidate.raise_floor(if is_certain { score } else { score.min(-beyond_depth) });
        }
        if candidate.floor == candidate.ceiling && is_best {
            candidate.proven_line.clone_from(&candidate.expected_line);
        }
    }

    /// Moves the present candidate up among the best, if it is one of them.
    fn rank_candidate(&mut self, score: i32, alpha: i32) {
        self.iteration.tried += 1;
        if score <= alpha {
            return;
        }
        let best_scores = &mut self.iteration.best_scores;
        let rank = best_scores.partition_point(|&best| best >= score);
        best_scores.insert(rank, score);
        best_scores.truncate(self.root.wanted);
        self.root.candidates[rank..=self.iteration.place].rotate_right(1);
    }
}
