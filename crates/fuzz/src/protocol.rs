//! The engine protocol. An input's first byte says which end reads the rest: our manager, or else our engine.

use std::{
    io::{BufRead, BufReader, Cursor},
    iter,
};

use board_core::{Point, Rules};
use pbrain::{replies, wire};

use crate::{Target, memory::Allowance, samples};

pub const PROTOCOL: Target = Target {
    name: "protocol",
    check,
    seeds,
    sources: &["pbrain/src/engine", "pbrain/src/manager/replies.rs"],
};

const TO_MANAGER: u8 = b'<';
const TO_ENGINE: u8 = b'>';

/// The engine's tables and its queue of lines, whatever it is told.
const ENGINE_MEMORY: Allowance = Allowance { bytes: 8 << 20, per_input_byte: 64 };
const MANAGER_MEMORY: Allowance = Allowance { bytes: 1 << 10, per_input_byte: 64 };
const SEARCHED_NODES: usize = 60;
const HEIGHT: u8 = Rules::MAX_SIDE;

fn seeds() -> Vec<Vec<u8>> {
    let mut seeds = Vec::new();
    for script in samples::lines(include_str!("../seeds/commands.txt")) {
        seeds.push([&[TO_ENGINE], &script[..]].concat());
        seeds.push([&[TO_MANAGER], answers_to(&script).as_bytes()].concat());
    }
    seeds.extend(
        samples::lines(include_str!("../seeds/replies.txt")).map(|text| [vec![TO_MANAGER], text].concat()),
    );
    seeds
}

fn check(input: &[u8]) -> bool {
    match input {
        [TO_MANAGER, output @ ..] => MANAGER_MEMORY.hold(output.len(), || check_manager(output)),
        [_, script @ ..] => check_engine(script),
        [] => false,
    }
}

/// Returns whether a board was started.
fn check_engine(script: &[u8]) -> bool {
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

fn answers_to(script: &[u8]) -> String {
    let script = bounded(script);
    let mut output = Vec::new();
    let served = ENGINE_MEMORY.hold(script.len(), || pbrain::serve(Cursor::new(script), &mut output));
    served.expect("a list takes any output");
    String::from_utf8(output).expect("the engine writes UTF-8")
}

/// A manager may ask for any time, memory and threads, so each `INFO` is followed by bounds of our own.
fn bounded(script: &[u8]) -> Vec<u8> {
    let has = |text: &[u8], word: &[u8]| text.windows(word.len()).any(|part| part.eq_ignore_ascii_case(word));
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

/// Returns whether a line meant anything.
fn check_manager(output: &[u8]) -> bool {
    let lines = lines_of(output);
    assert_eq!(lines_of(BufReader::with_capacity(3, output)), lines, "the lines depend on how they arrive");
    lines.iter().filter(|line| check_reply(line)).count() > 0
}

fn lines_of(mut input: impl BufRead) -> Vec<String> {
    iter::from_fn(|| wire::read_line(&mut input)).filter(|line| !line.is_empty()).collect()
}

fn check_reply(line: &str) -> bool {
    if line.len() < wire::MAX_LINE_BYTES {
        assert_eq!(lines_of(format!("{line}\r\n").as_bytes()), [line]);
    }
    assert!(!wire::quote(line).contains(char::is_control), "{line:?} is quoted with a control character");

    let stones = replies::swap2_stones(line, HEIGHT);
    for &point in stones.iter().flatten().filter(|point| is_on_board(point)) {
        let text = wire::point_text(point, HEIGHT);
        assert_eq!(replies::points(&text, HEIGHT), [point]);
        assert_eq!(as_the_engine_reads(&text), Some(point));
    }
    let acceptance = replies::acceptance(line);
    if let Some(command) = &acceptance {
        let suggested = replies::points(wire::split_word(line).1, HEIGHT)[0];
        assert_eq!(as_the_engine_reads(wire::split_word(command).1), Some(suggested));
    }
    let nodes = replies::reported_nodes(line);
    if let Some(count) = nodes {
        assert_eq!(replies::reported_nodes(&format!("MESSAGE nodes {count}")), nodes);
    }
    let kinds = [replies::is_ok, replies::is_complaint, replies::is_remark, replies::refuses_rule];
    let is_of_a_kind = kinds.map(|is_kind| is_kind(line)).contains(&true);
    is_of_a_kind || stones.is_some() || acceptance.is_some() || nodes.is_some()
}

fn as_the_engine_reads(text: &str) -> Option<Point> {
    wire::numbers(text).map(|[x, y]| wire::point_at(x, y, HEIGHT))
}

fn is_on_board(point: &Point) -> bool {
    [point.column(), point.row()].iter().all(|place| (1..=Rules::MAX_SIDE).contains(place))
}
