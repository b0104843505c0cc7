//! Both ends of the Gomocup engine protocol. This crate is internal to inarow, and may change in
//! any release.
//!
//! [`serve`] is the engine's end, and [`OutsideEngine`] the manager's.

mod engine;
mod manager;
// The `fuzz` crate checks this and `replies` without a process.
#[doc(hidden)]
pub mod wire;

pub use engine::serve;
#[doc(hidden)]
pub use manager::replies;
pub use manager::{OutsideEngine, Patience};
