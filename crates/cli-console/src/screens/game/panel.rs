//! The rules, the players and the moves, beside a game's board.

use app::Record;
use board_core::{Point, Side};
use ratatui::{layout::Rect, style::Style};
use terminal::View;
use words::{Lang, tr};

use super::keys;
use crate::canvas::{Action, Canvas};

/// The lines above the moves: the rules, both players and two keys.
pub const HEADER_LINES: u16 = 4;

pub fn draw(canvas: &mut Canvas, panel: Rect, record: &Record, view: View, offers_coach: bool, lang: Lang) {
    canvas.text(panel.x, 0, &lang.heading_of(record.game.rules()), Style::new().bold());
    for (y, side) in (1..).zip(Side::ALL) {
        let player = tr!(
            lang,
            "side-player",
            side = view.side_label(side),
            player = lang.player(&record.players[side.index()])
        );
        canvas.player(panel.x, y, side, &player);
    }
    let offered = Vec::from_iter([keys::RULES].into_iter().chain(offers_coach.then_some(keys::COACH)));
    canvas.keys_from(panel.x, HEADER_LINES - 1, &offered, &[], lang);

    let mut top = HEADER_LINES;
    if let Some(opening) = record.named_opening() {
        canvas.text(panel.x, top, &lang.named_opening(opening), Style::new());
        top += 1;
    }

    // Two moves a line, with the present one in the middle where the list must scroll.
    let (played, lines) = (record.moves().count(), usize::from(panel.height.saturating_sub(top)));
    let moves: Vec<Point> =
        record.game.moves().iter().chain(record.game.undone_moves()).copied().chain(record.foul).collect();
    let first_line =
        (played / 2).saturating_sub(lines / 2).min(moves.len().div_ceil(2).saturating_sub(lines));
    for (index, point) in moves.iter().enumerate().skip(2 * first_line).take(2 * lines) {
        let style = match (index + 1).cmp(&played) {
            std::cmp::Ordering::Less => Style::new(),
            std::cmp::Ordering::Equal => Style::new().bold().underlined(),
            std::cmp::Ordering::Greater => Style::new().dim(),
        };
        let (x, y) = (panel.x + 9 * (index % 2) as u16, top + (index / 2 - first_line) as u16);
        canvas.button(x, y, &format!("{:>3}. {point:<3}", index + 1), style, Action::Entry(index + 1));
    }
}
