//! The best move in each position of a game, with forced results that agree from move to move.

use std::iter;

use board_core::{Game, Outcome, Point, Side};

use crate::{Choice, Minimax, Request, Score, Solver, budget::Budget};

/// Searches beyond one for each position, beside half as many as there are moves.
const SPARE_SEARCHES: u32 = 80;
/// The solver gets the limits of this many searches to refute one move.
const SOLVER_SEARCHES: u32 = 18;
/// Each time that this many more moves have been refuted, the solver tries to refute all the rest.
const REFUTED_PER_SWEEP: usize = 4;

struct Reviewer<'a> {
    engine: &'a mut Minimax,
    request: &'a Request<'a>,
    spare_searches: u32,
    /// Whether the last mistake of the game, which is met first, has its verdict.
    has_judged_a_mistake: bool,
}

/// One for each position. There is none for a finished one, or for one that a stop came before.
pub fn find(engine: &mut Minimax, request: &Request, progress: &dyn Fn(usize)) -> Vec<Option<Choice>> {
    let (mut game, moves) = (request.game().clone(), request.game().moves());
    let spare_searches = moves.len() as u32 / 2 + SPARE_SEARCHES;
    let mut reviewer = Reviewer { engine, request, spare_searches, has_judged_a_mistake: false };
    let mut verdicts = vec![None; moves.len() + 1];
    // Going backwards, the hash table knows how each move turned out.
    verdicts[moves.len()] = reviewer.search(&game, &[]);
    for (index, &played) in moves.iter().enumerate().rev() {
        let has_won = matches!(game.outcome(), Some(Outcome::Win { .. }));
        game.seek(index);
        verdicts[index] = if has_won {
            Some(Choice { score: Some(Score::Win(1)), line: vec![played], ..Choice::new(played) })
        } else {
            reviewer.weigh(&game, played, &mut verdicts[index + 1])
        };
        if verdicts[index].is_none() {
            break;
        }
        progress(moves.len() - index);
    }
    for (index, &played) in moves.iter().enumerate() {
        if let [Some(earlier), Some(later)] = &mut verdicts[index..=index + 1] {
            game.seek(index + 1);
            reviewer.carry_forward(&game, earlier, played, later);
        }
    }
    verdicts
}

impl<'a> Reviewer<'a> {
    /// A request with the review's limits and stop signal, for the moves that are not `refuted`.
    fn about<'b>(&self, game: &'b Game, refuted: &[Point]) -> Request<'b>
    where
        'a: 'b,
    {
        let request = self.request.clone().with_game(game).unrestricted().silent();
        if refuted.is_empty() {
            return request;
        }
        request.with_candidates(game.position().legal_moves().filter(|point| !refuted.contains(point)))
    }

    /// The best move that is not `refuted`. There is none if every move is, or after a stop.
    fn search(&mut self, game: &Game, refuted: &[Point]) -> Option<Choice> {
        let request = self.about(game, refuted);
        request.check_answerable().ok()?;
        let best = self.engine.best_lines(&request, 1, None).swap_remove(0);
        (!request.is_stopped()).then_some(best)
    }

    fn search_again(&mut self, game: &Game) -> Option<Choice> {
        self.spare_searches = self.spare_searches.checked_sub(1)?;
        self.search(game, &[])
    }

    /// The verdict before `played`, given the best `reply` to it.
    fn weigh(&mut self, game: &Game, played: Point, reply: &mut Option<Choice>) -> Option<Choice> {
        if let Some(reply) = reply.as_ref().filter(|reply| reply.wins()) {
            let best = self.alternative(game, preceded_by(played, reply));
            self.has_judged_a_mistake |= !best.loses();
            return (!self.request.is_stopped()).then_some(best);
        }
        let best = self.search(game, &[])?;
        let Some(reply) = reply else { return Some(best) };
        if best.wins()
            && !reply.loses()
            && let Some(again) = self.search_again(&after(game, played))
        {
            *reply = again;
        }
        Some(if reply.loses() && !best.wins() { preceded_by(played, reply) } else { best })
    }

    /// The best move in place of `played`, which loses. A move that is called better must not lose as well.
    fn alternative(&mut self, game: &Game, played: Choice) -> Choice {
        let (mut refuted, opponent) = (vec![played.point], game.to_move().opponent());
        while let Some(best) = self.search(game, &refuted) {
            if let (Some(Score::Loss(plies)), Some(Score::Loss(played_plies))) = (best.score, played.score) {
                return if plies > played_plies { best } else { played };
            }
            if best.wins() || !self.is_won(&after(game, best.point)) {
                return best;
            }
            refuted.push(best.point);
            let is_sweep_due = refuted.len().is_multiple_of(REFUTED_PER_SWEEP);
            if is_sweep_due && self.proves_win(game, &refuted, opponent, self.affordable_searches()) {
                break;
            }
            let Some(spare_searches) = self.spare_searches.checked_sub(1) else {
                // No move is known to be better, and yet the position is not known to be lost.
                return Choice { score: best.score, ..played };
            };
            self.spare_searches = spare_searches;
        }
        played
    }

    /// Whether the engine, or else the solver, finds a win for the side to move.
    fn is_won(&mut self, game: &Game) -> bool {
        if self.search_again(game).is_some_and(|best| best.wins()) {
            return true;
        }
        // The move that lost the game matters most, so its alternatives get the whole check at any cost.
        let searches = if self.has_judged_a_mistake { self.affordable_searches() } else { SOLVER_SEARCHES };
        self.proves_win(game, &[], game.to_move(), searches)
    }

    /// What the solver may spend, so that some searches are kept for earlier moves.
    fn affordable_searches(&self) -> u32 {
        (self.spare_searches / 2).clamp(1, SOLVER_SEARCHES)
    }

    /// Whether the solver proves that `attacker` wins, if the side to move avoids the `refuted` moves.
    fn proves_win(&mut self, game: &Game, refuted: &[Point], attacker: Side, searches: u32) -> bool {
        // A depth limit asks for limited sight, which the solver does not have.
        if self.request.limits().depth.is_some() {
            return false;
        }
        let node_cap = self.engine.handicap.nodes(game.rules());
        let limits = self.request.limits().capped(node_cap).multiplied(searches);
        let budget = Budget::start(limits, u64::MAX, 1);
        let solver = Solver::new().with_hash_bytes(self.engine.engine.hash_bytes());
        let (wins, nodes) = solver.seek_win(&self.about(game, refuted).with_limits(limits), attacker);
        let used = budget.used_part(nodes) * searches as f32;
        self.spare_searches = self.spare_searches.saturating_sub(used as u32);
        wins
    }

    /// A forced result found before `played` also holds in `game`, the position after it.
    fn carry_forward(&mut self, game: &Game, earlier: &Choice, played: Point, later: &mut Choice) {
        if earlier.loses() && !later.wins() {
            *later = self.search_again(game).unwrap_or_else(|| later.clone());
            later.score =
                later.score.filter(|score| score.is_win()).or(earlier.score.map(|score| score.opposite(-1)));
        } else if earlier.wins() && earlier.point == played && !later.loses() {
            later.score = earlier.score.map(|score| score.opposite(-1));
        }
    }
}

fn after(game: &Game, point: Point) -> Game {
    game.clone().with_moves([point]).unwrap_or_else(|_| game.clone())
}

/// `point`, scored by the best reply to it.
fn preceded_by(point: Point, reply: &Choice) -> Choice {
    Choice {
        score: reply.score.map(|score| score.opposite(1)),
        line: iter::once(point).chain(reply.line.iter().copied()).collect(),
        ..Choice::new(point)
    }
}
