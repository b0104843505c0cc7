//! Picking a game from the history or from a file of several.

use std::sync::Arc;

use crossterm::event::KeyCode;
use frontend::{GameFile, Lang, MessageKey, Record, key, tr};
use launch::Launcher;
use ratatui::{layout::Size, style::Style};

use super::{Next, ReplayScreen, Screen};
use crate::canvas::{Action, Canvas};

const KEYS: [(KeyCode, MessageKey); 3] = [
    (KeyCode::Enter, key!("key-choose")),
    (KeyCode::Esc, key!("key-back")),
    (KeyCode::Char('q'), key!("key-quit")),
];
/// The title and a gap above the list, and the message and the keys below it.
const OTHER_LINES: u16 = 4;
const MIN_SIZE: Size = Size::new(40, OTHER_LINES + 1);

enum Games {
    History(Vec<Record>),
    File(Arc<GameFile>),
}

pub struct ListScreen {
    games: Games,
    selected: usize,
    /// The entries in view when the list was last drawn.
    first: usize,
    page: usize,
}

impl ListScreen {
    /// `None` if there is nothing to list.
    pub fn of_history(records: Vec<Record>) -> Option<ListScreen> {
        (!records.is_empty()).then(|| ListScreen::new(Games::History(records)))
    }

    pub fn of_file(file: Arc<GameFile>) -> ListScreen {
        ListScreen::new(Games::File(file))
    }

    fn new(games: Games) -> ListScreen {
        ListScreen { games, selected: 0, first: 0, page: 1 }
    }

    fn count(&self) -> usize {
        match &self.games {
            Games::History(records) => records.len(),
            Games::File(file) => file.count(),
        }
    }

    fn open(&self, lang: Lang) -> Next {
        let replay = match &self.games {
            Games::History(records) => {
                Ok(ReplayScreen::of(records[self.selected].clone().into(), usize::MAX))
            }
            Games::File(file) => ReplayScreen::of_file(file.clone(), self.selected + 1, lang),
        };
        replay.map_or_else(|failure| Next::Tell(failure.to_string()), |replay| Next::Show(Box::new(replay)))
    }
}

impl Screen for ListScreen {
    fn draw(&mut self, canvas: &mut Canvas, launcher: &Launcher) -> Option<u16> {
        let (lang, height) = (launcher.lang, canvas.require(MIN_SIZE, launcher.lang)?.height);
        self.page = usize::from(height - OTHER_LINES);
        self.first = self.first.clamp((self.selected + 1).saturating_sub(self.page), self.selected);
        let title = match &self.games {
            Games::History(_) => tr!(lang, "menu-history"),
            Games::File(file) => frontend::printable(&file.path.to_string_lossy()),
        };
        canvas.text(1, 0, &format!("{title}  {}/{}", self.selected + 1, self.count()), Style::new().bold());
        for (y, index) in (2..).zip(self.first..self.count()).take(self.page) {
            let summary = match &self.games {
                Games::History(records) => lang.summary(&records[index]),
                Games::File(file) => file.summary(index + 1),
            };
            let style = if index == self.selected { Style::new().reversed() } else { Style::new() };
            canvas.button(0, y, &format!("{:>3} {summary}", index + 1), style, Action::Entry(index));
        }
        canvas.key_bar(height - 1, &KEYS, lang);
        Some(height - 2)
    }

    fn act(&mut self, action: Action, launcher: &Launcher) -> Next {
        let selected = match action {
            Action::Entry(index) => {
                self.selected = index;
                return self.open(launcher.lang);
            }
            Action::Key(KeyCode::Enter) => return self.open(launcher.lang),
            Action::Key(KeyCode::Esc) => return Next::Leave,
            Action::Wheel(steps) => self.selected.saturating_add_signed(steps),
            Action::Key(KeyCode::Up) => self.selected.saturating_sub(1),
            Action::Key(KeyCode::Down) => self.selected + 1,
            Action::Key(KeyCode::PageUp) => self.selected.saturating_sub(self.page),
            Action::Key(KeyCode::PageDown) => self.selected + self.page,
            Action::Key(KeyCode::Home) => 0,
            Action::Key(KeyCode::End) => usize::MAX,
            _ => self.selected,
        };
        self.selected = selected.min(self.count() - 1);
        Next::Stay
    }
}
