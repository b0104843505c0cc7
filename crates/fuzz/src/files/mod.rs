//! Game files. An input is three bytes that stand for the user's choices, and then the file.

mod round_trip;
mod seeds;

use std::{hint::black_box, num::NonZeroUsize, path::Path};

use board_core::Rule;
use records::{Encoding, Format, GameTree, ReadError, ReadOptions};

use crate::{Target, memory::Allowance};

const SGF_FORMATS: &[Format] = &[Format::Sgf];
const RENLIB_FORMATS: &[Format] = &[Format::RenLib];
const PSQ_FORMATS: &[Format] = &[Format::Psq];
const CLUB_FORMATS: &[Format] = &[Format::Pos, Format::Sav, Format::Rec, Format::Contest, Format::Native];
const MOVES_FORMATS: &[Format] = &[Format::Moves];

pub const SGF: Target = Target {
    name: "sgf",
    check: |input| check(SGF_FORMATS, input),
    seeds: || seeds::of(SGF_FORMATS),
    sources: &["records/src/sgf", "records/src/words.rs"],
};

pub const RENLIB: Target = Target {
    name: "renlib",
    check: |input| check(RENLIB_FORMATS, input),
    seeds: || seeds::of(RENLIB_FORMATS),
    sources: &["records/src/renlib"],
};

pub const PSQ: Target = Target {
    name: "psq",
    check: |input| check(PSQ_FORMATS, input),
    seeds: || seeds::of(PSQ_FORMATS),
    sources: &["records/src/psq.rs", "records/src/format.rs", "board-core/src/rules.rs"],
};

pub const CLUB: Target = Target {
    name: "club",
    check: |input| check(CLUB_FORMATS, input),
    seeds: || seeds::of(CLUB_FORMATS),
    sources: &["records/src/contest.rs", "records/src/psq.rs", "records/src/words.rs", "records/src/native"],
};

pub const MOVES: Target = Target {
    name: "moves",
    check: |input| check(MOVES_FORMATS, input),
    seeds: || seeds::of(MOVES_FORMATS),
    sources: &[
        "records/src/move_string",
        "records/src/playok/link.rs",
        "records/src/renju_tool/link.rs",
        "records/src/words.rs",
        "records/src/problem_words.rs",
    ],
};

pub const PLAYOK: Target = Target {
    name: "playok",
    check: |input| check(&[Format::PlayOk], input),
    seeds: || seeds::of(&[Format::PlayOk]),
    sources: &["records/src/playok"],
};

pub const RENJUNET: Target = Target {
    name: "renjunet",
    check: |input| check(&[Format::RenjuNet], input),
    seeds: || seeds::of(&[Format::RenjuNet]),
    sources: &["records/src/renjunet", "records/src/markup.rs"],
};

pub const DIAGRAMS: Target = Target {
    name: "diagrams",
    check: |input| check(&[Format::TextDiagram], input),
    seeds: || seeds::of(&[Format::TextDiagram]),
    sources: &["records/src/text_diagram", "records/src/problem_words.rs"],
};

pub const PROBLEMS: Target = Target {
    name: "problems",
    check: |input| check(&[Format::ProblemSet], input),
    seeds: || seeds::of(&[Format::ProblemSet]),
    sources: &["records/src/renju_tool", "records/src/markup.rs"],
};

pub const KAIBAO: Target = Target {
    name: "kaibao",
    check: |input| check(&[Format::Kaibao], input),
    seeds: || seeds::of(&[Format::Kaibao]),
    sources: &["records/src/kaibao.rs"],
};

const ENCODINGS: [&str; 8] =
    ["utf-8", "gbk", "big5", "shift_jis", "euc-kr", "windows-1251", "iso-2022-jp", "utf-16le"];
const SIZES: [(u8, u8); 5] = [(3, 3), (9, 9), (26, 26), (20, 6), (0, 27)];
const NAMES: [&str; 10] =
    ["-", "a.sgf", "a.lib", "a.psq", "a.txt", "a.json", "a.pos", "a.sav", "a.rec", "a.rif"];

/// A list of games is the costliest thing to spell in few bytes, and after it a rectangle of SGF points.
fn memory_for(format: Format) -> Allowance {
    let per_input_byte = if format.holds_several_games() { 1024 } else { 256 };
    Allowance { bytes: 64 << 10, per_input_byte }
}

/// Each half of a byte picks from a list, where 0 and anything past the list leave the option out.
fn options_of([first, second, third]: [u8; 3]) -> ReadOptions {
    fn pick<T: Copy>(list: &[T], number: u8) -> Option<T> {
        list.get(usize::from(number & 0x0f).checked_sub(1)?).copied()
    }
    let mut options = ReadOptions::default();
    options.most_games = pick(&[1, 2], first >> 4).and_then(NonZeroUsize::new);
    options.encoding = pick(&ENCODINGS, second).and_then(Encoding::of_label);
    options.rule = pick(Rule::ALL, second >> 4);
    options.size = pick(&SIZES, third);
    options.k = pick(&[0, 3, 5, 6], third >> 4);
    options
}

fn check(formats: &[Format], input: &[u8]) -> bool {
    let Some((&choices, file)) = input.split_first_chunk() else { return false };
    let format = formats[usize::from(choices[0] & 0x0f) % formats.len()];
    let options = options_of(choices);

    let name = Path::new(NAMES[file.len() % NAMES.len()]);
    let games = memory_for(format).hold(file.len(), || {
        black_box(Format::of_file(name, file, options.encoding.unwrap_or_default()));
        let games = records::read_trees(file, format, options);
        games.iter().flatten().flatten().for_each(replay);
        games
    });
    let games = games.unwrap_or_else(|error| vec![Err(error)]);
    assert!(!games.is_empty(), "there is neither a game nor an error");
    games.iter().filter_map(|game| game.as_ref().err()).for_each(check_error);

    let trees = Vec::from_iter(games.into_iter().flatten());
    if format.holds_several_games() && !trees.is_empty() {
        let streamed = records::each_tree(file, format, options).expect("the file is read as a whole");
        assert_eq!(Vec::from_iter(streamed.flatten()), trees, "one at a time, the games are others");
    }
    trees.iter().for_each(|tree| round_trip::check(tree, format, options.encoding.unwrap_or_default()));
    !trees.is_empty()
}

/// What every front-end does with a tree that it has read.
fn replay(tree: &GameTree) {
    black_box(tree.breaches());
    if let Err(error) = tree.legal_record() {
        check_error(&error);
    }
}

fn check_error(error: &ReadError) {
    let message = error.to_string();
    assert_eq!(records::printable(&message), message, "a terminal would act on the error");
}
