//! Writing a record as one SGF game.

use board_core::{Point, Side};

use super::K_PROPERTY;
use crate::{Reason, Record, Verdict, printable, replay};

const MOVES_PER_LINE: usize = 12;

fn letter(side: Side) -> char {
    ['B', 'W'][side.index()]
}

fn escaped(text: &str) -> String {
    printable(text).replace('\\', "\\\\").replace(']', "\\]")
}

fn result(verdict: Verdict) -> String {
    let reason = match verdict.reason {
        Reason::Resignation => "R",
        Reason::Time => "T",
        Reason::Forfeit | Reason::Foul => "F",
        _ => "",
    };
    verdict.winner.map_or("0".to_owned(), |side| format!("{}+{reason}", letter(side)))
}

/// SGF dates have no time of day.
fn day(date: &str) -> String {
    chrono::DateTime::parse_from_rfc3339(date)
        .map_or_else(|_| escaped(date), |moment| moment.date_naive().to_string())
}

pub fn write(record: &Record) -> String {
    let (rules, start) = (record.game.rules(), record.game.start());
    let value = |point: Point| {
        let (x, y) = replay::from_top(point, rules);
        format!("[{}{}]", char::from(b'a' + x.min(25)), char::from(b'a' + y))
    };
    let size = match (rules.width(), rules.height()) {
        (width, height) if width == height => width.to_string(),
        (width, height) => format!("{width}:{height}"),
    };
    let [x, o] = record.players.each_ref().map(|player| player.label().map(escaped));
    let mut sgf = format!("(;GM[4]FF[4]CA[UTF-8]AP[inarow:{}]", env!("CARGO_PKG_VERSION"));
    for (name, value) in [
        ("SZ", Some(size)),
        (K_PROPERTY, Some(rules.k().to_string())),
        ("RU", Some(rules.rule().to_string())),
        ("PB", x),
        ("PW", o),
        ("DT", record.date.as_deref().map(day)),
        ("RE", record.verdict().map(result)),
        ("PL", record.is_set_up().then(|| letter(start.to_move()).to_string())),
    ] {
        sgf.extend(value.map(|value| format!("{name}[{value}]")));
    }
    for side in Side::ALL {
        let stones: String = start.board().stones(side).map(value).collect();
        sgf.extend((!stones.is_empty()).then(|| format!("A{}{stones}", letter(side))));
    }
    for (index, point) in record.moves().enumerate() {
        let line_break = if index.is_multiple_of(MOVES_PER_LINE) { "\n" } else { "" };
        sgf += &format!("{line_break};{}{}", letter(record.mover(index)), value(point));
    }
    sgf + ")\n"
}
