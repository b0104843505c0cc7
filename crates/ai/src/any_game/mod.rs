//! Computer players for any game of two sides, with no chance and nothing hidden.
//!
//! Write the rules as a [`State`], and one call gives a move:
//!
//! ```
//! use std::time::Duration;
//! use ai::any_game::{self, Ending, State};
//! use board_core::Side;
//!
//! /// Each side takes one to three matches, and whoever takes the last one wins.
//! #[derive(Clone)]
//! struct Nim {
//!     matches: u8,
//!     to_move: Side,
//! }
//!
//! impl State for Nim {
//!     type Move = u8;
//!
//!     fn to_move(&self) -> Side {
//!         self.to_move
//!     }
//!
//!     fn moves(&self, out: &mut Vec<u8>) {
//!         out.extend(1..=self.matches.min(3));
//!     }
//!
//!     fn play(&mut self, taken: u8) {
//!         self.matches -= taken;
//!         self.to_move = self.to_move.opponent();
//!     }
//!
//!     fn result(&self) -> Option<Ending> {
//!         (self.matches == 0).then_some(Ending::Win(self.to_move.opponent()))
//!     }
//! }
//!
//! let game = Nim { matches: 14, to_move: Side::X };
//! assert_eq!(any_game::best_move(&game, Duration::from_secs(1))?, 2);
//! # Ok::<(), ai::PlayerError>(())
//! ```
//!
//! For more control, give a [`Request`] to a [`Player`]: [`Random`], [`WinBlock`], [`Minimax`] or
//! [`TreeSearch`]. With the same seed and the same requests, limited by nodes or depth, each gives the
//! same answers and uses no clock, thread or system randomness.
//!
//! For K-in-a-row itself, the crate's own [`Minimax`](crate::Minimax) is far stronger.

mod choice;
mod meter;
mod minimax;
mod player;
mod position;
mod request;
mod simple;
mod state;
mod tree_search;
mod walk;

pub use choice::Choice;
pub use minimax::{Minimax, best_move};
pub use player::Player;
pub use request::Request;
pub use simple::{Random, WinBlock};
pub use state::{Ending, State};
pub use tree_search::TreeSearch;
