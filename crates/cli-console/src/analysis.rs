//! Live analysis of the position on the screen.

use std::{sync::mpsc::Sender, time::Duration};

use ai::{Choice, Score};
use board_core::{Game, Position};
use frontend::{Lang, tr, wrap};
use ratatui::style::Style;

use crate::{
    canvas::{Action, Canvas},
    job::Job,
    message::Message,
};

const LINES: usize = 3;
const CUT: &str = "...";
const STYLE: Style = Style::new().bold().green();
/// A position that is left on the screen does not keep the machine busy for longer.
const LONGEST: Duration = Duration::from_secs(30);

/// The foot of the panel that it takes: a gap, a heading and the lines.
pub const PANEL_LINES: u16 = LINES as u16 + 2;

pub struct Analysis {
    position: Position,
    job: Job<Vec<Choice>>,
}

impl Analysis {
    /// Goes on with `earlier` if that is of the same position.
    pub fn of(game: &Game, earlier: Option<Analysis>, screen: &Sender<Message>) -> Analysis {
        earlier.filter(|earlier| earlier.position == *game.position()).unwrap_or_else(|| {
            let (position, game) = (*game.position(), game.clone());
            let job = Job::start(Vec::new(), screen.clone(), move |stop, publish| {
                let report = |lines: &[Choice]| publish(lines.to_vec());
                let lines =
                    study::best_lines(&game, &mut study::analyst(1), LINES, Some(LONGEST), &stop, &report);
                publish(lines.unwrap_or_default());
            });
            Analysis { position, job }
        })
    }

    pub fn lines(&self) -> Vec<Choice> {
        self.job.latest()
    }

    /// Puts each of the best moves' chances on its point. The very best is reversed.
    pub fn draw_chances(&self, canvas: &mut Canvas) {
        let Some(layout) = canvas.targets.board else { return };
        for (place, line) in self.lines().iter().enumerate() {
            let style = if line.score.is_some_and(Score::is_loss) { STYLE.magenta() } else { STYLE };
            let (cell, style) = (layout.cell(line.point), if place == 0 { style.reversed() } else { style });
            canvas.sign(cell.x, cell.y, &format!("{:>3}", frontend::short_score(line.score)), style);
        }
    }

    /// Lists the lines in the panel, or the best one on `message_line` if there is no panel.
    pub fn draw_lines(&self, canvas: &mut Canvas, message_line: u16, chosen: Option<usize>, lang: Lang) {
        let lines = self.lines();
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
}
