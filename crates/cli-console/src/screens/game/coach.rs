//! Drawing what the coach says.

use app::{Coach, Turn};
use ratatui::{layout::Rect, style::Style};
use terminal::wrap;
use words::{Lang, tr};

use super::keys;
use crate::canvas::Canvas;

/// In lines of at most `columns`.
pub fn words((turn, coach): (Turn, &Coach), columns: u16, lang: Lang) -> Vec<String> {
    // Read first, so that advice which comes meanwhile is not taken for silence.
    let has_decided = coach.errand().has_ended();
    let mistake = coach.mistake(lang);
    let mut sentences = Vec::from_iter(mistake.iter().cloned().chain(coach.threats(lang)));
    if sentences.is_empty() {
        match turn {
            Turn::Over => return Vec::new(),
            Turn::Own if has_decided => sentences.push(tr!(lang, "coach-quiet")),
            _ => sentences.push("...".to_owned()),
        }
    }
    let mut lines = wrap(&tr!(lang, "coach-says", text = lang.paragraph(&sentences)), columns.into());
    // The keys need a line too.
    lines.extend(mistake.map(|_| String::new()));
    lines
}

/// Draws as much as `area` has room for.
pub fn draw((turn, coach): (Turn, &Coach), canvas: &mut Canvas, area: Rect, lang: Lang) {
    let lines = words((turn, coach), area.width, lang);
    let has_mistake = coach.mistake(lang).is_some();
    let height = area.height.min(lines.len() as u16);
    let style = if has_mistake { Style::new().bold() } else { Style::new() };
    for (y, line) in (area.y..area.y + height - u16::from(has_mistake && height > 1)).zip(&lines) {
        canvas.text(area.x, y, line, style);
    }
    if has_mistake && height > 1 {
        canvas.keys_from(area.x, area.y + height - 1, &[keys::TAKE_BACK, keys::SHOW_LINE], &[], lang);
    }
}
