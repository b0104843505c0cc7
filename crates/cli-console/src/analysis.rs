//! Live analysis of the position on the screen.

use std::{sync::mpsc::Sender, time::Duration};

use ai::Choice;
use board_core::{Game, Position};
use frontend::{Lang, tr};
use ratatui::style::Style;

use crate::{canvas::Canvas, job::Job, message::Message};

const LINES: usize = 3;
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

    /// Numbers the best moves on the board and lists them in the panel, or the best one on
    /// `message_line` if there is no panel.
    pub fn draw(&self, canvas: &mut Canvas, message_line: u16, lang: Lang) {
        let (lines, style) = (self.job.latest(), Style::new().bold().green());
        let (Some(layout), Some(best)) = (canvas.targets.board, lines.first()) else { return };
        for (place, line) in (1..).zip(&lines) {
            let cell = layout.cell(line.point);
            canvas.text(cell.x + 1, cell.y, &place.to_string(), style);
        }
        let Some(panel) = layout.panel().filter(|panel| panel.height >= 2 * PANEL_LINES) else {
            canvas.clear_line(message_line);
            canvas.text(1, message_line, &lang.analysis_line(best), Style::new());
            return;
        };
        let top = panel.bottom() - PANEL_LINES + 1;
        canvas.text(
            panel.x,
            top,
            &tr!(lang, "console-analysis", depth = best.depth.unwrap_or(0)),
            Style::new().bold(),
        );
        for (place, line) in (1..).zip(&lines) {
            let text =
                crate::canvas::wrap(&lang.analysis_line(line), usize::from(panel.width) - 2).swap_remove(0);
            canvas.text(panel.x, top + place, &place.to_string(), style);
            canvas.text(panel.x + 2, top + place, &text, Style::new());
        }
    }
}
