//! Both ends of the Gomocup engine protocol. This crate is internal to inarow, and may change in
//! any release.
//!
//! [`serve`] is the engine's end, and [`OutsideEngine`] the manager's.

mod engine;
mod manager;
mod wire;

pub use engine::serve;
pub use manager::{OutsideEngine, Patience};
