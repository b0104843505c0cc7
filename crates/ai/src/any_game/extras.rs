use std::fmt;

use super::{State, past::Past};

type ListMoves<S> = fn(&S, &mut Vec<<S as State>::Move>);

/// The further things that a game can tell the searches, as its [`State::EXTRAS`].
///
/// ```
/// use ai::any_game::{Ending, Extras, Minimax, Player, Request, State};
/// use board_core::{BySide, Side};
///
/// /// The sides take coins from either end of a row, and the richer one wins.
/// #[derive(Clone)]
/// struct Coins {
///     row: Vec<u16>,
///     purses: BySide<u16>,
///     to_move: Side,
/// }
///
/// impl State for Coins {
///     const EXTRAS: Extras<Coins> = Extras::NONE.with_margin(|game: &Coins| game.purses.x.abs_diff(game.purses.o));
/// #   type Move = usize;
/// #   fn to_move(&self) -> Side { self.to_move }
/// #   fn moves(&self, out: &mut Vec<usize>) { out.extend([0, self.row.len() - 1]); out.dedup() }
/// #   fn play(&mut self, place: usize) {
/// #       self.purses[self.to_move] += self.row.remove(place);
/// #       self.to_move = self.to_move.opponent();
/// #   }
/// #   fn result(&self) -> Option<Ending> {
/// #       let richer = Side::ALL.into_iter().find(|&side| self.purses[side] > self.purses[side.opponent()]);
/// #       self.row.is_empty().then_some(richer.map_or(Ending::Draw, Ending::Win))
/// #   }
///     // …
/// }
///
/// let game = Coins { row: vec![5, 30, 10, 1], purses: BySide::default(), to_move: Side::X };
/// assert_eq!(Minimax::new(0).choose(&Request::new(&game))?.margin(), Some(16));
/// # Ok::<(), ai::PlayerError>(())
/// ```
pub struct Extras<S: State> {
    pub(super) margin: Option<fn(&S) -> u16>,
    pub(super) captures: Option<ListMoves<S>>,
    /// Only [`WithHistory`](super::WithHistory) has one.
    pub(super) past: Option<fn(&mut S) -> &mut Past>,
}

impl<S: State> Extras<S> {
    /// Nothing further.
    pub const NONE: Extras<S> = Extras { margin: None, captures: None, past: None };

    /// `margin` says by how much the winner has won. It is asked only about a game that a side has won.
    ///
    /// [`Minimax`](super::Minimax) then plays for the largest win or the smallest loss, however long
    /// that takes, and its results are [`WinBy`](crate::Score::WinBy) and [`LossBy`](crate::Score::LossBy).
    /// A [key](State::key) must cover the points that the sides have so far.
    #[must_use]
    pub const fn with_margin(self, margin: fn(&S) -> u16) -> Self {
        Extras { margin: Some(margin), ..self }
    }

    /// `captures` adds to an empty list the legal moves that would upset the [estimate](State::estimate).
    ///
    /// Where its depth runs out, [`Minimax`](super::Minimax) searches on through these moves. A side
    /// that has any other move may keep its estimate instead.
    #[must_use]
    pub const fn with_captures(self, captures: fn(&S, &mut Vec<S::Move>)) -> Self {
        Extras { captures: Some(captures), ..self }
    }
}

impl<S: State> fmt::Debug for Extras<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Extras").finish_non_exhaustive()
    }
}
