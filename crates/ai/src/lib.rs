//! Computer players for K-in-a-row, on every board and rule that [`board_core`] offers.
//!
//! One call covers the simple case:
//!
//! ```
//! use std::time::Duration;
//! use board_core::{Game, MoveList, Rules};
//!
//! let game = Game::from_moves(Rules::TIC_TAC_TOE, "a1 a2 b1 b2".parse::<MoveList>()?)?;
//! assert_eq!(ai::best_move(&game, Duration::from_millis(100))?.to_string(), "c1");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! For more control, give a [`Request`] to a [`Player`]: [`Random`], [`WinBlock`], [`Minimax`]
//! or one of your own. Players are built from a seed. Which move a seed picks may change between
//! releases.
//!
//! To study a game, use [`Minimax::analyse`], [`Minimax::review`], [`Motive`] and, for exact values,
//! the [`Solver`].
//!
//! For a game of your own, [`any_game`] has players that need only its rules.

pub mod any_game;
mod budget;
mod choice;
pub mod elo;
mod endgame;
#[cfg_attr(feature = "unstable-tuning", allow(missing_docs))]
mod engine;
mod hashing;
mod level;
mod limits;
mod minimax;
mod motive;
mod opening;
mod player;
mod player_error;
mod request;
mod review;
mod shortsighted;
mod simple;
mod solver;
#[cfg(feature = "unstable-tuning")]
#[doc(hidden)]
pub mod tuning;
mod watching;

pub use choice::{Choice, Score};
pub use level::Level;
pub use limits::{Clock, Limits};
pub use minimax::{Minimax, best_move};
pub use motive::Motive;
pub use player::Player;
pub use player_error::PlayerError;
pub use request::{Request, Stop};
pub use review::{Review, ReviewedMove, Reviewer};
pub use simple::{Random, WinBlock};
pub use solver::{Solution, Solver, Value, WinWithin};
pub use watching::SearchEvent;

// The programs on these pages run as tests.
#[cfg(doctest)]
#[doc = include_str!("../../../docs/library.md")]
struct LibraryPage;

#[cfg(doctest)]
#[doc = include_str!("../../../docs/any-game.md")]
struct AnyGamePage;
