//! Whole games: variations, notes and the club formats.

mod club;
mod inputs;
mod odd_files;
mod real_files;
mod results;
mod round_trips;
mod sgf;
mod splices;
mod texts;

use board_core::MoveList;
use records::{Dropped, Encoding, Format, GameTree, NodeId, ReadOptions, WriteOptions};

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
