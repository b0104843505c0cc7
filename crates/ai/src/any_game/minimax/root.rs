//! What is known about the moves of the position asked about. Both searches add to it.

use std::cmp::Reverse;

use super::score;
use crate::any_game::playable::Playable;

pub struct Candidate<M> {
    pub chosen: M,
    /// Whether the game gives another move more priority.
    pub is_doubtful: bool,
    /// The move is proven to score at least this.
    pub floor: i32,
    /// The move is proven to score no more than this.
    pub ceiling: i32,
    /// The lookahead's latest score. If the move was not among the best, it may be too high.
    pub judged: Option<i32>,
    /// The play after the move that leads to that score.
    pub expected_line: Vec<M>,
    /// Play after the move in which every step is proven to keep its exact score.
    pub proven_line: Vec<M>,
}

impl<M> Candidate<M> {
    pub fn raise_floor(&mut self, score: i32) {
        self.floor = self.floor.max(score);
    }

    pub fn lower_ceiling(&mut self, score: i32) {
        self.ceiling = self.ceiling.min(score);
    }
}

/// What is proven of the best among some moves.
#[derive(Clone, Copy)]
pub struct Bounds {
    pub floor: i32,
    pub ceiling: i32,
}

impl Bounds {
    fn of<'a, M: 'a>(candidates: impl IntoIterator<Item = &'a Candidate<M>>) -> Bounds {
        let mut bounds = Bounds { floor: -score::INFINITE, ceiling: -score::INFINITE };
        for candidate in candidates {
            bounds.floor = bounds.floor.max(candidate.floor);
            bounds.ceiling = bounds.ceiling.max(candidate.ceiling);
        }
        bounds
    }

    pub fn is_exact(self) -> bool {
        self.floor == self.ceiling
    }

    /// Whether it is known who wins.
    fn is_decided(self) -> bool {
        score::is_win(self.floor) || score::is_loss(self.ceiling) || self.is_exact()
    }
}

/// One of the best moves, and what can be said of it.
pub struct Answer {
    /// In `Root::candidates`.
    pub place: usize,
    pub score: Option<i32>,
    /// Of the best among this move and all that rank below it.
    pub bounds: Bounds,
}

pub struct Root<S: Playable> {
    /// Never empty. After `tidy`, the most promising come first.
    pub candidates: Vec<Candidate<S::Move>>,
    /// How many of the best moves are asked for. There are that many candidates at least.
    pub wanted: usize,
    pub depth: usize,
}

impl<S: Playable> Root<S> {
    /// `ranked` holds at least one move, with its priority, and the highest first.
    pub fn new(ranked: &[(S::Move, i32)], wanted: usize) -> Self {
        let (_, highest) = ranked[0];
        let candidate = |&(chosen, priority): &(S::Move, i32)| Candidate {
            chosen,
            is_doubtful: priority < highest,
            floor: -score::utmost::<S>(0),
            ceiling: score::utmost::<S>(0),
            judged: None,
            expected_line: Vec::new(),
            proven_line: Vec::new(),
        };
        Root {
            candidates: ranked.iter().map(candidate).collect(),
            wanted: wanted.clamp(1, ranked.len()),
            depth: 0,
        }
    }

    /// Of the best among the candidates from `rank` on.
    pub fn bounds(&self, rank: usize) -> Bounds {
        Bounds::of(&self.candidates[rank..])
    }

    /// Whether it is known, for every wanted move, who wins. The root must be tidy.
    pub fn is_decided(&self) -> bool {
        (0..self.wanted).all(|rank| self.bounds(rank).is_decided())
    }

    pub fn is_exact(&self) -> bool {
        (0..self.wanted).all(|rank| self.bounds(rank).is_exact())
    }

    /// A move with a lower ceiling than this is proven not to be among the wanted ones.
    pub fn entry_floor(&self) -> i32 {
        let mut floors: Vec<i32> = self.candidates.iter().map(|candidate| candidate.floor).collect();
        *floors.select_nth_unstable_by_key(self.wanted - 1, |&floor| Reverse(floor)).1
    }

    /// Puts the answers first, in their order, and the lost moves last.
    pub fn tidy(&mut self) {
        let order: Vec<usize> = self.answers_and_rest().1;
        let mut candidates: Vec<_> = self.candidates.drain(..).map(Some).collect();
        self.candidates.extend(order.into_iter().filter_map(|place| candidates[place].take()));
    }

    /// The wanted moves, the best first.
    pub fn answers(&self) -> Vec<Answer> {
        self.answers_and_rest().0
    }

    /// The answers, and the places of all candidates with the answers' first.
    fn answers_and_rest(&self) -> (Vec<Answer>, Vec<usize>) {
        let entry_floor = self.entry_floor();
        let mut order: Vec<usize> = (0..self.candidates.len()).collect();
        order.sort_by_key(|&place| Reverse(Self::standing(&self.candidates[place], entry_floor)));
        let mut answers = Vec::new();
        for rank in 0..self.wanted {
            let answer = self.best_of(&order[rank..]);
            let index = order.iter().position(|&place| place == answer.place).unwrap_or(rank);
            order[rank..=index].rotate_right(1);
            answers.push(answer);
        }
        (answers, order)
    }

    /// Lower for a lost move, and the faster its loss. A bound on a margin is too loose to rank moves by.
    fn standing(candidate: &Candidate<S::Move>, entry_floor: i32) -> i32 {
        let ceiling = candidate.ceiling;
        if S::HAS_MARGIN {
            -i32::from(score::is_loss(ceiling)) - 2 * i32::from(ceiling < entry_floor)
        } else if score::is_loss(ceiling) {
            ceiling
        } else {
            0
        }
    }

    /// The first of `places`, unless what is proven says otherwise.
    fn best_of(&self, places: &[usize]) -> Answer {
        let bounds = Bounds::of(places.iter().map(|&place| &self.candidates[place]));
        let Bounds { floor, ceiling } = bounds;
        let favourite = &self.candidates[places[0]];
        let estimate = favourite.judged.filter(|&score| !score::is_forced(score));
        // A sure draw, or with dice a sure chance.
        let is_sure_better = !score::is_forced(floor) && estimate.is_none_or(|estimate| estimate <= floor);
        if score::is_win(floor) || bounds.is_exact() || is_sure_better {
            let keeper = places.iter().copied().find(|&place| self.candidates[place].floor == floor);
            Answer { place: keeper.unwrap_or(places[0]), score: Some(floor), bounds }
        } else if score::is_loss(ceiling) {
            Answer { place: places[0], score: Some(ceiling), bounds }
        } else {
            Answer { place: places[0], score: estimate.map(|estimate| estimate.min(ceiling)), bounds }
        }
    }
}
