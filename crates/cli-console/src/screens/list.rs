//! Picking a game or a study from a list.

use std::{cmp::Reverse, sync::Arc};

use app::{Failure, GameFile, GameSet, Home, Opening, StoredStudy, Visit};
use crossterm::event::KeyCode;
use native::Launcher;
use ratatui::{layout::Size, style::Style};
use words::{Lang, Message, MessageKey, Worded, key, message, tr};

use super::{Next, Screen};
use crate::canvas::{Action, Canvas};

const KEYS: [(KeyCode, MessageKey); 3] = [
    (KeyCode::Enter, key!("key-choose")),
    (KeyCode::Esc, key!("key-back")),
    (KeyCode::Char('q'), key!("key-quit")),
];
const DELETE: (KeyCode, MessageKey) = (KeyCode::Char('-'), key!("key-delete"));
/// The title and a gap above the list, and the message and the keys below it.
const OTHER_LINES: u16 = 4;
const MIN_SIZE: Size = Size::new(40, OTHER_LINES + 1);

enum Item {
    /// A game's key, and the position to open it at.
    Game(usize, Option<usize>),
    Study(Box<StoredStudy>),
}

pub struct ListScreen {
    title: String,
    games: GameSet,
    items: Vec<Item>,
    selected: usize,
    /// The entries in view when the list was last drawn.
    first: usize,
    page: usize,
    /// Whether the selected study is deleted if the next key agrees.
    is_asking: bool,
}

impl ListScreen {
    /// The stored games and studies, the latest first.
    pub fn of_history(home: &Home, lang: Lang, mut warn: impl FnMut(Message)) -> Result<ListScreen, Failure> {
        let (mut records, mut dated) = (Vec::new(), Vec::new());
        for game in home.games(&mut warn)? {
            dated.push((game.played, Item::Game(records.len(), None)));
            records.push(game.record);
        }
        let studies = home.studies(warn)?;
        dated.extend(studies.into_iter().map(|study| (study.edited, Item::Study(Box::new(study)))));
        if dated.is_empty() {
            return Err(Failure::Refused(message!("history-empty")));
        }
        dated.sort_by_key(|&(time, _)| Reverse(time));
        let items = dated.into_iter().map(|(_, item)| item).collect();
        Ok(ListScreen::new(tr!(lang, "menu-history"), GameSet::Records(records.into()), items))
    }

    pub fn of_file(file: Arc<GameFile>, lang: Lang) -> ListScreen {
        let items = (1..=file.count()).map(|number| Item::Game(number, None)).collect();
        ListScreen::new(file.name().words(lang), GameSet::File(file), items)
    }

    /// There must be at least one.
    pub fn of_visits(games: GameSet, visits: &[Visit], lang: Lang) -> ListScreen {
        let items = visits.iter().map(|visit| Item::Game(visit.key, Some(visit.moves))).collect();
        ListScreen::new(tr!(lang, "console-explored-games"), games, items)
    }

    fn new(title: String, games: GameSet, items: Vec<Item>) -> ListScreen {
        ListScreen { title, games, items, selected: 0, first: 0, page: 1, is_asking: false }
    }

    fn open(&self) -> Next {
        Next::from(match self.items[self.selected] {
            Item::Game(key, None) => Opening::of_game(&self.games, key),
            Item::Game(key, Some(moves)) => Opening::of_game(&self.games, key).after(moves),
            Item::Study(ref study) => Opening::of_stored(&study.name),
        })
    }

    fn selected_study(&self) -> Option<&StoredStudy> {
        match &self.items[self.selected] {
            Item::Study(study) => Some(study),
            Item::Game(..) => None,
        }
    }

    fn delete(&mut self, home: &Home) -> Result<Next, Failure> {
        let Some(study) = self.selected_study() else { return Ok(Next::Stay) };
        home.delete_study(&study.name)?;
        self.items.remove(self.selected);
        self.selected = self.selected.min(self.items.len().saturating_sub(1));
        Ok(if self.items.is_empty() { Next::Leave } else { Next::Stay })
    }
}

impl Screen for ListScreen {
    fn draw(&mut self, canvas: &mut Canvas, launcher: &Launcher) -> Option<u16> {
        let (lang, height) = (launcher.lang(), canvas.require(MIN_SIZE, launcher.lang())?.height);
        self.page = usize::from(height - OTHER_LINES);
        self.first = self.first.clamp((self.selected + 1).saturating_sub(self.page), self.selected);
        canvas.text(
            1,
            0,
            &format!("{}  {}/{}", self.title, self.selected + 1, self.items.len()),
            Style::new().bold(),
        );
        for (y, index) in (2..).zip(self.first..self.items.len()).take(self.page) {
            let summary = match &self.items[index] {
                Item::Game(key, _) => self.games.summary(*key, lang),
                Item::Study(study) => lang.study_summary(study),
            };
            let style = if index == self.selected { Style::new().reversed() } else { Style::new() };
            canvas.button(0, y, &format!("{:>3} {summary}", index + 1), style, Action::Entry(index));
        }
        if self.is_asking {
            canvas.text(1, height - 2, &tr!(lang, "console-ask-delete"), Style::new().bold());
        }
        let keys = self.selected_study().map(|_| DELETE).into_iter().chain(KEYS);
        canvas.key_bar(height - 1, &Vec::from_iter(keys), lang);
        Some(height - 2)
    }

    fn act(&mut self, action: Action, launcher: &mut Launcher) -> Result<Next, Failure> {
        if std::mem::take(&mut self.is_asking) {
            return if action == Action::Key(KeyCode::Char('y')) {
                self.delete(launcher.home())
            } else {
                Ok(Next::Stay)
            };
        }
        let selected = match action {
            Action::Entry(index) => {
                self.selected = index;
                return Ok(self.open());
            }
            Action::Key(KeyCode::Enter) => return Ok(self.open()),
            Action::Key(KeyCode::Esc) => return Ok(Next::Leave),
            Action::Key(KeyCode::Char('-') | KeyCode::Delete) => {
                self.is_asking = self.selected_study().is_some();
                self.selected
            }
            Action::Wheel(steps) => self.selected.saturating_add_signed(steps),
            Action::Key(KeyCode::Up) => self.selected.saturating_sub(1),
            Action::Key(KeyCode::Down) => self.selected + 1,
            Action::Key(KeyCode::PageUp) => self.selected.saturating_sub(self.page),
            Action::Key(KeyCode::PageDown) => self.selected + self.page,
            Action::Key(KeyCode::Home) => 0,
            Action::Key(KeyCode::End) => usize::MAX,
            _ => self.selected,
        };
        self.selected = selected.min(self.items.len() - 1);
        Ok(Next::Stay)
    }
}
