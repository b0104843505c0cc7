//! The best move in each position of a game, with forced results that agree from move to move.

use std::iter;

use board_core::{Game, Outcome, Point};

use crate::{Choice, Minimax, Request, Score};

/// Searches beyond one for each position, beside half as many as there are moves.
const SPARE_SEARCHES: usize = 8;
/// How many alternatives to a losing move are put to the test.
const TESTED_ALTERNATIVES: usize = 3;

struct Reviewer<'a> {
    engine: &'a mut Minimax,
    request: &'a Request<'a>,
    spare_searches: usize,
}

/// One for each position. There is none for a finished one, or for one that a stop came before.
pub fn find(engine: &mut Minimax, request: &Request, progress: &dyn Fn(usize)) -> Vec<Option<Choice>> {
    let (mut game, moves) = (request.game().clone(), request.game().moves());
    let mut reviewer = Reviewer { engine, request, spare_searches: moves.len() / 2 + SPARE_SEARCHES };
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

impl Reviewer<'_> {
    /// The best move that is not `refuted`, or a lost one if there is no other.
    fn search(&mut self, game: &Game, refuted: &[Point]) -> Option<Choice> {
        let request = self.request.clone().with_game(game).unrestricted().silent();
        request.check_answerable().ok()?;
        let lines = self.engine.best_lines(&request, refuted.len() + 1, None);
        let best = lines.iter().find(|line| !refuted.contains(&line.point)).unwrap_or(&lines[0]);
        (!request.is_stopped()).then(|| best.clone())
    }

    fn search_again(&mut self, game: &Game, refuted: &[Point]) -> Option<Choice> {
        self.spare_searches = self.spare_searches.checked_sub(1)?;
        self.search(game, refuted)
    }

    /// The verdict before `played`, given the best `reply` to it.
    fn weigh(&mut self, game: &Game, played: Point, reply: &mut Option<Choice>) -> Option<Choice> {
        let played_loses = reply.as_ref().is_some_and(Choice::wins);
        let best = self.search(game, Vec::from_iter(played_loses.then_some(played)).as_slice())?;
        let Some(reply) = reply else { return Some(best) };
        if played_loses {
            return Some(self.test_alternative(game, best, preceded_by(played, reply)));
        }
        if best.wins()
            && !reply.loses()
            && let Some(again) = self.search_again(&after(game, played), &[])
        {
            *reply = again;
        }
        Some(if reply.loses() && !best.wins() { preceded_by(played, reply) } else { best })
    }

    /// A move that is called better must not lose as well.
    fn test_alternative(&mut self, game: &Game, mut best: Choice, played: Choice) -> Choice {
        let mut refuted = vec![played.point];
        while !best.wins() && !best.loses() && refuted.len() <= TESTED_ALTERNATIVES {
            if refuted.contains(&best.point) {
                return played;
            }
            if !self.search_again(&after(game, best.point), &[]).is_some_and(|reply| reply.wins()) {
                break;
            }
            refuted.push(best.point);
            let Some(next) = self.search_again(game, &refuted) else { break };
            best = next;
        }
        best
    }

    /// A forced result found before `played` also holds in `game`, the position after it.
    fn carry_forward(&mut self, game: &Game, earlier: &Choice, played: Point, later: &mut Choice) {
        if earlier.loses() && !later.wins() {
            *later = self.search_again(game, &[]).unwrap_or_else(|| later.clone());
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
