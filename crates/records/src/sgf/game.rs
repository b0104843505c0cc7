//! What the properties of an SGF main line mean.

use board_core::{Board, Point, Position, Rule, SetupError, Side};
use encoding_rs::{Encoding, UTF_8};

use super::{
    K_PROPERTY,
    scanner::{MainLine, Value},
};
use crate::{
    Cause, Note, Place, ReadError, ReadOptions, Reason, Record, Verdict,
    replay::{self, Replay},
    text,
};

const DEFAULT_SIZE: (u8, u8) = (15, 15);
/// `tt` is a pass on boards up to this size, and a point on larger ones.
const LARGEST_WITH_TT_PASS: u8 = 19;
/// Enough to fill the largest board several times over.
const MAX_SETUP_POINTS: usize = 3_000;
const ANNOTATIONS: [&str; 11] = ["C", "GC", "N", "LB", "TR", "SQ", "CR", "MA", "AR", "LN", "SL"];
/// Properties that are kept, or that say nothing about the game.
const HOUSEKEEPING: [&str; 20] = [
    "B", "W", "AB", "AW", "AE", "PL", "SZ", "RU", "PB", "PW", "DT", "RE", K_PROPERTY, "GM", "FF", "CA", "AP",
    "ST", "FG", "PM",
];

impl Value<'_> {
    fn name(&self) -> &str {
        str::from_utf8(&self.name).unwrap_or_default().trim_end_matches('\0')
    }

    /// For values that are plain ASCII.
    fn word(&self) -> &str {
        str::from_utf8(self.bytes).unwrap_or("\u{fffd}").trim()
    }

    fn text(&self, encoding: &'static Encoding) -> Option<String> {
        let decoded = encoding.decode_without_bom_handling(self.bytes).0.replace("\r\n", "\n");
        let (mut chars, mut plain) = (decoded.chars(), String::new());
        while let Some(c) = chars.next() {
            plain.extend(if c == '\\' { chars.next().filter(|&escaped| escaped != '\n') } else { Some(c) });
        }
        text::field(&plain)
    }

    fn error(&self, cause: impl Into<Cause>) -> ReadError {
        cause.into().at(Place::Line(self.line))
    }

    fn unreadable(&self) -> ReadError {
        self.error(Cause::Unreadable(format!("{}[{}]", self.name(), text::quote(self.word()))))
    }

    fn parse<T>(&self, parse: impl FnOnce(&str) -> Option<T>) -> Result<T, ReadError> {
        parse(self.word()).ok_or_else(|| self.unreadable())
    }
}

pub fn interpret(main_line: MainLine, is_utf8: bool, options: ReadOptions) -> Result<Record, ReadError> {
    if let Some(fault) = main_line.fault {
        return Err(fault);
    }
    let filled = || main_line.values.iter().filter(|value| !value.word().is_empty());
    let find = |name: &str| filled().find(|value| value.name() == name);
    let size = find("SZ").map(|value| value.parse(size_of)).transpose()?;
    let k = find(K_PROPERTY).map(|value| value.parse(number)).transpose()?;
    let replay = Replay::new(
        size.unwrap_or(DEFAULT_SIZE),
        k,
        find("RU").and_then(|value| rule_of(value.word())),
        options,
    );
    let replay = replay.map_err(|cause| cause.at(Place::Line(find("SZ").map_or(1, |value| value.line))))?;

    let first_move =
        main_line.values.iter().position(|value| mover(value).is_some()).unwrap_or(main_line.values.len());
    let (opening, play) = main_line.values.split_at(first_move);
    let start = start_position(opening, play.first().and_then(mover), replay)?;
    let (moves, early_end) = moves_of(play, start.to_move(), replay)?;
    let mut record = replay.run(start, &moves)?;

    let declared = find("CA").and_then(|value| Encoding::for_label_no_replacement(value.bytes));
    // A file whose brackets were found byte by byte is not UTF-16, whatever it says.
    let encoding = declared.filter(|_| !is_utf8).map_or(UTF_8, Encoding::output_encoding);
    let [x, o, date] = ["PB", "PW", "DT"].map(|name| find(name).and_then(|value| value.text(encoding)));
    (record.players[0].name, record.players[1].name, record.date, record.rows_up) = (x, o, date, true);
    if let Some(verdict) = find("RE").and_then(|value| verdict_of(value.word())) {
        replay::declare(&mut record, verdict);
    }
    let is_annotation = |value: &Value| ANNOTATIONS.contains(&value.name());
    let is_detail = |value: &Value| !is_annotation(value) && !HOUSEKEEPING.contains(&value.name());
    record.notes.extend(early_end);
    record.notes.extend(main_line.has_variations.then_some(Note::VariationsDropped));
    record.notes.extend(filled().any(is_annotation).then_some(Note::CommentsDropped));
    record.notes.extend(filled().any(is_detail).then_some(Note::DetailsDropped));
    Ok(record)
}

fn mover(value: &Value) -> Option<Side> {
    side_of(value.name())
}

fn side_of(letter: &str) -> Option<Side> {
    match letter {
        "B" | "b" => Some(Side::X),
        "W" | "w" => Some(Side::O),
        _ => None,
    }
}

/// For a set-up property, what it puts on its points.
fn placed(value: &Value) -> Option<Option<Side>> {
    match value.name() {
        "AB" => Some(Some(Side::X)),
        "AW" => Some(Some(Side::O)),
        "AE" => Some(None),
        _ => None,
    }
    .filter(|_| !value.word().is_empty())
}

fn start_position(
    values: &[Value],
    first_mover: Option<Side>,
    replay: Replay,
) -> Result<Position, ReadError> {
    let mut board: Board = *Position::new(replay.rules).board();
    let (mut to_move, mut points) = (None, 0);
    for value in values {
        if value.name() == "PL" {
            to_move = Some(value.parse(side_of)?);
        }
        let Some(stone) = placed(value) else { continue };
        let [(left, top), (right, bottom)] = value.parse(rectangle)?;
        for point in (left..=right).flat_map(|x| (top..=bottom).map(move |y| replay.point_from_top(x, y))) {
            points += 1;
            if points > MAX_SETUP_POINTS {
                return Err(value.unreadable());
            }
            board.remove(point);
            stone
                .map(|side| board.place(point, side))
                .transpose()
                .map_err(|error| value.error(SetupError::from(error)))?;
        }
    }
    if board.stone_count() == 0 && to_move.is_none() {
        return Ok(Position::new(replay.rules));
    }
    let by_count =
        if board.stones(Side::X).count() > board.stones(Side::O).count() { Side::O } else { Side::X };
    let stones = board.points().filter_map(|point| Some((point, board.get(point)?)));
    let position = Position::set_up(replay.rules, stones, to_move.or(first_mover).unwrap_or(by_count));
    position.map_err(|error| Cause::from(error).at(Place::Line(values.last().map_or(1, |value| value.line))))
}

/// The moves, and why they end early if they do.
fn moves_of(
    values: &[Value],
    mut to_move: Side,
    replay: Replay,
) -> Result<(Vec<Point>, Option<Note>), ReadError> {
    let has_tt_pass = replay.rules.width().max(replay.rules.height()) <= LARGEST_WITH_TT_PASS;
    let mut moves = Vec::new();
    for value in values {
        let (word, number) = (value.word(), moves.len() + 1);
        let end = match mover(value) {
            None if placed(value).is_some() => Note::EndsAtSetUp(number),
            None => continue,
            Some(_) if word.is_empty() || has_tt_pass && word.eq_ignore_ascii_case("tt") => {
                Note::EndsAtPass(number)
            }
            Some(side) if side != to_move => Note::EndsOutOfTurn(number),
            Some(_) => {
                let (x, y) = value.parse(coordinates)?;
                moves.push(replay.point_from_top(x, y));
                to_move = to_move.opponent();
                continue;
            }
        };
        return Ok((moves, Some(end)));
    }
    Ok((moves, None))
}

fn coordinates(word: &str) -> Option<(u8, u8)> {
    let place = |letter: u8| letter.is_ascii_alphabetic().then(|| letter.to_ascii_lowercase() - b'a');
    match *word.as_bytes() {
        [x, y] => place(x).zip(place(y)),
        _ => None,
    }
}

/// The top left and bottom right of `aa:cc`, or of a single point.
fn rectangle(word: &str) -> Option<[(u8, u8); 2]> {
    let (from, to) = word.split_once(':').unwrap_or((word, word));
    let (from, to) = coordinates(from.trim()).zip(coordinates(to.trim()))?;
    Some([(from.0.min(to.0), from.1.min(to.1)), (from.0.max(to.0), from.1.max(to.1))])
}

/// A number too large for a byte stays too large for any board.
fn number(word: &str) -> Option<u8> {
    word.trim().parse::<u64>().ok().map(|number| number.try_into().unwrap_or(u8::MAX))
}

fn size_of(word: &str) -> Option<(u8, u8)> {
    let (width, height) = word.split_once([':', 'x', 'X']).unwrap_or((word, word));
    number(width).zip(number(height))
}

/// A rule's name, or its number in the Gomocup protocol.
fn rule_of(word: &str) -> Option<Rule> {
    match word.to_ascii_lowercase().as_str() {
        "0" => Some(Rule::Freestyle),
        "1" => Some(Rule::Standard),
        "4" | "rif" => Some(Rule::Renju),
        "9" => Some(Rule::Caro),
        name => name.parse().ok(),
    }
}

fn verdict_of(word: &str) -> Option<Verdict> {
    let word = word.to_ascii_lowercase();
    if word == "0" || word.ends_with("draw") {
        return Some(Verdict::new(None, Reason::Unstated));
    }
    let (winner, reason) = word.split_once('+')?;
    let reason = match reason.trim() {
        "r" | "resign" => Reason::Resignation,
        "t" | "time" => Reason::Time,
        "f" | "forfeit" => Reason::Forfeit,
        _ => Reason::Unstated,
    };
    Some(Verdict::new(Some(side_of(winner.trim())?), reason))
}
