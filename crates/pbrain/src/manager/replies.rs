//! What an engine's lines mean.

use board_core::Point;

use crate::wire;

pub fn is_ok(line: &str) -> bool {
    line.eq_ignore_ascii_case("OK")
}

pub fn is_complaint(line: &str) -> bool {
    matches!(wire::split_word(line).0.as_str(), "ERROR" | "UNKNOWN")
}

/// Whether the line may come before any answer.
pub fn is_remark(line: &str) -> bool {
    matches!(wire::split_word(line).0.as_str(), "MESSAGE" | "DEBUG" | "ERROR")
}

/// Rapfi complains of a rule that it lacks, and then plays by another.
pub fn refuses_rule(line: &str) -> bool {
    is_complaint(line) && line.to_ascii_lowercase().contains("rule")
}

/// The `x,y` that starts `text`, and what follows it.
fn leading_pair(text: &str) -> Option<(i64, i64, &str)> {
    let (x, rest) = text.split_once(',')?;
    let rest = rest.trim_start();
    let end = rest.find(|c: char| !c.is_ascii_digit() && c != '-').unwrap_or(rest.len());
    let (y, rest) = rest.split_at(end);
    Some((x.trim().parse().ok()?, y.parse().ok()?, rest))
}

/// The points that start the line. Any text may follow them.
pub fn points(mut line: &str, height: u8) -> Vec<Point> {
    let mut points = Vec::new();
    while let Some((x, y, rest)) = leading_pair(line) {
        points.push(wire::point_at(x, y, height));
        line = rest;
    }
    points
}

/// The stones of an answer to `SWAP2BOARD`, if the line is one. `SWAP` has none.
pub fn swap2_stones(line: &str, height: u8) -> Option<Vec<Point>> {
    let stones = points(line, height);
    (!stones.is_empty() || wire::split_word(line).0 == "SWAP").then_some(stones)
}

/// The command that accepts the line, if it is a `SUGGEST`.
pub fn acceptance(line: &str) -> Option<String> {
    let (word, rest) = wire::split_word(line);
    let (x, y, _) = leading_pair(rest).filter(|_| word == "SUGGEST")?;
    Some(format!("PLAY {x},{y}"))
}

/// The count in a message such as `nodes 220000` or `Node 220K`. The protocol has no fixed form.
pub fn reported_nodes(line: &str) -> Option<u64> {
    let is_label = |word: &&str| word.eq_ignore_ascii_case("node") || word.eq_ignore_ascii_case("nodes");
    let count = line.split_whitespace().skip_while(|word| !is_label(word)).nth(1)?;
    count.replace('M', "000K").replace('K', "000").parse().ok()
}
