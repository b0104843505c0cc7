//! The full search, by depth-first proof numbers: it always works on the line that looks cheapest to settle.

use board_core::Side;

use super::{Answer, Finding, Prover, Question};
use crate::{
    engine::{
        cell::Cell,
        table::{Bound, Entry},
    },
    hashing::scramble,
    solver::meter::OutOfWork,
};

const ATTACKER_KEYS: [u64; 2] = [scramble(u64::MAX - 3), scramble(u64::MAX - 4)];
/// The cost of what cannot be done. It is a power of two, since the table keeps only a cost's leading bits.
const NEVER: u64 = 1 << 48;
/// The cost of an average position that has not been searched.
const POSITION: u64 = 256;
/// A side keeps to a move until it costs this percentage of the next best, which saves switching back
/// and forth.
const ATTACKER_PATIENCE: u64 = 150;
const DEFENDER_PATIENCE: u64 = 400;
/// The work that the blocking game gets for a position, and a share of what the search has spent there.
const BLOCKING_WORK: u64 = 30;
const WORK_PER_BLOCKING_WORK: u64 = 64;
/// It is asked about a new position unless the attacker's windows are worth more than this, and again
/// once the search has spent this much work there.
const BLOCKABLE_WORTH: i32 = 450;
const WORK_TO_ASK_AGAIN: u64 = 2_000;
/// Listing this many moves is one unit of work.
const MOVES_PER_WORK: u64 = 4;
/// The gaps to the likeliest move that double a move's cost.
const ATTACK_GAP: u64 = 256;
const DEFENCE_GAP: u64 = 128;
/// The attacker's leads in average positions, and how much more halves the cost of proving its win.
const LEAD_AFTER_ATTACK: i32 = 384;
const LEAD_AFTER_DEFENCE: i32 = 256;
const HALVING_LEAD: i32 = 128;
const MOST_HALVINGS: i32 = 8;

/// Guesses at the work that it takes to show that the side to move has its way, and that it does not.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Costs {
    success: u64,
    failure: u64,
}

impl Costs {
    const SUCCESS: Costs = Costs { success: 0, failure: NEVER };
    const FAILURE: Costs = Costs { success: NEVER, failure: 0 };
    const UNBOUNDED: Costs = Costs { success: NEVER, failure: NEVER };

    /// The same for the other side.
    fn swapped(self) -> Costs {
        Costs { success: self.failure, failure: self.success }
    }

    fn is_settled(self) -> bool {
        self.success == 0 || self.failure == 0
    }

    fn of(entry: Entry) -> Costs {
        let widen = |cost: i32| f32::from_bits((cost as u32) << 16) as u64;
        Costs { success: widen(entry.score), failure: widen(entry.estimate) }
    }

    /// The table keeps the deepest entries, which here are those with the most `work` behind them.
    fn entry(self, work: u64) -> Entry {
        let narrow = |cost: u64| ((cost as f32).to_bits() >> 16) as i32;
        let depth = work.max(1).ilog2() as i32;
        Entry {
            score: narrow(self.success),
            estimate: narrow(self.failure),
            best: None,
            depth,
            bound: Bound::Exact,
        }
    }
}

/// A move, with the costs of the position after it as its player sees them.
struct Branch {
    cell: Cell,
    costs: Costs,
}

impl<const N: usize> Prover<'_, N> {
    /// Searches until the question is answered, or the work runs out.
    pub fn settle(&mut self, question: Question) -> Result<Finding, OutOfWork> {
        let is_attacking = self.state.to_move() == question.attacker;
        let mut best = None;
        if let Some(cell) = self.favourite.filter(|_| self.plain_win().is_none()) {
            let (costs, _) = self.after(cell, |prover| prover.explore(question, Costs::UNBOUNDED))?;
            best = (costs == Costs::FAILURE).then_some(cell);
        }
        if best.is_none() {
            (_, best) = self.explore(question, Costs::UNBOUNDED)?;
        }
        let answer = if best.is_some() == is_attacking { Answer::Wins } else { Answer::CannotWin };
        Ok((answer, best))
    }

    /// Searches until a cost reaches its bound. There is a move if the side to move has its way by it.
    fn explore(&mut self, question: Question, bounds: Costs) -> Result<(Costs, Option<Cell>), OutOfWork> {
        let (key, started) =
            (self.state.key() ^ ATTACKER_KEYS[question.attacker.index()], self.meter.spent());
        self.meter.spend(1, question.until)?;
        let earlier_work = self.shared.table.get(key).map_or(0, |entry| 1 << entry.depth);
        let (costs, best) = match self.plain_result(question, earlier_work) {
            Some(result) => result,
            None => self.explore_moves(question, bounds)?,
        };
        // Another thread may have settled the position meanwhile. The root's own search always settles it.
        let known = self.shared.table.get(key).map(Costs::of);
        if let Some(settled) = known.filter(|known| known.is_settled() && !costs.is_settled()) {
            return Ok((settled, None));
        }
        self.shared.table.put(key, costs.entry(earlier_work + self.meter.spent() - started));
        Ok((costs, best))
    }

    fn plain_result(&mut self, question: Question, earlier_work: u64) -> Option<(Costs, Option<Cell>)> {
        let is_attacking = self.state.to_move() == question.attacker;
        if !self.state.has_legal_move() {
            return Some((if is_attacking { Costs::FAILURE } else { Costs::SUCCESS }, None));
        }
        if let Some(cell) = self.plain_win() {
            return Some((Costs::SUCCESS, Some(cell)));
        }
        let may_be_blocked = is_attacking
            && match earlier_work {
                0 => self.layout.worth(question.attacker, self.stones) <= BLOCKABLE_WORTH,
                _ => earlier_work >= WORK_TO_ASK_AGAIN,
            };
        let work = BLOCKING_WORK + earlier_work / WORK_PER_BLOCKING_WORK;
        (may_be_blocked && self.is_blocked_within(question, work)).then_some((Costs::FAILURE, None))
    }

    fn explore_moves(
        &mut self,
        question: Question,
        bounds: Costs,
    ) -> Result<(Costs, Option<Cell>), OutOfWork> {
        let mut branches = self.list_branches(question.attacker);
        self.meter.spend(1 + branches.len() as u64 / MOVES_PER_WORK, question.until)?;
        let is_attacking = self.state.to_move() == question.attacker;
        let patience = if is_attacking { ATTACKER_PATIENCE } else { DEFENDER_PATIENCE };
        loop {
            let Some(cheapest) = (0..branches.len()).min_by_key(|&index| branches[index].costs.success)
            else {
                return Ok((Costs::FAILURE, None));
            };
            let Branch { cell, costs: own } = branches[cheapest];
            if own.success == 0 {
                return Ok((Costs::SUCCESS, Some(cell)));
            }
            let failure: u64 = branches.iter().map(|branch| branch.costs.failure).sum();
            let costs = Costs { success: own.success, failure: failure.min(NEVER / 2) };
            if costs.success >= bounds.success || costs.failure >= bounds.failure {
                return Ok((costs, None));
            }
            let others = branches.iter().filter(|branch| branch.cell != cell);
            let runner_up = others.map(|branch| branch.costs.success).min().unwrap_or(NEVER);
            let own_bounds = Costs {
                success: bounds.success.min(runner_up * patience / 100 + POSITION),
                failure: bounds.failure - costs.failure + own.failure,
            };
            let (found, _) = self.after(cell, |prover| prover.explore(question, own_bounds.swapped()))?;
            branches[cheapest].costs = found.swapped();
        }
    }

    fn list_branches(&mut self, attacker: Side) -> Vec<Branch> {
        let pressure = self.state.pressure();
        let moves = self.list_moves(pressure);
        let key = |cell| self.state.key_after(cell) ^ ATTACKER_KEYS[attacker.index()];
        moves.iter().for_each(|&(cell, _)| self.shared.table.prefetch(key(cell)));
        let lead_after = self.layout.leads(self.state.to_move(), self.stones);
        let branch = |(cell, gap)| {
            let known = self.shared.table.get(key(cell)).map(|entry| Costs::of(entry).swapped());
            Branch { cell, costs: known.unwrap_or_else(|| self.guess(attacker, cell, gap, lead_after(cell))) }
        };
        moves.into_iter().map(branch).collect()
    }

    /// The costs of a move that has not been searched. A win is cheaper to prove the more the attacker
    /// leads and the fewer defences it leaves, and a likely move is the cheapest way for either side.
    fn guess(&self, attacker: Side, cell: Cell, gap: i32, lead: i32) -> Costs {
        let unlikely = |cost: u64, doubling_gap: u64| cost + cost * gap.unsigned_abs() as u64 / doubling_gap;
        if self.state.to_move() == attacker {
            let defences = [1, 2, (self.state.vacancies() as u64).div_ceil(4)][self.kind_of(cell)];
            let success = halved_by_lead(unlikely(defences * POSITION, ATTACK_GAP), lead - LEAD_AFTER_ATTACK);
            Costs { success, failure: POSITION }
        } else {
            let failure = halved_by_lead(POSITION, -lead - LEAD_AFTER_DEFENCE);
            Costs { success: unlikely(POSITION, DEFENCE_GAP), failure }
        }
    }
}

/// `cost`, halved for each `HALVING_LEAD` of `lead`. It is never 0, which would be a proof.
fn halved_by_lead(cost: u64, lead: i32) -> u64 {
    let doubled = (MOST_HALVINGS * HALVING_LEAD - lead).clamp(0, 2 * MOST_HALVINGS * HALVING_LEAD);
    let (doublings, rest) = (doubled / HALVING_LEAD, doubled % HALVING_LEAD);
    let between = cost * (HALVING_LEAD + rest) as u64 / HALVING_LEAD as u64;
    (between << doublings >> MOST_HALVINGS).max(1)
}

#[cfg(test)]
mod tests {
    use board_core::{Game, Rule, Rules};

    use super::*;
    use crate::{Limits, Player, Random, Request, engine::shape::ShapeTable, solver::shared::Shared};

    #[test]
    fn it_agrees_with_a_hunt_that_can_pay_for_every_move() {
        let (mut wins, mut others) = (0, 0);
        let boards =
            Rule::ALL.iter().flat_map(|&rule| [(5, 4, 3..9), (7, 5, 22..28)].map(|board| (rule, board)));
        for (rule, (side, k, stones)) in boards {
            let Ok(rules) = Rules::new(side, side, k, rule) else { continue };
            for (seed, stones) in (0..12).zip(stones.cycle()) {
                let (mut game, mut random) = (Game::new(rules), Random::new(seed));
                while game.move_count() < stones && game.outcome().is_none() {
                    game.play(random.choose(&Request::new(&game)).unwrap().point).unwrap();
                }
                if game.outcome().is_some() {
                    continue;
                }
                let request = Request::new(&game).with_limits(Limits::NONE);
                let (shared, mut shapes) = (Shared::<1>::new(&request, 1 << 20, 1), ShapeTable::new(rules));
                let mut prover = Prover::new(&shared, &mut shapes);
                for attacker in Side::ALL {
                    let question = Question { attacker, until: u64::MAX };
                    let hunt = |prover: &mut Prover<1>| prover.hunt(question, 4_000).unwrap().0;
                    let (answer, best) = prover.settle(question).unwrap();
                    assert_eq!(answer, hunt(&mut prover), "{rules} {:?}", game.moves());
                    if let Some(cell) =
                        best.filter(|cell| !game.position().would_win(cell.point(), game.to_move()))
                    {
                        assert_eq!(answer, prover.after(cell, hunt), "{rules} {:?}", game.moves());
                    }
                    *if answer == Answer::Wins { &mut wins } else { &mut others } += 1;
                }
            }
        }
        assert!(wins > 15 && others > 50, "{wins} {others}");
    }
}
