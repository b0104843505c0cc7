//! The hunt: a depth-first search for a win, in which the attacker pays for its moves.

use super::{Answer, Finding, Prover, Question};
use crate::{
    engine::{
        cell::Cell,
        moves::Pressure,
        table::{Bound, Entry},
    },
    hashing::scramble,
    solver::meter::OutOfWork,
};

/// The work that the blocking game gets for one position inside the search.
const BLOCKING_WORK: u64 = 2_000;
/// What the attacker pays for a four, a three and a quiet move.
const PRICES: [i32; 3] = [1, 2, 12];
/// The attacker also pays 1 for this much less likelihood than the policy's favourite has.
const GAP_PER_PRICE: i32 = 64;
const ATTACKER_KEYS: [u64; 2] = [scramble(u64::MAX - 1), scramble(u64::MAX - 2)];

impl<const N: usize> Prover<'_, N> {
    /// `funds`: what the attacker may pay for its moves along one line. Defences are free and complete.
    pub fn hunt(&mut self, question: Question, funds: i32) -> Result<Finding, OutOfWork> {
        self.meter.spend(1, question.until)?;
        let is_attacking = self.state.to_move() == question.attacker;
        if !self.state.has_legal_move() {
            return Ok((Answer::CannotWin, None));
        }
        let stones = if is_attacking { self.moves_left(question.attacker) } else { usize::MAX };
        if let Some(cell) = self.plain_win_within(stones) {
            return Ok((if is_attacking { Answer::Wins } else { Answer::CannotWin }, Some(cell)));
        }
        if self.is_too_late(question.attacker) {
            return Ok((Answer::CannotWin, None));
        }
        let (key, spent) = (self.state.key() ^ ATTACKER_KEYS[question.attacker.index()], self.meter.spent());
        let known = self.shared.table.get(key);
        match known {
            Some(Entry { score: 1, best, .. }) => return Ok((Answer::Wins, best)),
            Some(Entry { score: -1, best, .. }) => return Ok((Answer::CannotWin, best)),
            Some(Entry { estimate, best, .. }) if estimate >= funds => {
                return Ok((Answer::Open, best));
            }
            _ => {}
        }
        let (answer, best) = if is_attacking {
            self.attack(question, funds)?
        } else {
            self.defend(question, funds, known.and_then(|entry| entry.best))?
        };
        // The table keeps the deepest entries, which here are the dearest.
        let depth = (self.meter.spent() - spent + 1).ilog2() as i32;
        let entry = Entry { score: answer as i32, estimate: funds, best, depth, bound: Bound::Exact };
        self.shared.table.put(key, entry);
        Ok((answer, best))
    }

    fn attack(&mut self, question: Question, funds: i32) -> Result<Finding, OutOfWork> {
        if self.is_blocked_within(question, BLOCKING_WORK) {
            return Ok((Answer::CannotWin, None));
        }
        let pressure = self.state.pressure();
        let mut moves = self.list_moves(pressure);
        moves.retain(|&(cell, _)| self.may_win_in_time(cell, pressure));
        for (cell, gap) in &mut moves {
            *gap = if pressure == Pressure::Four {
                0
            } else {
                PRICES[self.kind_of(*cell)] + *gap / GAP_PER_PRICE
            };
        }
        moves.sort_by_key(|&(cell, price)| (!self.is_favourite(cell), price));
        let mut answer = Answer::CannotWin;
        for (cell, price) in moves {
            let found = match funds - price {
                ..0 => Answer::Open,
                left => self.after(cell, |prover| prover.hunt(question, left))?.0,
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
    fn defend(&mut self, question: Question, funds: i32, held: Option<Cell>) -> Result<Finding, OutOfWork> {
        let pressure = self.state.pressure();
        let mut moves = self.list_moves(pressure);
        moves.sort_by_key(|&(cell, _)| Some(cell) != held);
        for (cell, _) in moves {
            let (answer, _) = self.after(cell, |prover| prover.hunt(question, funds))?;
            if answer != Answer::Wins {
                return Ok((answer, Some(cell)));
            }
        }
        Ok((Answer::Wins, None))
    }
}
