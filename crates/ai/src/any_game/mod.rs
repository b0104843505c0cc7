//! Computer players for any game of two sides in which nothing is hidden.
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
//! | If the game has | Use |
//! |---|---|
//! | A margin of victory, or exchanges of captures | [`Extras`] |
//! | Dice | [`DiceState`] and [`WithDice`] |
//! | Positions that repeat | [`Repeats`] and [`WithHistory`] |
//!
//! [`check`] and [`perft`] test a game's rules, and a [`Match`] measures a player.
//!
//! For K-in-a-row itself, the crate's own [`Minimax`](crate::Minimax) is far stronger.

mod check;
mod choice;
mod contest;
mod dice;
mod dice_state;
mod extras;
mod handicap;
mod history;
mod meter;
mod minimax;
mod past;
mod perft;
pub mod playable;
mod player;
mod ply;
mod position;
mod request;
mod simple;
mod state;
mod topic;
mod tree_search;
mod walk;

pub use check::{Fault, Mistake, check};
pub use choice::Choice;
pub use contest::{Match, Results};
pub use dice::Dice;
pub use dice_state::{DiceState, WithDice};
pub use extras::Extras;
pub use history::{Repeats, WithHistory};
pub use minimax::{Minimax, MinimaxThinker, best_move};
pub use perft::perft;
pub use player::Player;
pub use ply::Ply;
pub use request::Request;
pub use simple::{Random, WinBlock};
pub use state::{Ending, State};
pub use tree_search::{Guide, TreeSearch, TreeThinker};
