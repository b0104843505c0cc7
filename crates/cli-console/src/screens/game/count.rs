//! Choosing the number of fifth moves. It cannot be taken back, so a key only selects it, and Enter names it.

use app::Snapshot;
use board_core::Task;
use crossterm::event::KeyCode::{self, Char};
use ratatui::style::Style;
use words::{Lang, key};

use crate::canvas::{Action, Canvas};

#[derive(Clone, Copy)]
pub struct CountChooser {
    pub count: u8,
    most: u8,
    /// Whether the count was typed, so that another digit may follow it.
    is_typed: bool,
}

impl CountChooser {
    /// `None` unless the user must name a number now.
    pub fn of(snapshot: &Snapshot) -> Option<CountChooser> {
        match snapshot.record.step()?.task {
            Task::Declare { most } if snapshot.is_your_turn() => {
                Some(CountChooser { count: 2, most, is_typed: false })
            }
            _ => None,
        }
    }

    /// Returns whether the key is one of its own.
    pub fn press(&mut self, key: KeyCode) -> bool {
        let count = match key {
            KeyCode::Left | KeyCode::Down => self.count - 1,
            KeyCode::Right | KeyCode::Up => self.count + 1,
            Char(digit @ '0'..='9') => {
                let digit = digit as u8 - b'0';
                let longer = 10 * self.count + digit;
                if self.is_typed && longer <= self.most { longer } else { digit }
            }
            _ => return false,
        };
        if (1..=self.most).contains(&count) {
            self.count = count;
        }
        self.is_typed = matches!(key, Char(_));
        true
    }

    /// A click on a number names it.
    pub fn draw(self, canvas: &mut Canvas, y: u16, lang: Lang) {
        let mut x = 1;
        for count in 1..=self.most {
            let (text, style) = match count == self.count {
                true => (format!("[{count}]"), Style::new().bold()),
                false => (format!(" {count} "), Style::new()),
            };
            x = canvas.button(x, y, &text, style, Action::Count(count));
        }
        let keys = [(KeyCode::Enter, key!("key-declare")), (Char('?'), key!("key-help"))];
        canvas.keys_from(x + 2, y, &keys, &[], lang);
    }
}
