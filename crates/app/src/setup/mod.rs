//! From a wish for a game to its record and its players.

mod board;
mod defaults;
mod seater;
mod seats;
mod spec;

pub use self::{
    board::BoardWish,
    defaults::Defaults,
    seater::{Seater, built_in, minimax},
    seats::{across_swap, seat_of},
    spec::{GameSpec, Plan, PlayOn, Seats},
};
