//! What our manager reads from an outside engine.

use std::{
    io::{BufRead, BufReader},
    iter,
};

use board_core::Point;
use pbrain::{replies, wire};

use super::{HEIGHT, engine, is_on_board};
use crate::{Target, memory::Allowance, samples};

pub const REPLIES: Target = Target {
    name: "replies",
    check: |output| MEMORY.hold(output.len(), || check(output)),
    seeds,
    sources: &["pbrain/src/manager/replies.rs"],
};

const MEMORY: Allowance = Allowance { bytes: 1 << 10, per_input_byte: 64 };

fn seeds() -> Vec<Vec<u8>> {
    let our_answers = engine::scripts().map(|script| engine::answers_to(&script).into_bytes());
    our_answers.chain(samples::lines(include_str!("../../seeds/replies.txt"))).collect()
}

/// Returns whether a line meant anything.
fn check(output: &[u8]) -> bool {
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
