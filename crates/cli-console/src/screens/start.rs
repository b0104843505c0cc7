//! The start screen. The launcher keeps its settings.

use app::{Failure, Opening, Setting, Subject, Value};
use crossterm::event::KeyCode::{self, Char};
use native::Launcher;
use ratatui::{layout::Size, style::Style};
use unicode_width::UnicodeWidthStr;
use words::{MessageKey, Occupant, key, pad, tr};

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
    /// Moves the focus, or changes a setting.
    fn adjust(&mut self, action: Action, launcher: &mut Launcher) {
        let mut chosen = None;
        match action {
            Action::Key(KeyCode::Up | KeyCode::BackTab) => {
                self.focus = (self.focus + ROWS.len() - 1) % ROWS.len()
            }
            Action::Key(KeyCode::Down | KeyCode::Tab) => self.focus = (self.focus + 1) % ROWS.len(),
            Action::Key(KeyCode::Left) => chosen = Some(neighbour(&values_of(self.focus, launcher), -1)),
            Action::Key(KeyCode::Right) => chosen = Some(neighbour(&values_of(self.focus, launcher), 1)),
            Action::Choice { row, value } => (self.focus, chosen) = (row, Some(value)),
            _ => {}
        }
        if let Some(value) = chosen.and_then(|index| values_of(self.focus, launcher).into_iter().nth(index)) {
            launcher.preferences.change(value.result);
        }
    }

    /// All of a row's values if they fit, and otherwise the chosen one between arrows.
    fn draw_row(&self, canvas: &mut Canvas, y: u16, row: usize, launcher: &Launcher) {
        let (lang, settings) = (launcher.lang(), launcher.settings());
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
    let mut values = ROWS[row].values(launcher.settings(), launcher.lang());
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
        let lang = launcher.lang();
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

    fn act(&mut self, action: Action, launcher: &mut Launcher) -> Result<Next, Failure> {
        let settings = launcher.settings();
        Ok(match action {
            Action::Key(KeyCode::Enter) => {
                let spec = launcher.preferences.choose_game(None);
                Next::Play(launcher.play(&spec)?, None)
            }
            Action::Key(Char('e')) => Opening::of(Subject::Blank(settings.rules(), None)).into(),
            Action::Key(Char('b' | '?') | KeyCode::F(1)) => {
                Next::Ask(Overlay::rules(settings.rules(), settings.opening))
            }
            Action::Key(Char('p')) => Next::Puzzles,
            Action::Key(Char('r')) => Next::Resume,
            Action::Key(Char('y')) => Next::History,
            Action::Key(Char('o')) => Next::Ask(Overlay::ask_open()),
            Action::Key(Char('/')) => Next::Ask(Overlay::ask_text("")),
            _ => {
                self.adjust(action, launcher);
                Next::Stay
            }
        })
    }
}
