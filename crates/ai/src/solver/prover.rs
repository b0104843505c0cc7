//! The real game, one question at a time: can this side force a win?

use std::cmp::Reverse;

use board_core::{Rule, Side};

use super::{
    blocking::{Blocking, Quest},
    cells::Cells,
    layout::Layout,
    meter::{Meter, OutOfWork},
};
use crate::{
    Request,
    engine::{
        cell::Cell,
        eval::{Evaluator, Network},
        moves::Pressure,
        shape::ShapeTable,
        state::State,
        table::{Bound, Entry, Table},
        threat::{FOUR, THREE},
    },
    hashing::scramble,
};

/// Funds that pay for every move.
pub const UNLIMITED: i32 = 4_000;
/// With more vacant cells than this, the blocking game is too slow to ask inside the search.
pub const SMALL_VACANCIES: usize = 64;
/// The work that the blocking game gets for one position inside the search.
const BLOCKING_WORK: u64 = 2_000;
/// What the attacker pays for a four, a three and a quiet move.
const PRICES: [i32; 3] = [1, 2, 12];
/// The attacker also pays 1 for this much less likelihood than the policy's favourite has.
const GAP_PER_PRICE: i32 = 64;
const ATTACKER_KEYS: [u64; 2] = [scramble(u64::MAX - 1), scramble(u64::MAX - 2)];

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
    /// What the attacker may pay for its moves along one line. Defences are free and complete.
    pub funds: i32,
    /// The meter's reading at which to give up.
    pub until: u64,
}

pub struct Prover<'a, const N: usize> {
    pub meter: Meter<'a>,
    /// Tried first at the root.
    pub favourite: Option<Cell>,
    /// The only moves at the root, if the request has candidates.
    candidates: Option<Vec<Cell>>,
    state: State<'a>,
    evaluator: Evaluator<'a>,
    layout: Layout<N>,
    /// By side: the stones played since the root.
    stones: [Cells<N>; 2],
    blocking: Blocking<N>,
    table: Table,
}

impl<'a, const N: usize> Prover<'a, N> {
    pub fn new(request: &'a Request<'a>, shapes: &'a mut ShapeTable, bytes: usize) -> Prover<'a, N> {
        let meter = Meter::start(request);
        let game = request.game();
        let (layout, rules) = (Layout::new(game.position()), game.rules());
        Prover {
            meter,
            favourite: None,
            candidates: request.has_candidates().then(|| request.allowed_moves().map(Cell::of).collect()),
            state: State::new(game.position(), shapes),
            evaluator: Evaluator::new(game, Network::embedded(rules)),
            stones: [Cells::NONE; 2],
            blocking: Blocking::new(layout.cell_count(), bytes / 2),
            table: Table::new(bytes / 2),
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

    pub fn search(&mut self, question: Question) -> Result<Finding, OutOfWork> {
        self.meter.spend(1, question.until)?;
        let is_attacking = self.state.to_move() == question.attacker;
        if !self.state.has_legal_move() {
            return Ok((Answer::CannotWin, None));
        }
        if let Some(cell) = self.plain_win() {
            return Ok((if is_attacking { Answer::Wins } else { Answer::CannotWin }, Some(cell)));
        }
        let (key, spent) = (self.state.key() ^ ATTACKER_KEYS[question.attacker.index()], self.meter.spent());
        let known = self.table.get(key);
        match known {
            Some(Entry { score: 1, best, .. }) => return Ok((Answer::Wins, best)),
            Some(Entry { score: -1, best, .. }) => return Ok((Answer::CannotWin, best)),
            Some(Entry { estimate, best, .. }) if estimate >= question.funds => {
                return Ok((Answer::Open, best));
            }
            _ => {}
        }
        let (answer, best) = if is_attacking {
            self.attack(question)?
        } else {
            self.defend(question, known.and_then(|entry| entry.best))?
        };
        // The table keeps the deepest entries, which here are the dearest.
        let depth = (self.meter.spent() - spent + 1).ilog2() as i32;
        let entry =
            Entry { score: answer as i32, estimate: question.funds, best, depth, bound: Bound::Exact };
        self.table.put(key, entry);
        Ok((answer, best))
    }

    fn attack(&mut self, question: Question) -> Result<Finding, OutOfWork> {
        if self.state.vacancies() <= SMALL_VACANCIES {
            let until = question.until.min(self.meter.spent() + BLOCKING_WORK);
            if self.is_blocked(question.attacker, until).unwrap_or(false) {
                return Ok((Answer::CannotWin, None));
            }
        }
        let pressure = self.state.pressure();
        let mut moves = self.list_moves(pressure);
        for (cell, gap) in &mut moves {
            *gap = if pressure == Pressure::Four { 0 } else { self.price(*cell) + *gap / GAP_PER_PRICE };
        }
        moves.sort_by_key(|&(cell, price)| (!self.is_favourite(cell), price));
        let mut answer = Answer::CannotWin;
        for (cell, price) in moves {
            let funds = if question.funds == UNLIMITED { UNLIMITED } else { question.funds - price };
            let found = match funds {
                ..0 => Answer::Open,
                _ => self.after(cell, |prover| prover.search(Question { funds, ..question }))?.0,
            };
            match found {
                Answer::Wins => return Ok((found, Some(cell))),
                Answer::Open => answer = found,
                Answer::CannotWin => {}
            }
        }
        Ok((answer, None))
    }

    /// `held`: the defence that held last time.
    fn defend(&mut self, question: Question, held: Option<Cell>) -> Result<Finding, OutOfWork> {
        let pressure = self.state.pressure();
        let mut moves = self.list_moves(pressure);
        moves.sort_by_key(|&(cell, _)| Some(cell) != held);
        for (cell, _) in moves {
            let (answer, _) = self.after(cell, |prover| prover.search(question))?;
            if answer != Answer::Wins {
                return Ok((answer, Some(cell)));
            }
        }
        Ok((Answer::Wins, None))
    }

    fn price(&self, cell: Cell) -> i32 {
        let threats = self.state.threats(cell, self.state.to_move());
        PRICES[[FOUR, THREE].iter().position(|kind| threats & kind != 0).unwrap_or(2)]
    }

    fn is_favourite(&self, cell: Cell) -> bool {
        self.state.moves().is_empty() && Some(cell) == self.favourite
    }

    /// The first move of a win that needs no search.
    fn plain_win(&mut self) -> Option<Cell> {
        let (win, mut moves) = (self.state.plain_win()?, Vec::new());
        self.state.threatening_moves(self.state.to_move(), win.by, &mut moves);
        moves.into_iter().find(|cell| self.candidates().is_none_or(|candidates| candidates.contains(cell)))
    }

    /// The moves that the present position is restricted to.
    fn candidates(&self) -> Option<&[Cell]> {
        self.candidates.as_deref().filter(|_| self.state.moves().is_empty())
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
