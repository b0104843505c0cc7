//! Whole games: variations, notes and the club formats.

mod club;
mod diagrams;
mod grammar;
mod inputs;
mod insertions;
mod odd_files;
mod pasted;
mod playok;
mod problems;
mod real_files;
mod refusals;
mod renjunet;
mod results;
mod round_trips;
mod sgf;
mod splices;
mod texts;

use board_core::{MoveList, Side};
use records::{Action, Dropped, Encoding, Format, GameTree, NodeId, Note, ReadOptions, WriteOptions};

fn with_encoding(label: &str) -> ReadOptions {
    let mut options = ReadOptions::default();
    options.encoding = Encoding::of_label(label);
    options
}

fn read_named(name: &str, bytes: impl AsRef<[u8]>, options: ReadOptions) -> Vec<Result<GameTree, String>> {
    let format = Format::of_file(name.as_ref(), bytes.as_ref(), options.encoding.unwrap_or_default());
    let trees = records::read_trees(bytes.as_ref(), format, options).unwrap_or_else(|error| vec![Err(error)]);
    trees.into_iter().map(|tree| tree.map_err(|error| error.to_string())).collect()
}

fn read(bytes: impl AsRef<[u8]>) -> GameTree {
    read_named("-", bytes, ReadOptions::default()).remove(0).unwrap()
}

fn error(name: &str, bytes: impl AsRef<[u8]>) -> String {
    read_named(name, bytes, ReadOptions::default()).remove(0).unwrap_err()
}

fn write(tree: &GameTree, format: Format) -> (Vec<u8>, Vec<Dropped>) {
    let written = records::write_trees([tree], format, WriteOptions::default()).unwrap();
    (written.bytes, written.dropped)
}

fn text(tree: &GameTree, format: Format) -> String {
    String::from_utf8(write(tree, format).0).unwrap()
}

fn moves(tree: &GameTree) -> String {
    tree.record().unwrap().moves().collect::<MoveList>().to_string()
}

/// The moves that lead to a node, with passes.
fn line(tree: &GameTree, at: NodeId) -> String {
    let actions =
        tree.path(at).into_iter().map(|at| tree.action(at)).filter(|action| action.mover().is_some());
    let words: Vec<_> =
        actions.map(|action| action.point().map_or("pass".to_owned(), |point| point.to_string())).collect();
    words.join(" ")
}

fn lines(tree: &GameTree) -> Vec<String> {
    tree.nodes().filter(|&at| tree.children(at).next().is_none()).map(|at| line(tree, at)).collect()
}

fn node(tree: &GameTree, moves: &str) -> NodeId {
    tree.nodes().find(|&at| line(tree, at) == moves).unwrap()
}

fn names(tree: &GameTree) -> [Option<&str>; 2] {
    tree.info.players.each_ref().map(|player| player.label())
}

fn doubts(text: &str) -> Vec<Note> {
    doubts_of(&read(text))
}

fn doubts_of(tree: &GameTree) -> Vec<Note> {
    let is_doubt = |note: &Note| !matches!(note, Note::RuleAssumed | Note::DetailsDropped);
    tree.info.notes.iter().copied().filter(is_doubt).collect()
}

fn sample_bytes(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/tests/data/inputs/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

fn sample_text(name: &str) -> String {
    String::from_utf8(sample_bytes(name)).unwrap()
}

fn detail<'a>(tree: &'a GameTree, name: &str) -> Option<&'a str> {
    let found = tree.properties(NodeId::ROOT).iter().find(|property| property.name == name);
    found.map(|property| property.value.as_str())
}

/// The set-up with its side to move, the main line and the winner, such as `X h8 O h9, X: i8 pass, O won`.
fn summary(tree: &GameTree) -> Result<String, String> {
    let record = tree.record().map_err(|error| error.to_string())?;
    let start = record.game.start();
    let [x, o] = Side::ALL.map(|side| {
        let mut points = Vec::from_iter(start.board().stones(side));
        points.sort_by_key(|point| (point.column(), point.row()));
        MoveList::from_iter(points)
    });
    let is_set_up = matches!(tree.action(NodeId::ROOT), Action::SetUp(_));
    let set_up = if is_set_up { format!("X {x} O {o}, {}: ", start.to_move()) } else { String::new() };
    let result = match tree.verdict().map(|verdict| verdict.winner) {
        Some(Some(side)) => format!(", {side} won"),
        Some(None) => ", drawn".to_owned(),
        None => String::new(),
    };
    Ok(format!("{set_up}{}{result}", line(tree, tree.main_line().last().unwrap())).trim().to_owned())
}

/// Each game's summary, or its fault.
fn summaries(bytes: impl AsRef<[u8]>) -> Vec<String> {
    let trees = read_named("-", bytes, ReadOptions::default()).into_iter();
    trees.map(|tree| tree.and_then(|tree| summary(&tree)).unwrap_or_else(|fault| fault)).collect()
}
