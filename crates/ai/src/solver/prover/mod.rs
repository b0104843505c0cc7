//! The real game, one question at a time: can this side force a win?

mod horizon;
mod hunt;
mod numbers;

use std::cmp::Reverse;

use board_core::{Rule, Side};

use super::{
    blocking::{Blocking, Quest},
    cells::Cells,
    layout::Layout,
    meter::{Meter, OutOfWork},
    shared::Shared,
};
use crate::engine::{
    cell::Cell,
    eval::{Evaluator, Network},
    moves::Pressure,
    shape::ShapeTable,
    state::State,
    threat::{FOUR, THREE},
};

/// With more vacant cells than this, the blocking game is too slow to ask inside the search.
pub const SMALL_VACANCIES: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    Wins = 1,
    CannotWin = -1,
    /// No win was found, but some moves cost too much to try.
    Open = 0,
}

/// An answer, with the move that gives it if the side to move has its way.
pub type Finding = (Answer, Option<Cell>);

#[derive(Clone, Copy)]
pub struct Question {
    pub attacker: Side,
    /// The meter's reading at which to give up.
    pub until: u64,
}

pub struct Prover<'a, const N: usize> {
    pub meter: Meter<'a>,
    /// Tried first at the root.
    pub favourite: Option<Cell>,
    /// The most stones that the attacker may place, if there is a limit. Only the hunt heeds it.
    pub horizon: Option<usize>,
    /// The only moves at the root, if the request has candidates.
    candidates: Option<Vec<Cell>>,
    state: State<'a>,
    evaluator: Evaluator<'a>,
    layout: Layout<N>,
    /// By side: the stones played since the root.
    stones: [Cells<N>; 2],
    blocking: Blocking<'a, N>,
    shared: &'a Shared<'a, N>,
}

impl<'a, const N: usize> Prover<'a, N> {
    pub fn new(shared: &'a Shared<'a, N>, shapes: &'a mut ShapeTable) -> Prover<'a, N> {
        let request = shared.request;
        let game = request.game();
        let (layout, rules) = (Layout::new(game.position()), game.rules());
        Prover {
            meter: Meter::start(request, shared.budget, &shared.progress),
            favourite: None,
            horizon: None,
            candidates: request.has_candidates().then(|| request.allowed_moves().map(Cell::of).collect()),
            state: State::new(game.position(), shapes),
            evaluator: Evaluator::new(game, Network::embedded(rules)),
            stones: [Cells::NONE; 2],
            blocking: Blocking::new(layout.cell_count(), &shared.memo, shared.claims.as_ref()),
            shared,
            layout,
        }
    }

    pub fn vacancies(&self) -> usize {
        self.state.vacancies()
    }

    /// The move that looks best without any search.
    pub fn likeliest_move(&mut self) -> Option<Cell> {
        let pressure = self.state.pressure();
        let moves = self.list_moves(pressure).into_iter().chain(self.list_moves(Pressure::None));
        self.plain_win().or(moves.map(|(cell, _)| cell).next())
    }

    /// Asks only the blocking game, which can refute a win but not show one.
    pub fn refute(&mut self, question: Question) -> Result<Finding, OutOfWork> {
        let is_blocked = |prover: &mut Self| prover.is_blocked(question.attacker, question.until);
        if self.state.to_move() == question.attacker {
            return Ok((if is_blocked(self)? { Answer::CannotWin } else { Answer::Open }, None));
        }
        let pressure = self.state.pressure();
        for (cell, _) in self.list_moves(pressure) {
            if self.after(cell, is_blocked)? {
                return Ok((Answer::CannotWin, Some(cell)));
            }
        }
        Ok((Answer::Open, None))
    }

    /// 0 for a move that makes a four, 1 for a three and 2 for a quiet move.
    fn kind_of(&self, cell: Cell) -> usize {
        let threats = self.state.threats(cell, self.state.to_move());
        [FOUR, THREE].iter().position(|kind| threats & kind != 0).unwrap_or(2)
    }

    fn is_favourite(&self, cell: Cell) -> bool {
        self.state.moves().is_empty() && Some(cell) == self.favourite
    }

    /// The first move of a win that needs no search.
    fn plain_win(&mut self) -> Option<Cell> {
        self.plain_win_within(usize::MAX)
    }

    /// The same for a win that takes at most `stones` of the winner's.
    fn plain_win_within(&mut self, stones: usize) -> Option<Cell> {
        let win = self.state.plain_win().filter(|win| win.plies.div_ceil(2) <= stones)?;
        let mut moves = Vec::new();
        self.state.threatening_moves(self.state.to_move(), win.by, &mut moves);
        moves.into_iter().find(|cell| self.candidates().is_none_or(|candidates| candidates.contains(cell)))
    }

    /// The moves that the present position is restricted to.
    fn candidates(&self) -> Option<&[Cell]> {
        self.candidates.as_deref().filter(|_| self.state.moves().is_empty())
    }

    /// Whether `work` shows that the attacker, to move, loses the blocking game.
    fn is_blocked_within(&mut self, question: Question, work: u64) -> bool {
        let until = question.until.min(self.meter.spent() + work);
        self.state.vacancies() <= SMALL_VACANCIES
            && self.is_blocked(question.attacker, until).unwrap_or(false)
    }

    /// Whether `attacker`, to move, loses the blocking game. It is given every cell where the rules
    /// might keep its opponent from blocking.
    fn is_blocked(&mut self, attacker: Side, until: u64) -> Result<bool, OutOfWork> {
        let is_restricted = self.state.is_restricted(attacker.opponent());
        let given = if is_restricted { self.layout.risky_for_x(self.stones) } else { Cells::NONE };
        let needs = || self.layout.needs(attacker, self.stones).map(|need| need - given);
        if is_restricted && needs().any(|need| need == Cells::NONE) {
            return Ok(false);
        }
        let mut quest = Quest { meter: &mut self.meter, until, mirrors: &self.layout.mirrors };
        Ok(self.blocking.solve(needs(), &mut quest)?.is_blocked)
    }

    fn after<T>(&mut self, cell: Cell, search: impl FnOnce(&mut Self) -> T) -> T {
        let before = self.stones;
        self.stones[self.state.to_move().index()] |= self.layout.set_of(cell);
        self.state.make(cell);
        let result = search(self);
        self.state.unmake();
        self.stones = before;
        result
    }

    /// The moves that could matter, likeliest first, each with its gap to the likeliest.
    fn list_moves(&mut self, pressure: Pressure) -> Vec<(Cell, i32)> {
        let mut moves = Vec::new();
        if let Some(candidates) = self.candidates() {
            moves.extend(candidates);
        } else if pressure == Pressure::None {
            let own = self.state.to_move();
            let favourite = self.favourite.filter(|&cell| self.is_favourite(cell));
            let mut cells = self.layout.vacant(self.stones);
            if self.state.rules().rule() == Rule::Freestyle && self.state.vacancies() <= SMALL_VACANCIES {
                cells = self.layout.without_dominated(cells, self.stones);
            }
            cells = self.layout.without_mirror_images(cells, self.stones);
            cells |= favourite.map_or(Cells::NONE, |cell| self.layout.set_of(cell));
            moves.extend(cells.iter().map(|number| self.layout.cell(number)));
            moves.retain(|&cell| !self.state.is_forbidden(cell, own));
        } else {
            self.state.generate(pressure, &mut moves);
        }
        let mut policy = vec![0; moves.len()];
        if moves.len() > 1 {
            self.evaluator.policy(&self.state, &moves, &mut policy);
        }
        let likeliest = policy.iter().copied().max().unwrap_or(0);
        let mut moves: Vec<_> =
            moves.into_iter().zip(policy).map(|(cell, policy)| (cell, likeliest - policy)).collect();
        moves.sort_by_key(|&(cell, gap)| (Reverse(self.is_favourite(cell)), gap));
        moves
    }
}
