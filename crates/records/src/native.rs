//! Our own JSON format. `docs/files.md` describes it.

use std::time::Duration;

use board_core::{Point, Position, Rules, Side, Swap2, Swap2Choice};
use serde::{
    Deserialize, Deserializer, Serialize, Serializer,
    de::{self, DeserializeOwned},
};

use crate::{
    Cause, Clocks, Participant, Place, ReadError, ReadOptions, Reason, Record, TimeControl, Verdict,
    record::is_in_step,
    replay::{self, Replay},
    text,
};

const VERSION: u64 = 1;

#[derive(Deserialize)]
struct Versioned {
    version: u64,
}

#[derive(Serialize, Deserialize)]
struct File {
    version: u64,
    rules: Rules,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    setup: Option<Setup>,
    moves: Vec<Point>,
    #[serde(default)]
    players: Players,
    #[serde(default)]
    date: Option<String>,
    #[serde(default)]
    result: Option<Verdict>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    rows_up: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    clock: Option<Clock>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    opening: Option<Opening>,
}

#[derive(Serialize, Deserialize)]
struct Clock {
    base_ms: u64,
    increment_ms: u64,
    x_ms: u64,
    o_ms: u64,
    #[serde(default, skip_serializing_if = "is_zero")]
    untimed_moves: usize,
}

fn is_zero(count: &usize) -> bool {
    *count == 0
}

#[derive(Serialize, Deserialize)]
#[serde(tag = "rule", rename_all = "kebab-case")]
enum Opening {
    Swap2 { choices: Vec<Swap2Choice> },
}

#[derive(Serialize, Deserialize)]
struct Setup {
    x: Vec<Point>,
    o: Vec<Point>,
    to_move: Side,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Players {
    x: Player,
    o: Player,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Player {
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    kind: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    move_time_ms: Option<u64>,
}

fn parse<T: DeserializeOwned>(json: &str) -> Result<T, ReadError> {
    serde_json::from_str(json).map_err(|error| {
        let message = error.to_string();
        let without_place = message.rsplit_once(" at line ").map_or(message.as_str(), |(cause, _)| cause);
        Cause::Json(text::field(without_place).unwrap_or_default()).at(Place::Line(error.line()))
    })
}

pub fn read(json: &str, options: ReadOptions) -> Result<Record, ReadError> {
    // A later version may have any other shape, so its number is read alone first.
    check_version(parse::<Versioned>(json)?.version)?;
    record_of(parse(json)?, options)
}

fn check_version(version: u64) -> Result<(), ReadError> {
    match version {
        VERSION => Ok(()),
        0 => Err(Cause::Unreadable("\"version\": 0".to_owned()).into()),
        newer => Err(Cause::NewerVersion(newer).into()),
    }
}

fn record_of(file: File, options: ReadOptions) -> Result<Record, ReadError> {
    let rules = file.rules;
    let replay = Replay::new((rules.width(), rules.height()), Some(rules.k()), Some(rules.rule()), options)?;
    let start = match file.setup {
        Some(Setup { x, o, to_move }) => {
            let stones = x
                .into_iter()
                .map(|point| (point, Side::X))
                .chain(o.into_iter().map(|point| (point, Side::O)));
            Position::set_up(replay.rules, stones, to_move)?
        }
        None => Position::new(replay.rules),
    };
    let mut record = replay.run(start, &file.moves)?;
    if let Some(result) = file.result {
        if !matches!(result.reason, Reason::Line | Reason::NoMoves | Reason::Foul) {
            replay::declare(&mut record, result);
        }
        // Under rules other than the file's own, the moves may well end otherwise.
        if replay.rules == rules && record.verdict() != Some(result) {
            return Err(Cause::WrongResult.into());
        }
    }
    record.players = [file.players.x, file.players.o].map(|player| Participant {
        name: player.name.as_deref().and_then(text::field),
        kind: player.kind.as_deref().and_then(text::field),
        move_time: player.move_time_ms.map(Duration::from_millis),
    });
    record.date = file.date.as_deref().and_then(text::field);
    record.rows_up = file.rows_up;
    record.clocks = file.clock.map(|clock| {
        let [base, increment, x, o] =
            [clock.base_ms, clock.increment_ms, clock.x_ms, clock.o_ms].map(Duration::from_millis);
        Clocks { control: TimeControl { base, increment }, left: [x, o], untimed_moves: clock.untimed_moves }
    });
    if let Some(Opening::Swap2 { choices }) = file.opening {
        record.swap2 = Some(swap2_of(&choices, &record).ok_or(Cause::WrongOpening)?);
    }
    Ok(record)
}

/// `None` unless every choice was open, and no move has gone past one that is still to be made.
fn swap2_of(choices: &[Swap2Choice], record: &Record) -> Option<Swap2> {
    let (mut swap2, stones) = (Swap2::new(), record.game.move_count());
    choices.iter().try_for_each(|&choice| swap2.choose(stones, choice)).ok()?;
    (!record.is_set_up() && is_in_step(swap2, stones)).then_some(swap2)
}

fn milliseconds(time: Duration) -> u64 {
    time.as_millis().try_into().unwrap_or(u64::MAX)
}

pub fn write(record: &Record) -> String {
    serde_json::to_string_pretty(record).expect("these types always serialise") + "\n"
}

/// In the native format. Undone moves and notes are left out.
impl Serialize for Record {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        file_of(self).serialize(serializer)
    }
}

/// From the native format, through the same checks as a file.
impl<'de> Deserialize<'de> for Record {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Record, D::Error> {
        let file = File::deserialize(deserializer)?;
        check_version(file.version)
            .and_then(|()| record_of(file, ReadOptions::default()))
            .map_err(de::Error::custom)
    }
}

fn file_of(record: &Record) -> File {
    let start = record.game.start();
    let stones = |side| start.board().stones(side).collect();
    let [x, o] = record.players.clone().map(|Participant { name, kind, move_time }| Player {
        name,
        kind,
        move_time_ms: move_time.map(milliseconds),
    });
    File {
        version: VERSION,
        rules: start.rules(),
        setup: record.is_set_up().then(|| Setup {
            x: stones(Side::X),
            o: stones(Side::O),
            to_move: start.to_move(),
        }),
        moves: record.moves().collect(),
        players: Players { x, o },
        date: record.date.clone(),
        result: record.verdict(),
        rows_up: record.rows_up,
        clock: record.clocks.map(|Clocks { control, left: [x, o], untimed_moves }| {
            let [base_ms, increment_ms, x_ms, o_ms] =
                [control.base, control.increment, x, o].map(milliseconds);
            Clock { base_ms, increment_ms, x_ms, o_ms, untimed_moves }
        }),
        opening: record.swap2.map(|swap2| Opening::Swap2 { choices: swap2.choices().collect() }),
    }
}
