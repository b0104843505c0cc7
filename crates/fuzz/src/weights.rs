//! Weights files, in both layouts.
//!
//! A network takes megabytes, which is too much to mutate. So an input is the file's length in four bytes, and
//! then its start. What follows the header is repeated until the file has that length.

use std::{ops::Range, sync::Arc};

use ai::{
    Limits, Minimax, Player, Request,
    tuning::{self, Network},
};
use board_core::{Game, MoveList, Rule, Rules};

use crate::{Target, memory::Allowance, samples};

pub const WEIGHTS: Target =
    Target { name: "weights", check, seeds, sources: &["ai/src/engine/eval/file.rs"] };

const MEMORY: Allowance = Allowance { bytes: 1 << 10, per_input_byte: 3 };
/// More than the largest shape takes.
const LONGEST_FILE: usize = 8 << 20;
const HEADER_BYTES: usize = 64;
/// The end of the header, which is not read, and is written as zeros.
const PADDING: Range<usize> = 40..HEADER_BYTES;
const SEARCHED_NODES: u64 = 100;

fn seeds() -> Vec<Vec<u8>> {
    let paths = ["ai/weights/network.bin", "released/cd0f895/arena/network.bin"].map(samples::paths).concat();
    let with_length = |file: Vec<u8>| [&(file.len() as u32).to_le_bytes(), &file[..]].concat();
    paths.iter().map(|path| with_length(samples::bytes(path))).collect()
}

fn file_of(input: &[u8]) -> Option<Vec<u8>> {
    let (&length, start) = input.split_first_chunk()?;
    let length = u32::from_le_bytes(length) as usize;
    let mut file = start.to_vec();
    while (HEADER_BYTES + 1..length).contains(&file.len()) && length <= LONGEST_FILE {
        file.extend_from_within(HEADER_BYTES..);
    }
    file.truncate(length);
    Some(file)
}

fn check(input: &[u8]) -> bool {
    let Some(mut file) = file_of(input) else { return false };
    let Ok(network) = MEMORY.hold(file.len(), || Network::from_bytes(&file)) else { return false };
    if matches!(network, Network::Current(_)) {
        file[PADDING].fill(0);
    }
    assert!(network.to_bytes() == file, "the network is written as another file");
    // Each rule has weights of its own.
    play_with(network, Rule::ALL[input.len() % Rule::ALL.len()]);
    true
}

/// No number in a file is checked, so the search must bear them all.
fn play_with(network: Network, rule: Rule) {
    let rules = Rules::GOMOKU.with_rule(rule).expect("every rule fits this board");
    let moves: MoveList = "h8 i9 j7 g9 h6".parse().expect("a move string");
    let mut game = Game::from_moves(rules, moves).expect("legal moves");
    let mut player = Minimax::new(1).with_hash_bytes(0);
    tuning::set_network(&mut player, Arc::new(network));
    let request = Request::new(&game).with_limits(Limits::NONE.with_nodes(SEARCHED_NODES));
    let choice = player.choose(&request).expect("the search finds a move");
    game.play(choice.point).expect("the move is legal");
}
