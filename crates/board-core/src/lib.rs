//! The rules of K-in-a-row on any board, from tic-tac-toe to gomoku and renju.
//!
//! There are three layers, each useful alone:
//!
//! - [`Board`]: stones and line queries, with no turn order.
//! - [`Position`]: a board, the side to move and the outcome. It is `Copy`.
//! - [`Game`]: a start position, its moves, undo and redo.
//!
//! ```
//! use board_core::{Game, MoveError, Rules, Side};
//!
//! let mut game = Game::new(Rules::TIC_TAC_TOE);
//! for point in ["a1", "a2", "b1", "b2"] {
//!     game.play(point.parse()?)?;
//! }
//! assert!(matches!(game.play("a1".parse()?), Err(MoveError::Occupied(_))));
//!
//! game.play("c1".parse()?)?;
//! assert_eq!(game.outcome().and_then(|outcome| outcome.winner()), Some(Side::X));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! An [`Opening`] follows a tournament opening rule beside a game.
//!
//! No call panics, whatever its arguments. The default feature `serde` adds serialising;
//! deserialising validates as play does.

#![forbid(unsafe_code)]

mod board;
mod by_side;
mod canonical;
mod error;
mod game;
mod geometry;
mod hash;
mod line;
mod move_list;
mod opening;
mod point;
mod position;
mod renju;
mod rules;
mod side;
#[cfg(feature = "serde")]
mod stored;
mod symmetry;

pub use board::Board;
pub use by_side::BySide;
pub use error::{MoveError, ParseError, ReplayError, RulesError, SetupError};
pub use game::Game;
pub use line::{Direction, Line};
pub use move_list::MoveList;
pub use opening::{
    Act, Decision, NamedOpening, Opening, OpeningError, OpeningRule, Step, Swap2Choice, Task,
    UnknownOpeningRule, Unsuitable, Zone,
};
pub use point::Point;
pub use position::{Outcome, Position};
pub use renju::Foul;
pub use rules::{Rule, Rules};
pub use side::Side;
pub use symmetry::Symmetry;
