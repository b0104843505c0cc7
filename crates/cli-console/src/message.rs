//! What other threads tell the main one.

use app::Update;

use crate::input::Input;

/// Everything that wakes the program.
pub enum Message {
    Input(Input),
    /// From the table with this number.
    Table(u64, Box<Update>),
    Paste(String),
    Redraw,
    Quit,
}
