//! Both ends of the engine protocol.

mod engine;
mod manager;

use board_core::{Point, Rules};

pub use self::{
    engine::{COMMANDS, OPENINGS},
    manager::REPLIES,
};

const HEIGHT: u8 = Rules::MAX_SIDE;

fn is_on_board(point: &Point) -> bool {
    [point.column(), point.row()].iter().all(|place| (1..=Rules::MAX_SIDE).contains(place))
}
