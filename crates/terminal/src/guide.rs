//! The rules of a game as lines of text.

use board_core::{Rules, Side};
use unicode_width::UnicodeWidthStr;
use words::{Lang, OpeningChoice, Passage, Sketch, pad};

use crate::wrap;

/// Between two diagrams side by side.
const GAP: &str = "    ";

/// The whole guide as lines of text that fit in `columns`. An empty one comes before each passage.
pub fn guide_lines(rules: Rules, opening: OpeningChoice, columns: usize, lang: Lang) -> Vec<String> {
    let mut lines = Vec::new();
    for passage in lang.guide(rules, opening) {
        lines.push(String::new());
        lines.extend(wrap(&passage.text, columns).iter().map(|line| line.trim_end().to_owned()));
        lines.extend(sketch_lines(&passage, columns, lang.on(rules)));
    }
    lines
}

/// A passage's diagrams, side by side as far as they fit.
fn sketch_lines(passage: &Passage, columns: usize, lang: Lang) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    let mut top = 0;
    for sketch in &passage.sketches {
        let block = block_of(sketch, lang);
        let mut left = lines[top..].iter().map(|line| line.width()).max().unwrap_or(0);
        if block.iter().any(|line| left + GAP.len() + line.width() > columns) {
            top = lines.len();
            left = 0;
        }
        lines.resize(lines.len().max(top + block.len()), String::new());
        for (line, part) in lines[top..].iter_mut().zip(block) {
            *line = format!("{}{GAP}{part}", pad(line, left));
        }
    }
    lines
}

/// The caption, and then the rows.
fn block_of(sketch: &Sketch, lang: Lang) -> Vec<String> {
    let width = lang.side(Side::X).width();
    let symbol = |letter: char| match letter {
        'X' => lang.side(Side::X),
        'O' => lang.side(Side::O),
        other => pad(&other.to_string(), width),
    };
    let row = |row: &String| Vec::from_iter(row.chars().map(symbol)).join(" ").trim_end().to_owned();
    [sketch.caption.clone()].into_iter().chain(sketch.rows.iter().map(row)).collect()
}
