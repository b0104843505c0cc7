//! Drawing text, and remembering what a click on it means. Clicks are answered from what was
//! drawn, so the two cannot disagree.

use std::ops::Range;

use board_core::Point;
use crossterm::event::KeyCode;
use ratatui::{
    buffer::Buffer,
    layout::{Position, Rect, Size},
    style::Style,
};
use records::NodeId;
use terminal::wrap;
use unicode_width::UnicodeWidthStr;
use words::{Lang, MessageKey, tr};

use crate::layout::BoardLayout;

/// What the user asks of a screen, by key or by click.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Key(KeyCode),
    /// A letter with the control key.
    Control(char),
    /// A cell of the board.
    Point(Point),
    /// An entry of the screen's list.
    Entry(usize),
    /// A node of a study's tree.
    Node(NodeId),
    /// A move in a list.
    Move(Point),
    /// A line of the analysis, from 0.
    Line(usize),
    /// One of the values that a row of the start screen offers.
    Choice {
        row: usize,
        value: usize,
    },
    /// A number of fifth moves.
    Count(u8),
    Wheel(isize),
}

/// What can be clicked on one frame.
#[derive(Default)]
pub struct Targets {
    areas: Vec<(Rect, Action)>,
    pub board: Option<BoardLayout>,
    /// Whether the frame shows only the size that it needs, so that keys must not act unseen.
    pub is_blind: bool,
}

impl Targets {
    pub fn at(&self, position: Position) -> Option<Action> {
        let area = self.areas.iter().find(|(area, _)| area.contains(position)).map(|&(_, action)| action);
        area.or_else(|| self.board?.point_at(position).map(Action::Point))
    }
}

pub struct Canvas<'a> {
    buffer: &'a mut Buffer,
    pub targets: Targets,
    pub cursor: Option<Position>,
    /// The lines at the foot of the panel that are kept for the analysis.
    pub kept_lines: u16,
    /// The lines of the message that has been drawn, which a later one replaces.
    pub message_lines: Range<u16>,
    /// Whether a board may have round stones, and, once one is drawn, whether it has.
    pub shows_stones: bool,
}

impl Canvas<'_> {
    pub fn new(buffer: &mut Buffer) -> Canvas<'_> {
        Canvas {
            buffer,
            targets: Targets::default(),
            cursor: None,
            kept_lines: 0,
            message_lines: 0..0,
            shows_stones: false,
        }
    }

    pub fn size(&self) -> Size {
        self.buffer.area.as_size()
    }

    /// Draws what fits in the window, and returns the column after the text.
    pub fn text(&mut self, x: u16, y: u16, text: &str, style: Style) -> u16 {
        if !self.buffer.area.contains(Position::new(x, y)) {
            return x;
        }
        self.buffer.set_stringn(x, y, text, usize::MAX, style).0
    }

    /// Empties the screen, for something that covers it.
    pub fn clear(&mut self) {
        self.buffer.reset();
        self.targets = Targets::default();
        self.message_lines = 0..0;
    }

    pub fn button(&mut self, x: u16, y: u16, text: &str, style: Style, action: Action) -> u16 {
        let end = self.text(x, y, text, style);
        self.targets.areas.push((Rect::new(x, y, end - x, 1), action));
        end
    }

    /// Restyles what has been drawn in `area`, and makes it clickable.
    pub fn mark(&mut self, area: Rect, style: Style, action: Action) {
        self.buffer.set_style(area, style);
        self.targets.areas.push((area, action));
    }

    /// The free room beside the board that has been drawn.
    pub fn panel(&self) -> Option<Rect> {
        let panel = self.targets.board?.panel()?;
        let kept = if panel.height >= 2 * self.kept_lines { self.kept_lines } else { 0 };
        Some(Rect { height: panel.height - kept, ..panel })
    }

    pub fn clear_line(&mut self, y: u16) {
        self.text(0, y, &" ".repeat(self.size().width.into()), Style::reset());
    }

    /// Draws `text` from line `y` down, breaking it to fit, and returns the lines that it takes.
    pub fn paragraph(&mut self, y: u16, text: &str, style: Style) -> u16 {
        let lines = wrap(text, self.size().width.saturating_sub(1).into());
        for (y, line) in (y..).zip(&lines) {
            self.clear_line(y);
            self.text(1, y, line, style);
        }
        lines.len() as u16
    }

    /// A row of clickable keys, each with the message that names it. In a narrow window, those
    /// before the last two give way.
    pub fn key_bar(&mut self, y: u16, keys: &[(KeyCode, MessageKey)], lang: Lang) {
        self.key_bar_dimming(y, keys, &[], lang);
    }

    /// As `key_bar`, with the keys that are `resting` dimmed.
    pub fn key_bar_dimming(
        &mut self,
        y: u16,
        keys: &[(KeyCode, MessageKey)],
        resting: &[KeyCode],
        lang: Lang,
    ) {
        let mut keys = keys.to_vec();
        let width_of = |keys: &[_]| keys.iter().map(|&key| key_label(key, lang).width() + 2).sum::<usize>();
        while keys.len() > 2 && width_of(&keys) > usize::from(self.size().width) + 1 {
            keys.remove(keys.len() - 3);
        }
        self.keys_from(1, y, &keys, resting, lang);
    }

    /// All of `keys`, from column `x` on.
    pub fn keys_from(
        &mut self,
        mut x: u16,
        y: u16,
        keys: &[(KeyCode, MessageKey)],
        resting: &[KeyCode],
        lang: Lang,
    ) {
        for &(key, name) in keys {
            let label = key_label((key, name), lang);
            let is_resting = resting.contains(&key);
            let style = if is_resting { Style::new().dim() } else { Style::new() };
            let end = self.button(x, y, &label, style, Action::Key(key));
            if !is_resting {
                self.text(x, y, &key_name(key), Style::new().bold());
            }
            x = end + 2;
        }
    }

    /// The window's size, unless it is smaller than `needed` and says so.
    pub fn require(&mut self, needed: Size, lang: Lang) -> Option<Size> {
        let size = self.size();
        if size.width >= needed.width && size.height >= needed.height {
            return Some(size);
        }
        self.too_small(needed, lang);
        None
    }

    /// Says what size the screen needs, in place of the screen.
    pub fn too_small(&mut self, needed: Size, lang: Lang) {
        self.paragraph(
            0,
            &tr!(lang, "console-too-small", width = needed.width, height = needed.height),
            Style::new(),
        );
        self.targets.is_blind = true;
    }
}

pub fn key_label((key, name): (KeyCode, MessageKey), lang: Lang) -> String {
    format!("{} {}", key_name(key), tr!(lang, name))
}

fn key_name(key: KeyCode) -> String {
    match key {
        KeyCode::Char(letter) => letter.to_string(),
        KeyCode::Left => "<".to_owned(),
        KeyCode::Right => ">".to_owned(),
        KeyCode::Enter => "Enter".to_owned(),
        other => other.to_string(),
    }
}
