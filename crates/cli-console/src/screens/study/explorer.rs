//! The opening explorer, which takes the move list's place.

use app::{Collection, Exploration};
use ratatui::{layout::Rect, style::Style};
use terminal::wrap;
use words::{Lang, tr};

use super::StudyScreen;
use crate::{
    canvas::{Action, Canvas},
    screens::{ListScreen, Next},
};

impl StudyScreen {
    pub(super) fn list_explored(&self, lang: Lang) -> Next {
        match self.desk.exploration().filter(|(_, found)| !found.visits.is_empty()) {
            Some((collection, found)) => {
                Next::Show(Box::new(ListScreen::of_visits(collection.games.clone(), &found.visits, lang)))
            }
            None if self.desk.explorer().is_some() => Next::Tell(tr!(lang, "explore-none")),
            None => Next::Stay,
        }
    }

    pub(super) fn draw_explorer(&self, canvas: &mut Canvas, area: Rect, lang: Lang) {
        let Some((explored, _)) = self.desk.explorer() else { return };
        canvas.text(area.x, area.y, &tr!(lang, explored.title()), Style::new().bold());
        let area = Rect { y: area.y + 1, height: area.height.saturating_sub(1), ..area };
        let rows = match self.desk.exploration() {
            Some((collection, found)) => rows_of(collection, &found, area, lang),
            None => plain_rows(&tr!(lang, "web-loading"), area),
        };
        for (y, Row { text, style, action }) in (area.y..area.bottom()).zip(rows) {
            match action {
                Some(action) => canvas.button(area.x, y, &text, style, action),
                None => canvas.text(area.x, y, &text, style),
            };
        }
    }
}

struct Row {
    text: String,
    style: Style,
    action: Option<Action>,
}

fn plain_rows(text: &str, area: Rect) -> Vec<Row> {
    let row = |text| Row { text, style: Style::new(), action: None };
    wrap(text, area.width.into()).into_iter().map(row).collect()
}

/// The next moves have the room first, and the games what is left.
fn rows_of(collection: &Collection, found: &Exploration, area: Rect, lang: Lang) -> Vec<Row> {
    let height = usize::from(area.height);
    let mut rows = plain_rows(&lang.paragraph(&lang.exploration(found)), area);
    let mut table = terminal::exploration_table(found, lang).into_iter();
    let head = table.next().filter(|_| !found.next.is_empty());
    rows.extend(head.map(|text| Row { text, style: Style::new().dim(), action: None }));

    let room = height.saturating_sub(rows.len());
    let shown = if found.next.len() > room { room.saturating_sub(1) } else { found.next.len() };
    for (text, next) in table.zip(&found.next).take(shown) {
        rows.push(Row { text, style: Style::new(), action: Some(Action::Move(next.point)) });
    }
    if shown < found.next.len() {
        rows.extend(plain_rows(&tr!(lang, "study-more", count = found.next.len() - shown), area));
    }
    for (place, visit) in found.visits.iter().take(height).enumerate() {
        let text = collection.games.brief(visit.key, lang);
        rows.push(Row { text, style: Style::new().underlined(), action: Some(Action::Entry(place)) });
    }
    rows.extend(
        lang.each(&collection.notes).iter().take(height).flat_map(|warning| plain_rows(warning, area)),
    );
    rows
}
