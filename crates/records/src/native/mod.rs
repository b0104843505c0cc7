//! Our own JSON format. `docs/files.md` describes it.

pub mod live;
mod opening;
mod tree;
mod version;

use std::time::Duration;

use board_core::{Point, Position, Rules, Side};
use serde::{
    Deserialize, Deserializer, Serialize, Serializer,
    de::{self, DeserializeOwned},
};

use self::{opening::StoredOpening, tree::ParsedNodes};
use crate::{
    Cause, Clocks, GameInfo, GameTree, Note, Participant, Place, ReadError, ReadOptions, Reason, Record,
    TimeControl, Verdict,
    replay::{self, Replay},
    text,
};

/// What is written. Version 1 is a part of it, which has no trees and fewer rules and opening rules.
const VERSION: u64 = 2;

#[derive(Serialize, Deserialize)]
struct File {
    version: u64,
    rules: Rules,
    #[serde(default, skip_serializing_if = "is_default")]
    rule_assumed: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    setup: Option<Setup>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    moves: Option<Vec<Point>>,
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
    opening: Option<StoredOpening>,
}

/// What a tree has in place of `setup` and `moves`.
#[derive(Deserialize)]
struct Nodes {
    nodes: ParsedNodes,
}

#[derive(Serialize, Deserialize)]
struct Clock {
    base_ms: u64,
    increment_ms: u64,
    x_ms: u64,
    o_ms: u64,
    #[serde(default, skip_serializing_if = "is_default")]
    untimed_moves: usize,
    #[serde(default, skip_serializing_if = "is_default")]
    timed_offers: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    lent_ms: [u64; 2],
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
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
    serde_json::from_str(json).map_err(json_error)
}

pub fn json_error(error: serde_json::Error) -> ReadError {
    let message = error.to_string();
    let without_place = message.rsplit_once(" at line ").map_or(message.as_str(), |(cause, _)| cause);
    let cause = Cause::Json(text::field(without_place).unwrap_or_default());
    if error.is_eof() { Cause::CutOff } else { cause }.at(Place::Line(error.line()))
}

pub fn read(json: &str, options: ReadOptions) -> Result<GameTree, ReadError> {
    check_version(version::of(json)?)?;
    let file: File = parse(json)?;
    if file.version == VERSION && file.moves.is_none() {
        tree_of(file, parse::<Nodes>(json)?.nodes.0?, options)
    } else {
        Ok(GameTree::from(&record_of(file, options)?))
    }
}

fn check_version(version: u64) -> Result<(), ReadError> {
    match version {
        1..=VERSION => Ok(()),
        0 => Err(Cause::Unreadable("\"version\": 0".to_owned()).into()),
        newer => Err(Cause::NewerVersion(newer).into()),
    }
}

impl File {
    fn replay(&self, options: ReadOptions) -> Result<Replay, Cause> {
        let rules = self.rules;
        let named = (!self.rule_assumed).then_some(rules.rule());
        Ok(Replay::new((rules.width(), rules.height()), Some(rules.k()), named, options)?
            .assuming(rules.rule()))
    }

    /// A result that only moves can bring about is not a declared one.
    fn info(&self) -> Result<GameInfo, Cause> {
        let participant = |player: &Player| Participant {
            name: player.name.as_deref().and_then(text::field),
            kind: player.kind.as_deref().and_then(text::field),
            move_time: player.move_time_ms.map(Duration::from_millis),
        };
        Ok(GameInfo {
            players: [&self.players.x, &self.players.o].map(participant),
            date: self.date.as_deref().and_then(text::field),
            declared: self
                .result
                .filter(|result| !matches!(result.reason, Reason::Line | Reason::NoMoves | Reason::Foul)),
            rows_up: self.rows_up,
            clocks: self.clock.as_ref().map(Clock::clocks),
            opening: self.opening.as_ref().map(StoredOpening::opening).transpose()?,
            notes: Vec::new(),
        })
    }

    /// With no moves yet.
    fn of_info(rules: Rules, info: &GameInfo, result: Option<Verdict>) -> File {
        let [x, o] = info.players.clone().map(|Participant { name, kind, move_time }| Player {
            name,
            kind,
            move_time_ms: move_time.map(milliseconds),
        });
        File {
            version: VERSION,
            rules,
            rule_assumed: info.notes.contains(&Note::RuleAssumed),
            setup: None,
            moves: None,
            players: Players { x, o },
            date: info.date.clone(),
            result,
            rows_up: info.rows_up,
            clock: info.clocks.map(Clock::of),
            opening: info.opening.map(StoredOpening::of),
        }
    }
}

impl Clock {
    fn of(Clocks { control, left: [x, o], untimed_moves, has_timed_offers, lent }: Clocks) -> Clock {
        let [base_ms, increment_ms, x_ms, o_ms] = [control.base, control.increment, x, o].map(milliseconds);
        Clock {
            base_ms,
            increment_ms,
            x_ms,
            o_ms,
            untimed_moves,
            timed_offers: has_timed_offers,
            lent_ms: lent.map(milliseconds),
        }
    }

    fn clocks(&self) -> Clocks {
        let [base, increment, x, o] =
            [self.base_ms, self.increment_ms, self.x_ms, self.o_ms].map(Duration::from_millis);
        Clocks {
            control: TimeControl { base, increment },
            left: [x, o],
            untimed_moves: self.untimed_moves,
            has_timed_offers: self.timed_offers,
            lent: self.lent_ms.map(Duration::from_millis),
        }
    }
}

fn tree_of(file: File, nodes: GameTree, options: ReadOptions) -> Result<GameTree, ReadError> {
    let replay = file.replay(options)?;
    let mut tree = nodes.with_rules(replay.rules);
    tree.info = file.info()?;
    tree.info.notes.extend(replay.is_rule_assumed.then_some(Note::RuleAssumed));
    Ok(tree)
}

fn record_of(mut file: File, options: ReadOptions) -> Result<Record, ReadError> {
    let (replay, info) = (file.replay(options)?, file.info()?);
    let start = match file.setup.take() {
        Some(Setup { x, o, to_move }) => {
            let stones = x
                .into_iter()
                .map(|point| (point, Side::X))
                .chain(o.into_iter().map(|point| (point, Side::O)));
            Position::set_up(replay.rules, stones, to_move)?
        }
        None => Position::new(replay.rules),
    };
    let moves = file.moves.ok_or_else(|| Cause::Json("missing field `moves`".to_owned()))?;
    let mut record = replay.run(start, &moves)?;
    if let Some(declared) = info.declared {
        replay::declare(&mut record, declared);
    }
    // Under rules other than the file's own, the moves may well end otherwise.
    if replay.rules == file.rules && file.result.is_some() && record.verdict() != file.result {
        return Err(Cause::WrongResult.into());
    }
    if info.opening.is_some_and(|opening| !record.fits(opening)) {
        return Err(Cause::WrongOpening.into());
    }
    record.players = info.players;
    record.date = info.date;
    record.rows_up = info.rows_up;
    record.clocks = info.clocks;
    record.set_opening(info.opening);
    Ok(record)
}

fn milliseconds(time: Duration) -> u64 {
    time.as_millis().try_into().unwrap_or(u64::MAX)
}

pub fn write(record: &Record) -> String {
    pretty(record) + "\n"
}

/// With one node a line.
pub fn write_tree(tree: &GameTree) -> String {
    let head = pretty(&File::of_info(tree.rules(), &tree.info, tree.verdict()));
    let mut json = head.trim_end_matches('}').trim_end().to_owned() + ",\n  \"nodes\": [";
    for (index, node) in tree::stored_nodes(tree).enumerate() {
        json += if index == 0 { "\n    " } else { ",\n    " };
        json += &serde_json::to_string(&node).expect("these types always serialise");
    }
    json + "\n  ]\n}\n"
}

fn pretty(value: &impl Serialize) -> String {
    serde_json::to_string_pretty(value).expect("these types always serialise")
}

/// As a line of moves in the native format. Undone moves are left out, and so is every note but that the rule
/// is assumed.
impl Serialize for Record {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        file_of(self).serialize(serializer)
    }
}

/// From a line of moves in the native format, through the same checks as a file.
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
    let setup = Setup { x: stones(Side::X), o: stones(Side::O), to_move: start.to_move() };
    File {
        setup: record.is_set_up().then_some(setup),
        moves: Some(record.moves().collect()),
        ..File::of_info(start.rules(), &GameInfo::of(record), record.verdict())
    }
}

/// A tree, with its nodes in the form `N`.
#[derive(Serialize, Deserialize)]
struct TreeFile<N> {
    #[serde(flatten)]
    head: File,
    nodes: N,
}

#[derive(Serialize)]
struct NodesOf<'a>(#[serde(serialize_with = "tree::serialize_nodes")] &'a GameTree);

impl Serialize for GameTree {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let head = File::of_info(self.rules(), &self.info, self.info.declared);
        TreeFile { head, nodes: NodesOf(self) }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for GameTree {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<GameTree, D::Error> {
        let TreeFile::<ParsedNodes> { head, nodes } = TreeFile::deserialize(deserializer)?;
        if head.version != VERSION {
            return Err(de::Error::custom(format!("a tree has version {VERSION}, not {}", head.version)));
        }
        let nodes = nodes.0.map_err(de::Error::custom)?;
        tree_of(head, nodes, ReadOptions::default()).map_err(de::Error::custom)
    }
}
