//! What went wrong in a game.

mod reviewer;
mod searcher;

use board_core::{Game, Outcome, Point, Side};

pub use self::reviewer::Reviewer;
use crate::{Choice, Minimax, Request, Score};

/// A win counts as missed only if what is left is not this likely to win just as surely.
const OVERWHELMING: f32 = 0.9;

/// A game as [`Minimax::review`] judges it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Review {
    /// One entry for each move of the game.
    pub moves: Vec<ReviewedMove>,
    /// The index of the move after which its player stayed lost by force to the end.
    pub losing_move: Option<usize>,
    /// Whether a move is still to be judged, or a mistake to be checked. The game may then have been lost earlier.
    pub is_provisional: bool,
}

/// One move of a [`Review`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ReviewedMove {
    /// Who played it.
    pub side: Side,
    /// Where.
    pub point: Point,
    /// Its value for `side`. `None` if the review was stopped before reaching it.
    pub score: Option<Score>,
    /// The best move found in its place, which may be the same one. In place of a move that loses, it is
    /// another only if that has a forced result or has been tested.
    pub best: Option<Choice>,
    /// Whether `best` wins by force and this move does not, or `best` wins at once and this later.
    pub misses_win: bool,
    /// The opponent's forced win, if this move allows it and the position before it is not known to be lost.
    pub refutation: Option<Choice>,
}

impl ReviewedMove {
    /// Whether it misses a forced win or allows one.
    ///
    /// ```
    /// use ai::{Limits, Minimax, Request};
    /// use board_core::{Game, MoveList, Rules};
    ///
    /// let game = Game::from_moves(Rules::TIC_TAC_TOE, "b2 b1".parse::<MoveList>()?)?;
    /// let request = Request::new(&game).with_limits(Limits::NONE.with_nodes(100_000));
    /// let review = Minimax::new(0).review(&request, &|_| {});
    /// assert!(!review.moves[0].is_mistake());
    /// assert!(review.moves[1].is_mistake());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn is_mistake(&self) -> bool {
        self.misses_win || self.refutation.is_some()
    }
}

impl Minimax {
    /// Judges every move of the request's game, last move first.
    ///
    /// The request's limits apply to a first look at each position. In a game of over 100 moves, the
    /// positions share 100 times them. Then the mistakes are checked, the latest first.
    ///
    /// A move is called better than a losing one only if it wins by force, or if a fresh analysis with 90
    /// times the limits finds no win after it. That analysis has its own table, of up to
    /// [`ANALYSIS_HASH_BYTES`](Self::ANALYSIS_HASH_BYTES). All the checks take at most 1,200 times the limits,
    /// and less in a short game or one with few mistakes. [`Reviewer`] gives the same review in stages.
    ///
    /// `progress` hears how many moves are done. After a stop the review is provisional, and the earliest
    /// moves may have no score. Candidates are ignored.
    ///
    /// ```
    /// use ai::{Limits, Minimax, Request};
    /// use board_core::{Game, MoveList, Rules};
    ///
    /// let game = Game::from_moves(Rules::TIC_TAC_TOE, "b2 b1 a1 c3 a3 a2 c1".parse::<MoveList>()?)?;
    /// let request = Request::new(&game).with_limits(Limits::NONE.with_nodes(100_000));
    /// assert_eq!(Minimax::new(0).review(&request, &|_| {}).losing_move, Some(1));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn review(&mut self, request: &Request, progress: &dyn Fn(usize)) -> Review {
        let mut reviewer = Reviewer::new(self, request).with_patience();
        reviewer.skim(progress);
        while reviewer.check_next() {}
        reviewer.review()
    }
}

impl Review {
    /// `verdicts` holds the best move before each of the `points`, and after the last.
    fn of(game: &Game, points: &[Point], verdicts: &[Option<Choice>], is_provisional: bool) -> Review {
        let judged = points.iter().enumerate().map(|(index, &point)| judge(game, point, verdicts, index));
        let moves = Vec::from_iter(judged);
        let is_forced =
            |played: &ReviewedMove| played.score.is_some_and(|score| score.is_win() || score.is_loss());
        let last_mistake = moves.iter().rposition(|played| played.refutation.is_some() || !is_forced(played));
        let losing_move = last_mistake.filter(|&index| moves[index].refutation.is_some());
        Review { moves, losing_move, is_provisional }
    }
}

fn judge(game: &Game, point: Point, verdicts: &[Option<Choice>], index: usize) -> ReviewedMove {
    let (best, reply, first) = (&verdicts[index], &verdicts[index + 1], game.start().to_move());
    let score = match game.outcome().filter(|_| index + 1 == game.move_count()) {
        Some(Outcome::Draw) => Some(Score::Estimate(0)),
        Some(_) => Some(Score::Win(1)),
        None => reply.as_ref().and_then(|reply| Some(reply.score?.opposite(1))),
    };
    let wins_next_turn = verdicts.get(index + 2).and_then(Option::as_ref).is_some_and(Choice::wins);
    let shown = best.as_ref().filter(|best| !best.line.is_empty());
    let misses_win = match (shown.and_then(|best| best.score), score) {
        (Some(Score::Win(1)), Some(score)) => score != Score::Win(1),
        (Some(Score::Win(_)), Some(score)) => {
            !(score.is_win() || wins_next_turn && score.winning_chance() > OVERWHELMING)
        }
        _ => false,
    };
    ReviewedMove {
        side: if index.is_multiple_of(2) { first } else { first.opponent() },
        point,
        score,
        misses_win,
        refutation: reply
            .clone()
            .filter(|reply| reply.wins() && best.as_ref().is_some_and(|best| !best.loses())),
        best: best.clone(),
    }
}
