//! A game as a numbered diagram.

use board_core::{Point, Side};

use crate::{Diagram, Note, Reason, Record, Stone, printable};

const CELL: u32 = 40;
const MARGIN: u32 = 56;
const CAPTION_LINE: u32 = 22;
/// Room for a caption under even the smallest board.
const MIN_WIDTH: u32 = 360;
const MARK: &str = "#c62828";

pub fn write(record: &Record) -> String {
    draw(&Diagram::of(record), &captions(record))
}

fn draw(diagram: &Diagram, captions: &[String]) -> String {
    let rules = diagram.rules();
    let [board_width, board_height] =
        [rules.width(), rules.height()].map(|side| (u32::from(side) - 1) * CELL + 2 * MARGIN);
    let (width, height) = (board_width.max(MIN_WIDTH), board_height + CAPTION_LINE * captions.len() as u32);
    let centre = |point: Point| {
        let row = if diagram.is_rows_up() {
            rules.height().saturating_sub(point.row())
        } else {
            point.row().saturating_sub(1)
        };
        (
            (width - board_width) / 2 + MARGIN + u32::from(point.column().saturating_sub(1)) * CELL,
            MARGIN + u32::from(row) * CELL,
        )
    };
    let segment = |from: Point, to: Point, style: &str| {
        let ((x1, y1), (x2, y2)) = (centre(from), centre(to));
        format!(r#"<line x1="{x1}" y1="{y1}" x2="{x2}" y2="{y2}" {style}/>"#)
    };
    let label = |x: u32, y: u32, text: &str, fill: &str| {
        format!(r#"<text x="{x}" y="{y}" dy=".35em" fill="{fill}">{text}</text>"#)
    };

    let mut parts = vec![
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" font-family="sans-serif" font-size="15" text-anchor="middle">"#
        ),
        format!(r##"<rect width="{width}" height="{height}" fill="#e8c88a"/>"##),
    ];
    let grid = r##"stroke="#5d4a26""##;
    for column in 1..=rules.width() {
        let first = Point::new(column, 1);
        parts.push(segment(first, Point::new(column, rules.height()), grid));
        parts.push(label(centre(first).0, MARGIN - 34, &column.to_string(), "#5d4a26"));
        parts.push(label(
            centre(first).0,
            board_height - MARGIN + 32,
            &String::from_iter(first.column_letter()),
            "#5d4a26",
        ));
    }
    for row in 1..=rules.height() {
        let first = Point::new(1, row);
        parts.push(segment(first, Point::new(rules.width(), row), grid));
        parts.push(label(centre(first).0 - 36, centre(first).1, &row.to_string(), "#5d4a26"));
    }

    for &Stone { point, side, number } in diagram.stones() {
        let ((x, y), (fill, ink)) =
            (centre(point), if side == Side::X { ("#1b1b1b", "#fff") } else { ("#fafafa", "#000") });
        let is_marked = diagram.is_winning(point) || diagram.foul() == Some(point);
        let (stroke, thickness) = if is_marked { (MARK, 3) } else { ("#333", 1) };
        parts.push(format!(
            r#"<circle cx="{x}" cy="{y}" r="18" fill="{fill}" stroke="{stroke}" stroke-width="{thickness}"/>"#
        ));
        parts.extend(number.map(|number| label(x, y, &number.to_string(), ink)));
    }
    for (caption, line) in captions.iter().zip(0..) {
        let escaped = quick_xml::escape::partial_escape(printable(caption));
        parts.push(label(width / 2, board_height + line * CAPTION_LINE + 2, &escaped, "#000"));
    }
    parts.join("\n") + "\n</svg>\n"
}

fn captions(record: &Record) -> Vec<String> {
    let colour = |side: Side| ["Black (X)", "White (O)"][side.index()];
    let players = Side::ALL
        .map(|side| record.players[side.index()].label().map(|name| format!("{}: {name}", colour(side))));
    let result = record.verdict().map(|verdict| {
        let how = match verdict.reason {
            Reason::Foul => " by a foul",
            Reason::Resignation => " by resignation",
            Reason::Time => " on time",
            Reason::Forfeit => " by forfeit",
            _ => "",
        };
        verdict.winner.map_or("Draw".to_owned(), |side| format!("{} wins{how}", colour(side)))
    });
    let doubt = if record.notes.contains(&Note::RuleAssumed) { " (assumed)" } else { "" };
    players
        .into_iter()
        .chain([Some(format!("{}{doubt}", record.game.rules())), record.date.clone(), result])
        .flatten()
        .collect()
}
