//! Piskvork's `.psq`: a header, one move a line, then names, an end code and a league.

use board_core::{Position, Rule, Side};

use crate::{
    Cause, Dropped, Note, Place, ReadError, ReadOptions, Reason, Record, Verdict, WriteError, Written,
    replay::{self, Replay},
    text, written,
};

const MAGIC: &str = "Piskvorky";
/// More moves than any board holds; replaying finds the first bad one among them.
const MAX_MOVES: usize = 1_000;

pub fn is_header(line: &str) -> bool {
    header(line).is_some()
}

/// The board's size, and whether the second player's slot moved first.
fn header(line: &str) -> Option<((u8, u8), bool)> {
    let (magic, rest) = line.trim_start_matches('"').split_at_checked(MAGIC.len())?;
    let numbers = rest.split(|c: char| !c.is_ascii_digit()).filter(|digits| !digits.is_empty());
    let numbers: Vec<u8> = numbers.take(5).map(|digits| digits.parse().unwrap_or(u8::MAX)).collect();
    let is_sized = magic.eq_ignore_ascii_case(MAGIC) && numbers.len() >= 2 && rest.contains(['x', 'X', '×']);
    is_sized.then(|| ((numbers[0], numbers[1]), numbers.get(4) == Some(&1)))
}

/// What a line below the header holds.
enum Line<'a> {
    Move {
        x: u8,
        y: u8,
        is_timed: bool,
    },
    EndCode,
    /// The judge's last line. Its winner is an engine, not a side.
    League {
        is_draw: bool,
        rule: Option<Rule>,
    },
    Name(&'a str),
    Garbled,
}

fn classify(line: &str) -> Line<'_> {
    let is_separator = |c: char| matches!(c, ',' | ';' | '|' | '"') || c.is_whitespace();
    let fields: Vec<&str> = line.split(is_separator).filter(|field| !field.is_empty()).take(4).collect();
    let numbers: Vec<i64> = fields.iter().map_while(|field| field.parse().ok()).collect();
    let from_zero = |number: i64| u8::try_from(number.saturating_sub(1)).unwrap_or(u8::MAX);
    match (numbers.as_slice(), fields.len()) {
        (&[x, y], 2) => Line::Move { x: from_zero(x), y: from_zero(y), is_timed: false },
        (&[x, y, time], 3) => Line::Move { x: from_zero(x), y: from_zero(y), is_timed: time != 0 },
        ([_], 1) | ([], 0) => Line::EndCode,
        (&[result @ 0..=2], _) if fields[1].len() > 2 => {
            Line::League { is_draw: result == 0, rule: league_rule(fields[1]) }
        }
        _ if line.contains(',') && fields.iter().take(2).any(|field| field.parse::<i64>().is_ok()) => {
            Line::Garbled
        }
        _ => Line::Name(line),
    }
}

fn league_rule(league: &str) -> Option<Rule> {
    let league = league.to_ascii_lowercase().replace("fastgame", "freestyle");
    Rule::ALL.iter().copied().find(|rule| league.starts_with(rule.name()))
}

pub fn read(text: &str, options: ReadOptions) -> Result<Record, ReadError> {
    let mut lines = text::lines(text);
    let (header_line, (size, is_swapped)) =
        lines.find_map(|(number, line)| Some((number, header(line)?))).ok_or(Cause::NoGame)?;
    let (mut moves, mut names, mut league, mut is_timed) = (Vec::new(), Vec::new(), None, false);
    // The first line after the moves. If another move follows, it was a broken move.
    let mut trailer = None;
    let unreadable = |(number, line)| Cause::Unreadable(text::quote(line)).at(Place::Line(number));
    for (number, line) in
        lines.filter(|(_, line)| line.contains(|c: char| !",;\"".contains(c))).take(MAX_MOVES)
    {
        match classify(line) {
            Line::Move { x, y, is_timed: has_time } if trailer.is_none() => {
                moves.push((x, y));
                is_timed |= has_time;
                continue;
            }
            Line::Move { .. } => return Err(unreadable(trailer.unwrap_or((number, line)))),
            Line::Garbled => return Err(unreadable((number, line))),
            Line::League { is_draw, rule } => league = Some((is_draw, rule)),
            Line::Name(name) => names.push(name),
            Line::EndCode => {}
        }
        trailer.get_or_insert((number, line));
    }

    let replay = Replay::new(size, Some(5), league.and_then(|(_, rule)| rule), options);
    let replay = replay.map_err(|cause| cause.at(Place::Line(header_line)))?;
    let moves: Vec<_> = moves.into_iter().map(|(x, y)| replay.point_from_top(x, y)).collect();
    let mut record = replay.run(Position::new(replay.rules), &moves)?;
    match league {
        Some((true, _)) => replay::declare(&mut record, Verdict::new(None, Reason::Unstated)),
        Some((false, _)) if record.verdict().is_none() => record.notes.push(Note::WinnerUnknown),
        _ => {}
    }
    // The judge lists X first; Piskvork lists its slots, and either may have moved first.
    let first = usize::from(is_swapped && league.is_none());
    for (slot, name) in names.into_iter().take(2).enumerate() {
        record.players[slot ^ first].name = text::field(name);
    }
    record.notes.extend(is_timed.then_some(Note::DetailsDropped));
    record.rows_up = true;
    Ok(record)
}

pub fn write(record: &Record) -> Result<Written, WriteError> {
    let rules = record.game.rules();
    if rules.k() != 5 {
        return Err(WriteError::OnlyFive);
    }
    if record.is_set_up() {
        return Err(WriteError::NoSetUp);
    }
    let mut lines = vec![format!("{MAGIC} {}x{}, 0:0, 0", rules.width(), rules.height())];
    lines.extend(
        record
            .moves()
            .map(|point| replay::from_top(point, rules))
            .map(|(x, y)| format!("{},{},0", x + 1, y + 1)),
    );
    if record.players.iter().any(|player| player.label().is_some()) {
        lines.extend(Side::ALL.map(|side| name_line(record, side)));
    }
    lines.push("-1".to_owned());
    // The league line is the only place for the rule, and it needs a result.
    let verdict = record.verdict();
    if let Some(verdict) = verdict {
        let (initial, rest) = rules.rule().name().split_at(1);
        lines.push(format!(
            "{},{}{rest}",
            verdict.winner.map_or(0, |side| side.index() + 1),
            initial.to_uppercase()
        ));
    }
    Ok(Written {
        text: lines.join("\r\n") + "\r\n",
        dropped: written::dropped([
            (verdict.is_none() && rules.rule() != Rule::Freestyle, Dropped::Rules(rules)),
            (record.date.is_some(), Dropped::Date),
            (
                verdict != record.verdict_by_moves()
                    && verdict.is_some_and(|verdict| verdict.winner.is_some()),
                Dropped::Result,
            ),
        ]),
    })
}

/// A name must stay on its line, and must not read as a move.
fn name_line(record: &Record, side: Side) -> String {
    let name = record.players[side.index()].label().and_then(text::field).unwrap_or_else(|| side.to_string());
    if matches!(classify(&name), Line::Name(_)) { name } else { format!("{side}:{}", name.replace(',', " ")) }
}
