//! The values of options, menus and requests, with the names that they are typed and stored by.

mod clock;
mod occupant;
mod opening_choice;
mod preset;
mod values;

pub use records::text::fold;

pub use self::{
    clock::{Timing, clock_face, clock_text},
    occupant::{Occupant, Strength},
    opening_choice::OpeningChoice,
    preset::Preset,
    values::{parse_duration, parse_encoding, parse_moves, parse_number, parse_size, parse_time, typed_path},
};
