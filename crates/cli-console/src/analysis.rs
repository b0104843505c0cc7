//! Drawing a live analysis.

use app::{Choice, Score};
use ratatui::style::Style;
use terminal::wrap;
use words::{Lang, tr};

use crate::canvas::{Action, Canvas};

const CUT: &str = "...";
const STYLE: Style = Style::new().bold().green();
/// The foot of the panel that it takes: a gap, a heading and three lines.
pub const PANEL_LINES: u16 = 5;

/// Puts each of the best moves' chances on its point. The very best is reversed.
pub fn draw_chances(lines: &[Choice], canvas: &mut Canvas) {
    let Some(layout) = canvas.targets.board else { return };
    for (place, line) in lines.iter().enumerate() {
        let style = if line.score.is_some_and(Score::is_loss) { STYLE.magenta() } else { STYLE };
        let (cell, style) = (layout.cell(line.point), if place == 0 { style.reversed() } else { style });
        canvas.sign(cell.x, cell.y, &format!("{:>3}", words::short_score(line.score)), style);
    }
}

/// Lists the lines in the panel, or the best one on `message_line` if there is no panel.
pub fn draw_lines(
    lines: &[Choice],
    canvas: &mut Canvas,
    message_line: u16,
    chosen: Option<usize>,
    lang: Lang,
) {
    let (Some(layout), Some(best)) = (canvas.targets.board, lines.first()) else { return };
    let Some(panel) = layout.panel().filter(|panel| panel.height >= 2 * PANEL_LINES) else {
        canvas.clear_line(message_line);
        canvas.text(1, message_line, &lang.analysis_line(best), Style::new());
        return;
    };
    let top = panel.bottom() - PANEL_LINES + 1;
    let heading = tr!(lang, "console-analysis", depth = best.depth.unwrap_or(0));
    canvas.text(panel.x, top, &heading, Style::new().bold());
    for (y, (place, line)) in (top + 1..).zip(lines.iter().enumerate()) {
        // A preview shows the rest.
        let rows = wrap(&lang.analysis_line(line), usize::from(panel.width) - 2 - CUT.len());
        let text = format!("{}{}", rows[0], if rows.len() > 1 { CUT } else { "" });
        let style = if chosen == Some(place) { Style::new().reversed() } else { Style::new() };
        canvas.button(panel.x, y, &format!("{} ", place + 1), STYLE, Action::Line(place));
        canvas.button(panel.x + 2, y, &text, style, Action::Line(place));
    }
}
