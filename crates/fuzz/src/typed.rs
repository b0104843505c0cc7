//! What people type: lines during a game, and the values of options. Every input goes to every parser.

use std::{fmt::Debug, hint::black_box};

use board_core::{MoveList, Point, Rule};
use play::Command;
use terminal::{Marks, Rows, Typed};
use words::{Lang, Occupant, OpeningChoice, Preset, Timing};

use crate::{Target, memory::Allowance, samples};

pub const TYPED: Target = Target {
    name: "typed",
    check,
    seeds: || samples::lines(include_str!("../seeds/typed.txt")).collect(),
    sources: &[
        "terminal/src/input.rs",
        "words/src/terms/values.rs",
        "words/src/terms/clock.rs",
        "words/src/terms/occupant.rs",
        "words/src/terms/preset.rs",
        "records/src/move_string/tokens.rs",
    ],
};

/// Folding turns a character of three bytes into as many as 33.
const MEMORY: Allowance = Allowance { bytes: 8 << 10, per_input_byte: 128 };

fn check(input: &[u8]) -> bool {
    let text = &*String::from_utf8_lossy(input);
    let readings = [
        comes_back(text, typed_line, line_text),
        comes_back(text, parsed::<Point>, |point| Some(point.to_string())),
        comes_back(text, parsed::<MoveList>, |moves| Some(moves.to_string())),
        comes_back(text, |text| words::parse_moves(text).ok(), |moves| Some(moves.to_string())),
        comes_back(text, |text| words::parse_number(text).ok(), |number| Some(number.to_string())),
        comes_back(text, |text| words::parse_size(text).ok(), |size| Some(format!("{}x{}", size.0, size.1))),
        comes_back(
            text,
            |text| words::parse_time(text).ok(),
            |&time| Some(humantime::format_duration(time).to_string()),
        ),
        comes_back(text, |text| words::parse_encoding(text).ok(), |encoding| Some(encoding.to_string())),
        comes_back(text, parsed::<Timing>, |timing| timing.0.map(words::clock_text)),
        comes_back(text, parsed::<Occupant>, occupant_text),
        comes_back(text, parsed::<Preset>, |preset| Some(preset.name.to_owned())),
        comes_back(text, parsed::<Rule>, |rule| Some(rule.to_string())),
        comes_back(text, parsed::<OpeningChoice>, |opening| Some(opening.name().to_owned())),
        comes_back(text, parsed::<Lang>, |lang| Some(lang.code().to_owned())),
        comes_back(text, parsed::<Rows>, |_| None),
        comes_back(text, parsed::<Marks>, |_| None),
    ];
    readings.contains(&true)
}

/// Returns whether `text` was read. `write` gives `None` for a value that is never written.
fn comes_back<T: PartialEq + Debug>(
    text: &str,
    read: fn(&str) -> Option<T>,
    write: fn(&T) -> Option<String>,
) -> bool {
    let Some(value) = MEMORY.hold(text.len(), || black_box(read(text))) else { return false };
    if let Some(written) = write(&value) {
        assert_eq!(read(&written), Some(value), "{text:?} is written as {written:?}");
    }
    true
}

fn parsed<T: std::str::FromStr>(text: &str) -> Option<T> {
    text.parse().ok()
}

fn typed_line(text: &str) -> Option<Typed> {
    Some(Typed::read(text)).filter(|typed| *typed != Typed::Unreadable)
}

fn line_text(typed: &Typed) -> Option<String> {
    match typed {
        Typed::Table(Command::Play { point }) => Some(point.to_string()),
        Typed::Points(points) => Some(MoveList::from(&points[..]).to_string()),
        Typed::Count(count) => Some(count.to_string()),
        _ => None,
    }
}

/// An outside engine is written without its folder, as a name that is never started.
fn occupant_text(occupant: &Occupant) -> Option<String> {
    let text = occupant.to_string();
    (!matches!(occupant, Occupant::Outside(_))).then_some(text)
}
