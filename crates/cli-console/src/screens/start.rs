//! The start screen.

use board_core::{Rule, Rules};
use crossterm::event::KeyCode::{self, Char};
use frontend::{Club, Lang, Occupant, OpeningRule, Preset, Strength, pad, tr};
use launch::{Launcher, Plan};
use ratatui::{layout::Size, style::Style};
use unicode_width::UnicodeWidthStr;

use super::{Next, Screen};
use crate::{
    canvas::{Action, Canvas},
    overlay::Overlay,
};

const KEYS: [(KeyCode, &str); 4] =
    [(Char('r'), "key-resume"), (Char('y'), "key-history"), (Char('o'), "key-open"), (Char('q'), "key-quit")];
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

#[derive(Clone, Copy)]
pub struct StartScreen {
    rules: Rules,
    has_computer: bool,
    strength: Strength,
    computer_starts: bool,
    club: Club,
    focus: Row,
}

/// A value that a row offers.
struct Value {
    name: String,
    is_chosen: bool,
    /// The settings once it is chosen.
    result: StartScreen,
}

impl StartScreen {
    /// The focus starts on the opponent, so that one key seats the computer.
    pub fn new() -> StartScreen {
        StartScreen {
            rules: Rules::GOMOKU_9,
            has_computer: false,
            strength: Strength::default(),
            computer_starts: false,
            club: Club::default(),
            focus: Row::Opponent,
        }
    }

    /// The row's name and its values. A value that rules out another setting changes that too.
    fn row(self, row: Row, lang: Lang) -> (String, Vec<Value>) {
        let value = |name: String, is_chosen: bool, result: StartScreen| Value {
            name,
            is_chosen,
            result: StartScreen { focus: row, ..result },
        };
        let (side, k, rule) = (self.rules.width(), self.rules.k(), self.rules.rule());
        let with_rules = |name: String, side: u8, k: u8, rule: Rule| {
            let rules = Rules::new(side, side, k, rule)
                .or_else(|_| Rules::new(side, side, k, Rule::Freestyle))
                .unwrap_or(self.rules);
            value(name, rules == self.rules, StartScreen { rules, ..self })
        };
        let against_computer = StartScreen { has_computer: true, ..self };
        match row {
            Row::Game => {
                let preset = |preset: Preset| {
                    with_rules(
                        lang.preset(preset),
                        preset.rules.width(),
                        preset.rules.k(),
                        preset.rules.rule(),
                    )
                };
                (tr!(lang, "menu-game"), Preset::ALL.map(preset).into())
            }
            Row::Size => {
                let size = |side: u8| with_rules(format!("{side}x{side}"), side, k.min(side), rule);
                (tr!(lang, "menu-size"), (Rules::MIN_SIDE..=Rules::MAX_SIDE).map(size).collect())
            }
            Row::K => (
                tr!(lang, "menu-k"),
                (Rules::MIN_K..=side).map(|k| with_rules(k.to_string(), side, k, rule)).collect(),
            ),
            Row::Rule => {
                let named = |&rule: &Rule| match rule {
                    Rule::Renju => with_rules(lang.rule(rule), side.max(5), 5, rule),
                    _ => with_rules(lang.rule(rule), side, k, rule),
                };
                (tr!(lang, "menu-rule"), Rule::ALL.iter().map(named).collect())
            }
            Row::Opponent => {
                let humans = value(
                    tr!(lang, "opponent-human"),
                    !self.has_computer,
                    StartScreen { has_computer: false, ..self },
                );
                (
                    tr!(lang, "menu-opponent"),
                    vec![humans, value(tr!(lang, "opponent-computer"), self.has_computer, against_computer)],
                )
            }
            Row::Level => {
                let level = |(number, strength): (u8, Strength)| {
                    value(
                        format!("{number} {}", lang.strength(strength)),
                        strength == self.strength,
                        StartScreen { strength, ..against_computer },
                    )
                };
                (tr!(lang, "menu-level"), (1..).zip(Strength::all()).map(level).collect())
            }
            Row::Clock => {
                let timed = |clock| {
                    value(
                        lang.clock(clock),
                        clock == self.club.clock,
                        StartScreen { club: Club { clock, ..self.club }, ..self },
                    )
                };
                (tr!(lang, "menu-clock"), Club::usual_clocks().map(timed).into())
            }
            Row::Opening => {
                let opened = |opening| {
                    value(
                        lang.opening_rule(opening),
                        opening == self.club.opening,
                        StartScreen { club: Club { opening, ..self.club }, ..self },
                    )
                };
                (tr!(lang, "menu-opening"), [OpeningRule::Free, OpeningRule::Swap2].map(opened).into())
            }
            Row::Starter => {
                let person = value(
                    tr!(lang, "starter-person"),
                    !self.computer_starts,
                    StartScreen { computer_starts: false, ..self },
                );
                let computer = StartScreen { computer_starts: true, ..against_computer };
                (
                    tr!(lang, "menu-starter"),
                    vec![person, value(tr!(lang, "starter-computer"), self.computer_starts, computer)],
                )
            }
        }
    }

    fn start(self, lang: Lang) -> Next {
        let opponent = if self.has_computer { Occupant::Minimax(self.strength) } else { Occupant::Human };
        let mut plan = Plan::new(
            self.rules,
            if self.computer_starts { [opponent, Occupant::Human] } else { [Occupant::Human, opponent] },
        );
        match self.club.apply(&mut plan.record, lang) {
            Ok(()) => Next::Play(Box::new(plan), None),
            Err(failure) => Next::Tell(failure.to_string()),
        }
    }

    /// All of a row's values if they fit, and otherwise the chosen one between arrows.
    fn draw_row(self, canvas: &mut Canvas, y: u16, row: usize, lang: Lang) {
        let (name, values) = self.row(ROWS[row], lang);
        let is_idle = matches!(ROWS[row], Row::Level | Row::Starter) && !self.has_computer;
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
            Action::Key(KeyCode::Enter) => return self.start(launcher.lang),
            Action::Key(Char('r')) => return Next::Resume,
            Action::Key(Char('y')) => return Next::History,
            Action::Key(Char('o')) => return Next::Ask(Overlay::ask_open()),
            Action::Key(KeyCode::Up | KeyCode::BackTab) => {
                self.focus = ROWS[(focused + ROWS.len() - 1) % ROWS.len()]
            }
            Action::Key(KeyCode::Down | KeyCode::Tab) => self.focus = ROWS[(focused + 1) % ROWS.len()],
            Action::Key(key @ (KeyCode::Left | KeyCode::Right)) => {
                let values = self.row(self.focus, launcher.lang).1;
                *self = values[neighbour(&values, if key == KeyCode::Left { -1 } else { 1 })].result;
            }
            Action::Choice { row, value } => {
                *self = self.row(ROWS[row], launcher.lang).1.get(value).map_or(*self, |value| value.result)
            }
            _ => {}
        }
        Next::Stay
    }
}
