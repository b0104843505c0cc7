//! The best move in each position of a game, with forced results that agree from move to move.

use std::fmt;

use board_core::{Game, Outcome, Point};

use super::{
    Review,
    searcher::{Searcher, after, preceded_by},
};
use crate::{Choice, Minimax, Request, Score};

/// A review in two stages, for a program that shows the first while it waits for the second.
///
/// ```
/// use ai::{Limits, Minimax, Request, Reviewer};
/// use board_core::{Game, MoveList, Rules};
///
/// let game = Game::from_moves(Rules::TIC_TAC_TOE, "b2 b1 a1".parse::<MoveList>()?)?;
/// let request = Request::new(&game).with_limits(Limits::NONE.with_nodes(100_000));
/// let mut engine = Minimax::new(0);
/// let mut reviewer = Reviewer::new(&mut engine, &request).with_patience();
/// reviewer.skim(&|_| {});
/// assert!(reviewer.review().is_provisional);
/// while reviewer.check_next() {}
/// assert!(!reviewer.review().is_provisional);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Reviewer<'a> {
    searcher: Searcher<'a>,
    game: &'a Game,
    /// The game's moves, and a foul after them.
    moves: Vec<Point>,
    /// The best move before each of them, and after the last. There is none in a finished position, or in one
    /// that a stop came before.
    verdicts: Vec<Option<Choice>>,
    /// The mistakes from this move on have been checked.
    checked_from: usize,
    /// The mistakes whose verdict has passed the test.
    tested: Vec<usize>,
}

impl<'a> Reviewer<'a> {
    /// For the request's game. Its limits count as in [`Minimax::review`].
    pub fn new(engine: &'a mut Minimax, request: &'a Request<'a>) -> Reviewer<'a> {
        let (game, count) = (request.game(), request.game().move_count());
        Reviewer {
            searcher: Searcher::new(engine, request),
            game,
            moves: game.moves().to_vec(),
            verdicts: vec![None; count + 1],
            checked_from: count,
            tested: Vec::new(),
        }
    }

    /// Counts as the last move a forbidden one at `point`, which lost the game.
    ///
    /// ```
    /// use ai::{Limits, Minimax, Request, Reviewer, Score};
    /// use board_core::{Game, MoveList, Rules};
    ///
    /// let game = Game::from_moves(Rules::RENJU, "f8 a1 g8 a15 h6 o1 h7 o15".parse::<MoveList>()?)?;
    /// let request = Request::new(&game).with_limits(Limits::NONE.with_nodes(1_000));
    /// let mut engine = Minimax::new(0);
    /// let mut reviewer = Reviewer::new(&mut engine, &request).with_foul("h8".parse()?);
    /// reviewer.skim(&|_| {});
    /// assert_eq!(reviewer.review().moves[8].score, Some(Score::Loss(1)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn with_foul(mut self, point: Point) -> Reviewer<'a> {
        self.moves.push(point);
        self.verdicts.push(Some(Choice { score: Some(Score::Win(0)), ..Choice::new(point) }));
        self.checked_from += 1;
        self
    }

    /// Gives the checks as much more work as two mistakes get, as [`Minimax::review`] does. A game that was lost
    /// by degrees then gets its better move more often.
    #[must_use]
    pub fn with_patience(mut self) -> Reviewer<'a> {
        self.searcher.be_patient();
        self
    }

    /// Searches each position once, the last first. `progress` hears how many moves are done.
    pub fn skim(&mut self, progress: &dyn Fn(usize)) {
        let count = self.moves.len();
        if count == self.game.move_count() {
            self.verdicts[count] = self.searcher.glance(self.game, &[]);
        }
        // Going backwards, the hash table knows how each move turned out.
        for index in (0..count).rev() {
            self.verdicts[index] = self.weigh(index);
            if self.verdicts[index].is_none() {
                break;
            }
            progress(count - index);
        }
        (0..self.game.move_count()).for_each(|index| self.carry_forward(index));
    }

    /// Looks for a better move than the latest mistake that lacks one. Where every move loses, the mistake was
    /// made earlier, and it looks there. Returns `false` if no mistake is left, or after a stop.
    pub fn check_next(&mut self) -> bool {
        self.searcher.take_up_mistake();
        while let Some(index) = self.next_to_check() {
            let game = self.before(index);
            let best = self.played(index).and_then(|played| self.searcher.in_place_of(&game, played));
            if self.searcher.is_stopped() {
                break;
            }
            self.checked_from = index;
            let Some(best) = best else { return true };
            if !self.verdicts[index].insert(best).loses() {
                self.tested.push(index);
                return true;
            }
            self.carry_back(index);
        }
        false
    }

    /// What has been found so far. A move that has not been checked is never called better.
    pub fn review(&self) -> Review {
        let is_provisional =
            self.next_to_check().is_some() || self.verdicts[0].is_none() && !self.moves.is_empty();
        let mut verdicts = self.verdicts.clone();
        for index in
            (0..self.moves.len()).filter(|index| self.is_doubtful(*index) && !self.tested.contains(index))
        {
            // No move is known to be better, and yet the position is not known to be lost.
            let score = verdicts[index].as_ref().and_then(|best| best.score);
            verdicts[index] = self.played(index).map(|played| Choice { score, ..played });
        }
        Review::of(self.game, &self.moves, &verdicts, is_provisional)
    }

    fn before(&self, index: usize) -> Game {
        let mut game = self.game.clone();
        game.seek(index);
        game
    }

    /// The move at `index`, scored by the best reply to it.
    fn played(&self, index: usize) -> Option<Choice> {
        Some(preceded_by(self.moves[index], self.verdicts[index + 1].as_ref()?))
    }

    /// Whether the move loses, in a position that has no forced result.
    fn is_doubtful(&self, index: usize) -> bool {
        matches!(&self.verdicts[index..], [Some(best), Some(reply), ..] if reply.wins() && !best.is_forced())
    }

    fn next_to_check(&self) -> Option<usize> {
        (0..self.checked_from).rfind(|&index| self.is_doubtful(index))
    }

    /// The verdict before the move at `index`, given the one after it.
    fn weigh(&mut self, index: usize) -> Option<Choice> {
        let (game, point) = (self.before(index), self.moves[index]);
        let next = after(&game, point);
        if next.as_ref().is_some_and(|next| matches!(next.outcome(), Some(Outcome::Win { .. }))) {
            return Some(Choice { score: Some(Score::Win(1)), line: vec![point], ..Choice::new(point) });
        }
        if let Some(played) = self.played(index).filter(Choice::loses) {
            return self.searcher.first_impression(&game, played);
        }
        let best = self.searcher.glance(&game, &[])?;
        if best.wins() && self.played(index).is_some_and(|played| !played.wins()) {
            self.look_again(index + 1);
        }
        Some(self.played(index).filter(|played| played.wins() && !best.wins()).unwrap_or(best))
    }

    /// The hash table may have learned more of the position since.
    fn look_again(&mut self, index: usize) {
        if let Some(again) = self.searcher.glance(&self.before(index), &[]) {
            self.verdicts[index] = Some(again);
        }
    }

    /// The position before the move at `index` has turned out to be lost, so the move that led to it wins.
    fn carry_back(&mut self, index: usize) {
        let Some(earlier) = index.checked_sub(1) else { return };
        if self.verdicts[earlier].as_ref().is_some_and(|best| !best.wins()) {
            self.verdicts[earlier] = self.played(earlier);
        }
    }

    /// A forced result before the move at `index` also holds after it, unless that move throws a win away.
    fn carry_forward(&mut self, index: usize) {
        let [Some(earlier), Some(later), ..] = &self.verdicts[index..] else { return };
        let is_followed = earlier.point == self.moves[index];
        if !(earlier.loses() && !later.wins() || earlier.wins() && is_followed && !later.loses()) {
            return;
        }
        let (score, line) = (earlier.score.map(|score| score.opposite(-1)), earlier.line.clone());
        if is_followed && let [_, point, ..] = line[..] {
            self.verdicts[index + 1] = Some(Choice { score, line: line[1..].to_vec(), ..Choice::new(point) });
            return;
        }
        self.look_again(index + 1);
        if let Some(later) = self.verdicts[index + 1].as_mut().filter(|later| !later.is_forced()) {
            // The result is known, but not the move that keeps it.
            let point = self.moves.get(index + 1).copied().unwrap_or(later.point);
            *later = Choice { score, ..Choice::new(point) };
        }
    }
}

impl fmt::Debug for Reviewer<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Reviewer").finish_non_exhaustive()
    }
}
