use std::fmt;

use board_core::Side;

use super::Extras;

/// How a game has ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Ending {
    /// This side has won. It need not be the one that moved last.
    Win(Side),
    /// Neither side has won.
    Draw,
}

/// `X wins`, `O wins` or `Draw`.
impl fmt::Display for Ending {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Ending::Win(side) => write!(f, "{side} wins"),
            Ending::Draw => f.write_str("Draw"),
        }
    }
}

/// A position in a game for two, with its rules. The [module's page](super) has a whole example.
///
/// Four methods are required, and they must keep two promises:
///
/// - An unfinished game has a legal move. If a side can be stuck, give it a move that passes.
/// - Every game ends. If positions can repeat, say by [`Repeats`](super::Repeats) when that is a draw.
///
/// A game that breaks one gets a legal move, [`NoMoves`](crate::PlayerError::NoMoves) or
/// [`Endless`](crate::PlayerError::Endless) from a player.
///
/// The rest is optional. [`estimate`](Self::estimate) makes [`Minimax`](super::Minimax) stronger, and
/// [`key`](Self::key), [`priority`](Self::priority) and [`UNDO`](Self::UNDO) make it faster.
/// [`check`](super::check) finds the usual mistakes in all of these.
///
/// Nothing in a `State` may be random. A game with dice is a [`DiceState`](super::DiceState).
pub trait State: Clone {
    /// One move by one side. A turn of several steps can be several moves.
    type Move: Copy + Eq;

    /// Takes back the move just played. Without it a search clones the state for every move, so it is
    /// worth giving if the state is large or owns heap memory.
    ///
    /// ```
    /// # use ai::any_game::{Ending, State};
    /// # use board_core::Side;
    /// # #[derive(Clone)]
    /// # struct Nim { matches: u8, to_move: Side }
    /// impl State for Nim {
    ///     const UNDO: Option<fn(&mut Nim, u8)> = Some(|nim, taken| {
    ///         nim.matches += taken;
    ///         nim.to_move = nim.to_move.opponent();
    ///     });
    /// #   type Move = u8;
    /// #   fn to_move(&self) -> Side { self.to_move }
    /// #   fn moves(&self, out: &mut Vec<u8>) { out.extend(1..=self.matches.min(3)) }
    /// #   fn play(&mut self, taken: u8) { self.matches -= taken; self.to_move = self.to_move.opponent() }
    /// #   fn result(&self) -> Option<Ending> { (self.matches == 0).then_some(Ending::Win(self.to_move.opponent())) }
    ///     // …
    /// }
    /// # let game = Nim { matches: 14, to_move: Side::X };
    /// # assert_eq!(ai::any_game::best_move(&game, std::time::Duration::MAX), Ok(2));
    /// ```
    #[allow(clippy::type_complexity, reason = "an alias would hide what an implementer has to write")]
    const UNDO: Option<fn(&mut Self, Self::Move)> = None;

    /// A margin of victory, and captures to search on through. [`Extras`] has an example.
    const EXTRAS: Extras<Self> = Extras::NONE;

    /// Whose turn it is. It is asked after every move, so a side may move twice running.
    fn to_move(&self) -> Side;

    /// Adds every legal move to `out`, which is empty. It is not called on a finished game.
    fn moves(&self, out: &mut Vec<Self::Move>);

    /// Plays one of those moves.
    fn play(&mut self, chosen: Self::Move);

    /// How the game has ended, or `None` while it goes on.
    fn result(&self) -> Option<Ending>;

    /// How good an unfinished position looks for the side to move: 0 is level, and more is better. The
    /// scale is yours, but values beyond ±30,000 count as that much.
    ///
    /// ```
    /// # use board_core::{BySide, Side};
    /// # struct Kalah { stores: BySide<i32>, to_move: Side }
    /// # impl Kalah {
    /// fn estimate(&self) -> i32 {
    ///     self.stores[self.to_move] - self.stores[self.to_move.opponent()]
    /// }
    /// # }
    /// # assert_eq!(Kalah { stores: BySide::new(5, 2), to_move: Side::O }.estimate(), -3);
    /// ```
    fn estimate(&self) -> i32 {
        0
    }

    /// A number that stands for an unfinished position, so that one reached in two ways is searched once.
    ///
    /// Positions with the same key and the same side to move are taken to be the same. So a key must
    /// cover all that the rest of the game depends on, such as captures, and be either unique or a good
    /// hash. It need not look random, and mirror images may share it.
    ///
    /// ```
    /// use std::hash::{DefaultHasher, Hash, Hasher};
    /// # #[derive(Hash)]
    /// # struct Kalah([u8; 14]);
    /// # impl Kalah {
    /// fn key(&self) -> Option<u64> {
    ///     let mut hasher = DefaultHasher::new();
    ///     self.hash(&mut hasher);
    ///     Some(hasher.finish())
    /// }
    /// # }
    /// # assert_ne!(Kalah([4; 14]).key(), Kalah([3; 14]).key());
    /// ```
    fn key(&self) -> Option<u64> {
        None
    }

    /// How promising a legal move looks. Moves with more are searched sooner and deeper.
    ///
    /// `None` leaves a move out of the search, unless every move gets it. Exact values stay true if
    /// some move that is kept is certain to be at least as good.
    ///
    /// ```
    /// # struct ConnectFour;
    /// # impl ConnectFour {
    /// fn priority(&self, column: u8) -> Option<i32> {
    ///     let from_centre = column.abs_diff(4);
    ///     Some(-i32::from(from_centre))
    /// }
    /// # }
    /// # assert!(ConnectFour.priority(4) > ConnectFour.priority(1));
    /// ```
    fn priority(&self, chosen: Self::Move) -> Option<i32> {
        _ = chosen;
        Some(0)
    }
}
