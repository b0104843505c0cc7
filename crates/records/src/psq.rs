//! Piskvork's `.psq`: a header, one move a line, then names, an end code and a league. Its older `.rec` has
//! only names and moves.

use board_core::{Position, Rule, Side};

use crate::{
    Cause, Dropped, GameTree, Note, Participant, Place, ReadError, ReadOptions, Reason, Record, Verdict,
    WriteError, Written,
    grid::Grid,
    replay::{self, Replay},
    text, written,
};

const MAGIC: &str = "Piskvorky";
/// More moves than any board holds; replaying finds the first bad one among them.
const MAX_MOVES: usize = 1_000;
/// A normal end, a timeout, an error, and unknown. None of them is a result.
const END_CODES: [i64; 4] = [0, 15, -2, -1];
const REC_SIZE: (u8, u8) = (20, 20);
/// Piskvork loads any name without this as an engine.
const PERSON: &str = "homo-";
/// A last line of our own, after all that Piskvork reads: the board's first line is row 1.
const ROWS_DOWN: &str = "rows-down";
/// In the league line of a game whose rule is only assumed.
const UNKNOWN_LEAGUE: &str = "unknown";

pub fn is_header(line: &str) -> bool {
    header(line).is_some()
}

struct Header {
    size: (u8, u8),
    /// Whether the second player's slot moved first.
    is_swapped: bool,
    /// A judge plays only engines, so with two people the league line is ours, and its winner is a side.
    has_two_people: bool,
}

fn header(line: &str) -> Option<Header> {
    let (magic, rest) = line.trim_start_matches('"').split_at_checked(MAGIC.len())?;
    let numbers = rest.split(|c: char| !c.is_ascii_digit()).filter(|digits| !digits.is_empty());
    let numbers: Vec<u8> = numbers.take(5).map(|digits| digits.parse().unwrap_or(u8::MAX)).collect();
    let is_sized = magic.eq_ignore_ascii_case(MAGIC) && numbers.len() >= 2 && rest.contains(['x', 'X', '×']);
    is_sized.then(|| Header {
        size: (numbers[0], numbers[1]),
        is_swapped: numbers.get(4) == Some(&1),
        has_two_people: numbers.get(2..4) == Some(&[0, 0]),
    })
}

/// What a line below the header holds.
enum Line<'a> {
    Move {
        x: i64,
        y: i64,
        is_timed: bool,
    },
    /// A lone number that is no end code may be the start of a move.
    EndCode {
        is_known: bool,
    },
    League(League),
    Name(&'a str),
    RowsDown,
    Garbled,
}

/// The last line of a tournament game.
#[derive(Clone, Copy)]
struct League {
    /// 0 for a draw, or else the winner's number.
    result: i64,
    rule: Option<Rule>,
}

fn classify(line: &str) -> Line<'_> {
    let is_separator = |c: char| matches!(c, ',' | ';' | '|' | '"' | '，') || c.is_whitespace();
    let fields: Vec<&str> = line.split(is_separator).filter(|field| !field.is_empty()).take(4).collect();
    let numbers: Vec<i64> = fields.iter().map_while(|field| field.parse().ok()).collect();
    match (numbers.as_slice(), fields.len()) {
        (&[x, y], 2) => Line::Move { x, y, is_timed: false },
        (&[x, y, time], 3) => Line::Move { x, y, is_timed: time != 0 },
        ([_], 1) | ([], 0) => Line::EndCode { is_known: numbers.iter().all(|code| END_CODES.contains(code)) },
        (&[result @ 0..=2], _) if fields[1].len() > 2 => {
            Line::League(League { result, rule: league_rule(fields[1]) })
        }
        ([], 1) if fields[0].eq_ignore_ascii_case(ROWS_DOWN) => Line::RowsDown,
        _ if without_person(line).is_some() => Line::Name(line),
        _ if line.contains(',') && fields.iter().take(2).any(|field| field.parse::<i64>().is_ok()) => {
            Line::Garbled
        }
        _ => Line::Name(line),
    }
}

fn without_person(line: &str) -> Option<&str> {
    let (prefix, name) = line.split_at_checked(PERSON.len())?;
    prefix.eq_ignore_ascii_case(PERSON).then_some(name)
}

/// Piskvork calls a person without a name by the number of the slot.
fn name_of(line: &str, slot: usize) -> Option<String> {
    match without_person(line) {
        Some(name) if name == (slot + 1).to_string() => None,
        name => text::field(name.unwrap_or(line)),
    }
}

fn league_rule(league: &str) -> Option<Rule> {
    let league = league.to_ascii_lowercase().replace("fastgame", "freestyle");
    let named = Rule::ALL.iter().copied().filter(|rule| league.starts_with(rule.name()));
    named.max_by_key(|rule| rule.name().len())
}

/// The moves, and what follows them.
#[derive(Default)]
struct Body<'a> {
    moves: Vec<(i64, i64)>,
    names: Vec<&'a str>,
    league: Option<League>,
    is_timed: bool,
    is_rows_down: bool,
    has_end_code: bool,
}

impl<'a> Body<'a> {
    fn read(lines: impl Iterator<Item = (usize, &'a str)>) -> Result<Body<'a>, ReadError> {
        let mut body = Body::default();
        // The first line after the moves. If another move follows, it was a broken move.
        let mut trailer = None;
        let unreadable = |(number, line)| Cause::unreadable_in_line(line, number);
        for (number, line) in lines.take(MAX_MOVES) {
            match classify(line) {
                Line::Move { x, y, is_timed } if trailer.is_none() => {
                    body.moves.push((x, y));
                    body.is_timed |= is_timed;
                    continue;
                }
                Line::Move { .. } => return Err(unreadable(trailer.unwrap_or((number, line)))),
                Line::Garbled => return Err(unreadable((number, line))),
                Line::League(league) => body.league = Some(league),
                Line::Name(name) => body.names.push(name),
                Line::RowsDown => body.is_rows_down = true,
                Line::EndCode { is_known } => body.has_end_code |= is_known,
            }
            trailer.get_or_insert((number, line));
        }
        Ok(body)
    }

    /// `first` is the number of the first column and row.
    fn record(&self, replay: Replay, first: i64) -> Result<Record, ReadError> {
        let grid = Grid::new(replay.rules, !self.is_rows_down);
        let from_zero = |number: i64| u8::try_from(number.saturating_sub(first)).unwrap_or(u8::MAX);
        let moves: Vec<_> = self.moves.iter().map(|&(x, y)| grid.point(from_zero(x), from_zero(y))).collect();
        let mut record = replay.run(Position::new(replay.rules), &moves)?;
        record.rows_up = !self.is_rows_down;
        record.notes.extend(self.is_timed.then_some(Note::DetailsDropped));
        record.notes.extend((!self.has_end_code).then_some(Note::MayBeCutOff));
        Ok(record)
    }
}

/// A spreadsheet leaves separators on an empty line.
fn filled_lines(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    text::lines(text).filter(|(_, line)| line.contains(|c: char| !",;\"".contains(c)))
}

pub fn read(text: &str, options: ReadOptions) -> Result<GameTree, ReadError> {
    let mut lines = filled_lines(text);
    let (header_line, header) =
        lines.find_map(|(number, line)| Some((number, header(line)?))).ok_or(Cause::NoGame)?;
    let body = Body::read(lines)?;
    let replay = Replay::new(header.size, Some(5), body.league.and_then(|league| league.rule), options);
    let mut record = body.record(replay.map_err(|cause| cause.at(Place::Line(header_line)))?, 1)?;
    match body.league.map(|league| league.result) {
        Some(0) => replay::declare(&mut record, Verdict::new(None, Reason::Unstated)),
        Some(winner) if header.has_two_people => {
            let side = if winner == 1 { Side::X } else { Side::O };
            replay::declare(&mut record, Verdict::new(Some(side), Reason::Unstated));
        }
        Some(_) if record.verdict().is_none() => record.notes.push(Note::WinnerUnknown),
        _ => {}
    }
    // The judge lists X first; Piskvork lists its slots, and either may have moved first.
    let first = usize::from(header.is_swapped && body.league.is_none());
    for (slot, line) in body.names.iter().take(2).enumerate() {
        record.players[slot ^ first].name = name_of(line, slot);
    }
    Ok(GameTree::from(&record))
}

/// The two lines above the first move are the names, the first mover's first.
pub fn read_rec(text: &str, options: ReadOptions) -> Result<GameTree, ReadError> {
    let lines = filled_lines(text);
    let first_move =
        lines.clone().take(MAX_MOVES).position(|(_, line)| !matches!(classify(line), Line::Name(_)));
    let above: Vec<&str> =
        lines.clone().take(first_move.ok_or(Cause::NoGame)?).map(|(_, line)| line).collect();
    let body = Body::read(lines.skip(above.len()))?;
    if body.moves.is_empty() && above.len() != 2 {
        return Err(Cause::NoGame.into());
    }
    let mut record =
        body.record(Replay::new(options.size.unwrap_or(REC_SIZE), Some(5), None, options)?, 0)?;
    for (slot, line) in above[above.len().saturating_sub(2)..].iter().enumerate() {
        record.players[slot].name = name_of(line, slot);
    }
    Ok(GameTree::from(&record))
}

pub fn write(record: &Record) -> Result<Written, WriteError> {
    let rules = record.game.rules();
    if rules.k() != 5 {
        return Err(WriteError::OnlyFive);
    }
    if record.is_set_up() {
        return Err(WriteError::NoSetUp);
    }
    let grid = Grid::new(rules, record.is_drawn_rows_up());
    let mut lines = vec![format!("{MAGIC} {}x{}, 0:0, 0", rules.width(), rules.height())];
    let moves = record.moves().map(|point| grid.coordinates(point));
    lines.extend(moves.map(|(x, y)| format!("{},{},0", u16::from(x) + 1, u16::from(y) + 1)));
    let names = [0, 1].map(|slot| name_line(&record.players[slot], slot));
    let is_named =
        |slot: usize| name_of(&names[slot], slot).is_some() == record.players[slot].label().is_some();
    let has_names = is_named(0) && is_named(1);
    lines.extend(names);
    lines.push("-1".to_owned());
    // The league line is the only place for the rule, and it needs a result.
    let (verdict, is_rule_assumed) = (record.verdict(), record.notes.contains(&Note::RuleAssumed));
    if let Some(verdict) = verdict {
        let (initial, rest) = if is_rule_assumed { UNKNOWN_LEAGUE } else { rules.rule().name() }.split_at(1);
        let result = verdict.winner.map_or(0, |side| side.index() + 1);
        lines.push(format!("{result},{}{rest}", initial.to_uppercase()));
    }
    lines.extend((!record.is_drawn_rows_up()).then(|| ROWS_DOWN.to_owned()));
    let has_reason = verdict != record.verdict_by_moves()
        && verdict.is_some_and(|verdict| verdict.reason != Reason::Unstated);
    Ok(Written {
        text: lines.join("\r\n") + "\r\n",
        dropped: written::dropped([
            (
                (verdict.is_none() || is_rule_assumed) && rules.rule() != Rule::Freestyle,
                Dropped::Rules(rules),
            ),
            (!has_names, Dropped::Players),
            (record.date.is_some(), Dropped::Date),
            (has_reason, Dropped::Reason),
        ]),
    })
}

/// Only a program's file name goes without the prefix, since Piskvork will try to start it.
fn name_line(player: &Participant, slot: usize) -> String {
    let name = player.label().and_then(text::field).unwrap_or_else(|| (slot + 1).to_string());
    let is_program = [".exe", ".zip"].iter().any(|extension| name.to_ascii_lowercase().ends_with(extension));
    let is_person = matches!(player.kind.as_deref(), Some("human" | "remote"));
    let reads_back = matches!(classify(&name), Line::Name(_)) && without_person(&name).is_none();
    if is_program && reads_back && !is_person { name } else { format!("{PERSON}{name}") }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_league_line_names_every_rule() {
        for &rule in Rule::ALL {
            let line = format!("1,{rule}15");
            assert!(matches!(classify(&line), Line::League(league) if league.rule == Some(rule)), "{rule}");
        }
    }
}
