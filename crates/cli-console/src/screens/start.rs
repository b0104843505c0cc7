//! The start screen. The launcher keeps its settings.

use crossterm::event::KeyCode::{self, Char};
use frontend::{MessageKey, Occupant, key, pad, tr};
use native::{Launcher, Setting, Value};
use ratatui::{layout::Size, style::Style};
use unicode_width::UnicodeWidthStr;

use super::{Next, Screen};
use crate::{
    canvas::{Action, Canvas},
    overlay::{Overlay, show_message},
};

const ROWS: [Setting; 11] = [
    Setting::Game,
    Setting::Size,
    Setting::K,
    Setting::Rule,
    Setting::Opponent,
    Setting::Level,
    Setting::Starter,
    Setting::Clock,
    Setting::Opening,
    Setting::Coach,
    Setting::Language,
];
const LEARNING_KEYS: [(KeyCode, MessageKey); 2] =
    [(Char('b'), key!("key-rules")), (Char('p'), key!("key-puzzles"))];
const KEYS: [(KeyCode, MessageKey); 6] = [
    (Char('r'), key!("key-resume")),
    (Char('y'), key!("key-history")),
    (Char('o'), key!("key-open")),
    (Char('/'), key!("key-paste")),
    (Char('e'), key!("key-study-board")),
    (Char('q'), key!("key-quit")),
];
const MIN_SIZE: Size = Size::new(40, 17);
/// From this height, there are empty lines between the screen's parts.
const ROOMY_HEIGHT: u16 = 22;
/// Where a row's values begin.
const VALUES_COLUMN: u16 = 18;

#[derive(Default)]
pub struct StartScreen {
    /// A row's index.
    focus: usize,
}

impl StartScreen {
    /// All of a row's values if they fit, and otherwise the chosen one between arrows.
    fn draw_row(&self, canvas: &mut Canvas, y: u16, row: usize, launcher: &Launcher) {
        let (lang, settings) = (launcher.lang, launcher.settings());
        let (name, values) = (ROWS[row].name(lang), values_of(row, launcher));
        let style = if ROWS[row].is_idle(settings) { Style::new().dim() } else { Style::new() };
        canvas.text(1, y, &format!("{} {name}", if self.focus == row { '>' } else { ' ' }), style);
        let width: usize = values.iter().map(|value| value.name.width() + 2).sum();
        let is_listed = !matches!(ROWS[row], Setting::Size | Setting::K | Setting::Level)
            && width <= usize::from(canvas.size().width - VALUES_COLUMN);
        let choice = |value: usize| Action::Choice { row, value };
        let mut x = VALUES_COLUMN;
        if is_listed {
            for (index, Value { name, is_chosen, .. }) in values.iter().enumerate() {
                let (text, style) = if *is_chosen {
                    (format!("[{name}]"), style.bold())
                } else {
                    (format!(" {name} "), style)
                };
                x = canvas.button(x, y, &text, style, choice(index));
            }
        } else {
            let chosen = values.iter().find(|value| value.is_chosen).map_or("-", |value| &value.name);
            let widest = values.iter().map(|value| value.name.width()).max().unwrap_or(0);
            x = canvas.button(x, y, " < ", style, choice(neighbour(&values, -1)));
            x = canvas.text(x, y, &pad(chosen, widest), style.bold());
            canvas.button(x, y, " > ", style, choice(neighbour(&values, 1)));
        }
    }
}

/// Levels get their numbers. The computers that do not search would not fit the row, unless one is chosen.
fn values_of(row: usize, launcher: &Launcher) -> Vec<Value> {
    let mut values = ROWS[row].values(launcher.settings(), launcher.lang);
    let is_usual = |value: &Value| matches!(value.result.opponent, Occupant::Human | Occupant::Minimax(_));
    match ROWS[row] {
        Setting::Opponent => values.retain(|value| value.is_chosen || is_usual(value)),
        Setting::Level => {
            (1..).zip(&mut values).for_each(|(number, value)| value.name.insert_str(0, &format!("{number} ")))
        }
        _ => {}
    }
    values
}

/// The index of the value one step from the chosen one, going round at the ends.
fn neighbour(values: &[Value], step: isize) -> usize {
    values
        .iter()
        .position(|value| value.is_chosen)
        .map_or(0, |chosen| (chosen + values.len()).saturating_add_signed(step) % values.len())
}

impl Screen for StartScreen {
    fn draw(&mut self, canvas: &mut Canvas, launcher: &Launcher) -> Option<u16> {
        let lang = launcher.lang;
        let gap = u16::from(canvas.require(MIN_SIZE, lang)?.height >= ROOMY_HEIGHT);
        canvas.text(3, gap, &tr!(lang, "title"), Style::new().bold());
        let top = 1 + 2 * gap;
        (top..).zip(0..ROWS.len()).for_each(|(y, row)| self.draw_row(canvas, y, row, launcher));
        let meaning_line = top + ROWS.len() as u16 + gap;
        let meaning = tr!(lang, "sentence", text = ROWS[self.focus].meaning(launcher.settings(), lang));
        canvas.paragraph(meaning_line, &format!("  {meaning}"), Style::new());
        let start_line = meaning_line + 2;
        let start = format!("[ {} ]", tr!(lang, "console-start"));
        let end =
            canvas.button(3, start_line, &start, Style::new().bold().reversed(), Action::Key(KeyCode::Enter));
        canvas.keys_from(end + 4, start_line, &LEARNING_KEYS, &[], lang);
        let message_line = start_line + 1 + gap;
        canvas.key_bar(message_line + 1, &KEYS, lang);
        show_message(canvas, message_line, &tr!(lang, "console-start-hint"), Style::new());
        Some(message_line)
    }

    fn act(&mut self, action: Action, launcher: &Launcher) -> Next {
        let settings = launcher.settings();
        let change = |value: &Value| Next::Change(Box::new(value.result.clone()));
        match action {
            Action::Key(KeyCode::Enter) => {
                let remember = Next::Change(Box::new(settings.clone()));
                return Next::Several(vec![Next::Play(Box::new(settings.spec())), remember]);
            }
            Action::Key(Char('e')) => {
                return Next::Study(Box::new(frontend::Subject::Blank(settings.rules(), None).into()));
            }
            Action::Key(Char('b' | '?') | KeyCode::F(1)) => {
                return Next::Ask(Overlay::rules(settings.rules(), settings.opening));
            }
            Action::Key(Char('p')) => return Next::Puzzles,
            Action::Key(Char('r')) => return Next::Resume,
            Action::Key(Char('y')) => return Next::History,
            Action::Key(Char('o')) => return Next::Ask(Overlay::ask_open()),
            Action::Key(Char('/')) => return Next::Ask(Overlay::ask_text("")),
            Action::Key(KeyCode::Up | KeyCode::BackTab) => {
                self.focus = (self.focus + ROWS.len() - 1) % ROWS.len()
            }
            Action::Key(KeyCode::Down | KeyCode::Tab) => self.focus = (self.focus + 1) % ROWS.len(),
            Action::Key(key @ (KeyCode::Left | KeyCode::Right)) => {
                let values = values_of(self.focus, launcher);
                return change(&values[neighbour(&values, if key == KeyCode::Left { -1 } else { 1 })]);
            }
            Action::Choice { row, value } => {
                self.focus = row;
                return values_of(row, launcher).get(value).map_or(Next::Stay, change);
            }
            _ => {}
        }
        Next::Stay
    }
}
