//! Our own JSON format. `docs/files.md` describes it.

use std::time::Duration;

use board_core::{Point, Position, Rules, Side};
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::{
    Cause, Participant, Place, ReadError, ReadOptions, Reason, Record, Verdict,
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
    match parse::<Versioned>(json)?.version {
        VERSION => {}
        0 => return Err(Cause::Unreadable("\"version\": 0".to_owned()).into()),
        newer => return Err(Cause::NewerVersion(newer).into()),
    }
    let file: File = parse(json)?;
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
    Ok(record)
}

pub fn write(record: &Record) -> String {
    let start = record.game.start();
    let stones = |side| start.board().stones(side).collect();
    let [x, o] = record.players.clone().map(|Participant { name, kind, move_time }| Player {
        name,
        kind,
        move_time_ms: move_time.map(|time| time.as_millis().try_into().unwrap_or(u64::MAX)),
    });
    let file = File {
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
    };
    serde_json::to_string_pretty(&file).expect("these types always serialise") + "\n"
}
