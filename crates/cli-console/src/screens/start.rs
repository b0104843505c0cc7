//! The start screen.

use board_core::{Rule, Rules};
use crossterm::event::KeyCode::{self, Char};
use frontend::{Lang, MessageKey, Occupant, OpeningRule, Preset, Strength, Timing, key, pad, tr};
use launch::{Defaults, Launcher, Settings};
use ratatui::{layout::Size, style::Style};
use unicode_width::UnicodeWidthStr;

use super::{Next, Opening, Screen};
use crate::{
    canvas::{Action, Canvas},
    overlay::Overlay,
};

const KEYS: [(KeyCode, MessageKey); 5] = [
    (Char('r'), key!("key-resume")),
    (Char('y'), key!("key-history")),
    (Char('o'), key!("key-open")),
    (Char('e'), key!("key-study-board")),
    (Char('q'), key!("key-quit")),
];
const MIN_SIZE: Size = Size::new(40, 17);
/// Where a row's values begin.
const VALUES_COLUMN: u16 = 15;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Row {
    Game,
    Size,
    K,
    Rule,
    Opponent,
    Level,
    Starter,
    Clock,
    Opening,
}

const ROWS: [Row; 9] = [
    Row::Game,
    Row::Size,
    Row::K,
    Row::Rule,
    Row::Opponent,
    Row::Level,
    Row::Starter,
    Row::Clock,
    Row::Opening,
];

pub struct StartScreen {
    settings: Settings,
    focus: Row,
}

/// A value that a row offers.
struct Value {
    name: String,
    is_chosen: bool,
    /// The settings once it is chosen.
    result: Settings,
}

impl Row {
    fn name(self, lang: Lang) -> String {
        match self {
            Row::Game => tr!(lang, "menu-game"),
            Row::Size => tr!(lang, "menu-size"),
            Row::K => tr!(lang, "menu-k"),
            Row::Rule => tr!(lang, "menu-rule"),
            Row::Opponent => tr!(lang, "menu-opponent"),
            Row::Level => tr!(lang, "menu-level"),
            Row::Starter => tr!(lang, "menu-starter"),
            Row::Clock => tr!(lang, "menu-clock"),
            Row::Opening => tr!(lang, "menu-opening"),
        }
    }
}

impl StartScreen {
    /// The focus starts on the opponent, so that one key seats the computer.
    pub fn new(defaults: Defaults) -> StartScreen {
        StartScreen { settings: Settings::new(defaults), focus: Row::Opponent }
    }

    fn value(&self, name: String, is_chosen: bool, choose: impl FnOnce(&mut Settings)) -> Value {
        let mut result = self.settings.clone();
        choose(&mut result);
        Value { name, is_chosen, result }
    }

    /// A rule that the size and K do not allow becomes freestyle.
    fn board(&self, name: String, side: u8, k: u8, rule: Rule) -> Value {
        let rules = Rules::new(side, side, k, rule)
            .or_else(|_| Rules::new(side, side, k, Rule::Freestyle))
            .unwrap_or(self.settings.rules());
        self.value(name, rules == self.settings.rules(), |next| next.chosen_rules = Some(rules))
    }

    /// A value that rules out another setting changes that too.
    fn values(&self, row: Row, lang: Lang) -> Vec<Value> {
        let (now, rules) = (&self.settings, self.settings.rules());
        let (side, k, rule) = (rules.width(), rules.k(), rules.rule());
        let preset = |preset: Preset| {
            self.board(lang.preset(preset), preset.rules.width(), preset.rules.k(), preset.rules.rule())
        };
        let size = |side: u8| self.board(format!("{side}x{side}"), side, k.min(side), rule);
        let ruled = |&rule: &Rule| match rule {
            Rule::Renju => self.board(lang.rule(rule), side.max(5), 5, rule),
            _ => self.board(lang.rule(rule), side, k, rule),
        };
        let level = |(number, strength): (u8, Strength)| {
            let name = format!("{number} {}", lang.strength(strength));
            self.value(name, strength == now.strength(), |next| next.face_computer(strength))
        };
        let timed = |clock| self.value(lang.clock(clock), clock == now.clock, |next| next.clock = clock);
        let opened = |opening| {
            self.value(lang.opening_rule(opening), opening == now.opening, |next| next.opening = opening)
        };
        let has_computer = !now.opponent.is_person();
        match row {
            Row::Game => Preset::ALL.map(preset).into(),
            Row::Size => (Rules::MIN_SIDE..=Rules::MAX_SIDE).map(size).collect(),
            Row::K => (Rules::MIN_K..=side).map(|k| self.board(k.to_string(), side, k, rule)).collect(),
            Row::Rule => Rule::ALL.iter().map(ruled).collect(),
            Row::Opponent => vec![
                self.value(tr!(lang, "opponent-human"), !has_computer, |next| {
                    next.opponent = Occupant::Human
                }),
                self.value(tr!(lang, "opponent-computer"), has_computer, |next| {
                    next.face_computer(now.strength())
                }),
            ],
            Row::Level => (1..).zip(Strength::all()).map(level).collect(),
            Row::Starter => vec![
                self.value(tr!(lang, "starter-person"), !now.opponent_starts, |next| {
                    next.opponent_starts = false
                }),
                self.value(tr!(lang, "starter-computer"), now.opponent_starts, |next| {
                    next.opponent_starts = true;
                    next.face_computer(now.strength());
                }),
            ],
            Row::Clock => Timing::usual().map(timed).into(),
            Row::Opening => OpeningRule::ALL.map(opened).into(),
        }
    }

    /// All of a row's values if they fit, and otherwise the chosen one between arrows.
    fn draw_row(&self, canvas: &mut Canvas, y: u16, row: usize, lang: Lang) {
        let (name, values) = (ROWS[row].name(lang), self.values(ROWS[row], lang));
        let is_idle = matches!(ROWS[row], Row::Level | Row::Starter) && self.settings.opponent.is_person();
        let style = if is_idle { Style::new().dim() } else { Style::new() };
        canvas.text(1, y, &format!("{} {name}", if self.focus == ROWS[row] { '>' } else { ' ' }), style);
        let width: usize = values.iter().map(|value| value.name.width() + 2).sum();
        let is_listed = !matches!(ROWS[row], Row::Size | Row::K | Row::Level)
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
        canvas.require(MIN_SIZE, lang)?;
        canvas.text(3, 1, &tr!(lang, "title"), Style::new().bold());
        (3..).zip(0..ROWS.len()).for_each(|(y, row)| self.draw_row(canvas, y, row, lang));
        canvas.button(
            3,
            13,
            &format!("[ {} ]", tr!(lang, "console-start")),
            Style::new().bold().reversed(),
            Action::Key(KeyCode::Enter),
        );
        canvas.text(1, 15, &tr!(lang, "console-start-hint"), Style::new());
        canvas.key_bar(16, &KEYS, lang);
        Some(15)
    }

    fn act(&mut self, action: Action, launcher: &Launcher) -> Next {
        let focused = ROWS.iter().position(|&row| row == self.focus).unwrap_or(0);
        match action {
            Action::Key(KeyCode::Enter) => return Next::Play(Box::new(self.settings.spec())),
            Action::Key(Char('e')) => {
                return Next::Study(Box::new(Opening::from(frontend::blank_study(
                    self.settings.rules(),
                    None,
                ))));
            }
            Action::Key(Char('r')) => return Next::Resume,
            Action::Key(Char('y')) => return Next::History,
            Action::Key(Char('o')) => return Next::Ask(Overlay::ask_open()),
            Action::Key(KeyCode::Up | KeyCode::BackTab) => {
                self.focus = ROWS[(focused + ROWS.len() - 1) % ROWS.len()]
            }
            Action::Key(KeyCode::Down | KeyCode::Tab) => self.focus = ROWS[(focused + 1) % ROWS.len()],
            Action::Key(key @ (KeyCode::Left | KeyCode::Right)) => {
                let values = self.values(self.focus, launcher.lang);
                let step = if key == KeyCode::Left { -1 } else { 1 };
                self.settings = values[neighbour(&values, step)].result.clone();
            }
            Action::Choice { row, value } => {
                self.focus = ROWS[row];
                if let Some(value) = self.values(self.focus, launcher.lang).get(value) {
                    self.settings = value.result.clone();
                }
            }
            _ => {}
        }
        Next::Stay
    }
}
