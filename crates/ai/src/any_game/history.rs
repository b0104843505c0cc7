//! Games that are drawn by repetition or by a count of quiet moves.

use std::{fmt, ops::Deref};

use board_core::Side;

use super::{Ending, Extras, State, past::Past};
use crate::hashing::scramble;

/// The rules by which a game whose positions can repeat is drawn. Play it inside [`WithHistory`], which
/// applies them. The state itself then needs no move counter and no list of earlier positions.
pub trait Repeats: State {
    /// The game is drawn when a position occurs for this many times, with the same side to move. It is 3
    /// in chess, and must be at least 2.
    const REPETITIONS: Option<u32>;

    /// The game is drawn after this many quiet moves in a row, counting both sides'. It is 100 in chess.
    /// A move that wins still wins.
    const QUIET_MOVES: Option<u32>;

    /// A number that tells this position from every other, either unique or a good hash. Unlike a
    /// [key](State::key), it must differ for mirror images. It serves as the key if there is no other.
    fn identity(&self) -> u64;

    /// Whether a legal move is quiet. Any other, such as a capture, starts both counts afresh.
    fn is_quiet(&self, chosen: Self::Move) -> bool {
        _ = chosen;
        true
    }
}

/// A game together with the positions that it has been through. It is a [`State`] whose
/// [`result`](State::result) includes the draws that [`Repeats`] declares, and it dereferences to the
/// present position.
///
/// ```
/// use ai::any_game::{Ending, Repeats, State, WithHistory};
/// # use board_core::Side;
///
/// /// Each side walks round a ring of four squares.
/// #[derive(Clone)]
/// struct Ring {
///     squares: [u8; 2],
///     to_move: Side,
/// }
/// # impl State for Ring {
/// #     type Move = u8;
/// #     fn to_move(&self) -> Side { self.to_move }
/// #     fn moves(&self, out: &mut Vec<u8>) { out.extend([1, 3]) }
/// #     fn play(&mut self, steps: u8) {
/// #         self.squares[self.to_move.index()] = (self.squares[self.to_move.index()] + steps) % 4;
/// #         self.to_move = self.to_move.opponent();
/// #     }
/// #     fn result(&self) -> Option<Ending> { None }
/// # }
///
/// impl Repeats for Ring {
///     const REPETITIONS: Option<u32> = Some(2);
///     const QUIET_MOVES: Option<u32> = None;
///
///     fn identity(&self) -> u64 {
///         u16::from_le_bytes(self.squares).into()
///     }
/// }
///
/// let mut game = WithHistory::new(Ring { squares: [0, 2], to_move: Side::X });
/// for steps in [1, 1, 3, 3] {
///     assert_eq!(game.result(), None);
///     game.play(steps);
/// }
/// assert_eq!(game.result(), Some(Ending::Draw));
/// assert_eq!(game.squares, [0, 2]);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WithHistory<S> {
    state: S,
    past: Past,
    /// The positions to go back to, if the game cannot take a move back by itself.
    earlier: Vec<S>,
}

impl<S: Repeats> WithHistory<S> {
    /// A game that begins at `start`.
    pub fn new(start: S) -> Self {
        const { assert!(!matches!(S::REPETITIONS, Some(0 | 1)), "a position occurs twice at the least to repeat") };
        let past = Past::new(identity(&start), S::REPETITIONS, S::QUIET_MOVES);
        WithHistory { state: start, past, earlier: Vec::new() }
    }

    fn undo(&mut self, chosen: S::Move) {
        self.past.pop();
        if let Some(undo) = S::UNDO {
            undo(&mut self.state, chosen);
        } else if let Some(earlier) = self.earlier.pop() {
            self.state = earlier;
        }
    }

    fn margin(&self) -> u16 {
        super::playable::Playable::margin(&self.state)
    }

    fn captures(&self, out: &mut Vec<S::Move>) {
        super::playable::Playable::captures(&self.state, out);
    }
}

#[inline]
fn identity<S: Repeats>(state: &S) -> u64 {
    scramble(state.identity()) ^ state.to_move().index() as u64
}

impl<S: Repeats> State for WithHistory<S> {
    type Move = S::Move;

    const UNDO: Option<fn(&mut Self, S::Move)> = Some(Self::undo);
    const EXTRAS: Extras<Self> = Extras {
        margin: if S::EXTRAS.margin.is_some() { Some(Self::margin) } else { None },
        captures: if S::EXTRAS.captures.is_some() { Some(Self::captures) } else { None },
        past: Some(|game| &mut game.past),
    };

    fn to_move(&self) -> Side {
        self.state.to_move()
    }

    fn moves(&self, out: &mut Vec<S::Move>) {
        self.state.moves(out);
    }

    #[inline]
    fn play(&mut self, chosen: S::Move) {
        let is_quiet = self.state.is_quiet(chosen);
        if S::UNDO.is_none() {
            self.earlier.push(self.state.clone());
        }
        self.state.play(chosen);
        self.past.push(identity(&self.state), is_quiet);
    }

    #[inline]
    fn result(&self) -> Option<Ending> {
        self.state.result().or(self.past.is_drawn().then_some(Ending::Draw))
    }

    fn estimate(&self) -> i32 {
        self.state.estimate()
    }

    #[inline]
    fn key(&self) -> Option<u64> {
        Some(self.past.key(|| self.state.key()))
    }

    fn priority(&self, chosen: S::Move) -> Option<i32> {
        self.state.priority(chosen)
    }
}

impl<S> Deref for WithHistory<S> {
    type Target = S;

    fn deref(&self) -> &S {
        &self.state
    }
}

impl<S: Repeats + Default> Default for WithHistory<S> {
    fn default() -> Self {
        WithHistory::new(S::default())
    }
}

impl<S: fmt::Display> fmt::Display for WithHistory<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.state.fmt(f)
    }
}
