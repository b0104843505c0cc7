//! A review's searches, and what they may spend. Work is counted in *units*, each as much as the request's limits.

use std::iter;

use board_core::{Game, Point};

use crate::{Choice, Limits, Minimax, Request, Score, budget::Budget, engine::Aim};

/// A longer game shares the work that this many moves get.
const MOST_MOVES: usize = 100;
/// For choosing with care a move in place of a mistake, and for a first try at refuting one.
const SCREEN_UNITS: f32 = 8.0;
/// For the test that it must pass then.
const TEST_UNITS: f32 = 90.0;
/// What the checks may spend: for each move of the game, and more for each beyond a short game's.
const MOVE_UNITS: usize = 2;
const LATE_MOVE_UNITS: usize = 3;
const SHORT_GAME_MOVES: usize = 35;
/// What each of the last few mistakes adds to that.
const MISTAKE_UNITS: f32 = 120.0;
const MOST_MISTAKES: usize = 4;
/// What patience adds: enough for two more moves to fail their tests.
const PATIENCE_UNITS: f32 = 240.0;

pub struct Searcher<'a> {
    engine: &'a mut Minimax,
    request: &'a Request<'a>,
    spare_units: f32,
    /// How many mistakes have been taken up.
    mistakes: usize,
}

impl<'a> Searcher<'a> {
    pub fn new(engine: &'a mut Minimax, request: &'a Request<'a>) -> Searcher<'a> {
        let moves = request.game().move_count().min(MOST_MOVES);
        let spare_units =
            (MOVE_UNITS * moves + LATE_MOVE_UNITS * moves.saturating_sub(SHORT_GAME_MOVES)) as f32;
        Searcher { engine, request, spare_units, mistakes: 0 }
    }

    pub fn is_stopped(&self) -> bool {
        self.request.is_stopped()
    }

    pub fn be_patient(&mut self) {
        self.spare_units += PATIENCE_UNITS;
    }

    /// Adds what the check of one more mistake may spend.
    pub fn take_up_mistake(&mut self) {
        self.mistakes += 1;
        if self.mistakes <= MOST_MISTAKES {
            self.spare_units += MISTAKE_UNITS;
        }
    }

    /// The best move that is not `refuted`, at first sight. There is none if every move is, or after a stop.
    pub fn glance(&mut self, game: &Game, refuted: &[Point]) -> Option<Choice> {
        let moves = self.request.game().move_count().max(MOST_MOVES);
        let limits = self.units(MOST_MOVES as f32 / moves as f32);
        let request = self.about(game, refuted, limits);
        best_of(self.engine, &request, Aim::Analysis)
    }

    /// The verdict before `played`, which loses.
    pub fn first_impression(&mut self, game: &Game, played: Choice) -> Option<Choice> {
        let verdict = match self.glance(game, &[played.point]) {
            None => played,
            Some(other) if other.loses() => longer_defence(played, other),
            Some(other) => other,
        };
        (!self.is_stopped()).then_some(verdict)
    }

    /// A move that is not found to lose as `played` does, or the longest defence if they all lose. There is
    /// neither once the work is spent. After a stop the answer means nothing.
    pub fn in_place_of(&mut self, game: &Game, played: Choice) -> Option<Choice> {
        let (mut refuted, mut longest) = (vec![played.point], played);
        let mut survivor = None;
        while self.spare_units >= 2.0 * SCREEN_UNITS {
            // In a lost position one move after another falls, so they are chosen ever faster until one survives.
            let is_hasty = survivor.is_none();
            let units = if is_hasty { 1.0 / refuted.len() as f32 } else { SCREEN_UNITS };
            let Some(other) = self.spend(None, game, &refuted, units) else { return Some(longest) };
            if other.is_forced() {
                return Some(if other.wins() { other } else { longer_defence(longest, other) });
            }
            let Some(next) = after(game, other.point).filter(|next| next.outcome().is_none()) else {
                return Some(other);
            };
            let is_new = survivor != Some(other.point);
            let screened = is_new.then(|| self.spend(None, &next, &[], SCREEN_UNITS)).flatten();
            let reply = match screened.filter(Choice::wins) {
                Some(refutation) => refutation,
                None if is_hasty => {
                    survivor = Some(other.point);
                    continue;
                }
                None => self.test(&next)?,
            };
            if !reply.wins() {
                return Some(other);
            }
            refuted.push(other.point);
            survivor.take_if(|point| *point == other.point);
            longest = longer_defence(longest, preceded_by(other.point, &reply));
        }
        None
    }

    /// The review's engine knows the neighbouring positions, and finds most wins at once. But which deep wins a
    /// search finds is partly luck, so the test is the very search of someone who analyses `game` afresh.
    fn test(&mut self, game: &Game) -> Option<Choice> {
        let threads = self.engine.engine.threads();
        let mut afresh = Minimax::new(0).with_hash_bytes(Minimax::ANALYSIS_HASH_BYTES).with_threads(threads);
        (self.spare_units >= TEST_UNITS).then(|| self.spend(Some(&mut afresh), game, &[], TEST_UNITS))?
    }

    /// A search by the review's engine or by an `other`. Only the part of `units` that it uses is charged.
    fn spend(
        &mut self,
        other: Option<&mut Minimax>,
        game: &Game,
        refuted: &[Point],
        units: f32,
    ) -> Option<Choice> {
        let request = self.about(game, refuted, self.units(units));
        let budget = Budget::start(request.limits(), u64::MAX, 1);
        let best = best_of(other.unwrap_or(self.engine), &request, Aim::Verdict)?;
        self.spare_units -= budget.used_part(best.nodes.unwrap_or(0)) * units;
        Some(best)
    }

    fn units(&self, count: f32) -> Limits {
        let node_cap = self.engine.handicap.nodes(self.request.game().rules());
        self.request.limits().capped(node_cap).scaled(count)
    }

    /// A request with the review's stop signal, for the moves that are not `refuted`.
    fn about<'b>(&self, game: &'b Game, refuted: &[Point], limits: Limits) -> Request<'b>
    where
        'a: 'b,
    {
        let request = self.request.clone().with_game(game).with_limits(limits).unrestricted().silent();
        if refuted.is_empty() {
            return request;
        }
        request.with_candidates(game.position().legal_moves().filter(|point| !refuted.contains(point)))
    }
}

fn best_of(engine: &mut Minimax, request: &Request, aim: Aim) -> Option<Choice> {
    request.check_answerable().ok()?;
    let best = engine.best_lines(request, 1, aim, None).swap_remove(0);
    (!request.is_stopped()).then_some(best)
}

/// Of two moves that lose, the first unless the second lasts longer.
fn longer_defence(first: Choice, second: Choice) -> Choice {
    match (first.score, second.score) {
        (Some(Score::Loss(plies)), Some(Score::Loss(second_plies))) if second_plies > plies => second,
        _ => first,
    }
}

/// `None` if the move is a foul.
pub fn after(game: &Game, point: Point) -> Option<Game> {
    game.clone().with_moves([point]).ok()
}

/// `point`, scored by the best reply to it.
pub fn preceded_by(point: Point, reply: &Choice) -> Choice {
    Choice {
        score: reply.score.map(|score| score.opposite(1)),
        line: iter::once(point).chain(reply.line.iter().copied()).collect(),
        ..Choice::new(point)
    }
}

#[cfg(test)]
mod tests {
    use board_core::{MoveList, Rule, Rules};

    use super::*;

    #[test]
    fn a_verdict_gets_more_nodes_where_they_are_cheap() {
        // Both sides have many fours here.
        let moves = "a3c1a4d1a5e1f1a6g1a7h1a8f2d4f5a1b1e5e4d3f3f4d5g2c7b6g7b5c5b7b8e6g6c8g8g5";
        let rules = Rules::new(20, 20, 5, Rule::Freestyle).unwrap();
        let game = Game::from_moves(rules, moves.parse::<MoveList>().unwrap()).unwrap();
        let request = Request::new(&game).with_limits(Limits::NONE.with_nodes(1_000_000));
        let depth = |aim| best_of(&mut Minimax::new(0), &request, aim).unwrap().depth;
        assert!(depth(Aim::Verdict) > depth(Aim::Analysis));
    }
}
