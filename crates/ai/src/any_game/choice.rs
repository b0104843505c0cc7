use crate::{Score, Value};

/// A player's move, with whatever it knows about it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Choice<M> {
    /// The move.
    pub chosen: M,
    /// The position's value for the side that plays the move. Here a forced win or loss is proven, though
    /// it may come sooner, or by more, than the score says.
    pub score: Option<Score>,
    /// Whether `score` is the result of perfect play, which the move keeps: the fastest win, the slowest
    /// loss, the final margin, the chance in a game with dice, or `Estimate(0)` for a draw.
    pub is_exact: bool,
    /// The expected play, starting with the move. It may be empty, may stop before the game's end, and
    /// stops at a roll. If the result is exact, every move in it keeps that result.
    pub line: Vec<M>,
    /// The depth reached, in moves.
    pub depth: Option<u32>,
    /// The moves made during the search.
    pub nodes: Option<u64>,
    /// The games that a tree search has played.
    pub playouts: Option<u64>,
}

impl<M> Choice<M> {
    /// A move and nothing more.
    pub const fn new(chosen: M) -> Choice<M> {
        Choice {
            chosen,
            score: None,
            is_exact: false,
            line: Vec::new(),
            depth: None,
            nodes: None,
            playouts: None,
        }
    }

    /// Whether the side that plays the move wins, draws or loses, if that is proven.
    ///
    /// ```
    /// use ai::any_game::{Minimax, Player, Request};
    /// use ai::{Limits, Value};
    /// use board_core::{Position, Rules};
    ///
    /// let start = Position::new(Rules::TIC_TAC_TOE);
    /// let glance = Request::new(&start).with_limits(Limits::NONE.with_depth(2));
    /// assert_eq!(Minimax::new(0).choose(&glance)?.value(), None);
    /// assert_eq!(Minimax::new(0).choose(&glance.with_limits(Limits::NONE))?.value(), Some(Value::Draw));
    /// # Ok::<(), ai::PlayerError>(())
    /// ```
    pub fn value(&self) -> Option<Value> {
        match self.score? {
            Score::Win(_) | Score::WinBy(_) => Some(Value::Win),
            Score::Loss(_) | Score::LossBy(_) => Some(Value::Loss),
            Score::Estimate(_) => self.is_exact.then_some(Value::Draw),
            Score::Chance(_) => None,
        }
    }

    /// The final [margin](super::Extras::with_margin) for the side that plays the move, if that is exact.
    /// It is negative for a loss, and 0 for a draw.
    pub fn margin(&self) -> Option<i32> {
        match self.score.filter(|_| self.is_exact)? {
            Score::WinBy(margin) => Some(margin.into()),
            Score::LossBy(margin) => Some(-i32::from(margin)),
            Score::Estimate(_) => Some(0),
            Score::Win(_) | Score::Loss(_) | Score::Chance(_) => None,
        }
    }
}
