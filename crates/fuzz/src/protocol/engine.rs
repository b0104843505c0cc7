//! What our engine reads.
//!
//! Planning an opening takes a hundred times as long as any other command, and would get nearly all of the
//! fuzzer's time. So scripts that ask for it have a target of their own.

use std::io::Cursor;

use pbrain::{replies, wire};

use super::{HEIGHT, is_on_board};
use crate::{Target, memory::Allowance, samples};

pub const COMMANDS: Target = Target {
    name: "commands",
    check: |script| !plans_an_opening(script) && check(script),
    seeds: || scripts().filter(|script| !plans_an_opening(script)).collect(),
    sources: &["pbrain/src/engine"],
};

pub const OPENINGS: Target = Target {
    name: "openings",
    check: |script| plans_an_opening(script) && check(script),
    seeds: || scripts().filter(|script| plans_an_opening(script)).collect(),
    sources: &["pbrain/src/engine"],
};

/// The engine's tables and its queue of lines, whatever it is told.
const MEMORY: Allowance = Allowance { bytes: 8 << 20, per_input_byte: 64 };
const SEARCHED_NODES: usize = 60;

pub fn scripts() -> impl Iterator<Item = Vec<u8>> {
    samples::lines(include_str!("../../seeds/commands.txt"))
}

fn has(text: &[u8], word: &[u8]) -> bool {
    text.windows(word.len()).any(|part| part.eq_ignore_ascii_case(word))
}

fn plans_an_opening(script: &[u8]) -> bool {
    has(script, b"swap2") || has(script, b"soosorv")
}

/// Returns whether a board was started.
fn check(script: &[u8]) -> bool {
    let answers = answers_to(script);
    for line in answers.lines() {
        assert!(!line.contains(char::is_control), "{line:?} has a control character");
        let word = wire::split_word(line).0;
        let words = ["OK", "ERROR", "UNKNOWN", "MESSAGE", "INFO", "FORBID", "SWAP", "-1,-1"];
        if !words.contains(&word.as_str()) && !line.starts_with("name=") {
            let points = replies::points(line, HEIGHT);
            assert!(!points.is_empty() && points.iter().all(is_on_board), "{line:?} is no answer");
            assert_eq!(wire::points_text(&points, HEIGHT), line);
        }
    }
    answers.lines().any(replies::is_ok)
}

pub fn answers_to(script: &[u8]) -> String {
    let script = bounded(script);
    let mut output = Vec::new();
    let served = MEMORY.hold(script.len(), || pbrain::serve(Cursor::new(script), &mut output));
    served.expect("a list takes any output");
    String::from_utf8(output).expect("the engine writes UTF-8")
}

/// A manager may ask for any time, memory and threads, so each `INFO` is followed by bounds of our own.
fn bounded(script: &[u8]) -> Vec<u8> {
    // The old Yixin-Board counts nodes in thousands.
    let nodes = if has(script, b"yxshowinfo") { 1 } else { SEARCHED_NODES };
    let bounds = format!("\nINFO max_node {nodes}\nINFO hash_size 16\nINFO thread_num 1\n");
    let mut bounded = bounds.clone().into_bytes();
    for line in script.split_inclusive(|byte| matches!(byte, b'\r' | b'\n')) {
        bounded.extend(line);
        if has(line, b"info") {
            bounded.extend(bounds.as_bytes());
        }
    }
    bounded
}
