//! The opening explorer, which takes the move list's place.

use std::sync::Arc;

use board_core::Rules;
use frontend::{GameFile, GameSet, Lang, key, tr, wrap};
use ratatui::{layout::Rect, style::Style};
use study::{Exploration, Explorer, Visit};

use super::StudyScreen;
use crate::{
    canvas::{Action, Canvas},
    job::Job,
    screens::{ListScreen, Next, Opening},
};

pub struct ExplorerPanel {
    /// `None` for the stored games.
    file: Option<Arc<GameFile>>,
    rules: Rules,
    job: Job<Option<Arc<Loaded>>>,
}

struct Loaded {
    explorer: Explorer,
    games: GameSet,
    warnings: Vec<String>,
}

fn load(file: Option<Arc<GameFile>>, rules: Rules, lang: Lang) -> Loaded {
    let mut warnings = Vec::new();
    let games = file.map_or_else(|| stored_games(&mut warnings, lang), GameSet::File);
    Loaded { explorer: games.explorer(rules), games, warnings }
}

fn stored_games(warnings: &mut Vec<String>, lang: Lang) -> GameSet {
    let stored = frontend::stored_games(lang, |warning| warnings.push(warning));
    let records = stored.map(|stored| stored.map(|(_, record)| record).collect());
    GameSet::Records(records.unwrap_or_else(|failure| {
        warnings.push(failure.to_string());
        Arc::default()
    }))
}

impl StudyScreen {
    /// Off, then the opened collection if there is one, then the stored games.
    pub(super) fn switch_explorer(&mut self, lang: Lang) {
        let collection = self.source.as_ref().filter(|source| source.is_collection());
        match self.explorer.take() {
            None => self.load_explorer(collection.map(|source| source.reread.clone()), lang),
            Some(ExplorerPanel { file: Some(_), .. }) => self.load_explorer(None, lang),
            Some(_) => {}
        }
    }

    fn load_explorer(&mut self, file: Option<Arc<GameFile>>, lang: Lang) {
        let (rules, wanted) = (self.view.diagram.rules(), file.clone());
        let job = Job::start(None, self.screen.clone(), move |_, publish| {
            publish(Some(Arc::new(load(wanted, rules, lang))))
        });
        self.explorer = Some(ExplorerPanel { file, rules, job });
    }

    /// Another game of the collection may have other rules.
    pub(super) fn refit_explorer(&mut self, lang: Lang) {
        if let Some(stale) = self.explorer.take_if(|panel| panel.rules != self.view.diagram.rules()) {
            let file = stale.file.and(self.source.as_ref()).map(|source| source.reread.clone());
            self.load_explorer(file, lang);
        }
    }

    fn explored(&self) -> Option<(Arc<Loaded>, Exploration)> {
        let loaded = self.explorer.as_ref()?.job.latest()?;
        let found = self.view.explore(&loaded.explorer);
        Some((loaded, found))
    }

    pub(super) fn open_explored(&self, place: usize) -> Next {
        let Some((loaded, found)) = self.explored() else { return Next::Stay };
        let Some(&Visit { key, moves }) = found.visits.get(place) else { return Next::Stay };
        Next::Study(Box::new(Opening::of_game(&loaded.games, key).after(Some(moves))))
    }

    pub(super) fn list_explored(&self, lang: Lang) -> Next {
        match self.explored().filter(|(_, found)| !found.visits.is_empty()) {
            Some((loaded, found)) => {
                Next::Show(Box::new(ListScreen::of_visits(loaded.games.clone(), &found.visits, lang)))
            }
            None if self.explorer.is_some() => Next::Tell(tr!(lang, "explore-none")),
            None => Next::Stay,
        }
    }

    pub(super) fn draw_explorer(&self, canvas: &mut Canvas, area: Rect, lang: Lang) {
        let is_of_file = self.explorer.as_ref().is_some_and(|panel| panel.file.is_some());
        let title = if is_of_file { key!("console-explorer-file") } else { key!("console-explorer-stored") };
        canvas.text(area.x, area.y, &tr!(lang, title), Style::new().bold());
        let area = Rect { y: area.y + 1, height: area.height.saturating_sub(1), ..area };
        let rows = match self.explored() {
            Some((loaded, found)) => rows_of(&loaded, &found, area, lang),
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
fn rows_of(loaded: &Loaded, found: &Exploration, area: Rect, lang: Lang) -> Vec<Row> {
    let height = usize::from(area.height);
    let mut rows = plain_rows(&lang.paragraph(&lang.exploration(found)), area);
    let mut table = lang.exploration_table(found).into_iter();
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
        let text = loaded.games.brief(visit.key, lang);
        rows.push(Row { text, style: Style::new().underlined(), action: Some(Action::Entry(place)) });
    }
    rows.extend(loaded.warnings.iter().take(height).flat_map(|warning| plain_rows(warning, area)));
    rows
}
