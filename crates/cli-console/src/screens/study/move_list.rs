//! The tree, as rows of moves that can be clicked.

use app::{Entry, Listed};
use ratatui::{layout::Rect, style::Style};
use unicode_width::UnicodeWidthStr;
use words::Lang;

use crate::canvas::{Action, Canvas};

/// Deeper variations are indented no further.
const MOST_INDENTS: usize = 5;

/// Scrolls so that the cursor's move is in the middle.
pub fn draw(canvas: &mut Canvas, area: Rect, outline: &[Entry], lang: Lang) {
    // Each entry with its line and its column.
    let mut placed: Vec<(usize, usize, &Entry, String)> = Vec::new();
    for entry in outline {
        let (text, margin) = (lang.entry(entry), 2 * entry.indent.min(MOST_INDENTS));
        let (line, column) = match placed.last() {
            None => (0, margin),
            Some((line, column, _, before)) => {
                let next = column + before.width() + 1;
                let fits = !entry.begins_row && next + text.width() <= area.width.into();
                if fits { (*line, next) } else { (line + 1, margin) }
            }
        };
        placed.push((line, column, entry, text));
    }
    let (height, lines) = (usize::from(area.height), placed.last().map_or(0, |(line, ..)| line + 1));
    let current = placed.iter().find(|(_, _, entry, _)| entry.is_current).map_or(0, |(line, ..)| *line);
    let first = current.saturating_sub(height / 2).min(lines.saturating_sub(height));
    for (line, column, entry, text) in
        placed.into_iter().filter(|(line, ..)| (first..first + height).contains(line))
    {
        let (x, y) = (area.x + column as u16, area.y + (line - first) as u16);
        if entry.begins_row && entry.indent > 0 {
            canvas.text(x - 2, y, "+", Style::new().dim());
        }
        canvas.button(x, y, &text, style_of(entry), Action::Node(entry.node));
    }
}

fn style_of(entry: &Entry) -> Style {
    let style = match entry.listed {
        Listed::Node(..) if entry.is_mistake => Style::new().bold().red(),
        Listed::Node(..) if entry.indent == 0 => Style::new().bold(),
        Listed::Node(..) => Style::new(),
        Listed::Rest | Listed::Alternatives(_) => Style::new().dim(),
    };
    if entry.is_current { style.reversed() } else { style }
}
